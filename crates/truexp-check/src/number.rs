//! Reads numbers, and lists of them, as people and programs write them.

use core::fmt;
use std::io::{self, BufRead};

use crate::Real;
use crate::function::Big;

/// The most bytes in a number. An f64 in full, with every decimal, takes 1,077 at most.
pub const LONGEST_NUMBER: usize = 2048;

/// Text that is not a number.
#[derive(Clone, Debug, PartialEq)]
pub struct BadNumber {
    text: String,
    reason: String,
}

impl BadNumber {
    fn new(text: &str, reason: &str) -> Self {
        Self { text: text.to_owned(), reason: reason.to_owned() }
    }

    fn too_long(text: &str) -> Self {
        Self::new(
            text,
            &format!("is longer than the {LONGEST_NUMBER} bytes that a number may have"),
        )
    }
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

/// The nearest float to a decimal or hex number, or to `inf`, `nan` or `snan`, with any sign. It
/// may be in quotes, and have a suffix of C's or an exponent of Fortran's, which change nothing.
pub fn parse<F: Real>(text: &str) -> Result<F, BadNumber> {
    if text.len() > LONGEST_NUMBER {
        return Err(BadNumber::too_long(text));
    }
    let bad = |reason| BadNumber::new(text, reason);
    let bare = unquoted(text.trim()).trim();
    let plain = bare.to_ascii_lowercase().replace('−', "-");
    let unsigned = plain.trim_prefix(['+', '-']);
    if unsigned == "snan" {
        let sign = if plain.starts_with('-') { F::SIGN } else { 0 };
        Ok(F::from_pattern(sign | F::INFINITE | 1))
    } else if bare.strip_prefix('#').is_some_and(is_spreadsheet_error) {
        Err(bad("is a spreadsheet's error, not a number"))
    } else if plain.contains(char::is_whitespace) {
        Err(bad("has a space inside: leave digits ungrouped, and put plain spaces between numbers"))
    } else if plain.contains(',') {
        Err(bad("has a comma: use a point for decimals, and spaces between numbers"))
    } else if unsigned.starts_with("0x") {
        // With no exponent, 0x3f800000 could be meant as a bit pattern, but one digit hardly is.
        let plain = if unsigned.len() == 3 { plain + "p0" } else { plain };
        if !plain.contains('p') {
            return Err(bad("has no exponent: write a hex float such as 0x1.8p1"));
        }
        let digits = without_suffix(plain.trim_start_matches(['+', '-']));
        let size = hex::<F>(digits).ok_or_else(|| bad("is not a hex float"))?;
        Ok(if plain.starts_with('-') { -size } else { size })
    } else {
        let decimal = match plain.split_once('d') {
            // A longer one is likelier a bit pattern, such as 3d800000.
            Some((digits, exponent)) if exponent.len() <= 4 => &format!("{digits}e{exponent}"),
            _ => without_suffix(&plain),
        };
        decimal.parse().map_err(|_| bad("is not a number"))
    }
}

/// The nearest float to a hex float with no sign.
fn hex<F: Real>(text: &str) -> Option<F> {
    // A longer exponent could overflow in the conversion.
    text.split_once('p')?.1.parse::<i32>().ok()?;
    let value: Big = text.parse().ok()?;
    Some(F::nearest(if F::WIDTH == 32 {
        value.to_f32().value().into()
    } else {
        value.to_f64().value()
    }))
}

fn unquoted(text: &str) -> &str {
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    quotes.into_iter().find_map(inside).unwrap_or(text)
}

/// As in C, only a number with a point or an exponent has one.
fn without_suffix(text: &str) -> &str {
    text.strip_suffix(['f', 'l']).filter(|rest| rest.contains(['.', 'e', 'p'])).unwrap_or(text)
}

/// Whether a word after a `#` is like `N/A`, `DIV/0!` or `NAME?`. Each language has its own names,
/// so this goes by their shape.
fn is_spreadsheet_error(name: &str) -> bool {
    const UNMARKED: [&str; 6] =
        ["n/a", "NV", "YOK", "HIÁNYZIK", "GETTING_DATA", "NENÍ_K_DISPOZICI"];
    let is_capitals = name.contains(char::is_uppercase) && !name.contains(char::is_lowercase);
    let is_initials = name.chars().count() == 3 && name.chars().nth(1) == Some('/');
    is_capitals && (name.ends_with(['!', '?']) || is_initials) || UNMARKED.contains(&name)
}

/// What is wrong with a list.
#[derive(Debug)]
pub enum BadList {
    /// A word of it.
    Number {
        /// Counted from 1.
        line: u64,
        /// The word, and its fault.
        why: BadNumber,
    },
    /// It cannot be read, or does not fit in memory.
    Io(io::Error),
    /// It has no numbers.
    Empty,
}

impl fmt::Display for BadList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number { line, why } => write!(f, "line {line}: {why}"),
            Self::Io(error) => error.fmt(f),
            Self::Empty => f.write_str("the file holds no numbers"),
        }
    }
}

impl std::error::Error for BadList {}

/// A number in a list.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    /// Counted from 1.
    pub line: u64,
    /// Each type rounds the text itself, since an f32 made from the f64 would be rounded twice.
    single: f32,
    double: f64,
}

