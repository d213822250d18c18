//! The other libraries.

use anyhow::Result;
use truexp_check::Real;
use truexp_check::function::Function;
use truexp_check::routes::Run;

use crate::libraries::Loaded;

/// C and C++ libraries, and what to link for each.
const NATIVE: [(&str, &str); 4] =
    [("libmvec", "-lmvec"), ("glibc", "-lm"), ("sleef", "-lsleef"), ("xsimd", "-lm")];
const CRATES: [&str; 4] = ["core-math", "pxfm", "wide", "libm"];

pub struct Peer {
    pub name: &'static str,
    library: Loaded,
}

impl Peer {
    /// Every peer that builds. The others are named on standard error.
    pub fn all() -> Vec<Self> {
        let names = NATIVE.iter().map(|(name, _)| *name).chain(CRATES);
        let load =
            |name| Self::load(name).inspect_err(|why| eprintln!("skipping {name}: {why:#}")).ok();
        names.filter_map(load).collect()
    }

    pub fn load(name: &'static str) -> Result<Self> {
        let library = match NATIVE.iter().find(|(native, _)| *native == name) {
            Some((_, link)) => Loaded::cpp(name, link)?,
            None => Loaded::peer_crate(name)?,
        };
        Ok(Self { name, library })
    }

    /// Whether it takes one number at a time.
    pub fn is_scalar(&self) -> bool {
        ["glibc", "core-math", "pxfm", "libm"].contains(&self.name)
    }

    /// The peer's version of a function, if it has one.
    pub fn run<F: Real>(&self, function: Function) -> Option<Run<F>> {
        self.library.array(&format!("peer_{function}_{}", F::NAME), function.arity())
    }
}
