//! The Python package's modules of ufuncs, from the list of functions.

use truexp::internal::{Entry, Tier};

/// The text of the module that names the ufuncs of some tiers, which `ufuncs` has under `prefix`.
pub fn module(tiers: &[Tier], prefix: &str) -> String {
    let mut entries: Vec<Entry> = Vec::new();
    macro_rules! add {
        ($tier:ident $float:ident $name:ident $arity:literal $x:tt $entry:expr, $kernel:ty) => {
            entries.push($entry);
        };
        ($tier:ident $types:ident $name:ident $slice:ident $results:tt $doc:expr, $entry:expr, $($kernel:ty),+) => {
            entries.push($entry);
        };
    }
    truexp::kernels!(any, any, add!);
    truexp::pairs!(each, add!);
    entries.retain(|entry| tiers.contains(&entry.tier));
    let mut names: Vec<_> = entries.iter().map(|entry| entry.name).collect();
    names.sort_by_key(|name| natural_order(name));
    names.dedup();
    // Only exact exp takes complex numbers.
    let model = |name: &str| match name {
        "exp" if prefix.is_empty() => "exp",
        "sin_cos" => "modf",
        _ if entries.iter().any(|entry| entry.name == name && entry.arguments.len() == 2) => {
            "hypot"
        }
        _ => "cbrt",
    };
    let each =
        |line: &dyn Fn(&str) -> String| names.iter().map(|name| line(name)).collect::<String>();
    format!(
        "\"\"\"The ufuncs of the {} tier. Generated from the list of functions: do not edit.\"\"\"\n\n\
         import numpy as _np\n\nfrom ._typed import like as _like\n\n{}\n__all__ = [\n{}]\n",
        tiers[0],
        each(&|name| format!("{name} = _like(_np.{}, \"{prefix}{name}\")\n", model(name))),
        each(&|name| format!("    \"{name}\",\n")),
    )
}

/// As Python's linters sort, with `exp2` before `exp10`.
fn natural_order(name: &str) -> (&str, Option<u32>, &str) {
    let mut digits = name.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    let stem = name.split(|c: char| c.is_ascii_digit()).next().unwrap_or(name);
    (stem, digits.next().and_then(|run| run.parse().ok()), name)
}
