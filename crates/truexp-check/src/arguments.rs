//! A function's arguments, one set or many.
//!
//! Many sets are a slice of columns: all the first arguments, and then all the second ones.

use core::fmt::{self, Debug};
use core::ops::Deref;

/// One or two arguments.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Arguments<F> {
    /// The first and the last.
    pub ends: [F; 2],
    is_pair: bool,
}

impl<F: Copy> Arguments<F> {
    /// The set at a place among `count` in columns.
    #[inline(always)]
    pub fn at(columns: &[F], count: usize, place: usize) -> Self {
        let ends = [columns[place], columns[columns.len() - count + place]];
        Self { ends, is_pair: columns.len() > count }
    }

    /// These arguments.
    #[inline(always)]
    pub fn new(values: &[F]) -> Self {
        Self::at(values, 1, 0)
    }

    /// Each of them, converted.
    #[inline(always)]
    pub fn map<T>(self, convert: impl Fn(F) -> T) -> Arguments<T> {
        Arguments { ends: self.ends.map(convert), is_pair: self.is_pair }
    }
}

impl<F> Deref for Arguments<F> {
    type Target = [F];

    #[inline(always)]
    fn deref(&self) -> &[F] {
        &self.ends[..1 + usize::from(self.is_pair)]
    }
}

impl<F: Debug> Debug for Arguments<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &**self {
            [x, y] => write!(f, "({x:?}, {y:?})"),
            _ => self[0].fmt(f),
        }
    }
}

/// Some sets of arguments, as columns.
pub fn columns<F: Copy>(sets: &[Arguments<F>]) -> Vec<F> {
    let arity = sets.first().map_or_default(|set| set.len());
    (0..arity).flat_map(|column| sets.iter().map(move |set| set[column])).collect()
}
