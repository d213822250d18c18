//! The back ends of this machine, and the one in use.

use core::ffi::CStr;
use core::fmt;
#[cfg(feature = "std")]
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use fearless_simd::Level;

/// An instruction set that this machine has. Every back end gives the same bits.
///
/// ```
/// let names: Vec<_> = truexp::Backend::available().map(|backend| backend.name()).collect();
/// assert_eq!(names[0], "scalar");
/// assert!(names.contains(&truexp::Backend::active().name()));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Backend(pub(super) Token);

/// Declares the vector back ends, from the narrowest to the widest.
macro_rules! back_ends {
    ($(#[cfg($target:meta)] $name:literal: $variant:ident($token:ident), $prove:ident;)+) => {
        #[derive(Clone, Copy, Debug)]
        #[repr(u8)]
        pub(super) enum Token {
            Scalar = 1,
            $(#[cfg($target)] $variant(fearless_simd::$token),)+
        }

        /// Evaluates one expression with a vector back end's token, or the other for the scalar one.
        macro_rules! with_token {
            ($backend:expr, |$simd:ident| $vector:expr, $scalar:expr) => {
                match $backend.0 {
                    Token::Scalar => $scalar,
                    $(#[cfg($target)] Token::$variant($simd) => $vector,)+
                }
            };
        }
        pub(super) use with_token;

        impl Backend {
            /// The back ends that a level proves, from the narrowest to the widest.
            #[inline(always)]
            #[allow(unused_variables, reason = "some targets have no vector back end")]
            pub(super) fn up_to(level: Level) -> impl DoubleEndedIterator<Item = Self> {
                let all = [Some(Token::Scalar), $(#[cfg($target)] level.$prove().map(Token::$variant)),+];
                all.into_iter().flatten().map(Self)
            }

            /// `scalar`, `sse2`, `avx2`, `avx512`, `neon` or `simd128`.
            pub fn name(self) -> &'static str {
                match self.0 {
                    Token::Scalar => "scalar",
                    $(#[cfg($target)] Token::$variant(_) => $name,)+
                }
            }
        }
    };
}

back_ends! {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    "sse2": Sse2(Sse2), as_sse2;
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    "avx2": Avx2(Avx2), as_avx2;
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    "avx512": Avx512(Avx512), as_avx512;
    #[cfg(target_arch = "aarch64")]
    "neon": Neon(Neon), as_neon;
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    "simd128": Simd128(WasmSimd128), as_wasm_simd128;
}

const VARIABLE: &CStr = c"TRUEXP_BACKEND";

/// The token in use, or zero. Whoever finds zero chooses, and all choose alike, so nobody waits.
#[cfg(feature = "std")]
static ACTIVE: AtomicU8 = AtomicU8::new(0);

impl Backend {
    /// The environment variable that caps [`Backend::active`].
    pub const VARIABLE: &str = match VARIABLE.to_str() {
        Ok(name) => name,
        Err(_) => unreachable!(),
    };

    /// This machine's back ends, from the narrowest to the widest.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::up_to(cfg_select! {
            all(feature = "std", any(target_arch = "x86", target_arch = "x86_64")) => super::x86::detect(),
            _ => Level::baseline(),
        })
    }

    /// The back end of that name, if this machine has it.
    pub fn named(name: &str) -> Option<Self> {
        Self::available().find(|backend| backend.name().eq_ignore_ascii_case(name.trim()))
    }

    /// The back end in use: the one that `TRUEXP_BACKEND` names, if this machine has it, and else
    /// the widest. The variable is read at the first call, and only with the `std` feature.
    #[inline(always)]
    pub fn active() -> Self {
        cfg_select! {
            feature = "std" => match Self::chosen() {
                Some(backend) => backend,
                None => Self::choose(),
            },
            _ => Self::widest(Level::baseline()),
        }
    }

    #[inline(always)]
    pub(super) fn widest(level: Level) -> Self {
        Self::up_to(level).next_back().unwrap_or(Self(Token::Scalar))
    }

    /// [`Backend::active`], unless it has yet to be chosen.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub(super) fn chosen() -> Option<Self> {
        let tag = ACTIVE.load(Relaxed);
        (tag != 0).then(|| Self::with_tag(tag))
    }

    /// The same, with the scalar one until then. Asking this for a feature takes one comparison.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub(super) fn chosen_or_scalar() -> Self {
        Self::with_tag(ACTIVE.load(Relaxed))
    }

    /// From a value of `ACTIVE`.
    #[cfg(feature = "std")]
    #[inline(always)]
    fn with_tag(tag: u8) -> Self {
        // SAFETY: `choose` stored a token, which is its tag alone, and 1 is that of `Token::Scalar`.
        Self(unsafe { core::mem::transmute::<u8, Token>(tag.max(1)) })
    }

    #[cfg(feature = "std")]
    #[cold]
    #[inline(never)]
    fn choose() -> Self {
        let widest = || Self::available().last().unwrap_or(Self(Token::Scalar));
        let backend = Self::cap().unwrap_or_else(widest);
        // SAFETY: a token is its tag alone.
        ACTIVE.store(unsafe { core::mem::transmute::<Token, u8>(backend.0) }, Relaxed);
        backend
    }

    #[cfg(feature = "std")]
    fn cap() -> Option<Self> {
        cfg_select! {
            any(unix, windows, target_os = "wasi") => {
                use core::ffi::c_char;
                // `std::env::var` would allocate, and take a lock.
                unsafe extern "C" {
                    fn getenv(name: *const c_char) -> *const c_char;
                }
                // SAFETY: `getenv` returns null or a C string, which lives until the variable is set.
                let name = unsafe {
                    let value = getenv(VARIABLE.as_ptr());
                    (!value.is_null()).then(|| CStr::from_ptr(value))?
                };
                Self::named(name.to_str().ok()?)
            }
            _ => None,
        }
    }

    /// What the active back end proves of the CPU, once it is chosen and unless it is scalar.
    #[doc(hidden)]
    #[cfg(feature = "std")]
    #[inline(always)]
    pub fn active_level() -> Option<Level> {
        with_token!(Self::chosen_or_scalar(), |simd| Some(fearless_simd::Simd::level(simd)), None)
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
