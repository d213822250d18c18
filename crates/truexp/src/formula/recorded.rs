//! Values that write what is done to them on a tape.

use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::Relaxed;

use super::operations::{Add, Chain, Mul, Polynomial, Sub, SubFrom};
use super::pass::{self, Pass};
use super::tape::{Kind, Leader, Place, Tape};
use super::term::{STRAY, Term};
use crate::format::Format;
use crate::kernel::Kernel;
use crate::lanes::each;
use crate::slice::Operation;

/// A count that is odd while a tape records.
///
/// A value points to a tape on the stack, and a closure could keep it for longer. No lifetime can
/// forbid that and still let the closure return an `impl Term`, and `no_std` has no thread-local
/// storage. So a value reaches its tape only while this count is what it was.
#[repr(align(64))]
struct Lease(AtomicUsize);

static LEASES: [Lease; 64] = [const { Lease(AtomicUsize::new(0)) }; 64];

/// A value in a formula over slices.
#[derive(Clone, Copy)]
pub struct Recorded<F> {
    tape: *mut Tape<F>,
    lease: &'static Lease,
    count: usize,
    place: Place,
}

/// A tape while it records.
pub struct Recording<'a, F> {
    any: Recorded<F>,
    _tape: core::marker::PhantomData<&'a mut Tape<F>>,
}

impl<'a, F: Format> Recording<'a, F> {
    #[inline]
    pub fn start(tape: &'a mut Tape<F>) -> Self {
        let tape = core::ptr::from_mut(tape);
        // Threads have their stacks far apart, and so seldom meet at one lease.
        let mut index = (tape.addr() >> 16).wrapping_mul(0x9e37_79b9) >> 10;
        loop {
            let lease = &LEASES[index % LEASES.len()];
            let before = lease.0.fetch_or(1, Relaxed);
            if before & 1 == 0 {
                let any = Recorded { tape, lease, count: before + 1, place: Place::Input(0) };
                return Self { any, _tape: core::marker::PhantomData };
            }
            index = index.wrapping_add(1);
        }
    }

    #[inline(always)]
    pub fn input(&self, index: u16) -> Recorded<F> {
        self.any.at(Place::Input(index))
    }

    /// Where a value of this recording is.
    #[inline]
    #[track_caller]
    pub fn place_of(&self, value: Recorded<F>) -> Place {
        self.any.place_of(value)
    }
}

impl<F> Drop for Recording<'_, F> {
    #[inline]
    fn drop(&mut self) {
        self.any.lease.0.store(self.any.count.wrapping_add(1), Relaxed);
    }
}

impl<F: Format> Recorded<F> {
    #[inline(always)]
    fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

    #[inline]
    #[track_caller]
    fn place_of(self, other: Self) -> Place {
        assert!(core::ptr::eq(self.lease, other.lease) && self.count == other.count, "{STRAY}");
        other.place
    }

    /// The value that `write` puts on the tape.
    #[inline]
    #[track_caller]
    fn record(self, write: impl FnOnce(&mut Tape<F>) -> Place) -> Self {
        assert!(self.lease.0.load(Relaxed) == self.count, "{STRAY}");
        // SAFETY: the tape still records, and on this thread, since a value cannot leave it. No
        // `write` calls a user's code.
        self.at(write(unsafe { &mut *self.tape }))
    }

    /// Records a pass on x, of which all but one may be numbers, or none without `takes_numbers`.
    #[inline]
    #[track_caller]
    fn push<const N: usize>(pass: Pass<F>, x: [Self; N], takes_numbers: bool) -> Self {
        let mut places = each!(N, |i| x[0].place_of(x[i]));
        x[0].record(|tape| {
            if !takes_numbers {
                places = each!(N, |i| tape.spread(places[i]));
            } else if places.iter().all(|place| matches!(place, Place::Number(_))) {
                places[0] = tape.spread(places[0]);
            }
            tape.push(pass, each!(3, |i| places[i.min(N - 1)]))
        })
    }

    /// Records `P` of two values. After a leader, that is `P`, or `Swapped` with its operands swapped.
    #[inline]
    fn pairable<P, Swapped>(self, other: Self, leader: Leader) -> Self
    where
        P: Operation<F, 2> + Default,
        Swapped: Operation<F, 2> + Default,
    {
        fn after<P: Operation<F, 2> + Default, F: Format>(leader: Leader) -> Pass<F> {
            match leader {
                Leader::Add => pass::of_operation::<Chain<Add, P>, F, 3>(),
                Leader::Sub => pass::of_operation::<Chain<Sub, P>, F, 3>(),
                Leader::Mul => pass::of_operation::<Chain<Mul, P>, F, 3>(),
            }
        }

        let result = Self::operate::<P, 2>([self, other]);
        result.record(|tape| {
            tape.offer_pair(|leader, is_second| {
                if is_second { after::<Swapped, F>(leader) } else { after::<P, F>(leader) }
            });
            tape.mark(Kind::Arithmetic(leader))
        })
    }
}

impl<F: Format> Term<F> for Recorded<F> {
    #[inline]
    fn number(self, value: F) -> Self {
        self.record(|tape| tape.numbers(&[value]))
    }

    #[inline]
    fn operate<P: Operation<F, N> + Default, const N: usize>(x: [Self; N]) -> Self {
        Self::push(pass::of_operation::<P, F, N>(), x, true)
    }

    #[inline]
    fn polynomial<const N: usize, const ESTRIN: bool>(self, p: Polynomial<F, N, ESTRIN>) -> Self {
        self.record(|tape| {
            let (x, coefficients) = (tape.spread(self.place), tape.numbers(&p.0));
            tape.push(pass::of_polynomial::<F, N, ESTRIN>(), [x, coefficients, x])
        })
    }

    #[inline]
    fn call<const I: usize>(kernel: impl Kernel<F, I>, x: [Self; I]) -> Self {
        let result = Self::push(pass::of_kernel(kernel), x, false);
        result.record(|tape| tape.mark(if I == 1 { Kind::Kernel } else { Kind::Other }))
    }

    #[inline]
    fn add(self, other: Self) -> Self {
        self.pairable::<Add, Add>(other, Leader::Add)
    }

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.pairable::<Sub, SubFrom>(other, Leader::Sub)
    }

    #[inline]
    fn mul(self, other: Self) -> Self {
        self.pairable::<Mul, Mul>(other, Leader::Mul)
    }
}
