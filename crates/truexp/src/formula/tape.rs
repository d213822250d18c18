//! The record of a formula's operations.

use core::mem::MaybeUninit;

use super::frame::Frame;
use super::pass::{self, Pass};
use crate::format::Format;

/// The most operations in a formula over slices.
pub const MOST_OPERATIONS: usize = 256;
/// The most numbers in one, each coefficient of a polynomial among them.
pub const MOST_NUMBERS: usize = 512;

/// Where a value is.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Input(u16),
    Number(u16),
    /// The result of an instruction. Planning puts one of the next two in its stead.
    Result(u16),
    Output(u16),
    /// A tile of scratch memory.
    Slot(u16),
}

/// The operations that can lead a pair.
#[derive(Clone, Copy, PartialEq)]
pub enum Leader {
    Add,
    Sub,
    Mul,
}

/// What an instruction does, as far as it can be merged with others.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Arithmetic(Leader),
    /// A kernel of one argument, which takes a frame.
    Kernel,
    Other,
}

#[derive(Clone, Copy)]
pub struct Instruction<F> {
    /// `None` once a later instruction has taken this one in.
    pub pass: Option<Pass<F>>,
    /// Those that the pass does not take repeat one that it does.
    pub operands: [Place; 3],
    pub result: Place,
    pub kind: Kind,
    /// For a kernel, with the index of each number.
    pub frame: Frame<u16>,
    /// The pass for the instruction before and this one together, with this one's other operand.
    pub pair: Option<(Pass<F>, Place)>,
    /// How many instructions read the result.
    pub readers: u16,
}

pub struct Tape<F> {
    instructions: [MaybeUninit<Instruction<F>>; MOST_OPERATIONS + 8],
    numbers: [MaybeUninit<F>; MOST_NUMBERS],
    len: usize,
    numbers_len: usize,
}

impl<F: Format> Tape<F> {
    /// Makes an empty tape where it is to stay, since an unoptimised build would copy it.
    #[inline(always)]
    pub fn new(place: &mut MaybeUninit<Self>) -> &mut Self {
        // SAFETY: the other fields need no value.
        unsafe {
            (&raw mut (*place.as_mut_ptr()).len).write(0);
            (&raw mut (*place.as_mut_ptr()).numbers_len).write(0);
            place.assume_init_mut()
        }
    }

    #[inline(always)]
    pub fn instructions(&self) -> &[Instruction<F>] {
        // SAFETY: `append` wrote them.
        unsafe { self.instructions[..self.len].assume_init_ref() }
    }

    #[inline(always)]
    pub fn instructions_mut(&mut self) -> &mut [Instruction<F>] {
        // SAFETY: `append` wrote them.
        unsafe { self.instructions[..self.len].assume_init_mut() }
    }

    #[inline(always)]
    pub fn first_number(&self) -> *const F {
        self.numbers.as_ptr().cast()
    }

    #[inline(always)]
    pub fn number(&self, index: u16) -> F {
        // SAFETY: `numbers` wrote them.
        unsafe { self.numbers[..self.numbers_len].assume_init_ref()[usize::from(index)] }
    }

    /// Records some numbers side by side, and gives the place of the first.
    #[inline]
    #[track_caller]
    pub fn numbers(&mut self, values: &[F]) -> Place {
        let first = self.numbers_len;
        self.numbers_len += values.len();
        assert!(
            self.numbers_len <= MOST_NUMBERS,
            "a formula can hold {MOST_NUMBERS} numbers at most: split it over several calls"
        );
        self.numbers[first..self.numbers_len].write_copy_of_slice(values);
        Place::Number(first as u16)
    }

    /// A value as a whole tile, which a number is not.
    #[inline]
    pub fn spread(&mut self, value: Place) -> Place {
        if let Place::Number(_) = value { self.push(pass::fill(), [value; 3]) } else { value }
    }

    /// Records a pass, and gives the place of its result.
    #[inline]
    #[track_caller]
    pub fn push(&mut self, pass: Pass<F>, operands: [Place; 3]) -> Place {
        assert!(
            self.len < MOST_OPERATIONS,
            "a formula can have {MOST_OPERATIONS} operations at most: split it over several calls"
        );
        self.append(pass, operands)
    }

    /// The same, with room for a copy to each output.
    #[inline(always)]
    pub fn append(&mut self, pass: Pass<F>, operands: [Place; 3]) -> Place {
        let [a, b, c] = operands;
        for (operand, is_new) in [(a, true), (b, b != a), (c, c != a && c != b)] {
            if is_new && let Place::Result(source) = operand {
                self.instructions_mut()[usize::from(source)].readers += 1;
            }
        }
        let (pass, result, frame) = (Some(pass), Place::Result(self.len as u16), Frame::default());
        self.instructions[self.len].write(Instruction {
            pass,
            operands,
            result,
            kind: Kind::Other,
            frame,
            pair: None,
            readers: 0,
        });
        self.len += 1;
        result
    }

    /// Says what the last instruction does, and gives the place of its result.
    #[inline]
    pub fn mark(&mut self, kind: Kind) -> Place {
        let last = self.instructions_mut().last_mut().expect("it was just recorded");
        last.kind = kind;
        last.result
    }

    /// Lets the last instruction, of a and b, take in the one before. `pair` gives the pass in which
    /// it follows a leader whose result is a, or with `true`, b.
    #[inline]
    pub fn offer_pair(&mut self, pair: impl FnOnce(Leader, bool) -> Pass<F>) {
        let instructions = self.instructions_mut();
        let last = instructions.len() - 1;
        let [a, b, _] = instructions[last].operands;
        if let Some(before) = last.checked_sub(1).map(|index| instructions[index])
            && let Kind::Arithmetic(leader) = before.kind
            && (a == before.result) != (b == before.result)
        {
            let is_second = b == before.result;
            instructions[last].pair =
                Some((pair(leader, is_second), if is_second { a } else { b }));
        }
    }
}
