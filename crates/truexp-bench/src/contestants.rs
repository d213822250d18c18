//! Everything that is timed on slices.

use truexp::Backend;
use truexp::internal::{Buffers, Job, Operation, Stored, operate};
use truexp_check::Real;
use truexp_check::bound::Bound;
use truexp_check::computed::LoopOn;
use truexp_check::function::Function;
use truexp_check::routes::{Route, Run};
use truexp_check::sweep::Candidate;
use truexp_classic::method::Method;

use crate::peers::Peer;

/// The peers, the published methods and our tiers. None if we lack the function for this type.
pub fn contestants<F: Real>(function: Function, peers: &[Peer]) -> Vec<Candidate<F>> {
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
    for peer in peers {
        if let Some(run) = peer.run(function) {
            add(peer.name.to_owned(), run);
        }
    }
    for (name, on) in methods::<F>(function) {
        add(name.to_owned(), on(Backend::active()));
        if name == "llvm" {
            add("llvm scalar".to_owned(), on(Backend::named("scalar").expect("always")));
        }
    }
    for subject in &ours {
        add(format!("truexp {}", subject.tier), subject.route().run);
    }
    for subject in &ours {
        if let Some(plain) = subject.plain_loop {
            add(format!("plain loop, {}", subject.tier), plain(Backend::active()));
        }
    }
    all
}

/// The published methods for a function and a type, by name.
fn methods<F: Real>(function: Function) -> Vec<(&'static str, LoopOn<F>)> {
    let mut all = Vec::new();
    macro_rules! offer {
        ($float:ty, $method:ty) => {
            let [name, of] = <$method as Method<$float>>::NAME;
            let on: LoopOn<$float> = |backend| {
                Box::new(move |x, y| {
                    backend.run(Unguarded(<$method>::default(), Buffers::new(x, y)))
                })
            };
            let on = (&on as &dyn std::any::Any).downcast_ref().filter(|_| of == function.name);
            all.extend(on.map(|&on| (name, on)));
        };
    }
    truexp_classic::methods!(offer!);
    all
}

/// A method without our guard around its range, as its authors wrote it.
#[derive(Clone, Copy)]
struct Unguarded<M, B = ()>(M, B);

impl<F: Real, M: Method<F>> Operation<F, 1> for Unguarded<M> {
    #[inline(always)]
    fn apply<V: Stored<F>>(&self, [x]: [V; 1]) -> V {
        M::evaluate::<V, false>(x)
    }
}

impl<F: Real, M: Method<F>> Job<F> for Unguarded<M, Buffers<'_, F>> {
    type Output = ();

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, block: Block, single: Single) {
        operate((block, single), &Unguarded(self.0, ()), self.1);
    }
}
