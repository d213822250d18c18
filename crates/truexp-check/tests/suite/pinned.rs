//! Every machine gives the same bits, which `pinned.txt` records as checksums.
//!
//! A line of the exact tier can never change. A change to another goes in the changelog.

use truexp_check::Real;
use truexp_check::catalog::Subject;
use truexp_check::function::{EXP, Function};
use truexp_check::inputs::Inputs;
use truexp_check::number::read_list;
use truexp_check::sweep::Sweep;

use crate::routes;

/// Runs every route over a set of inputs, of which the oracle judges the first few.
fn check<F: Real>(set: &str, judged: u64, inputs: impl Fn(Function) -> Inputs<F>) {
    let line = |subject: Subject<F>| {
        let mut candidate = subject.candidate(routes(&subject));
        candidate.summed = None;
        let function = subject.function;
        let inputs = inputs(function);
        let sweep = Sweep { judged, ..Sweep::new(function, &inputs) };
        let tally = sweep.run(&[candidate], |_| {}).remove(0);
        assert_eq!(tally.faults, 0, "{subject}: {:?}", tally.first_fault);
        format!("{set} {subject} {:016x}", tally.checksum)
    };
    let mut subjects = F::subjects();
    subjects.retain(|subject| set != "hard" || subject.function.name.starts_with("exp"));
    // Rounding toward zero runs the same code as up and down.
    subjects.retain(|subject| set == "small" || subject.tier != "to-zero");
    let mut lines: Vec<_> = subjects.into_iter().map(line).collect();
    lines.retain(|line| !include_str!("pinned.txt").lines().any(|pinned| pinned == line));
    assert!(lines.is_empty(), "pinned.txt lacks\n{}", lines.join("\n"));
}

#[test]
fn small_sample() {
    check::<f32>("small", 0, |_| Inputs::Sample(1 << 14));
    check::<f64>("small", 0, |_| Inputs::Sample(1 << 14));
}

#[test]
fn the_oracle_admits_the_small_sample() {
    check::<f32>("small", 1 << 14, |_| Inputs::Sample(1 << 14));
    check::<f64>("small", 1 << 10, |_| Inputs::Sample(1 << 14));
}

#[test]
#[ignore = "slow under emulation, where CI runs it"]
fn large_sample() {
    let count = |function| if function == EXP { 1 << 17 } else { 1 << 15 };
    check::<f32>("large", 0, |function| Inputs::Sample(count(function)));
    check::<f64>("large", 0, |function| Inputs::Sample(count(function)));
}

/// CI has the oracle judge the same files, with `truexp verify --inputs`.
#[test]
#[ignore = "needs CORE-MATH's FUNCTION.wc files, in the folder that TRUEXP_HARD_CASES names"]
fn hard_cases() {
    let folder = std::env::var("TRUEXP_HARD_CASES").unwrap();
    check::<f64>("hard", 0, |function| {
        let text = std::fs::read_to_string(format!("{folder}/{function}.wc")).unwrap();
        Inputs::Listed(read_list(text.as_bytes()).unwrap())
    });
}
