//! The ways to compute one subject, which must all give the same bits.

use core::marker::PhantomData;

use truexp::Backend;
use truexp::internal::grids::InRegisters;
use truexp::internal::power::{Base, Exact};
use truexp::internal::{Buffers, Estimate, Job, Kernel, Lanes, Stored};
use truexp::plain::without_branch;

use crate::Real;
use crate::catalog::{OnSlices, Subject};

/// Fills the second slice with the results for the first.
pub type Run<F> = Box<dyn Fn(&[F], &mut [F]) + Sync>;

/// One way to compute a subject.
pub struct Route<F> {
    /// For reports.
    pub name: String,
    /// The computation.
    pub run: Run<F>,
}

impl<F: Real> Route<F> {
    /// The results for some inputs.
    pub fn results(&self, x: &[F]) -> Vec<F> {
        // A route that writes nothing must not pass, and no function has this result everywhere.
        let mut y = vec![F::nearest(-7.0); x.len()];
        (self.run)(x, &mut y);
        y
    }
}

impl<F: Real> Subject<F> {
    /// The slice call on the active back end.
    pub fn route(&self) -> Route<F> {
        let (slice, backend) = (self.slice, Backend::active());
        Route {
            name: backend.to_string(),
            run: Box::new(move |x, y| slice(backend, Buffers::new(x, y))),
        }
    }

    /// Every route on these back ends, the last of which is the first route.
    pub fn routes(&self, backends: &[Backend]) -> Vec<Route<F>> {
        let mut routes = Vec::new();
        let mut add = |name: String, run: Run<F>| routes.push(Route { name, run });
        let on = |slice: OnSlices<F>, backend| {
            move |x: &[F], y: &mut [F]| slice(backend, Buffers::new(x, y))
        };
        for &backend in backends.iter().rev() {
            add(backend.to_string(), Box::new(on(self.slice, backend)));
            if backend.name() != "scalar" {
                add(
                    format!("{backend} beside inf"),
                    beside(f64::INFINITY, on(self.slice, backend)),
                );
                if self.levels_off && has_fma(backend) {
                    let run = beside(f64::NEG_INFINITY, on(self.slice, backend));
                    add(format!("{backend} beside -inf"), run);
                }
                if let Some(plain) = self.plain_loop {
                    add(
                        format!("a plain loop on {backend}"),
                        Box::new(move |x, y| plain(backend, x, y)),
                    );
                }
            }
            if let (Some(slice), "avx2") = (self.avx512_tables, backend.name()) {
                add("avx512's tables on avx2".into(), Box::new(on(slice, backend)));
                add("avx512's tables beside inf".into(), beside(f64::INFINITY, on(slice, backend)));
            }
        }
        add("scalar calls".into(), Box::new(self.calls));
        if let Some(integers) = self.integers {
            add("integer path".into(), Box::new(integers));
        }
        routes
    }
}

/// Whether a back end has FMA, and need not emulate it.
pub fn has_fma(backend: Backend) -> bool {
    ["avx2", "avx512", "neon"].contains(&backend.name())
}

/// Puts an infinity in front of every 64 elements. A negative one sends them down the path for
/// masks, and a positive one down that for edges.
fn beside<F: Real>(infinity: f64, run: impl Fn(&[F], &mut [F]) + Sync + 'static) -> Run<F> {
    const RUN: usize = 63;
    Box::new(move |x, y| {
        let mut spread = vec![F::nearest(infinity); x.len().div_ceil(RUN) * (RUN + 1)];
        for (from, to) in x.chunks(RUN).zip(spread.chunks_mut(RUN + 1)) {
            to[1..=from.len()].copy_from_slice(from);
        }
        let mut results = spread.clone();
        run(&spread, &mut results);
        for (to, from) in y.chunks_mut(RUN).zip(results.chunks(RUN + 1)) {
            to.copy_from_slice(&from[1..=to.len()]);
        }
    })
}

/// The branch-free form in an ordinary loop, compiled for a back end's instructions.
pub(crate) fn plain_loop<K: Kernel<F>, F: Real>(backend: Backend, x: &[F], y: &mut [F]) {
    struct Loop<'a, K, F>(&'a [F], &'a mut [F], PhantomData<K>);

    impl<K: Kernel<F>, F: Real> Job<F> for Loop<'_, K, F> {
        type Output = ();

        #[inline(always)]
        fn run<Block: Stored<F>, Single: Stored<F>>(self, _: Block, _: Single) {
            for (y, &x) in self.1.iter_mut().zip(self.0) {
                *y = if const { Block::FUSED } {
                    without_branch::<K, F, true>(x)
                } else {
                    without_branch::<K, F, false>(x)
                };
            }
        }
    }

    backend.run(Loop::<K, F>(x, y, PhantomData));
}

/// An exact f32 power with the tables of AVX-512, so that any machine can sweep its rounding test.
pub(crate) struct WithAvx512Tables<B>(PhantomData<B>);

impl<B: Base> Kernel<f32> for WithAvx512Tables<B> {
    const USUAL: f32 = B::SINGLE.usual;

    #[inline(always)]
    fn estimate<V: Lanes<f32>, const EDGES: bool>(x: V) -> Estimate<f32, V> {
        if const { V::FUSED } {
            B::SINGLE.tested::<InRegisters, 32, V, EDGES>(x)
        } else {
            unreachable!("only AVX2 stands in")
        }
    }

    fn settle(x: f32) -> f32 {
        Exact::<B>::settle(x)
    }
}
