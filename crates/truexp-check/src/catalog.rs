//! Everything that the library computes, with what it promises.

use core::fmt;

use truexp::internal::{Entry, Feature, Kernel, Rounded, Rounding, Tier};
use truexp::kernels;
use truexp_classic::method::{Guarded, Method};
use truexp_kernels::Compiled;

use crate::Real;
use crate::arguments::Arguments;
use crate::bound::{Bound, Promise};
use crate::computed::{Computed, EntryPoints, LoopOn, avx512_tables, plain_loop};
use crate::function::Function;
use crate::routes::Route;
use crate::sweep::Candidate;

/// The directions of rounding, under their names as tiers.
pub const DIRECTIONS: [(&str, Rounding); 3] =
    [("up", Rounding::Up), ("down", Rounding::Down), ("to-zero", Rounding::TowardZero)];

/// One function in one tier or by one published method, for one type.
pub struct Subject<F> {
    /// What it computes.
    pub function: Function,
    /// The name of the tier, the direction or the method.
    pub tier: &'static str,
    /// How well.
    pub promise: Promise,
    /// Its line of the list, unless it is a published method.
    pub entry: Option<Entry>,
    /// The kernel.
    pub kernel: Box<dyn Computed<F>>,
    /// See [`plain_loop`].
    pub plain_loop: Option<LoopOn<F>>,
    /// See [`avx512_tables`].
    pub avx512_tables: Option<LoopOn<F>>,
}

impl<F: Real> fmt::Display for Subject<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.function, F::NAME, self.tier)
    }
}

impl<F: Real> Subject<F> {
    /// A kernel that is not on the list.
    pub fn new<K: Kernel<F, I>, const I: usize>(
        function: Function,
        tier: &'static str,
        promise: Promise,
        kernel: EntryPoints<K, F, I>,
    ) -> Self {
        assert_eq!(function.arity(), I, "the oracle's {function} has other arguments");
        let kernel = Box::new(kernel);
        Self { function, tier, promise, entry: None, kernel, plain_loop: None, avx512_tables: None }
    }

    fn of_tier<const I: usize>(entry: Entry, kernel: impl Compiled<F, I>) -> Self {
        let promise = Promise { is_monotonic: entry.has(Feature::Monotonic), ..entry.bound.into() };
        let subject =
            Self::new(known(entry.name), entry.tier.name(), promise, EntryPoints::compiled(kernel));
        Self { entry: Some(entry), ..subject }
    }

    fn of_directions<K: Default, const I: usize>(entry: Entry) -> [Self; 3]
    where
        Rounded<K>: Compiled<F, I>,
    {
        DIRECTIONS.map(|(tier, rounding)| {
            let entry = Entry { bound: Bound::Directed(rounding), ..entry };
            Self { tier, ..Self::of_tier(entry, Rounded(K::default(), rounding)) }
        })
    }

    fn of_method<M: Method<F>>() -> Self {
        let promise = Promise { range: Some(M::RANGE.map(F::into)), ..M::BOUND.into() };
        Self::new(
            known(M::NAME[1]),
            M::NAME[0],
            promise,
            EntryPoints::generic(Guarded::<M>::default()),
        )
    }

    /// The call on one set of arguments.
    pub fn scalar(&self, x: &[F]) -> F {
        self.kernel.scalar(Arguments::new(x))
    }

    /// How it rounds, if it does so correctly on the whole domain.
    pub fn rounding(&self) -> Option<Rounding> {
        match self.entry?.bound {
            Bound::CorrectlyRounded => Some(Rounding::Nearest),
            Bound::Directed(rounding) => Some(rounding),
            _ => None,
        }
    }

    /// Whether this rounds up, down or toward zero.
    pub fn is_directed(&self) -> bool {
        matches!(self.promise.bound, Bound::Directed(_))
    }

    /// Whether this is a published method, and not one of our tiers.
    pub fn is_classic(&self) -> bool {
        self.promise.range.is_some()
    }

