//! Finds the chemical potential at which Fermi-Dirac weights hold a given number of electrons.

use truexp::formula::{map, sigmoid};

fn main() {
    let (levels, electrons, kt) = (1001, 400.5, 0.025_852);
    let energies: Vec<f64> = (0..levels).map(|i| -20.0 + 0.04 * f64::from(i)).collect();
    let mut weights = vec![0.0; energies.len()];

    let (mut low, mut high) = (-20.0, 20.0);
    for _ in 0..60 {
        let mu = (low + high) / 2.0;
        // 1 / (e^((E − μ)/kT) + 1). The exponent passes 900 here, and both tails stay right.
        map([&energies], &mut weights, |energy| sigmoid((mu - energy) / kt));
        *(if weights.iter().sum::<f64>() < electrons { &mut low } else { &mut high }) = mu;
    }
    println!("μ = {low:.9} eV");
    for i in [0, 398, 400, 402, 500, 860] {
        println!("f({:6.2} eV) = {:e}", energies[i], weights[i]);
    }
    assert!((low - energies[400]).abs() < 1e-9);
}
