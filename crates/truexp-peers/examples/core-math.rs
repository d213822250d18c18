//! CORE-MATH: correctly rounded, scalar.

truexp_peers::export! {
    peer_exp_f32: f32 = core_math::expf;
    peer_exp_f64: f64 = core_math::exp;
}
