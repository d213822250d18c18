//! The `pxfm` crate: scalar.

truexp_peers::export! {
    peer_exp_f32: f32 = pxfm::f_expf;
    peer_exp_f64: f64 = pxfm::f_exp;
    peer_exp2_f32: f32 = pxfm::f_exp2f;
    peer_exp2_f64: f64 = pxfm::f_exp2;
    peer_exp10_f32: f32 = pxfm::f_exp10f;
    peer_exp10_f64: f64 = pxfm::f_exp10;
    peer_expm1_f32: f32 = pxfm::f_expm1f;
    peer_expm1_f64: f64 = pxfm::f_expm1;
    peer_log_f32: f32 = pxfm::f_logf;
    peer_log_f64: f64 = pxfm::f_log;
    peer_log2_f32: f32 = pxfm::f_log2f;
    peer_log2_f64: f64 = pxfm::f_log2;
    peer_log10_f32: f32 = pxfm::f_log10f;
    peer_log10_f64: f64 = pxfm::f_log10;
    peer_log1p_f32: f32 = pxfm::f_log1pf;
    peer_log1p_f64: f64 = pxfm::f_log1p;
    peer_sin_f32: f32 = pxfm::f_sinf;
    peer_sin_f64: f64 = pxfm::f_sin;
    peer_cos_f32: f32 = pxfm::f_cosf;
    peer_cos_f64: f64 = pxfm::f_cos;
    peer_sinh_f32: f32 = pxfm::f_sinhf;
    peer_sinh_f64: f64 = pxfm::f_sinh;
    peer_cosh_f32: f32 = pxfm::f_coshf;
    peer_cosh_f64: f64 = pxfm::f_cosh;
    peer_tanh_f32: f32 = pxfm::f_tanhf;
    peer_tanh_f64: f64 = pxfm::f_tanh;
    peer_erf_f32: f32 = pxfm::f_erff;
    peer_erf_f64: f64 = pxfm::f_erf;
    peer_erfc_f32: f32 = pxfm::f_erfcf;
    peer_erfc_f64: f64 = pxfm::f_erfc;
}

truexp_peers::export_binary! {
    peer_pow_f32: f32 = pxfm::f_powf;
    peer_pow_f64: f64 = pxfm::f_pow;
}
