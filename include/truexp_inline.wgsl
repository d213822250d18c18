// truexp: correctly rounded exponentials, with the same bits on every machine.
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

const truexp_table0 = array<truexp_w64, 256>(
    truexp_w64(0x0u, 0x40000000u), truexp_w64(0x6af2fb58u, 0x402c6be9u),
    truexp_w64(0xecccd5b6u, 0x4058f6a7u), truexp_w64(0xec0a036au, 0x4085a050u),
    truexp_w64(0xde0183b9u, 0x40b268f9u), truexp_w64(0x46ef302au, 0x40df50b8u),
    truexp_w64(0xb9fe12f5u, 0x410c57a1u), truexp_w64(0xd952c4a6u, 0x41397dcbu),
    truexp_w64(0x5615d0ebu, 0x4166c34cu), truexp_w64(0xf07e22a3u, 0x41942838u),
    truexp_w64(0x77db771bu, 0x41c1aca7u), truexp_w64(0xcaa0d899u, 0x41ef50adu),
    truexp_w64(0xd66f2023u, 0x421d1461u), truexp_w64(0x981f7e97u, 0x424af7d9u),
    truexp_w64(0x1bce0d14u, 0x4278fb2bu), truexp_w64(0x7ce464aeu, 0x42a71e6cu),
    truexp_w64(0xe6243d8au, 0x42d561b3u), truexp_w64(0x91b2154fu, 0x4303c517u),
    truexp_w64(0xc91fdd01u, 0x433248adu), truexp_w64(0xe577ae43u, 0x4360ec8cu),
    truexp_w64(0x4f468808u, 0x438fb0cbu), truexp_w64(0x7ea712b6u, 0x43be957fu),
    truexp_w64(0xfb4c6bc8u, 0x43ed9abfu), truexp_w64(0x5c8cf8eau, 0x441cc0a3u),
    truexp_w64(0x496d4293u, 0x444c0740u), truexp_w64(0x78aad635u, 0x447b6eadu),
    truexp_w64(0xb0c72feeu, 0x44aaf701u), truexp_w64(0xc812abd1u, 0x44daa053u),
    truexp_w64(0xa4b77ecdu, 0x450a6abau), truexp_w64(0x3cc4b723u, 0x453a564du),
    truexp_w64(0x96394492u, 0x456a6322u), truexp_w64(0xc70f0818u, 0x459a9151u),
    truexp_w64(0xf545eb73u, 0x45cae0f1u), truexp_w64(0x56ef0042u, 0x45fb521au),
    truexp_w64(0x3237a6eeu, 0x462be4e2u), truexp_w64(0xdd74bd4au, 0x465c9960u),
    truexp_w64(0xbf2dd4f2u, 0x468d6fadu), truexp_w64(0x4e28717bu, 0x46be67e0u),
    truexp_w64(0x11734e6au, 0x46ef8210u), truexp_w64(0xa071ad00u, 0x4720be54u),
    truexp_w64(0xa2e6a9e0u, 0x47521cc5u), truexp_w64(0xd1009a90u, 0x47839d7au),
    truexp_w64(0xf36472e2u, 0x47b5408bu), truexp_w64(0xe3393240u, 0x47e70610u),
    truexp_w64(0x8a3358eeu, 0x4818ee21u), truexp_w64(0xe2a06535u, 0x484af8d5u),
    truexp_w64(0xf7725895u, 0x487d2645u), truexp_w64(0xe44b44e9u, 0x48af7689u),
    truexp_w64(0xd588e19bu, 0x48e1e9b9u), truexp_w64(0x85028d6u, 0x49147feeu),
    truexp_w64(0xca98fcd6u, 0x4947393eu), truexp_w64(0x7b39d53eu, 0x497a15c4u),
    truexp_w64(0x89f37495u, 0x49ad1597u), truexp_w64(0x777ca5e0u, 0x49e038d0u),
    truexp_w64(0xd58e025bu, 0x4a137f87u), truexp_w64(0x46edbf69u, 0x4a46e9d6u),
    truexp_w64(0x7f7b84b0u, 0x4a7a77d4u), truexp_w64(0x443c4a6au, 0x4aae299bu),
    truexp_w64(0x6b663ff7u, 0x4ae1ff43u), truexp_w64(0xdc6cbaafu, 0x4b15f8e5u),
    truexp_w64(0x900c2d00u, 0x4b4a169bu), truexp_w64(0x905625d1u, 0x4b7e587du),
    truexp_w64(0xf8bd5847u, 0x4bb2bea4u), truexp_w64(0xf621abd5u, 0x4be7492au),
    truexp_w64(0xc6dc54b7u, 0x4c1bf828u), truexp_w64(0xbacbf4cau, 0x4c50cbb7u),
    truexp_w64(0x3360c4d4u, 0x4c85c3f1u), truexp_w64(0xa3a8c63bu, 0x4cbae0eeu),
    truexp_w64(0x905bfd32u, 0x4cf022c9u), truexp_w64(0x8fe8b365u, 0x4d25899bu),
    truexp_w64(0x4a7fc325u, 0x4d5b157eu), truexp_w64(0x7a20eb1eu, 0x4d90c68bu),
    truexp_w64(0xeaa72a9cu, 0x4dc69cdcu), truexp_w64(0x79d52660u, 0x4dfc988cu),
    truexp_w64(0x17619616u, 0x4e32b9b4u), truexp_w64(0xc503ba65u, 0x4e69006du),
    truexp_w64(0x967fdba8u, 0x4e9f6cd3u), truexp_w64(0xb1b3d154u, 0x4ed5feffu),
    truexp_w64(0x4ea39210u, 0x4f0cb70cu), truexp_w64(0xb785cc7fu, 0x4f439513u),
    truexp_w64(0x48d088d6u, 0x4f7a9930u), truexp_w64(0x7145d328u, 0x4fb1c37cu),
    truexp_w64(0xb2006e82u, 0x4fe91412u), truexp_w64(0x9e8090deu, 0x50208b0du),
    truexp_w64(0xdcb8a7e1u, 0x50582887u), truexp_w64(0x251a267bu, 0x508fec9cu),
    truexp_w64(0x42a25b71u, 0x50c7d765u), truexp_w64(0x12e750c4u, 0x50ffe8feu),
    truexp_w64(0x8624b40cu, 0x51382181u), truexp_w64(0x9f48c7cfu, 0x5170810au),
    truexp_w64(0x74015dc9u, 0x51a907b4u), truexp_w64(0x2cc8da3du, 0x51e1b59au),
    truexp_w64(0x4f3404fu, 0x521a8ad7u), truexp_w64(0x4abb4762u, 0x52538786u),
    truexp_w64(0x5f4f799cu, 0x528cabc3u), truexp_w64(0xb6df5b76u, 0x52c5f7a9u),
    truexp_w64(0xd8a89c75u, 0x52ff6b54u), truexp_w64(0x5f045105u, 0x533906e0u),
    truexp_w64(0xf774358eu, 0x5372ca67u), truexp_w64(0x62affaadu, 0x53acb607u),
    truexp_w64(0x74b29ab4u, 0x53e6c9dau), truexp_w64(0x14c7b868u, 0x542105fdu),
    truexp_w64(0x3d990704u, 0x545b6a8bu), truexp_w64(0xfd3bbb8du, 0x5495f7a0u),
    truexp_w64(0x753e077cu, 0x54d0ad5au), truexp_w64(0xdab49cbcu, 0x550b8bd3u),
    truexp_w64(0x76483b14u, 0x55469329u), truexp_w64(0xa44346f0u, 0x5581c377u),
    truexp_w64(0xd49f699bu, 0x55bd1cdau), truexp_w64(0x8b133af4u, 0x55f89f6fu),
    truexp_w64(0x5f1ff494u, 0x56344b52u), truexp_w64(0xfc1f2e81u, 0x5670209fu),
    truexp_w64(0x2150a563u, 0x56ac1f75u), truexp_w64(0xa1e80a48u, 0x56e847eeu),
    truexp_w64(0x651adc07u, 0x57249a29u), truexp_w64(0x662e4a32u, 0x57611642u),
    truexp_w64(0xb48521bau, 0x579dbc56u), truexp_w64(0x73adc330u, 0x57da8c83u),
    truexp_w64(0xdb7022c1u, 0x581786e5u), truexp_w64(0x37dbd1e4u, 0x5854ab9bu),
    truexp_w64(0xe95612c7u, 0x5891fac0u), truexp_w64(0x64a7f584u, 0x58cf7474u),
    truexp_w64(0x330c7f1du, 0x590d18d3u), truexp_w64(0xf23eda51u, 0x594ae7fau),
    truexp_w64(0x54889244u, 0x5988e209u), truexp_w64(0x20cfd70bu, 0x59c7071cu),
    truexp_w64(0x32a5cc20u, 0x5a055751u), truexp_w64(0x7a54e0c0u, 0x5a43d2c6u),
    truexp_w64(0xfcef3242u, 0x5a827999u), truexp_w64(0xd45cf868u, 0x5ac14be9u),
    truexp_w64(0x2f6afbb5u, 0x5b0049d4u), truexp_w64(0x51d915c7u, 0x5b3f7377u),
    truexp_w64(0x9468bbc8u, 0x5b7ec8f1u), truexp_w64(0x64eb92f4u, 0x5bbe4a61u),
    truexp_w64(0x46520f3eu, 0x5bfdf7e5u), truexp_w64(0xd0ba1c19u, 0x5c3dd19bu),
    truexp_w64(0xb17dcf74u, 0x5c7dd7a3u), truexp_w64(0xab4226dfu, 0x5cbe0a1bu),
    truexp_w64(0x9605cef5u, 0x5cfe6922u), truexp_w64(0x5f2ff504u, 0x5d3ef4d7u),
    truexp_w64(0x99f22fdu, 0x5d7fad59u), truexp_w64(0xadb825b7u, 0x5dc092c6u),
    truexp_w64(0x7974fd86u, 0x5e01a53fu), truexp_w64(0xb073d934u, 0x5e42e4e2u),
    truexp_w64(0xac061b5fu, 0x5e8451cfu), truexp_w64(0xdb3f6a41u, 0x5ec5ec25u),
    truexp_w64(0xc304c9f1u, 0x5f07b404u), truexp_w64(0xfe1bc11bu, 0x5f49a98bu),
    truexp_w64(0x3d398841u, 0x5f8bccdbu), truexp_w64(0x4712437cu, 0x5fce1e12u),
    truexp_w64(0xf86846d8u, 0x60109d50u), truexp_w64(0x441b6546u, 0x60534ab7u),
    truexp_w64(0x33384a2bu, 0x60962665u), truexp_w64(0xe507dd99u, 0x60d9307au),
    truexp_w64(0x8f1eb339u, 0x611c6918u), truexp_w64(0x7d6c83e4u, 0x615fd05eu),
    truexp_w64(0x124bb203u, 0x61a3666du), truexp_w64(0xc690d8aeu, 0x61e72b64u),
    truexp_w64(0x299a6599u, 0x622b1f66u), truexp_w64(0xe1603dd5u, 0x626f4291u),
    truexp_w64(0xaa836d6eu, 0x62b39508u), truexp_w64(0x585de1ecu, 0x62f816ebu),
    truexp_w64(0xd5122fbcu, 0x633cc85au), truexp_w64(0x219b628eu, 0x6381a978u),
    truexp_w64(0x55dcd8aeu, 0x63c6ba64u), truexp_w64(0xa0b22959u, 0x640bfb40u),
    truexp_w64(0x47ff1622u, 0x64516c2eu), truexp_w64(0xa8bf8765u, 0x64970d4eu),
    truexp_w64(0x371793d1u, 0x64dcdec3u), truexp_w64(0x7e639311u, 0x6522e0adu),
    truexp_w64(0x21483ba6u, 0x6569132fu), truexp_w64(0xd9c2cbe4u, 0x65af7669u),
    truexp_w64(0x79393e2eu, 0x65f60a7fu), truexp_w64(0xe88a8872u, 0x663ccf91u),
    truexp_w64(0x281ee6e8u, 0x6683c5c3u), truexp_w64(0x4ff83222u, 0x66caed35u),
    truexp_w64(0x8fc24071u, 0x6712460au), truexp_w64(0x2ee352aeu, 0x6759d065u),
    truexp_w64(0x8c8c8c60u, 0x67a18c67u), truexp_w64(0x1fca775au, 0x67e97a34u),
    truexp_w64(0x779592cau, 0x683199edu), truexp_w64(0x3ae2edc6u, 0x6879ebb6u),
    truexp_w64(0x28b4cd63u, 0x68c26fb1u), truexp_w64(0x182b5e55u, 0x690b2601u),
    truexp_w64(0xf895722du, 0x69540ec8u), truexp_w64(0xd181482au, 0x699d2a2bu),
    truexp_w64(0xc2cd61bcu, 0x69e6784cu), truexp_w64(0x4b962b0u, 0x6a2ff94fu),
    truexp_w64(0xe7f6fd0fu, 0x6a79ad55u), truexp_w64(0xd5bae8c4u, 0x6ac39484u),
    truexp_w64(0x4fcde703u, 0x6b0daeffu), truexp_w64(0xf09dd17eu, 0x6b57fce8u),
    truexp_w64(0x6b4eb57au, 0x6ba27e65u), truexp_w64(0x8bcbfab4u, 0x6bed3398u),
    truexp_w64(0x36d99642u, 0x6c381ca6u), truexp_w64(0x6a25494du, 0x6c8339b2u),
    truexp_w64(0x3c57ebdau, 0x6cce8ae1u), truexp_w64(0xdd26c382u, 0x6d1a1056u),
    truexp_w64(0x9564e638u, 0x6d65ca37u), truexp_w64(0xc714a92au, 0x6db1b8a7u),
    truexp_w64(0xed791baau, 0x6dfddbcbu), truexp_w64(0x9d278e48u, 0x6e4a33c8u),
    truexp_w64(0x84192610u, 0x6e96c0c2u), truexp_w64(0x69bc7bf8u, 0x6ee382deu),
    truexp_w64(0x2f074891u, 0x6f307a41u), truexp_w64(0xce881bf8u, 0x6f7da70fu),
    truexp_w64(0x5c782210u, 0x6fcb096fu), truexp_w64(0x6ccf313u, 0x7018a185u),
    truexp_w64(0x154a7088u, 0x70666f76u), truexp_w64(0xe994ae91u, 0x70b47367u),
    truexp_w64(0xff41e9b4u, 0x7102ad7fu), truexp_w64(0xebec8912u, 0x71511de3u),
    truexp_w64(0x5f452d28u, 0x719fc4b9u), truexp_w64(0x2324cb0cu, 0x71eea226u),
    truexp_w64(0x1b9ed446u, 0x723db650u), truexp_w64(0x47136b40u, 0x728d015du),
    truexp_w64(0xbe41a454u, 0x72dc8373u), truexp_w64(0xb459d38bu, 0x732c3cb9u),
    truexp_w64(0x770fe711u, 0x737c2d55u), truexp_w64(0x6eadce5fu, 0x73cc556du),
    truexp_w64(0x1e25ee34u, 0x741cb528u), truexp_w64(0x2325a155u, 0x746d4cacu),
    truexp_w64(0x3627c62bu, 0x74be1c20u), truexp_w64(0x2a87593du, 0x750f23abu),
    truexp_w64(0xee921c97u, 0x75606373u), truexp_w64(0x8b9b4c1fu, 0x75b1dba1u),
    truexp_w64(0x260e5eeeu, 0x76038c5bu), truexp_w64(0xfd81d5a0u, 0x765575c7u),
    truexp_w64(0x6cca15c2u, 0x76a7980fu), truexp_w64(0xea0c5248u, 0x76f9f358u),
    truexp_w64(0x6d1812du, 0x774c87ccu), truexp_w64(0x70195e35u, 0x779f5590u),
    truexp_w64(0xee6d7ae5u, 0x77f25ccdu), truexp_w64(0x65f45bb5u, 0x78459dacu),
    truexp_w64(0xd684a284u, 0x78991853u), truexp_w64(0x5bb84660u, 0x78ecccecu),
    truexp_w64(0x2cffd89cu, 0x7940bb9eu), truexp_w64(0x9db5d74eu, 0x7994e491u),
    truexp_w64(0x1d320d2du, 0x79e947efu), truexp_w64(0x36dcfeefu, 0x7a3de5dfu),
    truexp_w64(0x92436616u, 0x7a92be8au), truexp_w64(0xf329b948u, 0x7ae7d219u),
    truexp_w64(0x399fc236u, 0x7b3d20b6u), truexp_w64(0x6214411cu, 0x7b92aa88u),
    truexp_w64(0x85689ddcu, 0x7be86fb9u), truexp_w64(0xd904a6cdu, 0x7c3e7072u),
    truexp_w64(0xaeea5d3au, 0x7c94acddu), truexp_w64(0x75c9cf9au, 0x7ceb2523u),
    truexp_w64(0xb915019du, 0x7d41d96du), truexp_w64(0x2113e1fau, 0x7d98c9e6u),
    truexp_w64(0x72f84e24u, 0x7deff6b6u), truexp_w64(0x90f223ddu, 0x7e476008u),
    truexp_w64(0x7a4360bau, 0x7e9f0606u), truexp_w64(0x4b544f9au, 0x7ef6e8dau),
    truexp_w64(0x3dc7c425u, 0x7f4f08aeu), truexp_w64(0xa88f6452u, 0x7fa765acu),
);

