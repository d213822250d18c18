//! The traits of a machine by which a kernel chooses its route.

/// Whether all code in this build may use an FMA instruction.
pub const BUILD_HAS_FMA: bool =
    cfg!(any(target_feature = "fma", all(target_arch = "aarch64", target_feature = "neon")));

/// What one float, real or traced, is to behave as.
pub trait Machine: Copy + 'static {
    /// See [`Lanes::FUSED`](super::Lanes::FUSED).
    const FUSED: bool;
    /// See [`Lanes::IS_SCALAR`](super::Lanes::IS_SCALAR).
    const IS_SCALAR: bool = false;
    /// See [`Lanes::IN_LOOP`](super::Lanes::IN_LOOP).
    const IN_LOOP: bool = false;
    /// See [`Lanes::MAY_TRAP`](super::Lanes::MAY_TRAP).
    const MAY_TRAP: bool = false;
    /// See [`Lanes::WIDENS`](super::Lanes::WIDENS). Only a traced float can lack it.
    const WIDENS: bool = true;
    /// See [`Lanes::SCALES`](super::Lanes::SCALES). Only a traced float can have it.
    const SCALES: bool = false;
    /// The most bytes of a table that registers hold.
    const REGISTER_TABLE_BYTES: usize = 0;
}

/// A scalar call.
#[derive(Clone, Copy)]
pub struct OneLane<const FUSED: bool = BUILD_HAS_FMA>;

impl<const FUSED: bool> Machine for OneLane<FUSED> {
    const FUSED: bool = FUSED;
    const IS_SCALAR: bool = true;
}

/// The body of a loop that the compiler is to vectorise.
#[derive(Clone, Copy)]
pub struct LoopBody<const FUSED: bool = BUILD_HAS_FMA>;

impl<const FUSED: bool> Machine for LoopBody<FUSED> {
    const FUSED: bool = FUSED;
    const IN_LOOP: bool = true;
}

/// One lane of a vector, whose registers hold tables of that many bytes.
#[derive(Clone, Copy)]
pub struct VectorLane<const FUSED: bool, const TABLE_BYTES: usize>;

impl<const FUSED: bool, const TABLE_BYTES: usize> Machine for VectorLane<FUSED, TABLE_BYTES> {
    const FUSED: bool = FUSED;
    const REGISTER_TABLE_BYTES: usize = TABLE_BYTES;
}
