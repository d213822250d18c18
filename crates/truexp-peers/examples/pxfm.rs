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
    peer_sin_f32: f32 = pxfm::f_sinf;
    peer_cos_f32: f32 = pxfm::f_cosf;
}
