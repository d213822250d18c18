//! Builds and loads the other libraries, each with its best flags for the active back end's width.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use libloading::Library;
use truexp::Backend;
use truexp_check::Real;
use truexp_check::function::Function;
use truexp_check::routes::Run;

const HERE: &str = env!("CARGO_MANIFEST_DIR");

/// C and C++ libraries, and what to link for each. `header` is our own, as C users build it.
const NATIVE: [(&str, &str); 5] = [
    ("libmvec", "-lmvec"),
    ("glibc", "-lm"),
    ("sleef", "-lsleef"),
    ("xsimd", "-lm"),
    ("header", "-lm"),
];
const CRATES: [&str; 4] = ["core-math", "pxfm", "wide", "libm"];

/// A library that is loaded for good.
pub struct Peer {
    pub name: &'static str,
    library: &'static Library,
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
        let folder = Path::new(HERE).join("../../target/peers").join(Backend::active().name());
        std::fs::create_dir_all(&folder)?;
        let path = match NATIVE.iter().find(|(native, _)| *native == name) {
            Some((_, link)) => compile(name, link, &folder)?,
            None => build_crate(name, &folder)?,
        };
        // SAFETY: the library was just built from this repository's sources.
        let library = unsafe { Library::new(path) }?;
        Ok(Self { name, library: Box::leak(Box::new(library)) })
    }

    /// The peer's version of a function, if it has one.
    pub fn run<F: Real>(&self, function: Function) -> Option<Run<F>> {
        type Array<F> = unsafe extern "C" fn(*const F, *mut F, usize);
        // SAFETY: every peer exports this signature under this name.
        let array =
            *unsafe { self.library.get::<Array<F>>(format!("peer_{function}_{}", F::NAME)) }
                .ok()?;
        Some(Box::new(move |x, y| {
            assert_eq!(x.len(), y.len());
            // SAFETY: both slices have that length.
            unsafe { array(x.as_ptr(), y.as_mut_ptr(), x.len()) }
        }))
    }
}

/// The active back end's width in bytes, and the features of a native build that would exceed it.
fn width() -> (usize, Option<&'static str>) {
    match Backend::active().name() {
        "avx512" => (64, None),
        "avx2" => (32, Some("avx512f")),
        "sse2" => (16, Some("avx")),
        _ => (16, None),
    }
}

fn compile(name: &str, link: &str, folder: &Path) -> Result<PathBuf> {
    let (bytes, too_wide) = width();
    let path = folder.join(format!("{name}.so"));
    finish(
        Command::new("c++")
            .args(["-std=c++17", "-O3", "-march=native", "-fno-plt", "-fno-math-errno"])
            .args(too_wide.map(|feature| format!("-mno-{feature}")))
            .args([&format!("-DBYTES={bytes}"), "-shared", "-fPIC", "-Wl,--no-undefined", "-o"])
            .args([&path, &Path::new(HERE).join(format!("peers/{name}.cpp"))])
            .arg(link),
    )?;
    Ok(path)
}

fn build_crate(name: &str, folder: &Path) -> Result<PathBuf> {
    let narrower = width().1.map(|feature| format!(" -Ctarget-feature=-{feature}"));
    finish(
        Command::new(env!("CARGO"))
            .current_dir(HERE)
            .args(["build", "--quiet", "--release", "--package", "truexp-peers"])
            .args(["--features", name, "--example", name, "--target-dir"])
            .arg(folder.join(name))
            .env("CARGO_PROFILE_RELEASE_LTO", "fat")
            .env("RUSTFLAGS", format!("-Ctarget-cpu=native{}", narrower.unwrap_or_default())),
    )?;
    let file = libloading::library_filename(name.replace('-', "_"));
    Ok(folder.join(name).join("release/examples").join(file))
}

fn finish(command: &mut Command) -> Result<()> {
    let output =
        command.output().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    let log = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "{}",
        log.lines().find(|line| line.contains("error")).unwrap_or(&log)
    );
    Ok(())
}