fn truexp_integers_exp_f32(x: u32) -> u32 {
    let w0 = truexp_w64(x, 0u);
    let w1 = w0 & truexp_w64(0x7fffffffu, 0x0u);
    let w2 = truexp_shr64(w1, truexp_w64(0x17u, 0x0u));
    let w3 = truexp_is_zero64(w2);
    let w4 = truexp_shl64(w0, truexp_w64(0x20u, 0x0u));
    let w5 = truexp_sign64(w4);
    let w6 = truexp_is_zero64(w1);
    let w7 = truexp_sub64(truexp_w64(0x7f800000u, 0x0u), w1);
    let w8 = truexp_sign64(w7);
    let w9 = truexp_sub64(w2, w3);
    let w10 = truexp_shl64(w1, truexp_w64(0x28u, 0x0u));
    let w11 = truexp_not64(w3);
    let w12 = truexp_w64(0x0u, 0x80000000u) & w11;
    let w13 = w10 | w12;
    let w14 = truexp_sub64(truexp_w64(0x89u, 0x0u), w9);
    let w15 = truexp_shr64(w13, w14);
    let w16 = truexp_sign64(w14);
    let w17 = w15 | w16;
    let w18 = truexp_is_zero64(w17);
    let w19 = truexp_not64(w6);
    let w20 = w18 & w19;
    let w21 = truexp_sub64(w17, w20);
    let w22 = truexp_mul_high64(w21, truexp_w64(0xae0bf85du, 0x5c551d94u));
    let w23 = truexp_shr64(w22, truexp_w64(0x2au, 0x0u));
    let w24 = truexp_add64(w23, truexp_w64(0x1u, 0x0u));
    let w25 = truexp_shr64(w24, truexp_w64(0x1u, 0x0u));
    let w26 = truexp_shl64(w21, truexp_w64(0x13u, 0x0u));
    let w27 = truexp_mul64(w25, truexp_w64(0xd1cf79abu, 0xb17217f7u));
    let w28 = truexp_sub64(w26, w27);
    let w29 = truexp_mul_high64(w25, truexp_w64(0x3f2f6afu, 0xc9e3b398u));
    let w30 = truexp_sub64(w28, w29);
    let w31 = w25 ^ w5;
    let w32 = truexp_sub64(w31, w5);
    let w33 = truexp_sign64(w30);
    let w34 = w33 ^ w5;
    let w35 = w30 ^ w33;
    let w36 = truexp_sub64(w35, w33);
    let w37 = truexp_shr64(w36, truexp_w64(0x8u, 0x0u));
    let w38 = truexp_mul_high64(w37, w37);
    let w39 = truexp_add64(truexp_w64(0x22222222u, 0x2222222u), truexp_w64(0x0u, 0x0u));
    let w40 = truexp_add64(truexp_w64(0xaaaaaaaau, 0xaaaaaaau), truexp_w64(0x0u, 0x0u));
    let w41 = truexp_mul_high64(w38, w39);
    let w42 = truexp_add64(truexp_w64(0xaaaaaaaau, 0x2aaaaaaau), w41);
    let w43 = truexp_mul_high64(w38, w40);
    let w44 = truexp_add64(truexp_w64(0x0u, 0x80000000u), w43);
    let w45 = truexp_mul_high64(w37, w42);
    let w46 = w45 ^ w34;
    let w47 = truexp_add64(w44, w46);
    let w48 = w36 ^ w34;
    let w49 = truexp_sub64(w48, w34);
    let w50 = truexp_mul_high64(w36, w47);
    let w51 = truexp_mul_high64(w36, w50);
    let w52 = truexp_shr64(w51, truexp_w64(0x8u, 0x0u));
    let w53 = truexp_add64(w49, w52);
    let w54 = truexp_table0[w32.x & 255u];
    let w55 = truexp_sign64(w32);
    let w56 = w32 ^ w55;
    let w57 = truexp_shr64(w56, truexp_w64(0x8u, 0x0u));
    let w58 = w57 ^ w55;
    let w59 = truexp_mul_high64(w54, w53);
    let w60 = truexp_sign64(w53);
    let w61 = w54 & w60;
    let w62 = truexp_sub64(w59, w61);
    let w63 = truexp_sign64(w62);
    let w64 = w62 ^ w63;
    let w65 = truexp_shr64(w64, truexp_w64(0x8u, 0x0u));
    let w66 = w65 ^ w63;
    let w67 = truexp_add64(w54, w66);
    let w68 = truexp_leading_zeros64(w67);
    let w69 = truexp_add64(w58, truexp_w64(0x7fu, 0x0u));
    let w70 = truexp_sub64(w69, w68);
    let w71 = truexp_shl64(w67, w68);
    let w72 = truexp_sign64(w70);
    let w73 = w70 & w72;
    let w74 = truexp_sub64(truexp_w64(0x27u, 0x0u), w73);
    let w75 = truexp_shr64(w71, w74);
    let w76 = truexp_not64(w72);
    let w77 = w70 & w76;
    let w78 = truexp_shl64(w77, truexp_w64(0x17u, 0x0u));
    let w79 = truexp_add64(w75, truexp_w64(0x1u, 0x0u));
    let w80 = truexp_shr64(w79, truexp_w64(0x1u, 0x0u));
    let w81 = truexp_add64(w78, w80);
    let w82 = truexp_add64(truexp_w64(0x7f800000u, 0x0u), truexp_w64(0x0u, 0x0u));
    let w83 = truexp_sub64(w81, w82);
    let w84 = truexp_sign64(w83);
    let w85 = truexp_choose64(w84, w81, w82);
    let w86 = truexp_w64(0x0u, 0x0u) & truexp_w64(0x80000000u, 0x0u);
    let w87 = w85 | w86;
    let w88 = w0 | truexp_w64(0x400000u, 0x0u);
    let w89 = truexp_choose64(w8, w88, w87);
    return w89.x;
}

