//! The one loop of kernels over slices.

use core::hint::{black_box, cold_path};

use super::buffers::Buffers;
use super::failures::{Cursor, Failures};
use super::register::all_in_fast_domain;
use crate::arith::ziv::Estimate;
use crate::backend::Job;
use crate::format::Format;
use crate::kernel::{Kernel, Saturation, evaluate, in_fast_domain};
use crate::lanes::machine::OneLane;
use crate::lanes::{Scalar, Stored, each};

/// Takes only the fast domain.
const FAST: u8 = 0;
/// Also takes arguments at which the kernel has saturated, such as the −∞ of a mask.
const MASKED: u8 = 1;
/// Takes any arguments.
const SPECIAL: u8 = 2;

/// After a block that needs more care, this many get it unasked, which spares mixed data a
/// check and a mispredicted branch for each.
const STRETCH: usize = 32;

/// The job of running a kernel over the elements, until they end or it needs a break.
/// With an outer loop here, the constants of all the inner ones would compete for registers.
///
/// The buffers are lent, since a copy would read them in wider pieces than they were written in.
/// The CPU would then wait for all earlier work, which triples the time of a short slice.
pub struct Walk<'a, 'b, K, F, const I: usize, const O: usize>(
    pub K,
    pub &'a mut Buffers<'b, F, I, O>,
);

/// How far a [`Walk`] came.
pub struct Progress {
    /// Every element before this place is done.
    pub at: usize,
    /// Whether any lay outside the fast domain.
    pub met_special: bool,
}

impl<K: Kernel<F, I, O>, F: Format, const I: usize, const O: usize> Job<F>
    for Walk<'_, '_, K, F, I, O>
{
    type Output = Progress;
    const UNROLL: usize = K::UNROLL;

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, block: Block, single: Single) -> Progress {
        let (kernel, buffers) = (self.0, self.1.reborrow());
        if const { Single::COUNT == 1 && Single::FUSED } {
            return one_by_one::<true, K, F, I, O>(kernel, buffers);
        } else if const { Single::COUNT == 1 } {
            return one_by_one::<false, K, F, I, O>(kernel, buffers);
        }
        let (failures, cursor) = (&mut Failures::new(), Cursor::empty(Block::COUNT));
        Walker { kernel, buffers, at: 0, failures, cursor }.walk(block, single)
    }
}

#[inline(always)]
fn one_by_one<const FUSED: bool, K: Kernel<F, I, O>, F: Format, const I: usize, const O: usize>(
    kernel: K,
    mut buffers: Buffers<'_, F, I, O>,
) -> Progress {
    let (mut at, mut met_special) = (0, false);
    while at < buffers.len() {
        let x = buffers.get(at);
        let x = kernel.prepare(each!(I, |i| Scalar::<F>::new(x[i])));
        let x = each!(I, |i| x[i].0);
        if !in_fast_domain::<K, F, I, O>(x, 0) {
            // As a constant, this would become a selection on the fast path.
            met_special = black_box(true);
        }
        buffers.set(at, evaluate::<OneLane<FUSED>, F, I, O>(kernel, x));
        at += 1;
    }
    Progress { at, met_special }
}

struct Walker<'a, K, F, const I: usize, const O: usize> {
    kernel: K,
    buffers: Buffers<'a, F, I, O>,
    /// The first element that is not done.
    at: usize,
    failures: &'a mut Failures<I>,
    cursor: Cursor,
}

