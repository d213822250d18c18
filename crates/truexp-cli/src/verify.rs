//! `truexp verify`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use truexp::Backend;
use truexp_check::Real;
use truexp_check::bound::Bound;
use truexp_check::catalog::Subject;
use truexp_check::function::{self, Function};
use truexp_check::inputs::Inputs;
use truexp_check::sweep::{Sweep, Tally};

/// The f64 inputs of `--full`.
const FULL_F64_SAMPLE: u64 = 1 << 28;
/// Every f64 input costs the oracle a bignum, so it judges one sampled input in this many.
const F64_PER_JUDGED: u64 = 256;

const TIERS: [&str; 12] = [
    "exact", "fast", "approx", "fused", "up", "down", "to-zero", "bragg", "llvm", "vdt", "swift",
    "cruft",
];

/// Check this machine's back ends against an oracle, and against each other
///
/// Exits with 1 on any mismatch. TRUEXP_BACKEND leaves out the back ends above the one it names.
#[derive(clap::Args)]
pub struct Verify {
    /// The functions to check [default: all]
    functions: Vec<Function>,
    /// Check all 2^32 f32 inputs, and 2^28 f64 inputs. Takes minutes for each function and tier
    #[arg(long, conflicts_with_all = ["sample", "inputs"])]
    full: bool,
    /// Check this many inputs of each type
    #[arg(long, value_name = "COUNT", default_value_t = 1 << 21, value_parser = clap::value_parser!(u64).range(1..=1 << 40))]
    sample: u64,
    /// Check the numbers in a text file, in place of a sample
    #[arg(long, value_name = "FILE", conflicts_with = "sample")]
    inputs: Option<PathBuf>,
    /// Check only these tiers, directions of rounding or published methods
    #[arg(long, value_delimiter = ',', value_parser = TIERS)]
    tier: Vec<String>,
    /// Check one type only
    #[arg(long = "type", value_name = "TYPE", value_parser = ["f32", "f64"])]
    float: Option<String>,
    /// Only compare the back ends, and print checksums to compare with another machine's
    #[arg(long)]
    no_oracle: bool,
    /// Leave out the slow runs in which a back end emulates FMA
    #[arg(long)]
    no_emulation: bool,
}

impl Verify {
    pub fn run(self) -> Result<ExitCode> {
        let mut backends: Vec<_> = Backend::available().collect();
        let active = backends.iter().position(|backend| backend.name() == Backend::active().name());
        backends.truncate(active.map_or(usize::MAX, |index| index + 1));
        let (singles, doubles) = (self.inputs::<f32>()?, self.inputs::<f64>()?);

        let names: Vec<_> = backends.iter().map(|backend| backend.name()).collect();
        writeln!(io::stdout(), "back ends: {}", names.join(", "))?;
        row([
            "function",
            "type",
            "tier",
            "inputs",
            "judged",
            "checksum",
            "worst error",
            "verdict",
        ])?;
        let mut verdicts = Vec::new();
        let functions =
            if self.functions.is_empty() { &function::ALL[..] } else { &self.functions };
        for &function in functions {
            verdicts.extend(self.check(&self.subjects(function), &singles, &backends)?);
            let mut subjects = self.subjects::<f64>(function);
            verdicts.extend(self.check(&subjects, &doubles, &backends)?);
            subjects.retain(|subject| self.full && subject.checksum().is_some());
            verdicts.extend(self.check(&subjects, &Inputs::EveryF32, &backends)?);
        }
        ensure!(!verdicts.is_empty(), "no function has that tier and type");
        let failed = verdicts.iter().filter(|&&passed| !passed).count();
        writeln!(io::stdout(), "{} passed, {failed} failed", verdicts.len() - failed)?;
        Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn inputs<F: Real>(&self) -> Result<Inputs<F>> {
        Ok(match &self.inputs {
            Some(path) => read_list(path).with_context(|| path.display().to_string())?,
            None if self.full && F::WIDTH == 32 => Inputs::EveryF32,
            None => Inputs::Sample(if self.full { FULL_F64_SAMPLE } else { self.sample }),
        })
    }

    fn subjects<F: Real>(&self, function: Function) -> Vec<Subject<F>> {
        let mut subjects = F::subjects();
        subjects.retain(|subject| {
            subject.function == function
                && (self.tier.is_empty() || self.tier.iter().any(|tier| tier == subject.tier))
                && self.float.as_ref().is_none_or(|float| float == F::NAME)
        });
        subjects
    }

    /// Prints a row for each subject of one function, and returns whether each passed.
    fn check<F: Real>(
        &self,
        subjects: &[Subject<F>],
        inputs: &Inputs<F>,
        backends: &[Backend],
    ) -> Result<Vec<bool>> {
        let Some(&Subject { function, .. }) = subjects.first() else { return Ok(Vec::new()) };
        let judged = match inputs {
            _ if self.no_oracle => 0,
            Inputs::Sample(count) if F::WIDTH == 64 => (count / F64_PER_JUDGED).max(1024),
            Inputs::EveryF32 if F::WIDTH == 64 => 0,
            _ => inputs.count(),
        };
        let candidate = |subject: &Subject<F>| {
            let needs_fma = ["fast", "approx", "fused", "cruft"].contains(&subject.tier);
            let mut backends = backends.to_vec();
            if self.no_emulation && needs_fma {
                backends.retain(|backend| ["avx2", "avx512", "neon"].contains(&backend.name()));
            }
            subject.candidate(&backends)
        };
        let candidates: Vec<_> = subjects.iter().map(candidate).collect();

        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%, {eta} left")?;
        let bar = ProgressBar::new(inputs.count())
            .with_style(style)
            .with_message(format!("{function} {}", F::NAME));
        let tallies = Sweep { function, inputs, judged }.run(&candidates, |done| bar.inc(done));
        bar.finish_and_clear();
        subjects
            .iter()
            .zip(&tallies)
            .map(|(subject, tally)| report(subject, inputs, tally))
            .collect()
    }
}

fn read_list<F: Real>(path: &Path) -> Result<Inputs<F>> {
    Inputs::parse(&std::fs::read_to_string(path)?).map_err(anyhow::Error::msg)
}

fn report<F: Real>(subject: &Subject<F>, inputs: &Inputs<F>, tally: &Tally<F>) -> Result<bool> {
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
