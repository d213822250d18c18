//! The one loop over slices.

use core::hint::{black_box, cold_path};

use super::doubts::Doubts;
use super::pass::{EDGES, Estimates, MASKS, USUAL};
use super::{Buffers, Pass};
use crate::backend::Job;
use crate::float::Format;
use crate::lanes::Stored;

/// After a block that needs more care, this many get it unasked, which spares mixed data a
/// check and a mispredicted branch for each.
const RUN: usize = 16;

/// The job of running a pass over every element. It gives whether any needed care for edges.
///
/// Both are lent, since a copy would read them in wider pieces than they were written in. The CPU
/// would then wait for all earlier work, which triples the time of a short slice.
pub struct Walk<'a, 'b, P, F, const I: usize, const O: usize>(
    pub &'a P,
    pub &'a mut Buffers<'b, F, I, O>,
);

impl<P: Pass<F, I, O>, F: Format, const I: usize, const O: usize> Job<F>
    for Walk<'_, '_, P, F, I, O>
{
    type Output = bool;
    const CROWDED: bool = P::CROWDED;

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, block: Block, single: Single) -> bool {
        walk(block, single, *self.0, self.1.reborrow())
    }
}

/// In blocks, and the last few elements a register at a time.
#[inline(always)]
fn walk<
    F: Format,
    Block: Stored<F>,
    Single: Stored<F>,
    P: Pass<F, I, O>,
    const I: usize,
    const O: usize,
>(
    block: Block,
    single: Single,
    pass: P,
    mut rest: Buffers<'_, F, I, O>,
) -> bool {
    let mut doubts = Doubts::new();
    let (mut mask_blocks, mut edge_blocks, mut met_edges) = (0, 0, false);
    loop {
        // A call in these loops would make them reload every constant.
        'until_full: {
            while rest.len() >= Block::COUNT {
                while mask_blocks + edge_blocks == 0 && rest.len() >= Block::COUNT {
                    match step::<_, _, _, _, USUAL>(block, pass, &mut rest, &mut doubts) {
                        Outcome::Done => {}
                        Outcome::Unusual => (mask_blocks, met_edges) = (RUN, true),
                        Outcome::DoubtsFull => break 'until_full,
                    }
                }
                while mask_blocks > 0 && rest.len() >= Block::COUNT {
                    mask_blocks -= 1;
                    // A third loop would take long to compile where FMA is emulated.
                    let outcome = if const { P::LEVELS_OFF && Block::FUSED && Block::COUNT > 1 } {
                        step::<_, _, _, _, MASKS>(block, pass, &mut rest, &mut doubts)
                    } else {
                        Outcome::Unusual
                    };
                    match outcome {
                        Outcome::Done => {}
                        Outcome::Unusual => (mask_blocks, edge_blocks) = (0, RUN),
                        Outcome::DoubtsFull => break 'until_full,
                    }
                }
                while edge_blocks > 0 && rest.len() >= Block::COUNT {
                    edge_blocks -= 1;
                    let outcome = step::<_, _, _, _, EDGES>(block, pass, &mut rest, &mut doubts);
                    if outcome == Outcome::DoubtsFull {
                        break 'until_full;
                    }
                }
            }
            while Block::COUNT > 1 && rest.len() > 0 {
                let mut outcome = step::<_, _, _, _, USUAL>(single, pass, &mut rest, &mut doubts);
                if outcome == Outcome::Unusual {
                    met_edges = true;
                    outcome = step::<_, _, _, _, EDGES>(single, pass, &mut rest, &mut doubts);
                }
                if outcome == Outcome::DoubtsFull {
                    break 'until_full;
                }
            }
        }
        doubts.settle(pass);
        if rest.len() == 0 {
            return met_edges;
        }
    }
}

#[derive(PartialEq)]
enum Outcome {
    Done,
    /// Nothing was done, since a lane needs more care.
    Unusual,
    /// Done, and the doubts must be settled now.
    DoubtsFull,
}

/// Takes as many elements off `rest` as there are lanes, or all if there are fewer.
#[inline(always)]
fn step<'a, F: Format, V: Stored<F>, const I: usize, const O: usize, const CARE: u8>(
    lanes: V,
    pass: impl Pass<F, I, O>,
    rest: &mut Buffers<'a, F, I, O>,
    doubts: &mut Doubts<'a, F, I, O>,
) -> Outcome {
    let mut x = [lanes; I];
    for (i, input) in x.iter_mut().enumerate() {
        *input = lanes.load(rest.input(i));
        lanes.look_ahead(rest.input(i));
    }
    let mut estimates = Estimates::<F, V, CARE> { settled: None };
    let Some(mut y) = pass.run(x, &mut estimates) else { return Outcome::Unusual };
    let mut part = rest.take(V::COUNT);
    if let Some(settled) = estimates.settled
        && !V::all(settled)
    {
        cold_path();
        // Loading the input again frees its registers on the usual path.
        y[0] = V::select(settled, y[0], lanes.load(&black_box(part.input(0))[..part.len()]));
        store(y, &mut part);
        let doubtful = V::false_lanes(settled) & (u64::MAX >> (64 - part.len()));
        return if doubts.push(part, doubtful) { Outcome::DoubtsFull } else { Outcome::Done };
    }
    store(y, &mut part);
    Outcome::Done
}

#[inline(always)]
fn store<F: Format, V: Stored<F>, const I: usize, const O: usize>(
    y: [V; O],
    part: &mut Buffers<'_, F, I, O>,
) {
    for (i, output) in y.iter().enumerate() {
        output.store(part.output(i));
        output.look_ahead(part.output(i));
    }
}
