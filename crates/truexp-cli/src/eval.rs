//! `truexp eval`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use truexp_check::Real;
use truexp_check::catalog::Subject;
use truexp_check::function::Function;
use truexp_check::number::{parse, words};
use truexp_check::oracle::Truth;

/// Print each tier's value, bits and error for some numbers
#[derive(clap::Args)]
pub struct Eval {
    /// The function, such as exp
    function: Function,
    /// Decimal or hex floats, such as -1.5, 0x1.8p1 or inf [default: read from standard input]
    #[arg(allow_hyphen_values = true)]
    x: Vec<String>,
}

impl Eval {
    pub fn run(self) -> Result<()> {
        let mut table = Table {
            singles: Subject::tiers(self.function),
            doubles: Subject::tiers(self.function),
            started: false,
        };
        if self.x.is_empty() {
            for (index, line) in io::stdin().lines().enumerate() {
                let place = || format!("line {} of standard input", index + 1);
                table.print(words(&line.with_context(place)?)).with_context(place)?;
            }
            anyhow::ensure!(
                table.started,
                "no numbers were given, as arguments or on standard input"
            );
            Ok(())
        } else {
            table.print(self.x.iter().map(|word| word.trim_end_matches(',')))
        }
    }
}

struct Table {
    singles: Vec<Subject<f32>>,
    doubles: Vec<Subject<f64>>,
    started: bool,
}

impl Table {
    /// Prints nothing unless every word is a number.
    fn print<'a>(&mut self, words: impl Iterator<Item = &'a str>) -> Result<()> {
        let mut text = String::new();
        for word in words {
            if !std::mem::replace(&mut self.started, true) {
                text += &row(["type", "x", "tier", "value", "bits", "error"]);
            }
            text += &rows(&self.singles, parse(word)?);
            text += &rows(&self.doubles, parse(word)?);
        }
        Ok(io::stdout().write_all(text.as_bytes())?)
    }
}

fn rows<F: Real>(subjects: &[Subject<F>], x: F) -> String {
    let Some(first) = subjects.first() else { return String::new() };
    let truth = Truth::of(&first.function, x);
    let digits = F::WIDTH as usize / 4;
    let line = |subject: &Subject<F>| {
        let y = (subject.scalar)(x);
        let (bits, error) =
            (format!("0x{:0digits$x}", y.pattern()), format!("{:.3} ulp", truth.ulps(y)));
        row([F::NAME, &format!("{x:?}"), subject.tier, &format!("{y:?}"), &bits, &error])
    };
    subjects.iter().map(line).collect()
}

fn row([float, x, tier, value, bits, error]: [&str; 6]) -> String {
    format!("{float:4}  {x:24}  {tier:6}  {value:24}  {bits:18}  {error}\n")
}
