//! The library's tests. They are one program, so that emulators start only once.

mod allocation;
mod complex;
mod edges;
mod flush_to_zero;
mod formula;
mod inlined;
mod inputs;
mod multiply_add;
mod pinned;
mod poly;
mod rows;
mod sensitivity;
mod slices;
mod two_arguments;

use std::fmt::Debug;

use truexp::Backend;
use truexp_check::Real;
use truexp_check::catalog::Subject;
use truexp_check::routes::Route;

/// The back end that `TRUEXP_BACKEND` names, which saves a slow emulator's time, or else all.
fn backends() -> Vec<Backend> {
    match std::env::var(Backend::VARIABLE) {
        Ok(name) => vec![Backend::named(&name).expect("this machine has the back end")],
        Err(_) => Backend::available().collect(),
    }
}

fn routes<F: Real>(subject: &Subject<F>) -> Vec<Route<F>> {
    subject.routes(&backends())
}

/// Panics at the first element whose bits differ.
#[track_caller]
fn assert_same<F: Real>(x: &[impl Debug], got: &[F], expected: &[F], context: impl Fn() -> String) {
    assert_eq!(got.len(), expected.len());
    for ((x, got), expected) in x.iter().zip(got).zip(expected) {
        let same = got.canonical() == expected.canonical();
        assert!(same, "{}: {x:?} gives {got:?}, not {expected:?}", context());
    }
}
