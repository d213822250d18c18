//! `truexp verify`.

#[cfg_attr(not(feature = "gpu"), path = "no_gpu.rs")]
mod gpu;
mod table;

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use bytemuck::Pod;
use clap::builder::PossibleValuesParser;
use truexp::Backend;
use truexp_check::catalog::Subject;
use truexp_check::function::{self, Function};
use truexp_check::inputs::Inputs;
use truexp_check::sweep::{Candidate, Sweep};
use truexp_check::{Real, hard};

use crate::progress::with_bar;
use gpu::Gpu;

/// The inputs of each type that are checked by default.
const SAMPLE: u64 = 1 << 21;
/// The inputs of `--full`, where there are too many to sweep.
const FULL_SAMPLE: u64 = 1 << 28;
/// Every f64 input costs the oracle a bignum, so it judges one sampled input in this many.
const F64_PER_JUDGED: u64 = 256;

/// Inputs that are sent to a GPU at a time.
const GPU_BATCH: usize = 1 << 20;

/// Every tier, direction and method has an f32 function.
fn tiers() -> PossibleValuesParser {
    let mut seen = HashSet::new();
    f32::subjects().into_iter().map(|subject| subject.tier).filter(|&tier| seen.insert(tier)).into()
}

/// Check this machine's back ends against an oracle, and against each other
///
/// Exits with 1 on any mismatch. TRUEXP_BACKEND leaves out the back ends above the one it names.
#[derive(clap::Args)]
pub struct Verify {
    /// The functions to check [default: all]
    functions: Vec<Function>,
    /// Check all 2^32 f32 inputs, and 2^28 random and some hard f64 inputs. Takes minutes for each function and tier
    #[arg(long, conflicts_with_all = ["sample", "inputs"])]
    full: bool,
    /// Check this many inputs of each type [default: 2097152]
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u64).range(1..=1 << 40))]
    sample: Option<u64>,
    /// Check the numbers in a text file, in place of a sample
    #[arg(long, value_name = "FILE", conflicts_with = "sample")]
    inputs: Option<PathBuf>,
    /// Check only these tiers, directions of rounding or published methods
    #[arg(long, value_delimiter = ',', value_parser = tiers())]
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
    /// Compare a GPU with the CPU, on the inputs of --full unless others are chosen
    #[arg(long)]
    device: Option<Device>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Device {
    /// An NVIDIA GPU, with the file of `emit cuda`. Needs NVRTC
    Cuda,
    /// Any GPU with Vulkan, Metal or Direct3D 12, with the file of `emit wgsl`
    Wgpu,
}

/// What is under test.
enum Machine {
    Cpu(Vec<Backend>),
    Gpu(Gpu),
}

