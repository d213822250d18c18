//! Lists of inputs in users' files.

use std::path::Path;

use anyhow::{Context, Error, Result};
use truexp_check::Real;
use truexp_check::inputs::Inputs;
use truexp_check::number::parse_list;

pub fn read<F: Real>(path: &Path) -> Result<Inputs<F>> {
    let text = std::fs::read_to_string(path).map_err(Error::new);
    let inputs = text.and_then(|text| parse_list(&text).map(Inputs::Listed).map_err(Error::msg));
    inputs.with_context(|| path.display().to_string())
}