fn truexp_integers_exp2_f32(x: u32) -> u32 {
    let w0 = truexp_w64(x, 0u);
    let w1 = w0 & truexp_w64(0x7fffffffu, 0x0u);
    let w2 = truexp_shr64(w1, truexp_w64(0x17u, 0x0u));
    let w3 = truexp_is_zero64(w2);
    let w4 = truexp_shl64(w0, truexp_w64(0x20u, 0x0u));
    let w5 = truexp_sign64(w4);
    let w6 = truexp_is_zero64(w1);
    let w7 = truexp_sub64(truexp_w64(0x7f800000u, 0x0u), w1);
    let w8 = truexp_sign64(w7);
    let w9 = truexp_sub64(w2, w3);
    let w10 = truexp_shl64(w1, truexp_w64(0x28u, 0x0u));
    let w11 = truexp_not64(w3);
    let w12 = truexp_w64(0x0u, 0x80000000u) & w11;
    let w13 = w10 | w12;
    let w14 = truexp_sub64(truexp_w64(0x89u, 0x0u), w9);
    let w15 = truexp_shr64(w13, w14);
    let w16 = truexp_sign64(w14);
    let w17 = w15 | w16;
    let w18 = truexp_is_zero64(w17);
    let w19 = truexp_not64(w6);
    let w20 = w18 & w19;
    let w21 = truexp_sub64(w17, w20);
    let w22 = truexp_mul_high64(w21, truexp_w64(0x0u, 0x40000000u));
    let w23 = truexp_shr64(w22, truexp_w64(0x2au, 0x0u));
    let w24 = truexp_add64(w23, truexp_w64(0x1u, 0x0u));
    let w25 = truexp_shr64(w24, truexp_w64(0x1u, 0x0u));
    let w26 = truexp_shl64(w21, truexp_w64(0x13u, 0x0u));
    let w27 = truexp_mul64(w25, truexp_w64(0x0u, 0x0u));
    let w28 = truexp_sub64(w26, w27);
    let w29 = truexp_mul_high64(w25, truexp_w64(0x0u, 0x0u));
    let w30 = truexp_sub64(w28, w29);
    let w31 = w25 ^ w5;
    let w32 = truexp_sub64(w31, w5);
    let w33 = truexp_sign64(w30);
    let w34 = w33 ^ w5;
    let w35 = w30 ^ w33;
    let w36 = truexp_sub64(w35, w33);
    let w37 = truexp_mul_high64(w36, truexp_w64(0xf473de6au, 0x2c5c85fdu));
    let w38 = truexp_shl64(w37, truexp_w64(0x2u, 0x0u));
    let w39 = truexp_shr64(w38, truexp_w64(0x8u, 0x0u));
    let w40 = truexp_mul_high64(w39, w39);
    let w41 = truexp_add64(truexp_w64(0x22222222u, 0x2222222u), truexp_w64(0x0u, 0x0u));
    let w42 = truexp_add64(truexp_w64(0xaaaaaaaau, 0xaaaaaaau), truexp_w64(0x0u, 0x0u));
    let w43 = truexp_mul_high64(w40, w41);
    let w44 = truexp_add64(truexp_w64(0xaaaaaaaau, 0x2aaaaaaau), w43);
    let w45 = truexp_mul_high64(w40, w42);
    let w46 = truexp_add64(truexp_w64(0x0u, 0x80000000u), w45);
    let w47 = truexp_mul_high64(w39, w44);
    let w48 = w47 ^ w34;
    let w49 = truexp_add64(w46, w48);
    let w50 = w38 ^ w34;
    let w51 = truexp_sub64(w50, w34);
    let w52 = truexp_mul_high64(w38, w49);
    let w53 = truexp_mul_high64(w38, w52);
    let w54 = truexp_shr64(w53, truexp_w64(0x8u, 0x0u));
    let w55 = truexp_add64(w51, w54);
    let w56 = truexp_table0[w32.x & 255u];
    let w57 = truexp_sign64(w32);
    let w58 = w32 ^ w57;
    let w59 = truexp_shr64(w58, truexp_w64(0x8u, 0x0u));
    let w60 = w59 ^ w57;
    let w61 = truexp_mul_high64(w56, w55);
    let w62 = truexp_sign64(w55);
    let w63 = w56 & w62;
    let w64 = truexp_sub64(w61, w63);
    let w65 = truexp_sign64(w64);
    let w66 = w64 ^ w65;
    let w67 = truexp_shr64(w66, truexp_w64(0x8u, 0x0u));
    let w68 = w67 ^ w65;
    let w69 = truexp_add64(w56, w68);
    let w70 = truexp_sub64(truexp_w64(0x7eu, 0x0u), w9);
    let w71 = truexp_sign64(w70);
    let w72 = truexp_w64(0x8u, 0x0u) & w71;
    let w73 = truexp_sub64(w69, w72);
    let w74 = truexp_leading_zeros64(w73);
    let w75 = truexp_add64(w60, truexp_w64(0x7fu, 0x0u));
    let w76 = truexp_sub64(w75, w74);
    let w77 = truexp_shl64(w73, w74);
    let w78 = truexp_sign64(w76);
    let w79 = w76 & w78;
    let w80 = truexp_sub64(truexp_w64(0x27u, 0x0u), w79);
    let w81 = truexp_shr64(w77, w80);
    let w82 = truexp_not64(w78);
    let w83 = w76 & w82;
    let w84 = truexp_shl64(w83, truexp_w64(0x17u, 0x0u));
    let w85 = truexp_add64(w81, truexp_w64(0x1u, 0x0u));
    let w86 = truexp_shr64(w85, truexp_w64(0x1u, 0x0u));
    let w87 = truexp_add64(w84, w86);
    let w88 = truexp_add64(truexp_w64(0x7f800000u, 0x0u), truexp_w64(0x0u, 0x0u));
    let w89 = truexp_sub64(w87, w88);
    let w90 = truexp_sign64(w89);
    let w91 = truexp_choose64(w90, w87, w88);
    let w92 = truexp_w64(0x0u, 0x0u) & truexp_w64(0x80000000u, 0x0u);
    let w93 = w91 | w92;
    let w94 = w0 | truexp_w64(0x400000u, 0x0u);
    let w95 = truexp_choose64(w8, w94, w93);
    return w95.x;
}

