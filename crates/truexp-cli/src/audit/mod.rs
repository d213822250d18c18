//! `truexp audit`.

mod findings;
mod plot;
mod report;
mod target;

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use truexp_check::catalog::Subject;
use truexp_check::function::Function;
use truexp_check::inputs::Inputs;
use truexp_check::routes::Route;
use truexp_check::sweep::Sweep;
use truexp_check::timing::{race, spread};
use truexp_check::{Real, hard};

use crate::progress::with_bar;
use findings::Findings;
use report::{Report, Speed};

/// The random f64 inputs, each of which costs the oracle a bignum.
const F64_SAMPLE: u64 = 1 << 20;

/// Measure how wrong another library's function is, and how fast
///
/// Sweeps every f32 input, or hard and random f64 inputs. The function runs in this process, on
/// every core at once. Exits with 1 if the error exceeds --max-ulp.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  truexp audit libm.so.6 expf --function exp --type f32
  truexp audit ./libmine.so my_exp --function exp --type f64 --array x,y,n --plot error.svg
  truexp audit truexp fast --function exp --type f32")]
pub struct Audit {
    /// A shared library's path or name, or `truexp` for our own tiers and the published methods
    library: PathBuf,
    /// The function's symbol. For `truexp`, a tier or a method, such as fast or bragg
    symbol: String,
    /// What the symbol should compute, such as exp
    #[arg(long)]
    function: Function,
    /// The type of its argument and result
    #[arg(long = "type", value_name = "TYPE", value_parser = ["f32", "f64"])]
    float: String,
    /// The symbol takes an input pointer, an output pointer and a count, in this order
    #[arg(long, value_name = "ORDER", num_args = 0..=1, default_missing_value = "x,y,n")]
    array: Option<target::Order>,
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
    /// Only call the function, to see whether it crashes
    #[arg(long, hide = true)]
    probe: bool,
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
        if self.float == "f32" { self.audit::<f32>() } else { self.audit::<f64>() }
    }

    fn audit<F: Real>(&self) -> Result<ExitCode> {
        let (function, array) = (self.function, self.array);
        let route = target::load::<F>(&self.library, &self.symbol, function, array)?;
        if self.probe {
            route.results(&spread::<F>(1.0));
            return Ok(ExitCode::SUCCESS);
        }
        survives(&route.name)?;
        let inputs = match (&self.inputs, self.sample) {
            (Some(path), _) => crate::list::read(path)?,
            (None, None) if F::WIDTH == 32 => Inputs::EveryF32,
            (None, count) => Inputs::Sample(count.unwrap_or(F64_SAMPLE)),
        };
        if let Some(path) = &self.plot {
            plot::check_path(path)?;
        }

        let usable = self.max_ulp.unwrap_or(1e-3 * (1u64 << F::FRACTION_BITS) as f64);
        let findings = self.sweep(&route, &inputs, usable);
        // A sample would miss the special values.
        let hard = matches!(inputs, Inputs::Sample(_))
            .then(|| self.sweep(&route, &Inputs::Listed(hard::inputs(function)), usable));
        let mut report = Report::new(route.name.clone(), function, findings, hard);
        report.speeds = speeds(function, route);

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

    fn sweep<F: Real>(&self, route: &Route<F>, inputs: &Inputs<F>, usable: f64) -> Findings<F> {
        let (function, empty) = (self.function, Findings::new(usable));
        let findings = with_bar(route.name.clone(), inputs.count(), |progress| {
            let each = |x: &[F], truths: &[_]| {
                progress(x.len() as u64);
                empty.clone().note(&function, x, &route.results(x), truths)
            };
            Sweep::new(function, inputs).fold(each, Findings::merge)
        });
        findings.unwrap_or(empty)
    }
}

/// Runs this command again as a probe, since a wrong signature would crash it without a word.
fn survives(name: &str) -> Result<()> {
    let mut probe = Command::new(env::current_exe()?);
    let status = probe.args(["audit", "--probe"]).args(env::args_os().skip(2)).output()?.status;
    ensure!(
        status.success(),
        "{name} crashed ({status}): check its signature against --type and --array"
    );
    Ok(())
}

/// The audited function's time, and then our own: by scalar calls, and on a slice in each tier.
fn speeds<F: Real>(function: Function, audited: Route<F>) -> Vec<Speed> {
    let mut routes = vec![audited];
    for subject in Subject::<F>::tiers(function) {
        if routes.len() == 1 {
            let name = format!("truexp {}, scalar calls", subject.tier);
            routes.push(Route { name, run: Box::new(subject.calls) });
        }
        routes.push(Route {
            name: format!("truexp {}, on a slice", subject.tier),
            ..subject.route()
        });
    }
    let x = spread::<F>(10.0);
    let mut y = x.clone();
    let times = race(routes.len(), |i| (routes[i].run)(&x, &mut y));
    let speed = |(i, route): (usize, Route<F>)| Speed {
        name: route.name,
        nanoseconds: times.nanoseconds(i) / x.len() as f64,
        speedup: times.speedup(i, 0),
    };
    routes.into_iter().enumerate().map(speed).collect()
}
