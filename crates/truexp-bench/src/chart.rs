//! Draws exp's time against its worst error.

use std::path::Path;

use anyhow::Result;
use clap::Parser;
use plotters::coord::Shift;
use plotters::prelude::*;
use truexp::Backend;
use truexp_check::function::EXP;

use crate::peers::Peer;
use crate::slices::{Row, Slices};

const FONT: &str = "sans-serif";
const OURS: RGBColor = RGBColor(200, 60, 20);
const PEERS: RGBColor = RGBColor(30, 90, 170);
const METHODS: RGBColor = RGBColor(20, 120, 80);

pub fn draw(path: &Path) -> Result<()> {
    let peers = Peer::all();
    let slices = Slices::parse_from(["slices", "--data", "uniform"]);
    let page = SVGBackend::new(path, (1000, 560)).into_drawing_area();
    page.fill(&WHITE)?;
    let title =
        format!("exp of 2,048 elements in [-30, 30], {}: lower left is better", Backend::active());
    let (panels, legend) = page.titled(&title, (FONT, 22))?.split_vertically(500);
    let (left, right) = panels.split_horizontally(580);
    panel(&left, "f32", &slices.measure::<f32>(EXP, &peers), &peers)?;
    panel(&right, "f64", &slices.measure::<f64>(EXP, &peers), &peers)?;
    for (x, colour, name) in
        [(300, OURS, "truexp"), (420, PEERS, "libraries"), (550, METHODS, "published methods")]
    {
        legend.draw(&Circle::new((x, 14), 5, colour.filled()))?;
        legend.draw(&Text::new(name, (x + 10, 8), (FONT, 16)))?;
    }
    Ok(page.present()?)
}

fn panel(
    area: &DrawingArea<SVGBackend, Shift>,
    float: &str,
    rows: &[Row],
    peers: &[Peer],
) -> Result<()> {
    let rows: Vec<_> = rows
        .iter()
        .filter(|row| !row.name.starts_with("plain") && row.name != "truexp up")
        .collect();
    let span = |value: fn(&Row) -> f64, room: f64| {
        let values = || rows.iter().map(|row| value(row));
        let range =
            values().fold(f64::INFINITY, f64::min) / 1.6..values().fold(0.0, f64::max) * room;
        let mut ticks = vec![0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0];
        ticks.retain(|tick| range.contains(tick));
        range.log_scale().with_key_points(ticks)
    };
    let mut chart = ChartBuilder::on(area)
        .caption(float, (FONT, 18))
        .margin(8)
        .x_label_area_size(40)
        .y_label_area_size(50)
        .build_cartesian_2d(span(|row| row.nanoseconds[0], 1.6), span(|row| row.ulps, 1.3))?;
    chart
        .configure_mesh()
        .bold_line_style(BLACK.mix(0.1))
        .label_style((FONT, 14))
        .x_desc("ns an element")
        .y_desc("worst error in a sample, ulp")
        .draw()?;

    // Each label takes the first place around its point that is clear of the others.
    let centre = |row: &Row| chart.backend_coord(&(row.nanoseconds[0], row.ulps));
    let mut taken: Vec<[i32; 4]> =
        rows.iter().map(|row| centre(row)).map(|(x, y)| [x - 4, y - 4, x + 4, y + 4]).collect();
    for row in &rows {
        let ((x, y), width) = (centre(row), 6 * row.name.len() as i32 + 2);
        let frame = |(dx, dy): (i32, i32)| [x + dx, y + dy, x + dx + width, y + dy + 11];
        let middle = -width / 2;
        let places =
            [(7, -5), (middle, -18), (middle, 7), (-width - 7, -5), (0, -18), (0, 7), (-width, 7)];
        let is_clear = |place: &(i32, i32)| {
            let a = frame(*place);
            a[0] > chart.plotting_area().get_pixel_range().0.start
                && taken.iter().all(|b| a[2] < b[0] || b[2] < a[0] || a[3] < b[1] || b[3] < a[1])
        };
        let place = places.into_iter().find(is_clear).unwrap_or((middle, 20));
        taken.push(frame(place));
        let is_peer = peers.iter().any(|peer| peer.name == row.name);
        let colour = if row.name.starts_with("truexp") {
            OURS
        } else if is_peer {
            PEERS
        } else {
            METHODS
        };
        let point = EmptyElement::at((row.nanoseconds[0], row.ulps))
            + Circle::new((0, 0), 4, colour.filled())
            + Text::new(row.name.clone(), place, (FONT, 14).into_font().color(&colour));
        chart.plotting_area().draw(&point)?;
    }
    Ok(())
}
