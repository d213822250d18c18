// truexp: correctly rounded exp, log, pow and their kin, with the same bits on every machine.
// Printed by `truexp emit`, from traces of the Rust kernels. Do not edit. MIT OR Apache-2.0.
//
// For WGSL, which may reorder float arithmetic and flush subnormals, even in a bitcast. So each
// function takes and returns the bits of an f32, as a u32, and uses integers alone.

// A 64-bit word: x is the low half. A truth value is all ones or all zeros.
alias truexp_w64 = vec2<u32>;

fn truexp_add64(a: truexp_w64, b: truexp_w64) -> truexp_w64 {
    return a + b + truexp_w64(0u, u32(a.x + b.x < a.x));
}
fn truexp_sub64(a: truexp_w64, b: truexp_w64) -> truexp_w64 {
    return a - b - truexp_w64(0u, u32(a.x < b.x));
}
fn truexp_carry64(a: truexp_w64, b: truexp_w64) -> truexp_w64 {
    return truexp_w64(((a.y & b.y) | ((a.y | b.y) & ~truexp_add64(a, b).y)) >> 31u, 0u);
}
// a * b + c.
fn truexp_widening64(a: u32, b: u32, c: u32) -> truexp_w64 {
    let low = (a & 0xffffu) * (b & 0xffffu) + (c & 0xffffu);
    let first = (a >> 16u) * (b & 0xffffu) + (low >> 16u) + (c >> 16u);
    let second = (a & 0xffffu) * (b >> 16u) + (first & 0xffffu);
    return truexp_w64(a * b + c, (a >> 16u) * (b >> 16u) + (first >> 16u) + (second >> 16u));
}
fn truexp_mul64(a: truexp_w64, b: truexp_w64) -> truexp_w64 {
    return truexp_widening64(a.x, b.x, 0u) + truexp_w64(0u, a.x * b.y + a.y * b.x);
}
fn truexp_mul_high64(a: truexp_w64, b: truexp_w64) -> truexp_w64 {
    let first = truexp_widening64(a.y, b.x, truexp_widening64(a.x, b.x, 0u).y);
    let second = truexp_widening64(a.x, b.y, first.x);
    return truexp_add64(truexp_widening64(a.y, b.y, first.y), truexp_w64(second.y, 0u));
}
fn truexp_shl32(a: u32, by: u32) -> u32 { return select(0u, a << (by & 31u), by < 32u); }
fn truexp_shr32(a: u32, by: u32) -> u32 { return select(0u, a >> (by & 31u), by < 32u); }
fn truexp_shl64(a: truexp_w64, by: truexp_w64) -> truexp_w64 {
    let carried = truexp_shr32(a.x, 32u - by.x) | truexp_shl32(a.x, by.x - 32u);
    return truexp_w64(truexp_shl32(a.x, by.x), truexp_shl32(a.y, by.x) | carried);
}
fn truexp_shr64(a: truexp_w64, by: truexp_w64) -> truexp_w64 {
    let carried = truexp_shl32(a.y, 32u - by.x) | truexp_shr32(a.y, by.x - 32u);
    return truexp_w64(truexp_shr32(a.x, by.x) | carried, truexp_shr32(a.y, by.x));
}
fn truexp_leading_zeros64(a: truexp_w64) -> truexp_w64 {
    return truexp_w64(select(countLeadingZeros(a.y), 32u + countLeadingZeros(a.x), a.y == 0u), 0u);
}
fn truexp_not64(a: truexp_w64) -> truexp_w64 { return ~a; }
fn truexp_sign64(a: truexp_w64) -> truexp_w64 { return truexp_w64(0u - (a.y >> 31u)); }
fn truexp_is_zero64(a: truexp_w64) -> truexp_w64 { return truexp_w64(0u - u32((a.x | a.y) == 0u)); }
fn truexp_choose64(truth: truexp_w64, yes: truexp_w64, no: truexp_w64) -> truexp_w64 {
    return select(no, yes, truth.x != 0u);
}

@CODE@