impl<K: Kernel<F, I, O>, F: Format, const I: usize, const O: usize> Walker<'_, K, F, I, O> {
    /// In blocks, and the last few elements a register at a time. A call in one of these loops would
    /// make it reload every constant.
    #[inline(always)]
    fn walk<Block: Stored<F>, Single: Stored<F>>(
        mut self,
        block: Block,
        single: Single,
    ) -> Progress {
        self.fast_blocks(block);
        let mut met_special = self.can_take(block);
        if met_special {
            // A third loop would take long to compile where FMA is emulated.
            let is_done = if const { K::SATURATION.is_some() && Block::FUSED } {
                self.stretch::<Block, MASKED>(block)
            } else {
                false
            };
            if !is_done {
                self.stretch::<Block, SPECIAL>(block);
            }
        }
        if !self.buffers.fills(block, self.at) {
            while self.at < self.buffers.len() && self.cursor.has_room::<F>() {
                if !self.step::<Single, FAST, false>(single, None) {
                    met_special = true;
                    self.step::<Single, SPECIAL, false>(single, None);
                }
            }
        }
        self.failures.redo(self.cursor, self.kernel, self.buffers);
        Progress { at: self.at, met_special }
    }

    /// Does blocks until one needs more than the fast path. Each starts the next, if the kernel gains
    /// by that, so that its table entries are loaded while the CPU still works on this one.
    #[inline(always)]
    fn fast_blocks<V: Stored<F>>(&mut self, lanes: V) {
        if !self.can_take(lanes) {
            return;
        }
        let Some(first) = self.kernel.head_start(self.load::<V, true>(lanes, self.at)) else {
            while self.can_take(lanes) && self.step::<V, FAST, true>(lanes, None) {}
            return;
        };
        // Two places that take turns stay in memory, from which a look-up reads them.
        let mut places = [first; 2];
        let [mut started, mut next] = places.each_mut();
        let last = self.buffers.len() - V::COUNT;
        while self.can_take(lanes) {
            let x = self.load::<V, true>(lanes, last.min(self.at + V::COUNT));
            *next = self.kernel.head_start(x).unwrap_or(first);
            if !self.step::<V, FAST, true>(lanes, Some(started)) {
                return;
            }
            (started, next) = (next, started);
        }
    }

    /// Does some blocks, and returns false if it meets one that needs more than `CARE`.
    #[inline(always)]
    fn stretch<V: Stored<F>, const CARE: u8>(&mut self, lanes: V) -> bool {
        let end = self.at + STRETCH * V::COUNT;
        while self.at < end && self.can_take(lanes) {
            if !self.step::<V, CARE, true>(lanes, None) {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn can_take<V: Stored<F>>(&self, lanes: V) -> bool {
        self.buffers.fills(lanes, self.at) && self.cursor.has_room::<F>()
    }

    /// Does as many elements as there are lanes, or without `WHOLE`, all if there are fewer. It does
    /// none, and returns false, if one needs more than `CARE`.
    #[inline(always)]
    fn step<V: Stored<F>, const CARE: u8, const WHOLE: bool>(
        &mut self,
        lanes: V,
        head_start: Option<&V>,
    ) -> bool {
        let x = self.load::<V, WHOLE>(lanes, self.at);
        let Some(Estimate { values, passed }) = self.estimate::<V, CARE>(x, head_start) else {
            return false;
        };
        if let Some(passed) = passed
            && !V::all(passed)
        {
            cold_path();
            // So many do not fail by chance, and the special cases may know them.
            let failed = V::false_lanes(passed);
            if CARE != SPECIAL && failed.count_ones() as usize > (V::COUNT / 8).max(1) {
                return false;
            }
            // Loading the arguments again frees their registers meanwhile.
            let at = black_box(self.at);
            self.failures.save(self.cursor, self.load::<V, WHOLE>(lanes, at));
            // SAFETY: they were just saved.
            unsafe { self.failures.note(&mut self.cursor, at, failed) };
            // With one store for both cases, the last steps of the kernel would wait for the branch.
            self.store::<V, WHOLE>(at, values);
        } else {
            self.store::<V, WHOLE>(self.at, values);
        }
        self.at += V::COUNT;
        true
    }

    #[inline(always)]
    fn store<V: Stored<F>, const WHOLE: bool>(&mut self, at: usize, values: [V; O]) {
        if const { WHOLE } {
            self.buffers.store(at, values)
        } else {
            self.buffers.store_partial(at, values)
        }
    }

    #[inline(always)]
    fn load<V: Stored<F>, const WHOLE: bool>(&self, lanes: V, at: usize) -> [V; I] {
        self.kernel.prepare(if const { WHOLE } {
            self.buffers.load(lanes, at)
        } else {
            self.buffers.load_padded(lanes, at, K::PADDING)
        })
    }

    #[inline(always)]
    fn estimate<V: Stored<F>, const CARE: u8>(
        &self,
        mut x: [V; I],
        head_start: Option<&V>,
    ) -> Option<Estimate<F, V, O>> {
        if const { CARE == SPECIAL } {
            return Some(self.kernel.special_cases(x));
        }
        let (first, padding) = (x[0], x[0].number(K::PADDING[0]));
        let saturation = const { if CARE == MASKED { K::SATURATION } else { None } };
        if let Some(Saturation { from, .. }) = saturation {
            x[0] = V::select(first.le(first.number(from)), padding, first);
        }
        if !all_in_fast_domain::<K, F, I, O>(x, K::CARRIES_NAN) {
            return None;
        }
        let mut y = match head_start {
            Some(head_start) => self.kernel.fast_path_after(x, head_start),
            None => self.kernel.fast_path(x),
        };
        if let Some(Saturation { from, limit }) = saturation {
            let (is_saturated, limit) =
                (first.le(first.number(from)), self.kernel.saturated(first, limit));
            y.values = each!(O, |i| V::select(is_saturated, limit, y.values[i]));
        }
        Some(y)
    }
}
