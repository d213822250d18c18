//! Times each tier's exp beside the standard library's, on targets that the benchmark cannot build for.

use std::hint::black_box;

use truexp_check::Real;
use truexp_check::catalog::Subject;
use truexp_check::function::EXP;
use truexp_check::routes::Route;
use truexp_check::timing::{race, spread};

fn print<F: Real>(standard: fn(&[F], &mut [F])) {
    let mut routes = vec![Route { name: "std".to_owned(), run: Box::new(standard) }];
    for subject in Subject::<F>::tiers(EXP) {
        routes.push(Route { name: subject.tier.to_owned(), ..subject.route() });
    }
    let x = spread::<F>(30.0);
    let mut y = x.clone();
    let times = race(routes.len(), |i| (routes[i].run)(black_box(&x), &mut y));
    for (i, Route { name, .. }) in routes.iter().enumerate() {
        let each = times.nanoseconds(i) / x.len() as f64;
        println!("{} {name:7}{each:8.2} ns an element{:7.2}×", F::NAME, times.speedup(i, 0));
    }
}

fn main() {
    print::<f32>(|x, y| y.iter_mut().zip(x).for_each(|(y, x)| *y = x.exp()));
    print::<f64>(|x, y| y.iter_mut().zip(x).for_each(|(y, x)| *y = x.exp()));
}
