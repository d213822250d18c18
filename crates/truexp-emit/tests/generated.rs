//! The files that follow from the list of functions are what the generators print today.

use std::path::Path;

use truexp::internal::Tier;
use truexp_emit::{interface, python};

#[test]
fn no_file_is_stale() {
    let files = [
        ("include/truexp.h", interface::c_header()),
        ("include/truexp.f90", interface::fortran_module()),
        (
            "crates/truexp-py/python/truexp/exact.py",
            python::module(&[Tier::Exact, Tier::Fused], ""),
        ),
        ("crates/truexp-py/python/truexp/fast.py", python::module(&[Tier::Fast], "fast.")),
        ("crates/truexp-py/python/truexp/approx.py", python::module(&[Tier::Approx], "approx.")),
    ];
    for (name, text) in files {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(name);
        if std::env::var_os("TRUEXP_REGENERATE").is_some() {
            std::fs::write(&path, &text).unwrap();
        }
        let is_current = std::fs::read_to_string(&path).unwrap().lines().eq(text.lines());
        assert!(is_current, "{name} is stale: run this test with TRUEXP_REGENERATE=1");
    }
}
