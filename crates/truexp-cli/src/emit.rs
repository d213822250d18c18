//! `truexp emit`.

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use truexp::internal::Tier;
use truexp_check::function::Function;
use truexp_emit::source::{self, Choice, Language};

/// Print the kernels as one self-contained source file, with the library's bits
#[derive(clap::Args)]
pub struct Emit {
    language: Dialect,
    /// The functions to print [default: all]
    functions: Vec<Function>,
    /// Print only these tiers
    #[arg(long, value_delimiter = ',', value_parser = Tier::ALL.map(Tier::name))]
    tier: Vec<String>,
    /// Add the published methods
    #[arg(long)]
    classic: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Dialect {
    /// C99 and C++
    C,
    /// C++17, with overloads, vector types and `truexp::transform`
    Cpp,
    /// CUDA device code
    Cuda,
    /// The Metal Shading Language, for f32 only
    Metal,
    /// WGSL, for exact f32 exponentials, logarithms and pow only
    Wgsl,
}

impl Emit {
    pub fn run(self) -> Result<()> {
        let language = match self.language {
            Dialect::C | Dialect::Cpp => Language::C,
            Dialect::Cuda => Language::Cuda,
            Dialect::Metal => Language::Metal,
            Dialect::Wgsl => Language::Wgsl,
        };
        let functions = self.functions.iter().map(Function::to_string).collect();
        let choice = Choice { functions, tiers: self.tier, classic: self.classic };
        let missing = missing(language, &choice).join(", ");
        ensure!(missing.is_empty(), "that language and choice give nothing for {missing}");
        let is_cpp = matches!(self.language, Dialect::Cpp);
        let text =
            if is_cpp { source::print_cpp(&choice) } else { source::print(language, &choice) };
        let text = text.context("no chosen function has that tier in that language")?;
        Ok(io::stdout().write_all(text.as_bytes())?)
    }
}

/// What was asked for by name, but would add nothing to the file.
fn missing(language: Language, choice: &Choice) -> Vec<String> {
    let print = |choice: Choice| source::print(language, &choice);
    let tiers_alone = || Choice { classic: false, ..choice.clone() };
    let functions = choice.functions.iter().filter(|&function| {
        print(Choice { functions: vec![function.clone()], ..choice.clone() }).is_none()
    });
    let tiers = choice
        .tiers
        .iter()
        .filter(|&tier| print(Choice { tiers: vec![tier.clone()], ..tiers_alone() }).is_none());
    let lacks_methods = choice.classic && print(choice.clone()) == print(tiers_alone());
    let tiers = tiers.map(|tier| format!("--tier {tier}"));
    functions.cloned().chain(tiers).chain(lacks_methods.then(|| "--classic".to_owned())).collect()
}
