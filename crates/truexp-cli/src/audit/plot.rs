//! Draws an audit's error against x.

use std::path::Path;

use anyhow::{Result, ensure};
use plotters::prelude::*;
use truexp_check::Real;

use super::findings::{STRIPS, strip_width};
use super::report::Report;

/// Refuses a mistyped path before the sweep, and not after it.
pub fn check_path(path: &Path) -> Result<()> {
    let is_svg = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
    ensure!(is_svg, "the plot is an SVG image, but {} does not end in .svg", path.display());
    let has_folder = std::path::absolute(path)?.parent().is_some_and(Path::is_dir);
    ensure!(has_folder, "the folder of {} does not exist", path.display());
    Ok(())
}

pub fn draw<F: Real>(report: &Report<F>) -> Result<String> {
    const FLOOR: f64 = 0.1;
    let (width, findings) = (strip_width::<F>(&report.function), &report.all);
    let usable = findings.strips.values().copied().filter(|&ulps| ulps <= findings.usable);
    let top = 4.0 * usable.fold(0.5, f64::max);
    let reach = width * f64::from(STRIPS);

    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, (900, 480)).into_drawing_area();
        area.fill(&WHITE)?;
        // XML has no way to write a control character.
        let name = report.name.replace(char::is_control, " ");
        let mut chart = ChartBuilder::on(&area)
            .caption(format!("{name}, as {} for {}", report.function, F::NAME), ("sans-serif", 22))
            .margin(16)
            .x_label_area_size(44)
            .y_label_area_size(64)
            .build_cartesian_2d(-reach..reach, (FLOOR..top).log_scale())?;
        chart
            .configure_mesh()
            .label_style(("sans-serif", 16))
            .light_line_style(TRANSPARENT)
            .x_desc("x. Red marks faults, and the line correct rounding.")
            .y_desc("worst error, ulp")
            .draw()?;
        chart.draw_series(findings.strips.iter().map(|(&strip, &ulps)| {
            let colour =
                if ulps > findings.usable { RGBColor(200, 40, 40) } else { RGBColor(50, 110, 190) };
            let left = width * f64::from(strip);
            Rectangle::new([(left, FLOOR), (left + width, ulps.clamp(FLOOR, top))], colour.filled())
        }))?;
        chart.draw_series([PathElement::new([(-reach, 0.5), (reach, 0.5)], BLACK)])?;
        area.present()?;
    }
    Ok(svg)
}
