//! The table of results.

use std::io::{self, Write};

use anyhow::Result;
use truexp_check::Real;
use truexp_check::bound::Bound;
use truexp_check::catalog::Subject;
use truexp_check::inputs::Inputs;
use truexp_check::tally::{Fault, Tally};

pub fn heading() -> io::Result<()> {
    row([
        "function",
        "type",
        "tier",
        "inputs",
        "judged",
        "checksum",
        "verdict",
        "reversals",
        "worst error",
    ])
}

/// Prints a subject's row, and returns whether it passed.
pub fn report<F: Real>(subject: &Subject<F>, inputs: &Inputs<F>, tally: &Tally<F>) -> Result<bool> {
    let complaints = complaints(subject, inputs, tally);
    let worst = match subject.promise.bound {
        _ if tally.judged == 0 || subject.is_directed() => "-".to_owned(),
        Bound::Relative(_) => format!("{:.3e} at {:?}", tally.relative.error, tally.relative.at),
        _ => format!("{:.4} ulp at {:?}", tally.ulps.error, tally.ulps.at),
    };
    row([
        subject.function.name,
        F::NAME,
        subject.tier,
        &inputs.count(&subject.function).to_string(),
        &tally.judged.to_string(),
        &format!("{:016x}", tally.checksum),
        if complaints.is_empty() { "ok" } else { "FAILED" },
        &subject.function.rises.map_or("-".to_owned(), |_| tally.reversals.to_string()),
        &worst,
    ])?;
    complaints.iter().try_for_each(|complaint| writeln!(io::stdout(), "  {complaint}"))?;
    Ok(complaints.is_empty())
}

/// The reasons why a row fails.
fn complaints<F: Real>(subject: &Subject<F>, inputs: &Inputs<F>, tally: &Tally<F>) -> Vec<String> {
    let mut all = Vec::new();
    if let Some(Fault { route, x, got, expected, against }) = &tally.first_fault {
        let count = tally.faults;
        all.push(format!("{count} faults, first at {x:?}: {route} gives {got:?}, and {against} gives {expected:?}"));
    }
    if let Some(x) = tally.first_reversal.filter(|_| subject.promise.is_monotonic) {
        all.push(format!("it should be monotonic, but is not beside {x:?}"));
    }
    if matches!(inputs, Inputs::EveryF32) {
        match subject.checksum() {
            Some((sum, _)) if sum == tally.checksum => {}
            Some((sum, _)) => all.push(format!("the checksum should be {sum:016x}")),
            None => all.push("there is no checksum to compare with".to_owned()),
        }
    }
    all
}

fn row(
    [function, float, tier, inputs, judged, checksum, verdict, reversals, worst]: [&str; 9],
) -> io::Result<()> {
    writeln!(
        io::stdout(),
        "{function:9}  {float:4}  {tier:7}  {inputs:>10}  {judged:>10}  {checksum:16}  {verdict:7}  {reversals:>9}  {worst}"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_sweep_needs_its_checksum() {
        for mut subject in f32::subjects().into_iter().filter(|each| each.function.arity() == 1) {
            let (checksum, _) = subject.checksum().unwrap_or_else(|| panic!("{subject} has none"));
            let count = |subject: &_, checksum| {
                complaints(subject, &Inputs::EveryF32, &Tally { checksum, ..Tally::default() })
                    .len()
            };
            assert_eq!([checksum, !checksum].map(|sum| count(&subject, sum)), [0, 1]);
            subject.tier = "new";
            assert_eq!(count(&subject, checksum), 1);
        }
    }
}
