//! Runs the `truexp` command as a user would.

#[cfg(target_os = "linux")]
mod audit;
mod lists;

use std::io::Write;
use std::process::{Command, Stdio};

struct Outcome {
    code: i32,
    out: String,
    err: String,
}

fn truexp_capped(cap: &str, arguments: &[&str], input: &[u8]) -> Outcome {
    let mut child = Command::new(env!("CARGO_BIN_EXE_truexp"))
        .args(arguments)
        .env("TRUEXP_BACKEND", cap)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        code: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn truexp(arguments: &[&str], input: &[u8]) -> Outcome {
    truexp_capped("", arguments, input)
}

fn rows(text: &str) -> Vec<Vec<&str>> {
    text.lines().map(|line| line.split_whitespace().collect()).collect()
}

#[test]
fn eval_prints_value_bits_and_error_for_each_tier() {
    let Outcome { code, out, .. } = truexp(&["eval", "exp", "1"], b"");
    let rows = rows(&out);
    assert_eq!((code, rows.len()), (0, 6));
    assert_eq!(rows[1], ["f32", "1.0", "exact", "2.7182817", "0x402df854", "0.346", "ulp"]);
    assert_eq!(rows[4][2..6], ["exact", "2.718281828459045", "0x4005bf0a8b145769", "0.326"]);
}

#[test]
fn eval_reads_every_spelling_alike() {
    let expected = truexp(&["eval", "exp", "-1.5", "-inf", "3"], b"").out;
    assert_eq!(rows(&expected).len(), 16);
    assert_eq!(truexp(&["eval", "exp", "-0x1.8p0", "-Infinity", "+3e0"], b"").out, expected);
    for input in [
        "-1.5 -inf 3",
        "-1.5\r# none\r-inf 3\r",
        "\u{feff}-1.5,\r\n\r\n# none\r\n−inf;\t3 # three\r\n",
    ] {
        assert_eq!(truexp(&["eval", "exp"], input.as_bytes()).out, expected, "{input:?}");
    }
}

#[test]
fn a_bad_number_is_quoted() {
    for bad in ["1.2.3", "1,5", "0x3f800000", "one"] {
        let Outcome { code, out, err } = truexp(&["eval", "exp", "1", bad], b"");
        assert_eq!((code, &*out), (2, ""));
        assert!(err.contains(&format!("\"{bad}\"")), "{err}");
    }
    let err = truexp(&["eval", "exp"], b"1\nx\n").err;
    assert_eq!(err, "error: line 2 of standard input: \"x\" is not a number\n");
    assert!(truexp(&["eval", "exp"], b"").err.contains("no numbers"));
    assert!(truexp(&["eval", "gamma", "1"], b"").err.contains("the functions are exp"));
}

#[test]
fn verify_passes_on_a_sample() {
    let Outcome { code, out, .. } = truexp(&["verify", "exp", "--sample", "20000"], b"");
    assert_eq!((code, out.lines().last()), (0, Some("17 passed, 0 failed")), "{out}");
}

#[test]
fn verify_reads_a_list() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/list.txt");
    std::fs::write(path, "# hard\n0x1.fffffffffffffp-53\n-snan\n0x1p+398, ERANGE\n").unwrap();
    let out = truexp(&["verify", "exp", "--type", "f64", "--inputs", path], b"").out;
    assert_eq!(rows(&out)[2][..5], ["exp", "f64", "exact", "3", "3"]);

    let Outcome { code, err, .. } = truexp(&["verify", "--inputs", "missing.txt"], b"");
    assert!(code == 2 && err.contains("missing.txt"), "{err}");
}

#[test]
fn the_cap_is_honoured_or_reported() {
    let out = truexp_capped("scalar", &["verify", "exp", "--sample", "1"], b"").out;
    assert!(out.starts_with("back ends: scalar\n"), "{out}");
    let Outcome { code, err, .. } = truexp_capped("avx9", &["eval", "exp", "1"], b"");
    assert!(code == 2 && err.contains("\"avx9\""), "{err}");
}

#[test]
fn emit_prints_only_what_is_chosen() {
    let out = truexp(&["emit", "cuda", "sin", "--tier", "fast", "--classic"], b"").out;
    let names: Vec<_> =
        out.split([' ', '(']).filter(|word| word.starts_with("truexp_inline_")).collect();
    assert_eq!(
        names,
        ["truexp_inline_fast_sin_f32", "truexp_inline_fast_sin_f64", "truexp_inline_cruft_sin_f32"]
    );
    assert!(out.contains("truexp_w32 truexp_integers_sin_f32(") && !out.contains("integers_cos"));
}

#[test]
fn emit_names_what_it_would_leave_out() {
    for (arguments, missing) in [
        ("emit wgsl exp sigmoid", "sigmoid"),
        ("emit wgsl --tier exact,fast", "--tier fast"),
        ("emit wgsl exp --classic", "--classic"),
        ("emit c sigmoid --tier exact", "sigmoid, --tier exact"),
    ] {
        let Outcome { code, out, err } = truexp(&Vec::from_iter(arguments.split(' ')), b"");
        assert_eq!((code, &*out), (2, ""));
        assert!(err.ends_with(&format!("nothing for {missing}\n")), "{err}");
    }
}

#[test]
fn a_device_passes_or_is_plainly_missing() {
    for device in ["cuda", "wgpu"] {
        let arguments =
            ["verify", "exp2", "--tier", "exact", "--device", device, "--sample", "999"];
        let Outcome { code, out, err } = truexp(&arguments, b"");
        let is_missing =
            err.contains(&format!("error: no {device} device")) || err.contains("CUDA");
        let is_missing =
            if cfg!(feature = "gpu") { is_missing } else { err.contains("--features gpu") };
        assert!(code == 0 && out.ends_with(" 0 failed\n") || code == 2 && is_missing, "{out}{err}");
    }
}
