//! The table of results.

use std::io::{self, Write};

use anyhow::Result;
use truexp_check::Real;
use truexp_check::bound::Bound;
use truexp_check::catalog::Subject;
use truexp_check::inputs::Inputs;
use truexp_check::sweep::Tally;

pub fn heading() -> io::Result<()> {
    row(["function", "type", "tier", "inputs", "judged", "checksum", "worst error", "verdict"])
}

/// Prints a subject's row, and returns whether it passed.
pub fn report<F: Real>(subject: &Subject<F>, inputs: &Inputs<F>, tally: &Tally<F>) -> Result<bool> {
    let expected =
        subject.checksum().map(|(sum, _)| sum).filter(|_| matches!(inputs, Inputs::EveryF32));
    let wrong_sum = expected.filter(|&sum| sum != tally.checksum);
    let passed = tally.faults == 0 && wrong_sum.is_none();
    let worst = match subject.promise.bound {
        _ if tally.judged == 0 || subject.is_directed() => "-".to_owned(),
        Bound::Relative(_) => format!("{:.3e} at {:?}", tally.relative.error, tally.relative.at),
        _ => format!("{:.4} ulp at {:?}", tally.ulps.error, tally.ulps.at),
    };
    row([
        subject.function.name,
        F::NAME,
        subject.tier,
        &inputs.count().to_string(),
        &tally.judged.to_string(),
        &format!("{:016x}", tally.checksum),
        &worst,
        if passed { "ok" } else { "FAILED" },
    ])?;
    let mut out = io::stdout();
    if let Some(fault) = &tally.first_fault {
        let (count, route, against) = (tally.faults, &fault.route, &fault.against);
        let (x, got, expected) = (fault.x, fault.got, fault.expected);
        writeln!(
            out,
            "  {count} faults, first at {x:?}: {route} gives {got:?}, and {against} gives {expected:?}"
        )?;
    }
    if let Some(sum) = wrong_sum {
        writeln!(out, "  the checksum should be {sum:016x}")?;
    }
    Ok(passed)
}

fn row(
    [function, float, tier, inputs, judged, checksum, worst, verdict]: [&str; 8],
) -> io::Result<()> {
    writeln!(
        io::stdout(),
        "{function:8}  {float:4}  {tier:7}  {inputs:>10}  {judged:>10}  {checksum:16}  {verdict:7}  {worst}"
    )
}
