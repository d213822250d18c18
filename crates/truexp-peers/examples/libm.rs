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
    peer_log_f32: f32 = libm::logf;
    peer_log_f64: f64 = libm::log;
    peer_log2_f32: f32 = libm::log2f;
    peer_log2_f64: f64 = libm::log2;
    peer_log10_f32: f32 = libm::log10f;
    peer_log10_f64: f64 = libm::log10;
    peer_log1p_f32: f32 = libm::log1pf;
    peer_log1p_f64: f64 = libm::log1p;
    peer_sin_f32: f32 = libm::sinf;
    peer_sin_f64: f64 = libm::sin;
    peer_cos_f32: f32 = libm::cosf;
    peer_cos_f64: f64 = libm::cos;
    peer_sinh_f32: f32 = libm::sinhf;
    peer_sinh_f64: f64 = libm::sinh;
    peer_cosh_f32: f32 = libm::coshf;
    peer_cosh_f64: f64 = libm::cosh;
    peer_tanh_f32: f32 = libm::tanhf;
    peer_tanh_f64: f64 = libm::tanh;
    peer_erf_f32: f32 = libm::erff;
    peer_erf_f64: f64 = libm::erf;
    peer_erfc_f32: f32 = libm::erfcf;
    peer_erfc_f64: f64 = libm::erfc;
}

truexp_peers::export_binary! {
    peer_pow_f32: f32 = libm::powf;
    peer_pow_f64: f64 = libm::pow;
}
