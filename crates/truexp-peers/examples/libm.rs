//! The `libm` crate: scalar.

truexp_peers::export! {
    peer_exp_f32: f32 = libm::expf;
    peer_exp_f64: f64 = libm::exp;
    peer_exp2_f32: f32 = libm::exp2f;
    peer_exp2_f64: f64 = libm::exp2;
    peer_exp10_f32: f32 = libm::exp10f;
    peer_exp10_f64: f64 = libm::exp10;
    peer_expm1_f32: f32 = libm::expm1f;
    peer_expm1_f64: f64 = libm::expm1;
    peer_sin_f32: f32 = libm::sinf;
    peer_cos_f32: f32 = libm::cosf;
}
