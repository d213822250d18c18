//! The `pxfm` crate: scalar.

truexp_peers::export! {
    peer_exp_f32: f32 = pxfm::f_expf;
    peer_exp_f64: f64 = pxfm::f_exp;
}
