//! The ways to compute one subject, which must all give the same bits.

use truexp::Backend;

use crate::Real;
use crate::catalog::Subject;
pub use crate::computed::Run;

/// One way to compute a subject.
pub struct Route<F> {
    /// For reports.
    pub name: String,
    /// The computation.
    pub run: Run<F>,
}

impl<F: Real> Route<F> {
    /// The results for `count` inputs, in columns.
    pub fn results(&self, x: &[F], count: usize) -> Vec<F> {
        // A route that writes nothing must not pass, and no function has this result everywhere.
        let mut y = vec![F::nearest(-7.0); count];
        (self.run)(x, &mut y);
        y
    }
}

impl<F: Real> Subject<F> {
    /// The slice call on the active back end.
    pub fn route(&self) -> Route<F> {
        Route { name: Backend::active().to_string(), run: self.kernel.slices(Backend::active()) }
    }

    /// Every route on these back ends, the last of which is the first route.
    pub fn routes(&self, backends: &[Backend]) -> Vec<Route<F>> {
        let mut routes = Vec::new();
        let mut add = |name: String, run: Run<F>| routes.push(Route { name, run });
        for &backend in backends.iter().rev() {
            add(backend.to_string(), self.kernel.slices(backend));
            if backend.name() == "scalar" {
                continue;
            }
            add(format!("{backend} beside inf"), self.beside(f64::INFINITY, backend));
            if self.kernel.saturates() && backend.has_fma() {
                add(format!("{backend} beside -inf"), self.beside(f64::NEG_INFINITY, backend));
            }
            if let Some(plain_loop) = self.plain_loop {
                add(format!("a plain loop on {backend}"), plain_loop(backend));
            }
        }
        if let (Some(tables), Some(&widest)) = (self.avx512_tables, backends.last())
            && widest.name() == "avx2"
        {
            add("avx512's tables on avx2".into(), tables(widest));
        }
        add("scalar calls".into(), self.kernel.calls());
        if let Some(rounding) = self.rounding() {
            add("the accurate path".into(), self.kernel.integers(rounding));
        }
        routes
    }

    /// A slice call with an infinity in front of every 63 elements. A negative one sends them down the
    /// path for masks, and a positive one down that for special cases.
    fn beside(&self, infinity: f64, backend: Backend) -> Run<F> {
        const RUN: usize = 63;
        let (run, mut filler) = (self.kernel.slices(backend), self.kernel.padding().to_vec());
        filler[0] = infinity;
        Box::new(move |x, y| {
            let len = y.len().div_ceil(RUN) * (RUN + 1);
            let mut spread = vec![F::default(); filler.len() * len];
            for ((from, to), &filler) in
                x.chunks(y.len().max(1)).zip(spread.chunks_mut(len.max(1))).zip(&filler)
            {
                to.fill(F::nearest(filler));
                for (from, to) in from.chunks(RUN).zip(to.chunks_mut(RUN + 1)) {
                    to[1..=from.len()].copy_from_slice(from);
                }
            }
            let mut results = spread[..len].to_vec();
            run(&spread, &mut results);
            for (to, from) in y.chunks_mut(RUN).zip(results.chunks(RUN + 1)) {
                to.copy_from_slice(&from[1..=to.len()]);
            }
        })
    }
}
