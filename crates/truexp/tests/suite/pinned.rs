//! Every machine gives the same bits, which `pinned.txt` records as checksums.
//!
//! A line of the exact tier can never change. A change to another goes in the changelog.

use std::collections::BTreeSet;

use truexp_check::Real;
use truexp_check::catalog::Subject;
use truexp_check::function::{EXP, Function};
use truexp_check::inputs::Inputs;
use truexp_check::number::read_list;
use truexp_check::sweep::Sweep;

use crate::routes;

/// Whether a subject or its line is in the list `TRUEXP_SKIP`, of those that an emulator gets wrong.
fn is_skipped(name: &str) -> bool {
    std::env::var("TRUEXP_SKIP").is_ok_and(|list| list.split(',').any(|words| name.contains(words)))
}

/// Runs every route over a set of inputs, of which the oracle judges the first few.
fn check<F: Real>(set: &str, judged: u64, inputs: impl Fn(Function) -> Option<Inputs<F>>) {
    let line = |subject: Subject<F>| {
        let mut candidate = subject.candidate(routes(&subject));
        candidate.summed = None;
        let function = subject.function;
        let inputs = inputs(function)?;
        let sweep = Sweep { judged, ..Sweep::new(function, &inputs) };
        let tally = sweep.run(&[candidate], |_| {}).remove(0);
        assert_eq!(tally.faults, 0, "{subject}: {:?}", tally.first_fault);
        assert!(
            !subject.promise.is_monotonic || tally.reversals == 0,
            "{subject}: {:?}",
            tally.first_reversal
        );
        Some(format!("{set} {subject} {:016x}", tally.checksum))
    };
    let mut subjects = F::subjects();
    // Rounding toward zero runs the same code as up and down.
    subjects.retain(|subject| set == "small" || subject.tier != "to-zero");
    subjects.retain(|subject| !is_skipped(&subject.to_string()));
    let found: BTreeSet<_> = subjects.into_iter().filter_map(line).collect();
    let is_of_set = |line: &&str| {
        line.starts_with(set) && line.contains(&format!(" {} ", F::NAME)) && !is_skipped(line)
    };
    let pinned = include_str!("pinned.txt").lines().filter(is_of_set).map(String::from).collect();
    let (new, missing) = (&found - &pinned, &pinned - &found);
    assert!(found == pinned, "pinned.txt lacks {new:#?}, and has {missing:#?}");
}

#[test]
fn small_sample() {
    check::<f32>("small", 0, |_| Some(Inputs::Sample(1 << 14)));
    check::<f64>("small", 0, |_| Some(Inputs::Sample(1 << 14)));
}

#[test]
fn the_oracle_admits_the_small_sample() {
    check::<f32>("small", 1 << 14, |_| Some(Inputs::Sample(1 << 14)));
    check::<f64>("small", 1 << 10, |_| Some(Inputs::Sample(1 << 14)));
}

#[test]
#[ignore = "slow under emulation, where CI runs it"]
fn large_sample() {
    let count = |function| if function == EXP { 1 << 17 } else { 1 << 15 };
    check::<f32>("large", 0, |function| Some(Inputs::Sample(count(function))));
    check::<f64>("large", 0, |function| Some(Inputs::Sample(count(function))));
}

/// CI has the oracle judge the same files, with `truexp verify --inputs`.
#[test]
#[ignore = "needs CORE-MATH's FUNCTION.wc files, in the folder that TRUEXP_HARD_CASES names"]
fn hard_cases() {
    fn list<F: Real>(function: Function) -> Option<Inputs<F>> {
        let folder = std::env::var("TRUEXP_HARD_CASES").unwrap();
        let suffix = if F::WIDTH == 32 { "f" } else { "" };
        let text = std::fs::read_to_string(format!("{folder}/{function}{suffix}.wc")).ok()?;
        Some(Inputs::Listed(read_list(text.as_bytes(), function.arity()).unwrap()))
    }
    check::<f32>("hard", 0, list);
    check::<f64>("hard", 0, list);
}
