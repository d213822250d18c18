//! Flush-to-zero and denormals-are-zero change no result.

#![cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]

use std::arch::asm;
use std::hint::black_box;

use truexp_check::Real;
use truexp_check::arguments::{Arguments, columns};
use truexp_check::hard::classes;

use crate::{assert_same, edges, routes};

/// Turns flushing on if it is off, and off if it is on.
fn toggle() {
    // SAFETY: only the flushing bits change, and `flushed` hides the work in between from the
    // compiler.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        asm!("stmxcsr [{0}]", "xor dword ptr [{0}], 0x8040", "ldmxcsr [{0}]", in(reg) &mut 0u32);
        #[cfg(target_arch = "aarch64")]
        asm!("mrs {0}, fpcr", "eor {0}, {0}, #(1 << 24)", "msr fpcr, {0}", out(reg) _);
    }
}

fn flushed(work: &mut dyn FnMut()) {
    toggle();
    black_box(work)();
    toggle();
}

#[test]
fn the_switch_works() {
    let mut half = 1.0;
    flushed(&mut || half = black_box(f32::MIN_POSITIVE) * 0.5);
    assert_eq!(half.to_bits(), 0);
}

fn check<F: Real>() {
    for subject in F::subjects() {
        let mut x: Vec<_> = (0..1 << 14).map(|index| subject.function.sample::<F>(index)).collect();
        x.extend(edges::rows::<F>(subject.function).iter().map(|&(x, _)| x));
        if subject.function.arity() == 2 {
            x.extend(classes().flat_map(|x| classes().map(move |y| Arguments::new(&[x, y]))));
        } else {
            x.extend(classes().map(|x| Arguments::new(&[x])));
        }
        // The contract names these exceptions.
        if subject.kernel.heeds_subnormals() {
            let is_named = ["expm1", "sin", "sinh", "tanh"].contains(&subject.function.name);
            assert!(is_named || subject.tier == "cruft", "{subject}");
            x.retain(|x| x.iter().all(|x| x.size_bits() >= F::LEAST_NORMAL));
        }
        let expected: Vec<_> = x.iter().map(|x| subject.scalar(x)).collect();
        for route in routes(&subject) {
            let (input, mut y) = (columns(&x), vec![F::default(); x.len()]);
            flushed(&mut || (route.run)(&input, &mut y));
            assert_same(&x, &y, &expected, || format!("{subject} on {}", route.name));
        }
    }
}

#[test]
fn results_stay_the_same() {
    check::<f32>();
    check::<f64>();
}
