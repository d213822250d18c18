//! Fits a Gaussian profile to a diffraction spot by Gauss-Newton steps. Every machine prints the
//! same digits.

use truexp::formula::{exp, map};

const SIDE: usize = 15;

/// Height, centre in x and y, width and background.
type Parameters = [f64; 5];

fn profile([height, x0, y0, width, background]: Parameters, x: &[f64], y: &[f64]) -> Vec<f64> {
    let mut counts = vec![0.0; x.len()];
    let sharpness = -0.5 / (width * width);
    map([x, y], &mut counts, |(x, y)| {
        height * exp(sharpness * ((x - x0) * (x - x0) + (y - y0) * (y - y0))) + background
    });
    counts
}

/// Solves a symmetric, positive definite system. The last column is the right-hand side.
fn solve(mut rows: [[f64; 6]; 5]) -> Parameters {
    for pivot in 0..5 {
        let scaled = rows[pivot].map(|entry| entry / rows[pivot][pivot]);
        rows = rows.map(|row| std::array::from_fn(|j| row[j] - row[pivot] * scaled[j]));
        rows[pivot] = scaled;
    }
    rows.map(|row| row[5])
}

fn main() {
    let (x, y): (Vec<_>, Vec<_>) =
        (0..SIDE * SIDE).map(|i| ((i % SIDE) as f64, (i / SIDE) as f64)).unzip();
    let truth = [900.0, 7.3, 6.6, 1.8, 12.0];
    // A detector counts whole photons.
    let measured: Vec<_> = profile(truth, &x, &y).iter().map(|count| count.round()).collect();

    let mut fit = [700.0, 7.0, 7.0, 2.2, 5.0];
    for _ in 0..8 {
        let model = profile(fit, &x, &y);
        let mut normal = [[0.0; 6]; 5];
        for i in 0..model.len() {
            let [height, x0, y0, width, background] = fit;
            let (peak, dx, dy) = (model[i] - background, (x[i] - x0) / width, (y[i] - y0) / width);
            let slope = peak / width;
            let terms = [
                peak / height,
                slope * dx,
                slope * dy,
                slope * (dx * dx + dy * dy),
                1.0,
                measured[i] - model[i],
            ];
            for (row, term) in normal.iter_mut().zip(terms) {
                *row = std::array::from_fn(|j| row[j] + term * terms[j]);
            }
        }
        let step = solve(normal);
        fit = std::array::from_fn(|j| fit[j] + step[j]);
    }
    println!("true   {truth:?}\nfitted {fit:?}");
    assert!(fit.iter().zip(truth).all(|(fit, truth)| (fit / truth - 1.0).abs() < 0.01));
}
