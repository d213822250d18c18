//! Compares the exact tier with CORE-MATH, which is quick enough for billions of f64 inputs.

use anyhow::{Context, Result, bail};
use truexp::Backend;
use truexp_check::Real;
use truexp_check::bound::Bound;
use truexp_check::function::Function;
use truexp_check::inputs::Inputs;
use truexp_check::routes::Route;
use truexp_check::sweep::{Candidate, Sweep};

use crate::peers::Peer;

pub fn run(count: u64, functions: &[Function]) -> Result<()> {
    let peer = Peer::load("core-math")?;
    let backends: Vec<_> = Backend::available().collect();
    for subject in f64::subjects().iter().filter(|subject| subject.tier == "exact") {
        let function = subject.function;
        if !functions.is_empty() && !functions.contains(&function) {
            continue;
        }
        let run = peer.run(function).with_context(|| format!("core-math has no {function}"))?;
        let mut routes = vec![Route { name: peer.name.into(), run }];
        routes.extend(subject.routes(&backends));
        let ours = routes.len() - 1;
        let inputs = Inputs::Sample(count);
        let sweep = Sweep { judged: 0, ..Sweep::new(function, &inputs) };
        let tally = sweep.run(&[Candidate::new(Bound::CorrectlyRounded, routes)], |_| {}).remove(0);
        println!("{function} f64: {} mismatches on {count} inputs, by {ours} routes", tally.faults);
        if let Some(fault) = tally.first_fault {
            bail!("{fault:?}");
        }
    }
    Ok(())
}
