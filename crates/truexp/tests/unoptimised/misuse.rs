//! Calls that must not compile. `run` looks for each comment in what the compiler says.

fn main() {
    // for an integer, write
    truexp::exp(2_i32);
    // takes `f32` or `f64`, and not `&Vec<f64>`
    truexp::log(&vec![1.0_f64]);
    // takes only `f32`, and not `f64`
    truexp::approx::exp(1.0_f64);
    // `Vec<f64>` is neither a borrowed slice
    truexp::pow_slice(vec![1.0_f64], 2.0, &mut [0.0_f64]);
    // and not `Expr<f64
    truexp::formula::map([&[1.0_f64]], &mut [0.0], |x| truexp::exp(x));
    // a formula over `f64` cannot take `f32`
    truexp::formula::map([&[1.0_f64]], &mut [0.0], |x| x.pow(2.0_f32));
}
