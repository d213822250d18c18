//! CORE-MATH: correctly rounded, scalar.

truexp_peers::export! {
    peer_exp_f32: f32 = core_math::expf;
    peer_exp_f64: f64 = core_math::exp;
    peer_exp2_f32: f32 = core_math::exp2f;
    peer_exp2_f64: f64 = core_math::exp2;
    peer_exp10_f32: f32 = core_math::exp10f;
    peer_exp10_f64: f64 = core_math::exp10;
    peer_expm1_f32: f32 = core_math::expm1f;
    peer_expm1_f64: f64 = core_math::expm1;
    peer_sin_f32: f32 = core_math::sinf;
    peer_cos_f32: f32 = core_math::cosf;
}
