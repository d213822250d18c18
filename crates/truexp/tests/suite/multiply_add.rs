//! The multiply-add rounds once on every back end, with or without FMA hardware.

use truexp::Backend;
use truexp::internal::{Job, Stored};
use truexp_check::Real;

struct MultiplyAdd<F>([F; 3]);

impl<F: Real> Job<F> for MultiplyAdd<F> {
    type Output = F;

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, _: Block, lanes: Single) -> F {
        let [a, b, c] = std::hint::black_box(self.0);
        let mut result = [F::default(); 16];
        lanes.splat(a).fused(lanes.splat(b), lanes.splat(c)).store(&mut result);
        result[0]
    }
}

fn check<F: Real>(operands: [u64; 3], expected: u64) {
    for backend in Backend::available() {
        let result: F = backend.run(MultiplyAdd(operands.map(F::from_pattern)));
        assert_eq!(result.pattern(), expected, "{backend}");
    }
}

#[test]
fn a_subnormal_sum_is_not_rounded_twice() {
    check::<f32>([0x9700_0800, 0x1cff_f001, 0x0001_0002], 0x0001_0001);
}

#[test]
fn the_product_keeps_its_low_bits() {
    let above_one = (1.0 + f64::EPSILON).to_bits();
    let sum = (-1.0 - 2.0 * f64::EPSILON).to_bits();
    check::<f64>([above_one, above_one, sum], (f64::EPSILON * f64::EPSILON).to_bits());
}
