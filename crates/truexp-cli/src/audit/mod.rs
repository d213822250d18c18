//! `truexp audit`.

mod child;
mod findings;
mod plot;
mod remote;
mod report;
mod speed;
mod target;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use bytemuck::Pod;
use truexp_check::inputs::Inputs;
use truexp_check::sweep::Sweep;
use truexp_check::{Real, hard};

use crate::progress::with_bar;
use findings::Findings;
use remote::Remote;
use report::{Report, Speed};
use target::Target;

/// The random inputs where there are too many to sweep. In f64, each costs the oracle a bignum.
const SAMPLE: u64 = 1 << 20;

/// Measure how wrong another library's function is, and how fast
///
/// Sweeps every f32 input, or hard and random f64 inputs. The function runs in child
/// processes, one for each core. Exits with 1 if the error exceeds --max-ulp.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  truexp audit libm.so.6 expf --function exp --type f32
  truexp audit ./libmine.so my_exp --function exp --type f64 --array x,y,n --plot error.svg
  truexp audit truexp fast --function exp --type f32")]
pub struct Audit {
    #[command(flatten)]
    target: Target,
    /// Take this many random inputs [default: every f32, or 1048576 f64]
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u64).range(1..=1 << 40))]
    sample: Option<u64>,
    /// Take the numbers in a text file, and no others
    #[arg(long, value_name = "FILE", conflicts_with = "sample")]
    inputs: Option<PathBuf>,
    /// Fail if any error is greater. Also bounds the usable range, in place of a relative 1e-3
    #[arg(long, value_name = "ULPS", value_parser = limit)]
    max_ulp: Option<f64>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Draw the error against x
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// Give up on a function that takes longer for 16384 inputs
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    /// Run the function for the process that started this one
    #[arg(long, hide = true)]
    child: bool,
}

fn limit(text: &str) -> Result<f64> {
    let ulps: f64 = truexp_check::number::parse(text)?;
    ensure!(
        ulps.is_finite() && ulps >= 0.5,
        "the limit must be finite, and correct rounding errs by 0.5"
    );
    Ok(ulps)
}

impl Audit {
    pub fn run(self) -> Result<ExitCode> {
        if self.target.float == "f32" { self.audit::<f32>() } else { self.audit::<f64>() }
    }

    fn audit<F: Real + Pod>(&self) -> Result<ExitCode> {
        if self.child {
            return child::serve::<F>(&self.target).map(|()| ExitCode::SUCCESS);
        }
        let (function, name) = (self.target.function, self.target.name());
        let remote =
            Remote::new(name.clone(), function.arity(), Duration::from_secs(self.timeout.into()))?;
        let inputs = match (&self.inputs, self.sample) {
            (Some(path), _) => {
                crate::list::inputs(&crate::list::read(path, function.arity())?, function)?
            }
            (None, None) if F::WIDTH == 32 && function.arity() == 1 => Inputs::EveryF32,
            (None, count) => Inputs::Sample(count.unwrap_or(SAMPLE)),
        };
        if let Some(path) = &self.plot {
            plot::check_path(path)?;
        }

        let sweep = |inputs: &Inputs<F>| self.sweep(&remote, inputs);
        // A sample would miss the special values. They come first, since most crashes are there.
        let hard = matches!(inputs, Inputs::Sample(_))
            .then(|| sweep(&Inputs::Listed(hard::inputs(function))))
            .transpose()?;
        let mut report = Report::new(name.clone(), function, sweep(&inputs)?, hard);
        // If the function fails on the inputs that are timed, this names one.
        remote.results(speed::inputs::<F>(function).next_call())?;
        let names = [name]
            .into_iter()
            .chain(speed::ours::<F>(function).into_iter().map(|route| route.name));
        let speed =
            |(name, [nanoseconds, speedup]): (_, [f64; 2])| Speed { name, nanoseconds, speedup };
        report.speeds = names.zip(remote.speeds()?).map(speed).collect();

        let text = if self.json {
            serde_json::to_string_pretty(&report.json())? + "\n"
        } else {
            report.to_string()
        };
        io::stdout().write_all(text.as_bytes())?;
        if let Some(path) = &self.plot {
            std::fs::write(path, plot::draw(&report)?)
                .with_context(|| path.display().to_string())?;
        }
        // Under a limit, results are unusable exactly if they exceed it.
        if let Some(limit) = self.max_ulp.filter(|_| report.all.faults() > 0) {
            eprintln!("the error exceeds {limit} ulp");
            return Ok(ExitCode::FAILURE);
        }
        Ok(ExitCode::SUCCESS)
    }

    fn sweep<F: Real + Pod>(&self, remote: &Remote, inputs: &Inputs<F>) -> Result<Findings<F>> {
        let usable = self.max_ulp.unwrap_or(1e-3 * F::LEAST_NORMAL as f64);
        let (function, empty) = (self.target.function, Findings::new(usable));
        let findings = with_bar(self.target.name(), inputs.count(&function), |progress| {
            let each = |x: &[F], truths: &[_]| {
                progress(truths.len() as u64);
                Ok(empty.clone().note(&function, x, &remote.results(x)?, truths))
            };
            Sweep { batch: remote::BATCH, ..Sweep::new(function, inputs) }
                .try_fold(each, Findings::merge)
        });
        findings.unwrap_or(Ok(empty))
    }
}
