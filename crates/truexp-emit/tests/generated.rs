//! The files in `include/` are what the generators print today.

use std::path::Path;

use truexp_emit::interface;
use truexp_emit::source::{self, Choice, Language};

#[test]
fn no_file_is_stale() {
    let source = |language| source::print(language, &Choice::default()).unwrap();
    let files = [
        ("truexp.h", interface::c_header()),
        ("truexp.f90", interface::fortran_module()),
        ("truexp_inline.h", source(Language::C)),
        ("truexp_inline.cuh", source(Language::Cuda)),
        ("truexp_inline.metal", source(Language::Metal)),
        ("truexp_inline.wgsl", source(Language::Wgsl)),
    ];
    for (name, text) in files {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../include").join(name);
        if std::env::var_os("TRUEXP_REGENERATE").is_some() {
            std::fs::write(&path, &text).unwrap();
        }
        let is_current = std::fs::read_to_string(&path).unwrap().lines().eq(text.lines());
        assert!(is_current, "{name} is stale: run this test with TRUEXP_REGENERATE=1");
    }
}
