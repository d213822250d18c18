//! Lists of numbers, as spreadsheets and other languages write them.

use crate::{Outcome, truexp};

#[test]
fn literals_and_quoted_numbers_are_read() {
    let expected = truexp(&["eval", "exp", "0.001", "1", "3", "-2"], b"").out;
    let input = b"1e-3f 1.0D0 #0x1p3\n0x1.8p1f, \"-2\"";
    assert_eq!(truexp(&["eval", "exp"], input).out, expected);
    assert_eq!(truexp(&["eval", "exp", "1e-3f", "1.0D0", "0x1.8p1f", "'-2'"], b"").out, expected);
}

#[test]
fn a_hex_float_is_rounded_once_as_a_decimal_one_is() {
    let hex = ["0x1.8p-1074", "0x1.00000100000000001p0", "-0x0p0", "0x1p99999", "-0x.8p-99999"];
    let decimal = ["1e-323", "1.0000000596046447753906251", "-0", "inf", "-0"];
    let [got, expected] = [hex, decimal].map(|x| truexp(&[&["eval", "sin"], &x[..]].concat(), b""));
    assert_eq!((got.code, got.out), (0, expected.out));
}

#[test]
fn what_only_looks_like_a_comment_or_a_number_is_refused_with_its_line() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/bad-list.txt");
    for (word, reason) in [
        ("#N/A", "spreadsheet"),
        ("#DIV/0!", "spreadsheet"),
        ("\"#NAME?\"", "spreadsheet"),
        ("1\u{a0}000", "space inside"),
        ("1\u{2009}000", "space inside"),
        ("0x1.gp0", "not a hex float"),
        ("1.#INF", "not a number"),
        (&"1".repeat(3000), "2048 bytes"),
    ] {
        let text = format!("1\r\n# two\r\n{word}\r\n");
        std::fs::write(path, &text).unwrap();
        for Outcome { code, err, .. } in [
            truexp(&["eval", "exp"], text.as_bytes()),
            truexp(&["verify", "exp", "--inputs", path], b""),
        ] {
            assert!(code == 2 && err.contains("line 3") && err.contains(reason), "{err}");
        }
    }
}

#[test]
fn a_line_of_pairs_may_be_two_numbers_and_a_comma() {
    let expected = truexp(&["eval", "pow", "2", "3", "1.5", "-1", "1", "4"], b"").out;
    assert_eq!(truexp(&["eval", "pow"], b"2,3\r\n1.5, -1 # two\n0x1,4").out, expected);
    // These have decimal commas.
    for input in ["2,5 3", "2 3,5", "2,5;3,5", "2,5 3,5"] {
        let Outcome { code, err, .. } = truexp(&["eval", "pow"], input.as_bytes());
        assert!(code == 2 && err.contains("line 1") && err.contains("comma"), "{err}");
    }
}
