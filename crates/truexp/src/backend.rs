//! Which instruction set runs, and the way into code that is compiled for it.

use core::fmt;

use fearless_simd::{Level, Simd};

use crate::float::Format;
use crate::kernel::{Kernel, evaluate};
use crate::lanes::{BUILD_HAS_FMA, Isa, Scalar, Stored, Vector};

/// An instruction set that this machine has. Every back end gives the same bits.
///
/// ```
/// let names: Vec<_> = truexp::Backend::available().map(|backend| backend.name()).collect();
/// assert_eq!(names[0], "scalar");
/// assert!(names.contains(&truexp::Backend::active().name()));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Backend(Token);

#[derive(Clone, Copy, Debug)]
enum Token {
    Scalar,
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Sse2(fearless_simd::Sse2),
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Avx2(fearless_simd::Avx2),
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128(fearless_simd::WasmSimd128),
}

/// Evaluates one expression with a vector back end's token and how many registers it interleaves,
/// as a rule and for [`Job::CROWDED`], or the other for the scalar back end.
macro_rules! with_token {
    ($backend:expr, |$simd:ident, $k:tt| $vector:expr, $scalar:expr) => {
        match $backend.0 {
            Token::Scalar => $scalar,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Token::Sse2($simd) => {
                const $k: [usize; 2] = [2, 2];
                $vector
            }
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Token::Avx2($simd) => {
                const $k: [usize; 2] = [4, 3];
                $vector
            }
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Token::Avx512($simd) => {
                const $k: [usize; 2] = [4, 4];
                $vector
            }
            #[cfg(target_arch = "aarch64")]
            Token::Neon($simd) => {
                const $k: [usize; 2] = [4, 3];
                $vector
            }
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Token::Simd128($simd) => {
                const $k: [usize; 2] = [2, 2];
                $vector
            }
        }
    };
}

const VARIABLE: &core::ffi::CStr = c"TRUEXP_BACKEND";

/// Work that is written once, for any lanes.
pub trait Job<F: Format> {
    /// What the work returns.
    type Output;
    /// See [`Kernel::CROWDED`].
    const CROWDED: bool = false;

    /// Does the work. `block` is as many lanes as pay to interleave, and `single` is one register.
    /// Both hold zeros.
    /// An implementation must be `#[inline(always)]`, to be compiled for the instruction set.
    fn run<Block: Stored<F>, Single: Stored<F>>(self, block: Block, single: Single)
    -> Self::Output;
}

impl Backend {
    /// The environment variable that caps [`Backend::active`].
    pub const VARIABLE: &str = match VARIABLE.to_str() {
        Ok(name) => name,
        Err(_) => unreachable!(),
    };

