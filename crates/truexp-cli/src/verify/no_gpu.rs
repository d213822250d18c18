//! Stands in for `gpu.rs` in a build without its feature.

use anyhow::{Result, bail};
use truexp_check::catalog::Subject;
use truexp_check::sweep::Candidate;

pub enum Gpu {}

impl Gpu {
    pub fn open(_: super::Device) -> Result<Self> {
        bail!(
            "this build has no GPU support: use `make install`, or add `--features gpu` to Cargo's command"
        )
    }

    pub fn name(&self) -> &str {
        match *self {}
    }

    pub fn candidate<F>(&self, _: &Subject<F>) -> Result<Option<Candidate<F>>> {
        match *self {}
    }

    pub fn outcome(&self) -> Result<()> {
        match *self {}
    }
}
