//! Merges a tape's instructions into fewer passes, and says where each result goes.

use super::frame::Frame;
use super::operations::Same;
use super::pass;
use super::tape::{Instruction, Kind, Leader, MOST_OPERATIONS, Place, Tape};
use crate::format::Format;

/// Sends the results to their outputs, and every other value to a slot. Returns how many slots that
/// takes. `in_place` says that the output is an input.
pub fn plan<F: Format>(tape: &mut Tape<F>, results: &[Place], in_place: bool) -> usize {
    for (&result, output) in results.iter().zip(0..) {
        let len = tape.instructions().len();
        // An input may not be overwritten before the last instruction.
        let index = match result {
            Place::Result(index)
                if tape.instructions()[usize::from(index)].result == result
                    && (!in_place || usize::from(index) + 1 == len) =>
            {
                usize::from(index)
            }
            _ => {
                let is_number = matches!(result, Place::Number(_));
                tape.append(
                    if is_number { pass::fill() } else { pass::of_operation::<Same, F, 1>() },
                    [result; 3],
                );
                len
            }
        };
        tape.instructions_mut()[index].result = Place::Output(output);
    }
    let instructions = tape.instructions_mut();
    for index in 0..instructions.len() {
        if let (earlier, [instruction, ..]) = instructions.split_at_mut(index) {
            take_products(earlier, instruction);
            take_kernel(earlier, instruction);
        }
    }
    for index in 0..instructions.len() {
        if let (earlier, [instruction, ..]) = instructions.split_at_mut(index) {
            take_leader(earlier, instruction);
        }
    }
    allocate(instructions)
}

/// The instruction that makes a value which is read once, and is no output.
#[inline]
fn only_source<F>(earlier: &mut [Instruction<F>], value: Place) -> Option<&mut Instruction<F>> {
    let Place::Result(index) = value else { return None };
    Some(&mut earlier[usize::from(index)])
        .filter(|source| source.readers == 1 && source.result == value)
}

impl<F: Copy> Instruction<F> {
    /// Leaves its work to a later one.
    #[inline]
    fn take(&mut self) -> Self {
        core::mem::replace(self, Self { pass: None, kind: Kind::Other, pair: None, ..*self })
    }

    /// If it is that operation of a number and another value, those two.
    #[inline]
    fn with_number(&self, operation: Leader) -> Option<(u16, Place)> {
        let ([Place::Number(number), other, _] | [other, Place::Number(number), _]) = self.operands
        else {
            return None;
        };
        (self.kind == Kind::Arithmetic(operation)).then_some((number, other))
    }
}

/// Moves the products that make a kernel's argument into its frame.
#[inline]
fn take_products<F: Copy>(earlier: &mut [Instruction<F>], kernel: &mut Instruction<F>) {
    while kernel.kind == Kind::Kernel
        && kernel.frame.factor.is_none()
        && let [x, y, _] = kernel.operands
        && (x != y || !kernel.frame.has_y)
        && let Some(product) = only_source(earlier, x)
    {
        if let Some((factor, x)) = product.with_number(Leader::Mul) {
            let y = if kernel.frame.has_y { y } else { x };
            (kernel.frame.factor, kernel.operands) = (Some(factor), [x, y, y]);
        } else if product.kind == Kind::Arithmetic(Leader::Mul) && !kernel.frame.has_y {
            (kernel.frame.has_y, kernel.operands) = (true, product.operands);
        } else {
            return;
        }
        product.take();
    }
}

/// Makes a product or a sum of a kernel's result and a number into that kernel, with a larger frame.
#[inline]
fn take_kernel<F: Copy>(earlier: &mut [Instruction<F>], instruction: &mut Instruction<F>) {
    let (product, sum) =
        (instruction.with_number(Leader::Mul), instruction.with_number(Leader::Add));
    if let Some((number, value)) = product.or(sum)
        && let Some(kernel) = only_source(earlier, value)
        && kernel.kind == Kind::Kernel
        && kernel.frame.offset.is_none()
        && (sum.is_some() || kernel.frame.scale.is_none())
    {
        let frame = match sum {
            Some(_) => Frame { offset: Some(number), ..kernel.frame },
            None => Frame { scale: Some(number), ..kernel.frame },
        };
        *instruction = Instruction {
            frame,
            result: instruction.result,
            readers: instruction.readers,
            ..kernel.take()
        };
    }
}

/// Makes one pass of an instruction that offers a pair and the one before.
#[inline]
fn take_leader<F: Copy>(earlier: &mut [Instruction<F>], follower: &mut Instruction<F>) {
    if let Some((pair, other)) = follower.pair
        && let Some(leader) = only_source(earlier, Place::Result(earlier.len() as u16 - 1))
        && let Kind::Arithmetic(_) = leader.kind
    {
        let [a, b, _] = leader.take().operands;
        (follower.pass, follower.operands, follower.kind) =
            (Some(pair), [a, b, other], Kind::Other);
    }
}

/// Replaces the results that instructions read and write with slots, and returns how many there are.
#[inline]
fn allocate<F: Copy>(instructions: &mut [Instruction<F>]) -> usize {
    // Backwards, a value takes a slot where it is last read, and gives that up where it is made.
    let mut slots = Slots::default();
    for index in (0..instructions.len()).rev() {
        let (earlier, [instruction @ Instruction { pass: Some(_), .. }, ..]) =
            instructions.split_at_mut(index)
        else {
            continue;
        };
        match instruction.result {
            Place::Result(_) => {
                // Nothing reads it.
                instruction.pass = None;
                continue;
            }
            place => slots.release(place),
        }
        for operand in &mut instruction.operands {
            if let Place::Result(source) = *operand {
                let place = &mut earlier[usize::from(source)].result;
                if let Place::Result(_) = place {
                    *place = slots.take();
                }
                *operand = *place;
            }
        }
    }
    slots.needed
}

#[derive(Default)]
struct Slots {
    /// A bit for each that holds a value.
    taken: [u64; MOST_OPERATIONS / 64],
    needed: usize,
}

impl Slots {
    #[inline]
    fn take(&mut self) -> Place {
        let word =
            self.taken.iter().position(|&word| word != u64::MAX).expect("each result has one");
        let slot = 64 * word + self.taken[word].trailing_ones() as usize;
        self.taken[word] |= 1 << (slot % 64);
        self.needed = self.needed.max(slot + 1);
        Place::Slot(slot as u16)
    }

    #[inline]
    fn release(&mut self, place: Place) {
        if let Place::Slot(slot) = place {
            self.taken[usize::from(slot / 64)] &= !(1 << (slot % 64));
        }
    }
}
