//! Times truexp beside its peers. `docs/performance.md` has the commands and the results.

mod agree;
mod chart;
mod contestants;
#[cfg(not(target_family = "wasm"))]
mod foreign;
mod formulas;
mod interfaces;
#[cfg(not(target_family = "wasm"))]
mod libraries;
#[cfg_attr(target_family = "wasm", path = "peers_on_wasm.rs")]
mod peers;
mod scalars;
mod slices;
mod survey;
mod workload;

use clap::Parser;

/// Times truexp beside its peers. TRUEXP_BACKEND sets the vector width for all of them.
#[derive(Parser)]
enum Command {
    Slices(slices::Slices),
    Survey(survey::Survey),
    /// Time scalar calls beside the C library's
    Scalars,
    /// Time a user's formula beside the same one written on the library's own lanes
    Formulas,
    /// Draw exp's time against its worst error, for every tier, method and peer
    Chart {
        /// The SVG file to write
        path: std::path::PathBuf,
    },
    /// Compare the exact tier's f64 results with CORE-MATH's
    Agree {
        /// Random inputs for each function
        #[arg(default_value_t = 1_000_000_000)]
        count: u64,
        /// The functions to compare [default: all]
        functions: Vec<truexp_check::function::Function>,
    },
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Slices(slices) => slices.run(),
        Command::Survey(survey) => survey.run()?,
        Command::Scalars => scalars::run(),
        Command::Formulas => formulas::run(),
        Command::Chart { path } => chart::draw(&path)?,
        Command::Agree { count, functions } => agree::run(count, &functions)?,
    }
    Ok(())
}
