//! An f32 polynomial in eight pieces, each of whose coefficients fits one 256-bit register.

use super::poly::horner_in;
use crate::lanes::Lanes;

/// For each piece: a centre c at which the function is all but a float, that float, and seven terms of P.
pub struct Eighths([[f32; 8]; 9]);

/// A function as `value` + r · `p`.
pub struct Beside<V> {
    pub value: V,
    /// x − c.
    pub r: V,
    /// P(r).
    pub p: V,
}

impl Eighths {
    pub const fn new(pieces: [[f32; 9]; 8]) -> Self {
        let (mut columns, mut i) = ([[0.0; 8]; 9], 0);
        while i < 8 * 9 {
            (columns[i % 9][i / 9], i) = (pieces[i / 9][i % 9], i + 1);
        }
        Self(columns)
    }

    /// At x, in the piece that the low bits of `index` name.
    #[inline(always)]
    pub fn at<V: Lanes<f32>>(&'static self, x: V, index: V) -> Beside<V> {
        // A closure would be compiled without the instructions of the lanes.
        macro_rules! columns {
            ($($i:literal)+) => { [$(index.lookup(&self.0[$i])),+] };
        }
        let [centre, value, terms @ ..] = columns!(0 1 2 3 4 5 6 7 8);
        let r = x - centre;
        Beside { value, r, p: horner_in::<true, f32, V>(r, &terms) }
    }
}
