//! Runs work on the lanes of a back end.

use fearless_simd::Simd;

use super::choice::{Backend, Token, with_token};
use crate::format::Format;
use crate::lanes::machine::{BUILD_HAS_FMA, Machine, OneLane};
use crate::lanes::{Isa, Scalar, Stored, Vector};

/// Unoptimised, a vector operation takes longer than its lanes do one by one, and a kilobyte of
/// stack. Generic code is compiled with its caller's settings, of which this is all that it can see.
const MAY_BE_UNOPTIMISED: bool = cfg!(debug_assertions);

/// Work that is written once, for any lanes.
pub trait Job<F: Format> {
    /// What the work returns.
    type Output;
    /// See [`Kernel::UNROLL`](crate::kernel::Kernel::UNROLL).
    const UNROLL: usize = 4;

    /// Does the work. `block` is as many lanes as pay to interleave, and `single` is one register.
    /// Both hold zeros.
    /// An implementation must be `#[inline(always)]`, to be compiled for the instruction set.
    fn run<Block: Stored<F>, Single: Stored<F>>(self, block: Block, single: Single)
    -> Self::Output;
}

impl Backend {
    /// Does a job in a function that is compiled for this back end.
    #[doc(hidden)]
    #[inline(always)]
    pub fn run<F: Format, J: Job<F>>(self, job: J) -> J::Output {
        with_token!(self, |simd| simd.run_apart(job), on_scalars_apart::<OneLane, F, J>(job))
    }

    /// Does a job in the caller's own code, which is compiled for `simd`, one register at a time.
    #[doc(hidden)]
    #[inline(always)]
    pub fn run_inline<F: Format, J: Job<F>>(simd: impl Simd, job: J) -> J::Output {
        let backend = Self::widest(simd.level());
        if const { MAY_BE_UNOPTIMISED } {
            return backend.run(job);
        }
        with_token!(backend, |simd| simd.run_on::<1, F, J>(job), on_scalars::<OneLane, F, J>(job))
    }

    /// Whether this back end has FMA, and need not emulate it.
    #[doc(hidden)]
    #[inline(always)]
    pub fn has_fma(self) -> bool {
        with_token!(self, |simd| simd.has_fma(), BUILD_HAS_FMA)
    }
}

#[inline(always)]
fn on_scalars<M: Machine, F: Format, J: Job<F>>(job: J) -> J::Output {
    let zero = Scalar::<F, M>::new(F::default());
    job.run(zero, zero)
}

#[inline(never)]
fn on_scalars_apart<M: Machine, F: Format, J: Job<F>>(job: J) -> J::Output {
    on_scalars::<M, F, J>(job)
}

/// As methods, these are compiled in a unit for each instruction set, and those build in parallel.
#[allow(dead_code, reason = "some targets have no vector back end")]
trait Runner: Isa {
    #[inline(always)]
    fn has_fma(self) -> bool {
        Self::FUSED
    }

    #[inline(always)]
    fn run_on<const K: usize, F: Format, J: Job<F>>(self, job: J) -> J::Output {
        job.run(Vector::<F, Self, K>::zero(self), Vector::<F, Self, 1>::zero(self))
    }

    #[inline(never)]
    fn run_apart<F: Format, J: Job<F>>(self, job: J) -> J::Output {
        if const { MAY_BE_UNOPTIMISED && Self::FUSED } {
            return self.vectorize(
                #[inline(always)]
                move || on_scalars::<OneLane<true>, F, J>(job),
            );
        } else if const { MAY_BE_UNOPTIMISED } {
            return on_scalars_apart::<OneLane, F, J>(job);
        }
        self.vectorize(
            #[inline(always)]
            move || {
                // An aligned local aligns the frame. Without one, spilled registers straddle cache
                // lines in every other process, which costs a fifth of the speed.
                core::hint::black_box(&core::mem::MaybeUninit::<Self::u8s>::uninit());
                if const { unroll::<Self>(J::UNROLL) == 4 } {
                    self.run_on::<4, F, J>(job)
                } else if const { unroll::<Self>(J::UNROLL) == 3 } {
                    self.run_on::<3, F, J>(job)
                } else {
                    self.run_on::<2, F, J>(job)
                }
            },
        )
    }
}

impl<S: Isa> Runner for S {}

/// The nearest to a job's unroll factor that suits an instruction set.
const fn unroll<S: Isa>(wanted: usize) -> usize {
    let (least, most) = (*S::UNROLL.start(), *S::UNROLL.end());
    if wanted < least {
        least
    } else if wanted > most {
        most
    } else {
        wanted
    }
}
