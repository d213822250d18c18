//! What a sweep finds.

use crate::Real;
use crate::arguments::Arguments;
use crate::routes::Route;

/// The greatest error of some kind, and an input that has it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Worst<F> {
    /// The error.
    pub error: f64,
    /// The input.
    pub at: Arguments<F>,
}

impl<F: Real> Worst<F> {
    #[inline]
    pub(crate) fn note(&mut self, error: f64, at: Arguments<F>) {
        if error > self.error {
            *self = Self { error, at };
        }
    }
}

/// A wrong result.
#[derive(Clone, Debug)]
pub struct Fault<F> {
    /// The route that gave it.
    pub route: String,
    /// The input.
    pub x: Arguments<F>,
    /// The result.
    pub got: F,
    /// The oracle's result, or the first route's.
    pub expected: F,
    /// Which of those two.
    pub against: String,
}

/// What a sweep found for one candidate.
#[derive(Clone, Debug, Default)]
pub struct Tally<F> {
    /// The sum that `docs/accuracy.md` defines, over the first route's results.
    pub checksum: u64,
    /// Inputs that the oracle was asked about.
    pub judged: u64,
    /// Of those, the ones whose result is not the nearest float.
    pub misrounded: u64,
    /// The greatest error in ulps.
    pub ulps: Worst<F>,
    /// The greatest relative error, beyond one least subnormal.
    pub relative: Worst<F>,
    /// Inputs from which to the next float the result moves against the function.
    pub reversals: u64,
    /// The earliest of them.
    pub first_reversal: Option<F>,
    /// Results that break the bound, or differ between routes.
    pub faults: u64,
    /// The earliest of them.
    pub first_fault: Option<Fault<F>>,
}

impl<F: Real> Tally<F> {
    pub(crate) fn merge(mut self, later: Self) -> Self {
        self.checksum = self.checksum.wrapping_add(later.checksum);
        self.judged += later.judged;
        self.misrounded += later.misrounded;
        self.ulps.note(later.ulps.error, later.ulps.at);
        self.relative.note(later.relative.error, later.relative.at);
        self.reversals += later.reversals;
        self.first_reversal = self.first_reversal.or(later.first_reversal);
        self.faults += later.faults;
        self.first_fault = self.first_fault.or(later.first_fault);
        self
    }

    #[cold]
    pub(crate) fn fault(
        &mut self,
        route: &Route<F>,
        x: Arguments<F>,
        got: F,
        expected: F,
        against: &str,
    ) {
        self.faults += 1;
        self.first_fault.get_or_insert_with(|| Fault {
            route: route.name.clone(),
            x,
            got,
            expected,
            against: against.to_owned(),
        });
    }
}