impl Number {
    /// The nearest float.
    pub fn value<F: Real>(self) -> F {
        let single = self.single.to_bits().into();
        F::from_pattern(if F::WIDTH == 32 { single } else { self.double.to_bits() })
    }
}

/// The numbers in a stream, each as soon as it ends, in bounded memory. Spaces or line ends part
/// them, a comma or a semicolon may follow each, and `#` starts a comment. In a list of pairs, a line
/// may also be `x,y`.
pub struct Numbers<R> {
    bytes: io::Bytes<R>,
    /// The byte that ended the last word.
    unread: Option<u8>,
    previous: u8,
    line: u64,
    in_comment: bool,
    has_ended: bool,
    takes_pairs: bool,
    /// The second of `x,y`.
    partner: Option<Number>,
    /// The line of the last number, and its text if that was `x,y`.
    last: (u64, Option<String>),
}

impl<R: BufRead> Numbers<R> {
    /// A reader of arguments for a function that has `arity`. It stops after the first error.
    pub fn new(input: R, arity: usize) -> Self {
        let bytes = input.bytes();
        Self {
            bytes,
            unread: None,
            previous: 0,
            line: 1,
            in_comment: false,
            has_ended: false,
            takes_pairs: arity == 2,
            partner: None,
            last: (0, None),
        }
    }

    fn byte(&mut self) -> Result<Option<u8>, BadList> {
        if self.has_ended {
            return Ok(None);
        }
        let byte = self.unread.take().map(Ok).or_else(|| self.bytes.next());
        self.has_ended = byte.is_none();
        byte.transpose().map_err(BadList::Io)
    }

    /// The next run of bytes between ASCII spaces, cut short once it is too long for a number.
    /// Other spaces stay inside it, since they group digits.
    fn word(&mut self) -> Result<Option<Vec<u8>>, BadList> {
        let mut word = Vec::new();
        while word.len() <= LONGEST_NUMBER
            && let Some(byte) = self.byte()?
        {
            let is_space = byte.is_ascii() && char::from(byte).is_whitespace();
            if is_space && !word.is_empty() {
                self.unread = Some(byte);
                break;
            }
            // Old Macintosh files end their lines with a carriage return alone.
            if byte == b'\r' || byte == b'\n' && self.previous != b'\r' {
                self.line += 1;
                self.in_comment = false;
            } else if !is_space && !self.in_comment {
                word.push(byte);
            }
            self.previous = byte;
        }
        Ok((!word.is_empty()).then_some(word))
    }

    fn number(&mut self) -> Result<Option<Number>, BadList> {
        if self.partner.is_some() {
            return Ok(self.partner.take());
        }
        while let Some(word) = self.word()? {
            let line = self.line;
            let bad = |why| BadList::Number { line, why };
            let word = String::from_utf8_lossy(&word);
            let (text, has_comment) = before_comment(&word);
            self.in_comment = has_comment;
            if text.len() > LONGEST_NUMBER {
                return Err(bad(BadNumber::too_long(text)));
            } else if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
                return Err(bad(BadNumber::new(text, "is not UTF-8 text: save the list as UTF-8")));
            }
            let text = text.trim_start_matches('\u{feff}').trim().trim_end_matches([',', ';']);
            // CORE-MATH's lists mark some inputs with the errno that they set.
            if !text.is_empty() && text != "ERANGE" {
                let number = |text| Ok(Number { line, single: parse(text)?, double: parse(text)? });
                let pair = text.split_once(',').filter(|_| self.takes_pairs);
                let before =
                    std::mem::replace(&mut self.last, (line, pair.map(|_| text.to_owned())));
                // Beside another number, its comma may well be a decimal one, which `parse` refuses.
                if before.0 == line
                    && let Some(joined) = before.1.as_deref().or(pair.map(|_| text))
                {
                    return number(joined).map(Some).map_err(bad);
                }
                self.partner = pair.map(|(_, y)| number(y)).transpose().map_err(bad)?;
                return number(pair.map_or(text, |(x, _)| x)).map(Some).map_err(bad);
            }
        }
        Ok(None)
    }
}

/// The part of a word that should be a number, and whether a comment starts in the word.
fn before_comment(word: &str) -> (&str, bool) {
    let Some((before, after)) = word.split_once('#') else { return (word, false) };
    let name = after.split([',', ';', '"', '\'']).next().unwrap_or_default().trim_end();
    if is_spreadsheet_error(name) {
        (&word[before.len()..][..name.len() + 1], false)
    } else if before.ends_with("1.") && !name.is_empty() {
        // Microsoft's C library has printed 1.#INF and -1.#IND.
        (word, false)
    } else {
        (before, true)
    }
}

impl<R: BufRead> Iterator for Numbers<R> {
    type Item = Result<Number, BadList>;

    fn next(&mut self) -> Option<Self::Item> {
        self.number().inspect_err(|_| (self.has_ended, self.partner) = (true, None)).transpose()
    }
}

/// All the numbers in a stream, which must have some.
pub fn read_list<F: Real>(input: impl BufRead, arity: usize) -> Result<Vec<F>, BadList> {
    let mut list = Vec::new();
    for number in Numbers::new(input, arity) {
        list.try_reserve(1).map_err(|_| BadList::Io(io::ErrorKind::OutOfMemory.into()))?;
        list.push(number?.value());
    }
    if list.is_empty() { Err(BadList::Empty) } else { Ok(list) }
}