    /// Whether the list gives it a feature.
    pub fn has(&self, feature: Feature) -> bool {
        self.entry.is_some_and(|entry| entry.has(feature))
    }

    /// A function in each of our tiers, rounding to nearest.
    pub fn tiers(function: Function) -> Vec<Self> {
        let mut subjects = F::subjects();
        subjects
            .retain(|each| each.function == function && !each.is_classic() && !each.is_directed());
        subjects
    }

    /// The checksum on every f32 input, and the range that it covers if that is not all.
    pub fn checksum(&self) -> Option<(u64, Option<[f64; 2]>)> {
        let key = format!("{self} ");
        let line =
            include_str!("checksums.txt").lines().find_map(|line| line.strip_prefix(&key))?;
        let (sum, range) = line.split_at(16);
        let range: Vec<f64> = range.split_whitespace().flat_map(str::parse).collect();
        Some((u64::from_str_radix(sum, 16).expect("sums are hex"), range.try_into().ok()))
    }

    /// Some routes to it, to be swept.
    pub fn candidate(&self, routes: Vec<Route<F>>) -> Candidate<F> {
        let summed = self.checksum().and_then(|(_, range)| range);
        Candidate { promise: self.promise, summed, routes }
    }
}

fn known(name: &str) -> Function {
    name.parse().expect("the oracle knows every function")
}

/// Defines the function that lists a type's subjects.
macro_rules! catalog {
    ($list:ident, $float:ident) => {
        #[allow(clippy::vec_init_then_push)]
        pub(crate) fn $list() -> Vec<Subject<$float>> {
            let mut all = Vec::new();
            kernels!(any, any, add! all tier $float);
            kernels!(any, Plain, add! all plain $float);
            kernels!(Exact, any, add! all avx512 $float);
            kernels!(Exact, Directed, add! all directions $float);
            truexp_classic::methods!(add! all method $float);
            all
        }
    };
}

/// Adds one kind of thing for one kernel, if that has the list's type.
macro_rules! add {
    ($all:ident method f32 f32, $method:ty) => { $all.push(Subject::of_method::<$method>()); };
    ($all:ident method f64 f64, $method:ty) => { $all.push(Subject::of_method::<$method>()); };
    ($all:ident plain f32 $tier:ident f32 $name:ident $arity:literal $x:tt $entry:expr, $kernel:ty) => {
        find(&mut $all, $entry).plain_loop = Some(plain_loop::<$kernel, f32, $arity>);
    };
    ($all:ident avx512 f32 $tier:ident f32 $name:ident $arity:literal $x:tt $entry:expr, $kernel:ty) => {
        find(&mut $all, $entry).avx512_tables = Some(avx512_tables::<$kernel, f32, $arity>);
    };
    ($all:ident $kind:ident f32 $tier:ident f32 $($rest:tt)+) => { add!(@ $all $kind $($rest)+) };
    ($all:ident $kind:ident f64 $tier:ident f64 $($rest:tt)+) => { add!(@ $all $kind $($rest)+) };
    (@ $all:ident tier $name:ident $arity:literal $x:tt $entry:expr, $kernel:ty) => {
        $all.push(Subject::of_tier::<$arity>($entry, <$kernel>::default()));
    };
    (@ $all:ident directions $name:ident $arity:literal $x:tt $entry:expr, $kernel:ty) => {
        $all.extend(Subject::of_directions::<$kernel, $arity>($entry));
    };
    ($($other:tt)+) => {};
}

fn find<F>(all: &mut [Subject<F>], Entry { name, tier, .. }: Entry) -> &mut Subject<F> {
    let is_it =
        |each: &&mut Subject<F>| each.function.name == name && each.tier == Tier::name(tier);
    all.iter_mut().find(is_it).expect("the tiers come first")
}

catalog!(singles, f32);
catalog!(doubles, f64);