impl Verify {
    pub fn run(self) -> Result<ExitCode> {
        let functions = self.functions();
        let (singles, doubles) = (self.list::<f32>(&functions)?, self.list::<f64>(&functions)?);
        let machine = self.machine()?;
        table::heading()?;
        let mut verdicts = Vec::new();
        for function in functions {
            verdicts.extend(self.check_type(function, singles.as_deref(), &machine)?);
            verdicts.extend(self.check_type(function, doubles.as_deref(), &machine)?);
        }
        ensure!(!verdicts.is_empty(), "no function has that tier and type here");
        let failed = verdicts.iter().filter(|&&passed| !passed).count();
        writeln!(io::stdout(), "{} passed, {failed} failed", verdicts.len() - failed)?;
        Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    /// Finds the machine, and says what it is.
    fn machine(&self) -> Result<Machine> {
        if let Some(kind) = self.device {
            let gpu = Gpu::open(kind)?;
            writeln!(io::stdout(), "device: {}; beside {}", gpu.name(), Backend::active())?;
            return Ok(Machine::Gpu(gpu));
        }
        let mut backends: Vec<_> = Backend::available().collect();
        let active = backends.iter().position(|backend| backend.name() == Backend::active().name());
        backends.truncate(active.map_or(usize::MAX, |index| index + 1));
        let names: Vec<_> = backends.iter().map(|backend| backend.name()).collect();
        writeln!(io::stdout(), "back ends: {}", names.join(", "))?;
        Ok(Machine::Cpu(backends))
    }

    fn is_full(&self) -> bool {
        self.full || self.device.is_some() && self.sample.is_none() && self.inputs.is_none()
    }

    /// A list holds pairs only for a function that is named.
    fn functions(&self) -> Vec<Function> {
        let suits = |function: &Function| self.inputs.is_none() || function.arity() == 1;
        if self.functions.is_empty() {
            function::ALL.iter().copied().filter(suits).collect()
        } else {
            self.functions.clone()
        }
    }

    fn list<F: Real>(&self, functions: &[Function]) -> Result<Option<Vec<F>>> {
        let arity = functions.iter().map(Function::arity).min().unwrap_or(1);
        self.inputs.as_deref().map(|path| crate::list::read(path, arity)).transpose()
    }

    /// Checks a function in one type on each set of inputs, and returns whether each row passed.
    fn check_type<F: Real + Pod>(
        &self,
        function: Function,
        list: Option<&[F]>,
        machine: &Machine,
    ) -> Result<Vec<bool>> {
        let mut subjects = self.subjects::<F>(function);
        let inputs = match list {
            Some(list) => crate::list::inputs(list, function)?,
            None if !self.is_full() => Inputs::Sample(self.sample.unwrap_or(SAMPLE)),
            None if F::WIDTH == 32 && function.arity() == 1 => Inputs::EveryF32,
            None => Inputs::Sample(FULL_SAMPLE),
        };
        let mut verdicts = self.check(&subjects, &inputs, machine)?;
        if self.is_full() && matches!(inputs, Inputs::Sample(_)) && !verdicts.is_empty() {
            verdicts.extend(self.check(
                &subjects,
                &Inputs::Listed(hard::inputs(function)),
                machine,
            )?);
            subjects.retain(|subject| subject.checksum().is_some());
            verdicts.extend(self.check(&subjects, &Inputs::EveryF32, machine)?);
        }
        Ok(verdicts)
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

    fn candidate<F: Real + Pod>(
        &self,
        subject: &Subject<F>,
        machine: &Machine,
    ) -> Result<Option<Candidate<F>>> {
        let mut backends = match machine {
            Machine::Cpu(backends) => backends.clone(),
            Machine::Gpu(gpu) => return gpu.candidate(subject),
        };
        if self.no_emulation && ["fast", "approx", "fused", "cruft"].contains(&subject.tier) {
            backends.retain(|&backend| backend.has_fma());
        }
        Ok(Some(subject.candidate(subject.routes(&backends))))
    }

    /// Prints a row for each subject of one function, and returns whether each passed.
    fn check<F: Real + Pod>(
        &self,
        subjects: &[Subject<F>],
        inputs: &Inputs<F>,
        machine: &Machine,
    ) -> Result<Vec<bool>> {
        let (mut checked, mut candidates) = (Vec::new(), Vec::new());
        for subject in subjects {
            if let Some(candidate) = self.candidate(subject, machine)? {
                checked.push(subject);
                candidates.push(candidate);
            }
        }
        let Some(first) = checked.first() else { return Ok(Vec::new()) };
        let mut sweep = Sweep::new(first.function, inputs);
        sweep.judged = match (inputs, machine) {
            _ if self.no_oracle => 0,
            // For a GPU, the CPU's bits and checksum stand in for the oracle.
            (_, Machine::Gpu(_)) => 0,
            (Inputs::Sample(count), _) if F::WIDTH == 64 => (count / F64_PER_JUDGED).max(1024),
            (Inputs::EveryF32, _) if F::WIDTH == 64 => 0,
            _ => sweep.judged,
        };
        if let Machine::Gpu(_) = machine {
            sweep.batch = GPU_BATCH;
        }
        let label = format!("{} {}", first.function, F::NAME);
        let tallies = with_bar(label, inputs.count(&first.function), |progress| {
            sweep.run(&candidates, progress)
        });
        if let Machine::Gpu(gpu) = machine {
            gpu.outcome()?;
        }
        checked
            .iter()
            .zip(&tallies)
            .map(|(each, tally)| table::report(each, inputs, tally))
            .collect()
    }
}