fn truexp_integers_exp10_f32(x: u32) -> u32 {
    let w0 = truexp_w64(x, 0u);
    let w1 = w0 & truexp_w64(0x7fffffffu, 0x0u);
    let w2 = truexp_shr64(w1, truexp_w64(0x17u, 0x0u));
    let w3 = truexp_is_zero64(w2);
    let w4 = truexp_shl64(w0, truexp_w64(0x20u, 0x0u));
    let w5 = truexp_sign64(w4);
    let w6 = truexp_is_zero64(w1);
    let w7 = truexp_sub64(truexp_w64(0x7f800000u, 0x0u), w1);
    let w8 = truexp_sign64(w7);
    let w9 = truexp_sub64(w2, w3);
    let w10 = truexp_shl64(w1, truexp_w64(0x28u, 0x0u));
    let w11 = truexp_not64(w3);
    let w12 = truexp_w64(0x0u, 0x80000000u) & w11;
    let w13 = w10 | w12;
    let w14 = truexp_sub64(truexp_w64(0x89u, 0x0u), w9);
    let w15 = truexp_shr64(w13, w14);
    let w16 = truexp_sign64(w14);
    let w17 = w15 | w16;
    let w18 = truexp_is_zero64(w17);
    let w19 = truexp_not64(w6);
    let w20 = w18 & w19;
    let w21 = truexp_sub64(w17, w20);
    let w22 = truexp_mul_high64(w21, truexp_w64(0xcd1b8afeu, 0xd49a784bu));
    let w23 = truexp_shr64(w22, truexp_w64(0x2au, 0x0u));
    let w24 = truexp_add64(w23, truexp_w64(0x1u, 0x0u));
    let w25 = truexp_shr64(w24, truexp_w64(0x1u, 0x0u));
    let w26 = truexp_shl64(w21, truexp_w64(0x13u, 0x0u));
    let w27 = truexp_mul64(w25, truexp_w64(0x7de7fbccu, 0x4d104d42u));
    let w28 = truexp_sub64(w26, w27);
    let w29 = truexp_mul_high64(w25, truexp_w64(0x5be48bcu, 0x47c4acd6u));
    let w30 = truexp_sub64(w28, w29);
    let w31 = w25 ^ w5;
    let w32 = truexp_sub64(w31, w5);
    let w33 = truexp_sign64(w30);
    let w34 = w33 ^ w5;
    let w35 = w30 ^ w33;
    let w36 = truexp_sub64(w35, w33);
    let w37 = truexp_mul_high64(w36, truexp_w64(0xaaa8ac16u, 0x935d8dddu));
    let w38 = truexp_shl64(w37, truexp_w64(0x2u, 0x0u));
    let w39 = truexp_shr64(w38, truexp_w64(0x8u, 0x0u));
    let w40 = truexp_mul_high64(w39, w39);
    let w41 = truexp_add64(truexp_w64(0x22222222u, 0x2222222u), truexp_w64(0x0u, 0x0u));
    let w42 = truexp_add64(truexp_w64(0xaaaaaaaau, 0xaaaaaaau), truexp_w64(0x0u, 0x0u));
    let w43 = truexp_mul_high64(w40, w41);
    let w44 = truexp_add64(truexp_w64(0xaaaaaaaau, 0x2aaaaaaau), w43);
    let w45 = truexp_mul_high64(w40, w42);
    let w46 = truexp_add64(truexp_w64(0x0u, 0x80000000u), w45);
    let w47 = truexp_mul_high64(w39, w44);
    let w48 = w47 ^ w34;
    let w49 = truexp_add64(w46, w48);
    let w50 = w38 ^ w34;
    let w51 = truexp_sub64(w50, w34);
    let w52 = truexp_mul_high64(w38, w49);
    let w53 = truexp_mul_high64(w38, w52);
    let w54 = truexp_shr64(w53, truexp_w64(0x8u, 0x0u));
    let w55 = truexp_add64(w51, w54);
    let w56 = truexp_table0[w32.x & 255u];
    let w57 = truexp_sign64(w32);
    let w58 = w32 ^ w57;
    let w59 = truexp_shr64(w58, truexp_w64(0x8u, 0x0u));
    let w60 = w59 ^ w57;
    let w61 = truexp_mul_high64(w56, w55);
    let w62 = truexp_sign64(w55);
    let w63 = w56 & w62;
    let w64 = truexp_sub64(w61, w63);
    let w65 = truexp_sign64(w64);
    let w66 = w64 ^ w65;
    let w67 = truexp_shr64(w66, truexp_w64(0x8u, 0x0u));
    let w68 = w67 ^ w65;
    let w69 = truexp_add64(w56, w68);
    let w70 = truexp_sub64(truexp_w64(0x7eu, 0x0u), w9);
    let w71 = truexp_sign64(w70);
    let w72 = truexp_w64(0x8u, 0x0u) & w71;
    let w73 = truexp_sub64(w69, w72);
    let w74 = truexp_leading_zeros64(w73);
    let w75 = truexp_add64(w60, truexp_w64(0x7fu, 0x0u));
    let w76 = truexp_sub64(w75, w74);
    let w77 = truexp_shl64(w73, w74);
    let w78 = truexp_sign64(w76);
    let w79 = w76 & w78;
    let w80 = truexp_sub64(truexp_w64(0x27u, 0x0u), w79);
    let w81 = truexp_shr64(w77, w80);
    let w82 = truexp_not64(w78);
    let w83 = w76 & w82;
    let w84 = truexp_shl64(w83, truexp_w64(0x17u, 0x0u));
    let w85 = truexp_add64(w81, truexp_w64(0x1u, 0x0u));
    let w86 = truexp_shr64(w85, truexp_w64(0x1u, 0x0u));
    let w87 = truexp_add64(w84, w86);
    let w88 = truexp_add64(truexp_w64(0x7f800000u, 0x0u), truexp_w64(0x0u, 0x0u));
    let w89 = truexp_sub64(w87, w88);
    let w90 = truexp_sign64(w89);
    let w91 = truexp_choose64(w90, w87, w88);
    let w92 = truexp_w64(0x0u, 0x0u) & truexp_w64(0x80000000u, 0x0u);
    let w93 = w91 | w92;
    let w94 = w0 | truexp_w64(0x400000u, 0x0u);
    let w95 = truexp_choose64(w8, w94, w93);
    return w95.x;
}

