//! `truexp eval`.

use std::io::{self, Write};

use anyhow::{Result, anyhow, ensure};
use truexp_check::Real;
use truexp_check::arguments::Arguments;
use truexp_check::catalog::Subject;
use truexp_check::function::Function;
use truexp_check::number::{BadList, Numbers, parse};
use truexp_check::oracle::Truth;

use crate::list::check_count;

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
            function: self.function,
            pending: Default::default(),
            started: false,
        };
        if self.x.is_empty() {
            for number in Numbers::new(io::stdin().lock(), self.function.arity()) {
                let number = number.map_err(|error| match error {
                    BadList::Number { line, why } => {
                        anyhow!("line {line} of standard input: {why}")
                    }
                    other => anyhow!("standard input: {other}"),
                })?;
                table.print(number.value(), number.value())?;
            }
            check_count(table.pending.0.len(), self.function)?;
            ensure!(table.started, "no numbers were given, as arguments or on standard input");
            Ok(())
        } else {
            // Nothing is printed unless every argument is a number.
            let words = self.x.iter().map(|word| word.trim_end_matches([',', ';']));
            let numbers = words.map(|word| Ok((parse(word)?, parse(word)?)));
            let numbers: Vec<_> = numbers.collect::<Result<_>>()?;
            check_count(numbers.len(), self.function)?;
            numbers.into_iter().try_for_each(|(single, double)| table.print(single, double))
        }
    }
}

struct Table {
    function: Function,
    /// Arguments that wait for the rest of their set.
    pending: (Vec<f32>, Vec<f64>),
    singles: Vec<Subject<f32>>,
    doubles: Vec<Subject<f64>>,
    started: bool,
}

impl Table {
    fn print(&mut self, single: f32, double: f64) -> Result<()> {
        self.pending.extend([(single, double)]);
        if self.pending.0.len() < self.function.arity() {
            return Ok(());
        }
        let (single, double) = std::mem::take(&mut self.pending);
        let mut text = String::new();
        if !std::mem::replace(&mut self.started, true) {
            text += &row(["type", "x", "tier", "value", "bits", "error"]);
        }
        text += &rows(&self.singles, Arguments::new(&single));
        text += &rows(&self.doubles, Arguments::new(&double));
        Ok(io::stdout().write_all(text.as_bytes())?)
    }
}

fn rows<F: Real>(subjects: &[Subject<F>], x: Arguments<F>) -> String {
    let Some(first) = subjects.first() else { return String::new() };
    let truth = Truth::of(&first.function, x);
    let digits = F::WIDTH as usize / 4;
    let line = |subject: &Subject<F>| {
        let y = subject.scalar(&x);
        let (bits, error) =
            (format!("0x{:0digits$x}", y.pattern()), format!("{:.3} ulp", truth.ulps(y)));
        row([F::NAME, &format!("{x:?}"), subject.tier, &format!("{y:?}"), &bits, &error])
    };
    subjects.iter().map(line).collect()
}

fn row([float, x, tier, value, bits, error]: [&str; 6]) -> String {
    format!("{float:4}  {x:24}  {tier:6}  {value:24}  {bits:18}  {error}\n")
}