    /// This machine's back ends, from the narrowest to the widest.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::up_to(Level::try_detect().unwrap_or(Level::baseline()))
    }

    /// The back ends that a level proves, from the narrowest to the widest.
    #[inline(always)]
    #[allow(unused_variables, reason = "some targets have no vector back end")]
    fn up_to(level: Level) -> impl DoubleEndedIterator<Item = Self> {
        [
            Some(Token::Scalar),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            level.as_sse2().map(Token::Sse2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            level.as_avx2().map(Token::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            level.as_avx512().map(Token::Avx512),
            #[cfg(target_arch = "aarch64")]
            level.as_neon().map(Token::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            level.as_wasm_simd128().map(Token::Simd128),
        ]
        .into_iter()
        .flatten()
        .map(Self)
    }

    /// The back end of that name, if this machine has it.
    pub fn named(name: &str) -> Option<Self> {
        Self::available().find(|backend| backend.name().eq_ignore_ascii_case(name.trim()))
    }

    /// The back end in use: the one that `TRUEXP_BACKEND` names, if this machine has it, and else
    /// the widest. The variable is read once, and only with the `std` feature.
    #[inline]
    pub fn active() -> Self {
        #[cfg(feature = "std")]
        return *ACTIVE.get_or_init(Self::choose);
        #[cfg(not(feature = "std"))]
        Self::widest()
    }

    #[inline]
    fn widest() -> Self {
        Self::available().last().unwrap_or(Self(Token::Scalar))
    }

    /// Does a job in the caller's own code, which is compiled for `simd`, one register at a time.
    #[doc(hidden)]
    #[inline(always)]
    pub fn run_inline<F: Format, J: Job<F>>(simd: impl Simd, job: J) -> J::Output {
        let widest = Self::up_to(simd.level()).next_back().unwrap_or(Self(Token::Scalar));
        with_token!(
            widest,
            |simd, _| job.run(Vector::<F, _, 1>::zero(simd), Vector::<F, _, 1>::zero(simd)),
            on_scalars(job)
        )
    }

    #[cfg(feature = "std")]
    #[cold]
    fn choose() -> Self {
        #[cfg(any(unix, windows, target_os = "wasi"))]
        {
            use core::ffi::{CStr, c_char};
            // `std::env::var` would allocate.
            unsafe extern "C" {
                fn getenv(name: *const c_char) -> *const c_char;
            }
            // SAFETY: `getenv` returns null or a C string, which lives until the variable is set.
            let cap = unsafe {
                let value = getenv(VARIABLE.as_ptr());
                (!value.is_null()).then(|| CStr::from_ptr(value))
            };
            if let Some(backend) = cap.and_then(|name| Self::named(name.to_str().ok()?)) {
                return backend;
            }
        }
        Self::widest()
    }

    /// What the active back end proves of the CPU, once it is chosen and unless it is scalar.
    #[doc(hidden)]
    #[cfg(feature = "std")]
    #[inline(always)]
    pub fn active_level() -> Option<Level> {
        with_token!(*ACTIVE.get()?, |simd, _| Some(simd.level()), None)
    }

    /// `scalar`, `sse2`, `avx2`, `avx512`, `neon` or `simd128`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Token::Scalar => "scalar",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Token::Sse2(_) => "sse2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Token::Avx2(_) => "avx2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Token::Avx512(_) => "avx512",
            #[cfg(target_arch = "aarch64")]
            Token::Neon(_) => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Token::Simd128(_) => "simd128",
        }
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn run<F: Format, J: Job<F>>(self, job: J) -> J::Output {
        with_token!(
            self,
            |simd, K| if const { J::CROWDED } {
                simd.on_vectors::<{ K[1] }, _, _>(job)
            } else {
                simd.on_vectors::<{ K[0] }, _, _>(job)
            },
            on_scalars(job)
        )
    }
}

#[cfg(feature = "std")]
static ACTIVE: std::sync::OnceLock<Backend> = std::sync::OnceLock::new();

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[inline(never)]
fn on_scalars<F: Format, J: Job<F>>(job: J) -> J::Output {
    let zero: Scalar<F> = Scalar(F::default());
    job.run(zero, zero)
}

/// As a method, this is compiled in a unit for each instruction set, and those build in parallel.
#[allow(dead_code, reason = "some targets have no vector back end")]
trait OnVectors: Isa {
    #[inline(never)]
    fn on_vectors<const K: usize, F: Format, J: Job<F>>(self, job: J) -> J::Output {
        self.vectorize(
            #[inline(always)]
            move || {
                // An aligned local aligns the frame. Without one, spilled registers straddle cache
                // lines in every other process, which costs a fifth of the speed.
                core::hint::black_box(&core::mem::MaybeUninit::<Self::u8s>::uninit());
                job.run(Vector::<F, Self, K>::zero(self), Vector::<F, Self, 1>::zero(self))
            },
        )
    }
}

impl<S: Isa> OnVectors for S {}

/// One number's result: inline if the build has FMA, and else by one call.
#[inline(always)]
pub fn call<K: Kernel<F>, F: Format>(x: F) -> F {
    if BUILD_HAS_FMA {
        return evaluate::<K, F, BUILD_HAS_FMA>(x);
    }
    #[cfg(all(feature = "std", any(target_arch = "x86", target_arch = "x86_64")))]
    if let Some(Backend(Token::Avx2(_) | Token::Avx512(_))) = ACTIVE.get() {
        // SAFETY: either token proves that the CPU has these features.
        return unsafe { call_with_fma::<K, F>(x) };
    }
    call_without_fma::<K, F>(x)
}

#[cfg(all(feature = "std", any(target_arch = "x86", target_arch = "x86_64")))]
#[target_feature(enable = "avx2,bmi1,bmi2,fma")]
fn call_with_fma<K: Kernel<F>, F: Format>(x: F) -> F {
    evaluate::<K, F, true>(x)
}

#[inline(never)]
fn call_without_fma<K: Kernel<F>, F: Format>(x: F) -> F {
    /// Makes the choice for the calls that follow. Kept across that, x would be widened into
    /// another register, and SSE then waits for the call before.
    #[cfg(feature = "std")]
    #[cold]
    #[inline(never)]
    fn first_call<K: Kernel<F>, F: Format>(x: F) -> F {
        Backend::active();
        call_without_fma::<K, F>(x)
    }

    #[cfg(feature = "std")]
    if ACTIVE.get().is_none() {
        return first_call::<K, F>(x);
    }
    evaluate::<K, F, BUILD_HAS_FMA>(x)
}
