//! Everything that the library computes, and every route by which it can compute it.

use core::fmt;

use truexp::Backend;
use truexp::internal::exact::InRegisters;
use truexp::internal::{Buffers, Estimate, Kernel, Lanes, call, exp, map};

use crate::Real;
use crate::bound::Bound;
use crate::function::{EXP, Function};

/// A name for an error bound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tier {
    /// `exact`, `fast` or `approx`.
    pub name: &'static str,
    /// What it promises.
    pub bound: Bound,
}

/// The exact tier.
pub const EXACT: Tier = Tier { name: "exact", bound: Bound::CorrectlyRounded };
/// The `fast` tier.
pub const FAST: Tier = Tier { name: "fast", bound: Bound::Ulps(1.0) };
/// The `approx` tier.
pub const APPROX: Tier = Tier { name: "approx", bound: Bound::Relative(1e-6) };

/// Fills the second slice with the results for the first.
pub type Run<F> = Box<dyn Fn(&[F], &mut [F]) + Sync>;

/// One way to compute a subject. All must give the same bits.
pub struct Route<F> {
    /// For reports.
    pub name: String,
    /// The computation.
    pub run: Run<F>,
}

/// One function in one tier, for one type.
pub struct Subject<F> {
    /// What it computes.
    pub function: Function,
    /// How well.
    pub tier: Tier,
    /// For f32, the checksum of its results on every input.
    pub checksum: Option<u64>,
    /// The call on one number.
    pub scalar: fn(F) -> F,
    /// Scalar calls, in a loop that they are inlined into.
    pub calls: fn(&[F], &mut [F]),
    /// The call on slices.
    pub slice: fn(Backend, Buffers<'_, F>),
    /// The integer path.
    pub integers: Option<fn(F) -> F>,
    /// AVX-512's tables and polynomials, which any back end can run if it has none of its own.
    pub avx512_tables: Option<fn(Backend, Buffers<'_, F>)>,
}

impl<F: Real> fmt::Display for Subject<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.function, F::NAME, self.tier.name)
    }
}

impl<F: Real> Subject<F> {
    fn new<K: Kernel<F>>(function: Function, tier: Tier, checksum: Option<u64>) -> Self {
        Self {
            function,
            tier,
            checksum,
            scalar: call::<K, F>,
            calls: |x, y| y.iter_mut().zip(x).for_each(|(y, &x)| *y = call::<K, F>(x)),
            slice: map::<K, F>,
            integers: None,
            avx512_tables: None,
        }
    }

    /// Every route on these back ends, the last of which is the first route.
    pub fn routes(&self, backends: &[Backend]) -> Vec<Route<F>> {
        let mut routes = Vec::new();
        let mut add = |name: String, run: Run<F>| routes.push(Route { name, run });
        let on = |slice: fn(Backend, Buffers<'_, F>), backend| {
            move |x: &[F], y: &mut [F]| slice(backend, Buffers::new(x, y))
        };
        for &backend in backends.iter().rev() {
            add(backend.to_string(), Box::new(on(self.slice, backend)));
            if backend.name() != "scalar" {
                add(format!("{backend} beside -inf"), beside_infinity(on(self.slice, backend)));
            }
            if let (Some(slice), "avx2") = (self.avx512_tables, backend.name()) {
                add("avx512's tables on avx2".into(), Box::new(on(slice, backend)));
                add("avx512's tables beside -inf".into(), beside_infinity(on(slice, backend)));
            }
        }
        add("scalar calls".into(), Box::new(self.calls));
        if let Some(integers) = self.integers {
            let run = move |x: &[F], y: &mut [F]| {
                y.iter_mut().zip(x).for_each(|(y, &x)| *y = integers(x))
            };
            add("integer path".into(), Box::new(run));
        }
        routes
    }
}

/// Puts -inf in every block of vectors, which sends its neighbours down the path for edges.
fn beside_infinity<F: Real>(run: impl Fn(&[F], &mut [F]) + Sync + 'static) -> Run<F> {
    const BLOCK: usize = 4;
    Box::new(move |x, y| {
        let mut spread = vec![F::nearest(f64::NEG_INFINITY); x.len().div_ceil(BLOCK - 1) * BLOCK];
        let place = |i: usize| i + i / (BLOCK - 1);
        x.iter().enumerate().for_each(|(i, &x)| spread[place(i)] = x);
        let mut results = spread.clone();
        run(&spread, &mut results);
        y.iter_mut().enumerate().for_each(|(i, y)| *y = results[place(i)]);
    })
}

/// Exact exp with the N-entry tables of AVX-512, on any lanes.
struct ExpInRegisters<const N: usize>;

impl<F: exp::Base, const N: usize> Kernel<F> for ExpInRegisters<N>
where
    InRegisters: truexp::internal::exact::Grid<F, N>,
    exp::Exact: Kernel<F>,
{
    const USUAL: F = exp::Exact::USUAL;

    #[inline(always)]
    fn estimate<V: Lanes<F>, const EDGES: bool>(x: V) -> Estimate<F, V> {
        exp::tested::<InRegisters, N, F, V, EDGES>(x)
    }

    fn settle(x: F) -> F {
        exp::Exact::settle(x)
    }
}

/// The f32 subjects. The exact tier's checksums come from an independent computation.
pub(crate) fn singles() -> Vec<Subject<f32>> {
    vec![
        Subject {
            integers: Some(exp::by_integers),
            avx512_tables: Some(map::<ExpInRegisters<32>, _>),
            ..Subject::new::<exp::Exact>(EXP, EXACT, Some(0x9dc9_98f2_8d75_dec2))
        },
        Subject::new::<exp::Fast>(EXP, FAST, None),
        Subject::new::<exp::Approx>(EXP, APPROX, None),
    ]
}

/// The f64 subjects.
pub(crate) fn doubles() -> Vec<Subject<f64>> {
    vec![
        Subject {
            integers: Some(exp::by_integers),
            avx512_tables: Some(map::<ExpInRegisters<256>, _>),
            ..Subject::new::<exp::Exact>(EXP, EXACT, None)
        },
        Subject::new::<exp::Fast>(EXP, FAST, None),
    ]
}
