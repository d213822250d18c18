//! Lists of inputs in users' files.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use truexp_check::Real;
use truexp_check::function::Function;
use truexp_check::inputs::Inputs;
use truexp_check::number::read_list;

pub fn read<F: Real>(path: &Path, arity: usize) -> Result<Vec<F>> {
    let read = || -> Result<_> { Ok(read_list(BufReader::new(File::open(path)?), arity)?) };
    read().with_context(|| path.display().to_string())
}

/// A list as a function's inputs.
pub fn inputs<F: Real>(list: &[F], function: Function) -> Result<Inputs<F>> {
    check_count(list.len(), function)?;
    Ok(Inputs::Listed(list.to_vec()))
}

pub fn check_count(count: usize, function: Function) -> Result<()> {
    ensure!(
        count.is_multiple_of(function.arity()),
        "{function} takes pairs, and the last number has no partner"
    );
    Ok(())
}
