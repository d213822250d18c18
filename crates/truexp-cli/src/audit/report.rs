//! An audit's results, as text and as JSON.

use std::fmt;

use serde_json::{Map, Value, json};
use truexp_check::Real;
use truexp_check::function::Function;

use super::findings::{Case, Findings, Region, Summary};

pub struct Speed {
    pub name: String,
    pub nanoseconds: f64,
    /// Over the audited function.
    pub speedup: f64,
}

pub struct Report<F> {
    pub name: String,
    pub function: Function,
    pub all: Findings<F>,
    /// Kept apart, since hard inputs would distort the share that is misrounded.
    plain: Summary<F>,
    hard: Option<Summary<F>>,
    pub speeds: Vec<Speed>,
}

impl<F: Real> Report<F> {
    pub fn new(
        name: String,
        function: Function,
        plain: Findings<F>,
        hard: Option<Findings<F>>,
    ) -> Self {
        let totals = (plain.total(), hard.as_ref().map(Findings::total));
        let all = hard.into_iter().fold(plain, Findings::merge);
        Self { name, function, all, plain: totals.0, hard: totals.1, speeds: Vec::new() }
    }

    pub fn json(&self) -> Value {
        // JSON has no infinity or NaN, and its readers would widen an f32.
        let number = |value: F| format!("{value:?}");
        let case = |Case { ulps, x, got, expected }: Case<F>| json!({"ulps": ulps.min(f64::MAX), "x": format!("{x:?}"), "got": number(got), "expected": number(expected)});
        let counts = |summary: Summary<F>| json!({"inputs": summary.inputs, "misrounded": summary.misrounded, "share_misrounded": share(summary)});
        let region = |(region, name): (Region, &str)| {
            let Summary { inputs, misrounded, faults, worst } = self.all.regions[region as usize];
            let summary = json!({"inputs": inputs, "misrounded": misrounded, "faults": faults, "worst": worst.map(case)});
            (name.to_owned(), summary)
        };
        let speed = |speed: &Speed| json!({"name": speed.name, "nanoseconds": speed.nanoseconds, "speedup": speed.speedup});
        json!({
            "name": self.name,
            "function": self.function.name,
            "type": F::NAME,
            "swept": counts(self.plain),
            "hard": self.hard.map(counts),
            "worst": self.all.total().worst.map(case),
            "usable_ulps": self.all.usable,
            "usable_range": self.all.usable_range().map(|range| range.map(number)),
            "regions": Map::from_iter(Region::ALL.map(region)),
            "speed": Vec::from_iter(self.speeds.iter().map(speed)),
        })
    }
}

fn share<F>(summary: Summary<F>) -> f64 {
    summary.misrounded as f64 / summary.inputs as f64
}

fn ulps(error: f64) -> String {
    if error < 1e5 { format!("{error:.4} ulp") } else { format!("{error:.2e} ulp") }
}

fn describe<F: Real>(case: Option<Case<F>>) -> String {
    case.map_or("-".to_owned(), |Case { ulps: error, x, got, expected }| {
        let is_right = got.canonical() == expected.canonical();
        let result = if is_right { String::new() } else { format!(": {got:?} for {expected:?}") };
        format!("{} at {x:?}{result}", ulps(error))
    })
}

impl<F: Real> fmt::Display for Report<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}, as {} for {}\n", self.name, self.function, F::NAME)?;
        writeln!(f, "worst error   {}", describe(self.all.total().worst))?;
        for (kind, summary) in [("inputs", Some(self.plain)), ("hard inputs", self.hard)] {
            if let Some(summary @ Summary { inputs, misrounded, .. }) = summary {
                let percent = 100.0 * share(summary);
                writeln!(f, "misrounded    {misrounded} of {inputs} {kind}, {percent:.4}%")?;
            }
        }
        let limit = ulps(self.all.usable);
        match self.all.usable_range() {
            Some([low, high]) => writeln!(f, "usable range  [{low:?}, {high:?}], within {limit}")?,
            None => writeln!(f, "usable range  none, within {limit}: check --function and --type")?,
        }

        writeln!(
            f,
            "\n{:18}{:>12}{:>12}{:>12}  worst error",
            "", "inputs", "misrounded", "faults"
        )?;
        for (region, name) in Region::ALL {
            let Summary { inputs, misrounded, faults, worst } = self.all.regions[region as usize];
            let label = match region {
                Region::Normal | Region::Subnormal => format!("{name} results"),
                _ => name.to_owned(),
            };
            let worst = describe(worst.filter(|case| case.ulps > 0.0));
            writeln!(f, "{label:18}{inputs:>12}{misrounded:>12}{faults:>12}  {worst}")?;
        }

        writeln!(f, "\nns an element   speed  on 2,048 usual inputs")?;
        for Speed { name, nanoseconds, speedup } in &self.speeds {
            writeln!(f, "{nanoseconds:13.3}{speedup:7.2}×  {name}")?;
        }
        Ok(())
    }
}