fn truexp_integers_expm1_f32(x: u32) -> u32 {
    let w0 = truexp_w64(x, 0u);
    let w1 = w0 & truexp_w64(0x7fffffffu, 0x0u);
    let w2 = truexp_shr64(w1, truexp_w64(0x17u, 0x0u));
    let w3 = truexp_is_zero64(w2);
    let w4 = truexp_shl64(w0, truexp_w64(0x20u, 0x0u));
    let w5 = truexp_sign64(w4);
    let w6 = truexp_is_zero64(w1);
    let w7 = truexp_sub64(truexp_w64(0x7f800000u, 0x0u), w1);
    let w8 = truexp_sign64(w7);
    let w9 = truexp_sub64(w2, w3);
    let w10 = truexp_shl64(w1, truexp_w64(0x28u, 0x0u));
    let w11 = truexp_not64(w3);
    let w12 = truexp_w64(0x0u, 0x80000000u) & w11;
    let w13 = w10 | w12;
    let w14 = truexp_sub64(truexp_w64(0x89u, 0x0u), w9);
    let w15 = truexp_shr64(w13, w14);
    let w16 = truexp_sign64(w14);
    let w17 = w15 | w16;
    let w18 = truexp_is_zero64(w17);
    let w19 = truexp_not64(w6);
    let w20 = w18 & w19;
    let w21 = truexp_sub64(w17, w20);
    let w22 = truexp_mul_high64(w21, truexp_w64(0xae0bf85du, 0x5c551d94u));
    let w23 = truexp_shr64(w22, truexp_w64(0x2au, 0x0u));
    let w24 = truexp_add64(w23, truexp_w64(0x1u, 0x0u));
    let w25 = truexp_shr64(w24, truexp_w64(0x1u, 0x0u));
    let w26 = truexp_shl64(w21, truexp_w64(0x13u, 0x0u));
    let w27 = truexp_mul64(w25, truexp_w64(0xd1cf79abu, 0xb17217f7u));
    let w28 = truexp_sub64(w26, w27);
    let w29 = truexp_mul_high64(w25, truexp_w64(0x3f2f6afu, 0xc9e3b398u));
    let w30 = truexp_sub64(w28, w29);
    let w31 = w25 ^ w5;
    let w32 = truexp_sub64(w31, w5);
    let w33 = truexp_sign64(w30);
    let w34 = w33 ^ w5;
    let w35 = w30 ^ w33;
    let w36 = truexp_sub64(w35, w33);
    let w37 = truexp_shr64(w36, truexp_w64(0x8u, 0x0u));
    let w38 = truexp_mul_high64(w37, w37);
    let w39 = truexp_add64(truexp_w64(0x22222222u, 0x2222222u), truexp_w64(0x0u, 0x0u));
    let w40 = truexp_add64(truexp_w64(0xaaaaaaaau, 0xaaaaaaau), truexp_w64(0x0u, 0x0u));
    let w41 = truexp_mul_high64(w38, w39);
    let w42 = truexp_add64(truexp_w64(0xaaaaaaaau, 0x2aaaaaaau), w41);
    let w43 = truexp_mul_high64(w38, w40);
    let w44 = truexp_add64(truexp_w64(0x0u, 0x80000000u), w43);
    let w45 = truexp_mul_high64(w37, w42);
    let w46 = w45 ^ w34;
    let w47 = truexp_add64(w44, w46);
    let w48 = w36 ^ w34;
    let w49 = truexp_sub64(w48, w34);
    let w50 = truexp_mul_high64(w36, w47);
    let w51 = truexp_mul_high64(w36, w50);
    let w52 = truexp_shr64(w51, truexp_w64(0x8u, 0x0u));
    let w53 = truexp_add64(w49, w52);
    let w54 = truexp_table0[w32.x & 255u];
    let w55 = truexp_sign64(w32);
    let w56 = w32 ^ w55;
    let w57 = truexp_shr64(w56, truexp_w64(0x8u, 0x0u));
    let w58 = w57 ^ w55;
    let w59 = truexp_mul_high64(w54, w53);
    let w60 = truexp_sign64(w53);
    let w61 = w54 & w60;
    let w62 = truexp_sub64(w59, w61);
    let w63 = truexp_sign64(w62);
    let w64 = w62 ^ w63;
    let w65 = truexp_shr64(w64, truexp_w64(0x8u, 0x0u));
    let w66 = w65 ^ w63;
    let w67 = truexp_add64(w54, w66);
    let w68 = truexp_shr64(truexp_w64(0x0u, 0x40000000u), w58);
    let w69 = truexp_sub64(w67, w68);
    let w70 = truexp_sub64(truexp_w64(0x0u, 0x0u), w58);
    let w71 = truexp_shr64(w67, w70);
    let w72 = truexp_not64(w71);
    let w73 = truexp_add64(truexp_w64(0x0u, 0x40000000u), w72);
    let w74 = truexp_sub64(w9, truexp_w64(0x7fu, 0x0u));
    let w75 = truexp_shr64(w13, truexp_w64(0x1u, 0x0u));
    let w76 = truexp_mul_high64(w13, w47);
    let w77 = truexp_mul_high64(w13, w76);
    let w78 = truexp_sub64(truexp_w64(0x0u, 0x0u), w74);
    let w79 = truexp_shr64(w77, w78);
    let w80 = w79 ^ w5;
    let w81 = truexp_add64(w75, w80);
    let w82 = truexp_is_zero64(w32);
    let w83 = truexp_choose64(w5, w73, w69);
    let w84 = truexp_choose64(w82, w81, w83);
    let w85 = truexp_not64(w5);
    let w86 = w58 & w85;
    let w87 = truexp_choose64(w82, w74, w86);
    let w88 = truexp_leading_zeros64(w84);
    let w89 = truexp_add64(w87, truexp_w64(0x7fu, 0x0u));
    let w90 = truexp_sub64(w89, w88);
    let w91 = truexp_shl64(w84, w88);
    let w92 = truexp_sign64(w90);
    let w93 = w90 & w92;
    let w94 = truexp_sub64(truexp_w64(0x27u, 0x0u), w93);
    let w95 = truexp_shr64(w91, w94);
    let w96 = truexp_not64(w92);
    let w97 = w90 & w96;
    let w98 = truexp_shl64(w97, truexp_w64(0x17u, 0x0u));
    let w99 = truexp_add64(w95, truexp_w64(0x1u, 0x0u));
    let w100 = truexp_shr64(w99, truexp_w64(0x1u, 0x0u));
    let w101 = truexp_add64(w98, w100);
    let w102 = truexp_add64(truexp_w64(0x7f800000u, 0x0u), truexp_w64(0x0u, 0x0u));
    let w103 = truexp_sub64(w101, w102);
    let w104 = truexp_sign64(w103);
    let w105 = truexp_choose64(w104, w101, w102);
    let w106 = w5 & truexp_w64(0x80000000u, 0x0u);
    let w107 = w105 | w106;
    let w108 = truexp_choose64(w6, w0, w107);
    let w109 = w0 | truexp_w64(0x400000u, 0x0u);
    let w110 = truexp_choose64(w8, w109, w108);
    return w110.x;
}

// e^x, correctly rounded.
fn truexp_inline_exp_f32(bits: u32) -> u32 {
    return truexp_integers_exp_f32(bits);
}

// 2^x, correctly rounded.
fn truexp_inline_exp2_f32(bits: u32) -> u32 {
    return truexp_integers_exp2_f32(bits);
}

// 10^x, correctly rounded.
fn truexp_inline_exp10_f32(bits: u32) -> u32 {
    return truexp_integers_exp10_f32(bits);
}

// e^x - 1, correctly rounded.
fn truexp_inline_expm1_f32(bits: u32) -> u32 {
    return truexp_integers_expm1_f32(bits);
}

