//! `truexp audit`, on functions whose faults are known.

use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::{Outcome, truexp};

const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

/// Its name has characters that SVG must escape.
static LIBRARY: LazyLock<String> = LazyLock::new(|| build("<a&b>.so", "-O0"));

fn build(name: &str, flag: &str) -> String {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/command/audited.c");
    let path = format!("{FOLDER}/{name}");
    let status =
        Command::new("cc").args(["-shared", "-fPIC", flag, source, "-lm", "-o", &path]).status();
    assert!(status.unwrap().success());
    path
}

fn audit(library: &str, rest: &str, more: &[&str]) -> Outcome {
    let words: Vec<_> = rest.split(' ').collect();
    truexp(&[&["audit", "--function", "exp", library], &words[..], more].concat(), b"")
}

fn json(library: &str, rest: &str) -> Value {
    let Outcome { out, err, .. } = audit(library, rest, &["--json"]);
    serde_json::from_str(&out).unwrap_or_else(|_| panic!("{err}"))
}

#[test]
fn faults_are_found_where_they_are() {
    let report = json(&LIBRARY, "clamped --type f32 --sample 200000");
    let faults = |region: &str| report["regions"][region]["faults"].as_u64().unwrap();
    assert_eq!(["overflow", "infinity"].map(faults), [0, 1]);
    assert!(faults("nan") > 0);
    for region in ["subnormal", "underflow"] {
        assert!(faults(region) > 0 && report["regions"][region]["inputs"] == faults(region));
    }
    let end = |i: usize| report["usable_range"][i].as_str().unwrap().parse::<f32>().unwrap();
    assert!((-87.1..-87.0).contains(&end(0)) && end(1) == f32::MAX, "{report:#}");
}

#[test]
fn every_order_of_parameters_gives_one_report() {
    let list = format!("{FOLDER}/audited.txt");
    std::fs::write(&list, "1 -700 0.3 800").unwrap();
    for symbol in ["input_first --array", "output_first --array y,x,n", "count_first --array n,x,y"]
    {
        let out = audit(&LIBRARY, &format!("{symbol} --type f64"), &["--inputs", &list]).out;
        assert!(out.contains("misrounded    0 of 4 inputs"), "{out}");
    }
}

#[test]
fn the_limit_sets_the_exit_status() {
    let code = |rest: &str| audit("truexp", &format!("{rest} --type f32 --sample 99999"), &[]).code;
    let limits = [
        "exact --max-ulp 0.5",
        "fast --max-ulp 1",
        "fast --max-ulp 0.5",
        "swift",
        "swift --max-ulp 9",
    ];
    assert_eq!(limits.map(code), [0, 0, 1, 0, 1]);
    assert_eq!(code("exact --max-ulp nan"), 2);
}

#[test]
fn hard_inputs_expose_a_function_that_is_nearly_right() {
    let report = json("libm.so.6", "exp --type f64 --sample 2000 --max-ulp 0.5");
    let share = |kind: &str| report[kind]["share_misrounded"].as_f64().unwrap();
    assert!(share("swept") < 0.01 && share("hard") > 0.05, "{report:#}");
}

#[test]
fn the_plot_keeps_a_name_as_text() {
    let path = format!("{FOLDER}/audit.svg");
    assert_eq!(audit(&LIBRARY, "clamped --type f32 --sample 9999", &["--plot", &path]).code, 0);
    let svg = std::fs::read_to_string(path).unwrap();
    assert!(svg.contains("&lt;a&amp;b&gt;.so") && svg.matches("<rect").count() > 400);
}

#[test]
#[cfg(target_arch = "x86_64")]
fn a_library_that_flushes_subnormals_cannot_blind_the_oracle() {
    let rest = "narrowed --type f32 --sample 20000 --max-ulp 1";
    let flushing = build("flushing.so", "-DFLUSH");
    assert_eq!([&LIBRARY, &flushing].map(|library| audit(library, rest, &[]).code), [0, 1]);
    let subnormal = &json(&flushing, rest)["regions"]["subnormal"];
    assert!(subnormal["faults"].as_u64() > Some(100), "{subnormal}");
}

#[test]
fn the_input_at_which_a_function_fails_is_named() {
    let list = format!("{FOLDER}/fatal.txt");
    std::fs::write(&list, "1 2 50 3").unwrap();
    for (symbol, message) in [
        ("exits", "ended the process (exit status: 0) at the input 50.0"),
        ("crashes", "crashed (signal: 11 (SIGSEGV)"),
        ("hangs", "hung (no result in 1 s) at the input 50.0"),
        ("needs_room --array", "on 4 inputs from 1.0 to 3.0, but on none of them alone"),
    ] {
        let rest = format!("{symbol} --type f32 --max-ulp 1 --timeout 1");
        let Outcome { code, out, err } = audit(&LIBRARY, &rest, &["--inputs", &list]);
        assert!(code == 2 && out.is_empty() && err.contains(message), "{err}");
    }
}

#[test]
fn what_a_function_prints_stays_out_of_the_report() {
    assert_eq!(json(&LIBRARY, "prints --type f32 --sample 999")["swept"]["inputs"], 999);
}

#[test]
fn what_is_missing_is_named() {
    for (library, rest, message) in [
        ("./none.so", "expf", "cannot load the library ./none.so"),
        ("libm.so.6", "expg", "exports no symbol \"expg\""),
        (&LIBRARY, "expf", "does not define \"expf\", but takes it from"),
        ("libm.so.6", "signgam", "signgam in libm.so.6 crashed"),
        ("truexp", "quick", "it has exact, fast, approx"),
        ("truexp", "fast --plot none/a.svg", "the folder of none/a.svg does not exist"),
    ] {
        let Outcome { code, err, .. } = audit(library, rest, &["--type", "f32"]);
        assert!(code == 2 && err.contains(message), "{err}");
    }
}
