//! The `libm` crate: scalar.

truexp_peers::export! {
    peer_exp_f32: f32 = libm::expf;
    peer_exp_f64: f64 = libm::exp;
}
