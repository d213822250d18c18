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
    peer_log_f32: f32 = core_math::logf;
    peer_log_f64: f64 = core_math::log;
    peer_log2_f32: f32 = core_math::log2f;
    peer_log2_f64: f64 = core_math::log2;
    peer_log10_f32: f32 = core_math::log10f;
    peer_log10_f64: f64 = core_math::log10;
    peer_log1p_f32: f32 = core_math::log1pf;
    peer_log1p_f64: f64 = core_math::log1p;
    peer_sin_f32: f32 = core_math::sinf;
    peer_sin_f64: f64 = core_math::sin;
    peer_cos_f32: f32 = core_math::cosf;
    peer_cos_f64: f64 = core_math::cos;
    peer_sinh_f32: f32 = core_math::sinhf;
    peer_sinh_f64: f64 = core_math::sinh;
    peer_cosh_f32: f32 = core_math::coshf;
    peer_cosh_f64: f64 = core_math::cosh;
    peer_tanh_f32: f32 = core_math::tanhf;
    peer_tanh_f64: f64 = core_math::tanh;
    peer_erf_f32: f32 = core_math::erff;
    peer_erf_f64: f64 = core_math::erf;
    peer_erfc_f32: f32 = core_math::erfcf;
    peer_erfc_f64: f64 = core_math::erfc;
}

truexp_peers::export_binary! {
    peer_pow_f32: f32 = core_math::powf;
    peer_pow_f64: f64 = core_math::pow;
}
