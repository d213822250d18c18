//! The audited function's time, beside our own.

use truexp_bench::{Fresh, race};
use truexp_check::Real;
use truexp_check::catalog::Subject;
use truexp_check::function::Function;
use truexp_check::routes::{Route, Run};

/// Inputs a call.
const LENGTH: usize = 2048;

/// The usual inputs, as far as they lie in [-10, 10].
pub fn inputs<F: Real>(function: Function) -> Fresh<F> {
    Fresh::new(LENGTH, 0, |count| {
        let mut random = fastrand::Rng::with_seed(1);
        let ranges = function
            .usual
            .iter()
            .flat_map(|&range| vec![range.map(|end| end.clamp(-10.0, 10.0)); count]);
        ranges.map(|[low, high]| F::nearest(low + (high - low) * random.f64())).collect()
    })
}

/// Scalar calls in the first tier, and a slice in each.
pub fn ours<F: Real>(function: Function) -> Vec<Route<F>> {
    let tiers = Subject::<F>::tiers(function);
    let calls = tiers.first().map(|first| Route {
        name: format!("truexp {}, scalar calls", first.tier),
        run: first.kernel.calls(),
    });
    let slices = tiers
        .iter()
        .map(|each| Route { name: format!("truexp {}, on a slice", each.tier), ..each.route() });
    calls.into_iter().chain(slices).collect()
}

/// For the audited function and then each of [`ours`]: nanoseconds an element, and the speed over the first.
pub fn measure<F: Real>(function: Function, audited: Run<F>) -> Vec<[f64; 2]> {
    let runs: Vec<_> =
        [audited].into_iter().chain(ours(function).into_iter().map(|route| route.run)).collect();
    let (mut x, mut y) = (inputs::<F>(function), vec![F::default(); LENGTH]);
    let times = race(runs.len(), |i| runs[i](x.next_call(), &mut y));
    (0..runs.len()).map(|i| [times.nanoseconds(i) / LENGTH as f64, times.speedup(i, 0)]).collect()
}
