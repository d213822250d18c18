//! The `wide` crate, at the widest vectors that the build enables.

#[cfg(not(target_feature = "avx512f"))]
use wide::{f32x8 as Singles, f64x4 as Doubles};
#[cfg(target_feature = "avx512f")]
use wide::{f32x16 as Singles, f64x8 as Doubles};

const SINGLES: usize = size_of::<Singles>() / 4;
const DOUBLES: usize = size_of::<Doubles>() / 8;

truexp_peers::export! {
    peer_exp_f32: [f32; SINGLES] = |x| Singles::from_array(x).exp().to_array();
    peer_log_f32: [f32; SINGLES] = |x| Singles::from_array(x).ln().to_array();
    peer_log_f64: [f64; DOUBLES] = |x| Doubles::from_array(x).ln().to_array();
    peer_sin_f32: [f32; SINGLES] = |x| Singles::from_array(x).sin().to_array();
    peer_sin_f64: [f64; DOUBLES] = |x| Doubles::from_array(x).sin().to_array();
    peer_cos_f32: [f32; SINGLES] = |x| Singles::from_array(x).cos().to_array();
    peer_cos_f64: [f64; DOUBLES] = |x| Doubles::from_array(x).cos().to_array();
    peer_exp_f64: [f64; DOUBLES] = |x| Doubles::from_array(x).exp().to_array();
}
