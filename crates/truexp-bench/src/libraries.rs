//! Builds and loads shared libraries: ours as users build them, and others with their best flags
//! for the active back end's width.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use libloading::{Library, library_filename};
use truexp::Backend;
use truexp_check::Real;
use truexp_check::routes::Run;

const HERE: &str = env!("CARGO_MANIFEST_DIR");

/// A library that is loaded for good.
#[derive(Clone, Copy)]
pub struct Loaded(&'static Library);

impl Loaded {
    /// From `peers/NAME.cpp`.
    pub fn cpp(name: &str, link: &str) -> Result<Self> {
        Self::compile(name, &Path::new(HERE).join(format!("peers/{name}.cpp")), link)
    }

    /// From some C++.
    pub fn cpp_text(name: &str, text: &str) -> Result<Self> {
        let source = folder()?.join(format!("{name}.cpp"));
        std::fs::write(&source, text)?;
        Self::compile(name, &source, "-lm")
    }

    fn compile(name: &str, source: &Path, link: &str) -> Result<Self> {
        let (bytes, too_wide) = width();
        let path = folder()?.join(format!("{name}.so"));
        Self::after(
            Command::new(std::env::var_os("CXX").unwrap_or("c++".into()))
                .args(["-std=c++17", "-O3", "-march=native", "-fno-plt", "-fno-math-errno"])
                .args(too_wide.map(|feature| format!("-mno-{feature}")))
                .args([&format!("-DBYTES={bytes}"), "-shared", "-fPIC", "-Wl,--no-undefined", "-o"])
                .args([&path, source])
                .arg(link),
            &path,
        )
    }

    /// From an example of `truexp-peers`.
    pub fn peer_crate(name: &str) -> Result<Self> {
        let narrower = width().1.map(|feature| format!(" -Ctarget-feature=-{feature}"));
        let target = folder()?.join(name);
        Self::after(
            cargo("truexp-peers", &target)
                .args(["--features", name, "--example", name])
                .env("CARGO_PROFILE_RELEASE_LTO", "fat")
                .env("RUSTFLAGS", format!("-Ctarget-cpu=native{}", narrower.unwrap_or_default())),
            &target.join("release/examples").join(library_filename(name.replace('-', "_"))),
        )
    }

    /// The library of that name, from a package of ours.
    pub fn ours(package: &str, name: &str) -> Result<Self> {
        let target = Path::new(HERE).join("../../target");
        Self::after(
            &mut cargo(package, &target),
            &target.join("release").join(library_filename(name)),
        )
    }

    fn after(build: &mut Command, path: &Path) -> Result<Self> {
        let output =
            build.output().with_context(|| format!("cannot run {:?}", build.get_program()))?;
        let log = String::from_utf8_lossy(&output.stderr);
        let error = log.lines().find(|line| line.contains("error"));
        ensure!(output.status.success(), "{}", error.unwrap_or(&log));
        // SAFETY: the library was just built from this repository's sources.
        Ok(Self(Box::leak(Box::new(unsafe { Library::new(path) }?))))
    }

    /// # Safety
    ///
    /// A symbol of that name has the type `T`.
    pub unsafe fn symbol<T: Copy>(self, name: &str) -> Option<T> {
        // SAFETY: the caller's promise, and the library is never unloaded.
        unsafe { self.0.get(name) }.ok().map(|symbol| *symbol)
    }

    /// A function that takes an input for each argument, an output and their length.
    pub fn array<F: Real>(self, name: &str, arity: usize) -> Option<Run<F>> {
        type Unary<F> = unsafe extern "C" fn(*const F, *mut F, usize);
        type Binary<F> = unsafe extern "C" fn(*const F, *const F, *mut F, usize);
        // SAFETY: the names that are asked for have the signature of their arity.
        let (unary, binary): (Unary<F>, Binary<F>) =
            unsafe { (self.symbol(name)?, self.symbol(name)?) };
        Some(Box::new(move |x, y| {
            let (n, x, y) = (y.len(), x[..arity * y.len()].as_ptr(), y.as_mut_ptr());
            // SAFETY: each column has that length.
            unsafe { if arity == 1 { unary(x, y, n) } else { binary(x, x.add(n), y, n) } }
        }))
    }
}

/// The active back end's width in bytes, and the features of a native build that would exceed it.
pub fn width() -> (usize, Option<&'static str>) {
    match Backend::active().name() {
        "avx512" => (64, None),
        "avx2" => (32, Some("avx512f")),
        "sse2" => (16, Some("avx")),
        _ => (16, None),
    }
}

fn folder() -> Result<PathBuf> {
    let folder = Path::new(HERE).join("../../target/peers").join(Backend::active().name());
    std::fs::create_dir_all(&folder)?;
    Ok(folder)
}

fn cargo(package: &str, target: &Path) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(HERE).args(["build", "--quiet", "--release", "--package", package]);
    command.arg("--target-dir").arg(target);
    command
}
