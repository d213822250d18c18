//! Everything that is timed on slices.

use std::marker::PhantomData;

use truexp::Backend;
use truexp::internal::{self, Buffers, Caller, Lanes, Pass};
use truexp_check::Real;
use truexp_check::bound::Bound;
use truexp_check::catalog::OnSlices;
use truexp_check::function::Function;
use truexp_check::routes::{Route, Run};
use truexp_check::sweep::Candidate;
use truexp_classic::method::{Method, Visitor};

use crate::peers::Peer;

/// The peers, the published methods and our tiers. None if we lack the function for this type.
pub fn contestants<F: Timed>(function: Function, peers: &[Peer]) -> Vec<Candidate<F>> {
    let mut ours = F::subjects();
    ours.retain(|subject| subject.function == function && !subject.is_classic());
    // The other directions run the same code.
    ours.retain(|subject| !subject.is_directed() || subject.tier == "up");
    if ours.is_empty() {
        return Vec::new();
    }
    let mut all = Vec::new();
    let mut add = |name: String, run: Run<F>| {
        all.push(Candidate::new(Bound::Ulps(f64::INFINITY), vec![Route { name, run }]));
    };
    let on = |backend, slice: OnSlices<F>| -> Run<F> {
        Box::new(move |x, y| slice(backend, Buffers::new(x, y)))
    };
    for peer in peers {
        if let Some(run) = peer.run(function) {
            add(peer.name.to_owned(), run);
        }
    }
    let mut methods = Methods::default();
    truexp_classic::visit(&mut methods);
    for ([name, _], slice) in F::of(methods).into_iter().filter(|([_, f], _)| *f == function.name) {
        add(name.to_owned(), on(Backend::active(), slice));
        if name == "llvm" {
            add("llvm scalar".to_owned(), on(Backend::named("scalar").expect("always"), slice));
        }
    }
    for subject in &ours {
        add(format!("truexp {}", subject.tier), subject.route().run);
    }
    for subject in &ours {
        if let Some(plain) = subject.plain_loop {
            let run = move |x: &[F], y: &mut [F]| plain(Backend::active(), x, y);
            add(format!("plain loop, {}", subject.tier), Box::new(run));
        }
    }
    all
}

/// A method without our guard around its range, as its authors wrote it.
struct Unguarded<M>(PhantomData<fn() -> M>);

impl<M> Copy for Unguarded<M> {}

impl<M> Clone for Unguarded<M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F: Real, M: Method<F>> Pass<F, 1, 1> for Unguarded<M> {
    #[inline(always)]
    fn run<V: Lanes<F>>(self, [x]: [V; 1], _: &mut impl Caller<F, V>) -> Option<[V; 1]> {
        Some([M::evaluate::<V, false>(x)])
    }
}

type Named<F> = ([&'static str; 2], OnSlices<F>);

#[derive(Default)]
pub struct Methods(Vec<Named<f32>>, Vec<Named<f64>>);

fn unguarded<F: Real, M: Method<F>>() -> Named<F> {
    (M::NAME, |backend, buffers| internal::run(backend, Unguarded::<M>(PhantomData), buffers))
}

impl Visitor for Methods {
    fn single<M: Method<f32>>(&mut self) {
        self.0.push(unguarded::<_, M>());
    }
    fn double<M: Method<f64>>(&mut self) {
        self.1.push(unguarded::<_, M>());
    }
}

/// A type that is timed.
pub trait Timed: Real {
    fn of(methods: Methods) -> Vec<Named<Self>>;
}

impl Timed for f32 {
    fn of(methods: Methods) -> Vec<Named<f32>> {
        methods.0
    }
}

impl Timed for f64 {
    fn of(methods: Methods) -> Vec<Named<f64>> {
        methods.1
    }
}
