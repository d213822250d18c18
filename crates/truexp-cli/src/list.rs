//! Lists of inputs in users' files.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result};
use truexp_check::Real;
use truexp_check::inputs::Inputs;
use truexp_check::number::read_list;

pub fn read<F: Real>(path: &Path) -> Result<Inputs<F>> {
    let read = || -> Result<_> { Ok(read_list(BufReader::new(File::open(path)?))?) };
    read().map(Inputs::Listed).with_context(|| path.display().to_string())
}
