//! Reads numbers as people and programs write them.

use core::fmt;

use crate::Real;

/// Text that is not a number.
#[derive(Clone, Debug, PartialEq)]
pub struct BadNumber {
    text: String,
    reason: &'static str,
}

impl fmt::Display for BadNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LONGEST_QUOTE: usize = 60;
        let quote: String = self.text.chars().take(LONGEST_QUOTE).collect();
        let more = if quote.len() < self.text.len() { "…" } else { "" };
        write!(f, "{quote:?}{more} {}", self.reason)
    }
}

impl std::error::Error for BadNumber {}

/// The nearest float to a decimal or hex number, or to `inf`, `nan` or `snan`, with any sign.
pub fn parse<F: Real>(text: &str) -> Result<F, BadNumber> {
    let bad = |reason| BadNumber { text: text.to_owned(), reason };
    let plain = text.trim().to_ascii_lowercase().replace('−', "-");
    let unsigned = plain.strip_prefix(['+', '-']).unwrap_or(&plain);
    if unsigned == "snan" {
        let sign = if plain.starts_with('-') { F::SIGN } else { 0 };
        Ok(F::from_pattern(sign | F::INFINITE | 1))
    } else if unsigned.starts_with("0x") {
        if !plain.contains('p') {
            // Without one, 0x3f800000 could be meant as a bit pattern.
            return Err(bad("has no exponent: write a hex float such as 0x1.8p1"));
        }
        // The f64 is exact, so an f32 is rounded only once.
        hexf_parse::parse_hexf64(&plain, false)
            .map(F::nearest)
            .map_err(|_| bad("is not a hex float that an f64 holds exactly"))
    } else if plain.contains(',') {
        Err(bad("has a comma: use a point for decimals, and spaces between numbers"))
    } else {
        plain.parse().map_err(|_| bad("is not a number"))
    }
}

/// The words of one line of a list of numbers. A `#` starts a comment, and a comma or a semicolon
/// may follow a word.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    // Old Macintosh files end their lines, and so their comments, with a carriage return alone.
    line.trim_start_matches('\u{feff}')
        .split('\r')
        .flat_map(|line| line.split('#').next().unwrap_or_default().split_whitespace())
        .map(|word| word.trim_end_matches([',', ';']))
        .filter(|word| !word.is_empty())
}

/// The numbers in a text, or what is wrong with it.
pub fn parse_list<F: Real>(text: &str) -> Result<Vec<F>, String> {
    let mut list = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        // CORE-MATH's lists mark some inputs with the errno that they set.
        for word in words(line).filter(|&word| word != "ERANGE") {
            list.push(parse(word).map_err(|why| format!("line {number}: {why}"))?);
        }
    }
    if list.is_empty() { Err("the file holds no numbers".into()) } else { Ok(list) }
}
