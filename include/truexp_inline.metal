/* truexp: correctly rounded exponentials, with the same bits on every machine.
 * Printed by `truexp emit`, from traces of the Rust kernels. Do not edit. MIT OR Apache-2.0.
 *
 * For Metal. The two pragmas hold for the rest of the file that includes this one. No result
 * depends on flush-to-zero. */
#ifndef TRUEXP_INLINE_METAL
#define TRUEXP_INLINE_METAL

#include <metal_stdlib>

#pragma METAL fp math_mode(safe)
#pragma METAL fp contract(off)

#define TRUEXP_INLINE static inline
#define TRUEXP_RARE static inline
#define TRUEXP_TABLE static constant
#define TRUEXP_U64(value) value##ul

typedef uint truexp_w32;
typedef ulong truexp_w64;

TRUEXP_INLINE truexp_w32 truexp_bits32(float x) { return as_type<uint>(x); }
TRUEXP_INLINE float truexp_float32(truexp_w32 bits) { return as_type<float>(bits); }
TRUEXP_INLINE float truexp_select32(int truth, float yes, float no) {
    return truexp_float32(truth ? truexp_bits32(yes) : truexp_bits32(no));
}
TRUEXP_INLINE truexp_w64 truexp_mul_high64(truexp_w64 a, truexp_w64 b) { return metal::mulhi(a, b); }
TRUEXP_INLINE truexp_w64 truexp_leading_zeros64(truexp_w64 a) { return metal::clz(a); }

/* Comparisons of patterns as signed integers. */
TRUEXP_INLINE int truexp_below32(truexp_w32 a, truexp_w32 b) { return (a ^ 0x80000000u) < (b ^ 0x80000000u); }
TRUEXP_INLINE int truexp_below64(truexp_w64 a, truexp_w64 b) {
    return (a ^ TRUEXP_U64(0x8000000000000000)) < (b ^ TRUEXP_U64(0x8000000000000000));
}

/* The integer path's words. A truth value is all ones or all zeros. */
TRUEXP_INLINE truexp_w64 truexp_not64(truexp_w64 a) { return ~a; }
TRUEXP_INLINE truexp_w64 truexp_shl64(truexp_w64 a, truexp_w64 by) { return by < 64 ? a << by : 0; }
TRUEXP_INLINE truexp_w64 truexp_shr64(truexp_w64 a, truexp_w64 by) { return by < 64 ? a >> by : 0; }
TRUEXP_INLINE truexp_w64 truexp_sign64(truexp_w64 a) { return 0 - (a >> 63); }
TRUEXP_INLINE truexp_w64 truexp_is_zero64(truexp_w64 a) { return 0 - (truexp_w64)(a == 0); }
TRUEXP_INLINE truexp_w64 truexp_choose64(truexp_w64 truth, truexp_w64 yes, truexp_w64 no) { return truth ? yes : no; }

TRUEXP_TABLE truexp_w64 truexp_table0[256] = {
    TRUEXP_U64(0x4000000000000000), TRUEXP_U64(0x402c6be96af2fb58), TRUEXP_U64(0x4058f6a7ecccd5b6),
    TRUEXP_U64(0x4085a050ec0a036a), TRUEXP_U64(0x40b268f9de0183b9), TRUEXP_U64(0x40df50b846ef302a),
    TRUEXP_U64(0x410c57a1b9fe12f5), TRUEXP_U64(0x41397dcbd952c4a6), TRUEXP_U64(0x4166c34c5615d0eb),
    TRUEXP_U64(0x41942838f07e22a3), TRUEXP_U64(0x41c1aca777db771b), TRUEXP_U64(0x41ef50adcaa0d899),
    TRUEXP_U64(0x421d1461d66f2023), TRUEXP_U64(0x424af7d9981f7e97), TRUEXP_U64(0x4278fb2b1bce0d14),
    TRUEXP_U64(0x42a71e6c7ce464ae), TRUEXP_U64(0x42d561b3e6243d8a), TRUEXP_U64(0x4303c51791b2154f),
    TRUEXP_U64(0x433248adc91fdd01), TRUEXP_U64(0x4360ec8ce577ae43), TRUEXP_U64(0x438fb0cb4f468808),
    TRUEXP_U64(0x43be957f7ea712b6), TRUEXP_U64(0x43ed9abffb4c6bc8), TRUEXP_U64(0x441cc0a35c8cf8ea),
    TRUEXP_U64(0x444c0740496d4293), TRUEXP_U64(0x447b6ead78aad635), TRUEXP_U64(0x44aaf701b0c72fee),
    TRUEXP_U64(0x44daa053c812abd1), TRUEXP_U64(0x450a6abaa4b77ecd), TRUEXP_U64(0x453a564d3cc4b723),
    TRUEXP_U64(0x456a632296394492), TRUEXP_U64(0x459a9151c70f0818), TRUEXP_U64(0x45cae0f1f545eb73),
    TRUEXP_U64(0x45fb521a56ef0042), TRUEXP_U64(0x462be4e23237a6ee), TRUEXP_U64(0x465c9960dd74bd4a),
    TRUEXP_U64(0x468d6fadbf2dd4f2), TRUEXP_U64(0x46be67e04e28717b), TRUEXP_U64(0x46ef821011734e6a),
    TRUEXP_U64(0x4720be54a071ad00), TRUEXP_U64(0x47521cc5a2e6a9e0), TRUEXP_U64(0x47839d7ad1009a90),
    TRUEXP_U64(0x47b5408bf36472e2), TRUEXP_U64(0x47e70610e3393240), TRUEXP_U64(0x4818ee218a3358ee),
    TRUEXP_U64(0x484af8d5e2a06535), TRUEXP_U64(0x487d2645f7725895), TRUEXP_U64(0x48af7689e44b44e9),
    TRUEXP_U64(0x48e1e9b9d588e19b), TRUEXP_U64(0x49147fee085028d6), TRUEXP_U64(0x4947393eca98fcd6),
    TRUEXP_U64(0x497a15c47b39d53e), TRUEXP_U64(0x49ad159789f37495), TRUEXP_U64(0x49e038d0777ca5e0),
    TRUEXP_U64(0x4a137f87d58e025b), TRUEXP_U64(0x4a46e9d646edbf69), TRUEXP_U64(0x4a7a77d47f7b84b0),
    TRUEXP_U64(0x4aae299b443c4a6a), TRUEXP_U64(0x4ae1ff436b663ff7), TRUEXP_U64(0x4b15f8e5dc6cbaaf),
    TRUEXP_U64(0x4b4a169b900c2d00), TRUEXP_U64(0x4b7e587d905625d1), TRUEXP_U64(0x4bb2bea4f8bd5847),
    TRUEXP_U64(0x4be7492af621abd5), TRUEXP_U64(0x4c1bf828c6dc54b7), TRUEXP_U64(0x4c50cbb7bacbf4ca),
    TRUEXP_U64(0x4c85c3f13360c4d4), TRUEXP_U64(0x4cbae0eea3a8c63b), TRUEXP_U64(0x4cf022c9905bfd32),
    TRUEXP_U64(0x4d25899b8fe8b365), TRUEXP_U64(0x4d5b157e4a7fc325), TRUEXP_U64(0x4d90c68b7a20eb1e),
    TRUEXP_U64(0x4dc69cdceaa72a9c), TRUEXP_U64(0x4dfc988c79d52660), TRUEXP_U64(0x4e32b9b417619616),
    TRUEXP_U64(0x4e69006dc503ba65), TRUEXP_U64(0x4e9f6cd3967fdba8), TRUEXP_U64(0x4ed5feffb1b3d154),
    TRUEXP_U64(0x4f0cb70c4ea39210), TRUEXP_U64(0x4f439513b785cc7f), TRUEXP_U64(0x4f7a993048d088d6),
    TRUEXP_U64(0x4fb1c37c7145d328), TRUEXP_U64(0x4fe91412b2006e82), TRUEXP_U64(0x50208b0d9e8090de),
    TRUEXP_U64(0x50582887dcb8a7e1), TRUEXP_U64(0x508fec9c251a267b), TRUEXP_U64(0x50c7d76542a25b71),
    TRUEXP_U64(0x50ffe8fe12e750c4), TRUEXP_U64(0x513821818624b40c), TRUEXP_U64(0x5170810a9f48c7cf),
    TRUEXP_U64(0x51a907b474015dc9), TRUEXP_U64(0x51e1b59a2cc8da3d), TRUEXP_U64(0x521a8ad704f3404f),
    TRUEXP_U64(0x525387864abb4762), TRUEXP_U64(0x528cabc35f4f799c), TRUEXP_U64(0x52c5f7a9b6df5b76),
    TRUEXP_U64(0x52ff6b54d8a89c75), TRUEXP_U64(0x533906e05f045105), TRUEXP_U64(0x5372ca67f774358e),
    TRUEXP_U64(0x53acb60762affaad), TRUEXP_U64(0x53e6c9da74b29ab4), TRUEXP_U64(0x542105fd14c7b868),
    TRUEXP_U64(0x545b6a8b3d990704), TRUEXP_U64(0x5495f7a0fd3bbb8d), TRUEXP_U64(0x54d0ad5a753e077c),
    TRUEXP_U64(0x550b8bd3dab49cbc), TRUEXP_U64(0x5546932976483b14), TRUEXP_U64(0x5581c377a44346f0),
    TRUEXP_U64(0x55bd1cdad49f699b), TRUEXP_U64(0x55f89f6f8b133af4), TRUEXP_U64(0x56344b525f1ff494),
    TRUEXP_U64(0x5670209ffc1f2e81), TRUEXP_U64(0x56ac1f752150a563), TRUEXP_U64(0x56e847eea1e80a48),
    TRUEXP_U64(0x57249a29651adc07), TRUEXP_U64(0x57611642662e4a32), TRUEXP_U64(0x579dbc56b48521ba),
    TRUEXP_U64(0x57da8c8373adc330), TRUEXP_U64(0x581786e5db7022c1), TRUEXP_U64(0x5854ab9b37dbd1e4),
    TRUEXP_U64(0x5891fac0e95612c7), TRUEXP_U64(0x58cf747464a7f584), TRUEXP_U64(0x590d18d3330c7f1d),
    TRUEXP_U64(0x594ae7faf23eda51), TRUEXP_U64(0x5988e20954889244), TRUEXP_U64(0x59c7071c20cfd70b),
    TRUEXP_U64(0x5a05575132a5cc20), TRUEXP_U64(0x5a43d2c67a54e0c0), TRUEXP_U64(0x5a827999fcef3242),
    TRUEXP_U64(0x5ac14be9d45cf868), TRUEXP_U64(0x5b0049d42f6afbb5), TRUEXP_U64(0x5b3f737751d915c7),
    TRUEXP_U64(0x5b7ec8f19468bbc8), TRUEXP_U64(0x5bbe4a6164eb92f4), TRUEXP_U64(0x5bfdf7e546520f3e),
    TRUEXP_U64(0x5c3dd19bd0ba1c19), TRUEXP_U64(0x5c7dd7a3b17dcf74), TRUEXP_U64(0x5cbe0a1bab4226df),
    TRUEXP_U64(0x5cfe69229605cef5), TRUEXP_U64(0x5d3ef4d75f2ff504), TRUEXP_U64(0x5d7fad59099f22fd),
    TRUEXP_U64(0x5dc092c6adb825b7), TRUEXP_U64(0x5e01a53f7974fd86), TRUEXP_U64(0x5e42e4e2b073d934),
    TRUEXP_U64(0x5e8451cfac061b5f), TRUEXP_U64(0x5ec5ec25db3f6a41), TRUEXP_U64(0x5f07b404c304c9f1),
    TRUEXP_U64(0x5f49a98bfe1bc11b), TRUEXP_U64(0x5f8bccdb3d398841), TRUEXP_U64(0x5fce1e124712437c),
    TRUEXP_U64(0x60109d50f86846d8), TRUEXP_U64(0x60534ab7441b6546), TRUEXP_U64(0x6096266533384a2b),
    TRUEXP_U64(0x60d9307ae507dd99), TRUEXP_U64(0x611c69188f1eb339), TRUEXP_U64(0x615fd05e7d6c83e4),
    TRUEXP_U64(0x61a3666d124bb203), TRUEXP_U64(0x61e72b64c690d8ae), TRUEXP_U64(0x622b1f66299a6599),
    TRUEXP_U64(0x626f4291e1603dd5), TRUEXP_U64(0x62b39508aa836d6e), TRUEXP_U64(0x62f816eb585de1ec),
    TRUEXP_U64(0x633cc85ad5122fbc), TRUEXP_U64(0x6381a978219b628e), TRUEXP_U64(0x63c6ba6455dcd8ae),
    TRUEXP_U64(0x640bfb40a0b22959), TRUEXP_U64(0x64516c2e47ff1622), TRUEXP_U64(0x64970d4ea8bf8765),
    TRUEXP_U64(0x64dcdec3371793d1), TRUEXP_U64(0x6522e0ad7e639311), TRUEXP_U64(0x6569132f21483ba6),
    TRUEXP_U64(0x65af7669d9c2cbe4), TRUEXP_U64(0x65f60a7f79393e2e), TRUEXP_U64(0x663ccf91e88a8872),
    TRUEXP_U64(0x6683c5c3281ee6e8), TRUEXP_U64(0x66caed354ff83222), TRUEXP_U64(0x6712460a8fc24071),
    TRUEXP_U64(0x6759d0652ee352ae), TRUEXP_U64(0x67a18c678c8c8c60), TRUEXP_U64(0x67e97a341fca775a),
    TRUEXP_U64(0x683199ed779592ca), TRUEXP_U64(0x6879ebb63ae2edc6), TRUEXP_U64(0x68c26fb128b4cd63),
    TRUEXP_U64(0x690b2601182b5e55), TRUEXP_U64(0x69540ec8f895722d), TRUEXP_U64(0x699d2a2bd181482a),
    TRUEXP_U64(0x69e6784cc2cd61bc), TRUEXP_U64(0x6a2ff94f04b962b0), TRUEXP_U64(0x6a79ad55e7f6fd0f),
    TRUEXP_U64(0x6ac39484d5bae8c4), TRUEXP_U64(0x6b0daeff4fcde703), TRUEXP_U64(0x6b57fce8f09dd17e),
    TRUEXP_U64(0x6ba27e656b4eb57a), TRUEXP_U64(0x6bed33988bcbfab4), TRUEXP_U64(0x6c381ca636d99642),
    TRUEXP_U64(0x6c8339b26a25494d), TRUEXP_U64(0x6cce8ae13c57ebda), TRUEXP_U64(0x6d1a1056dd26c382),
    TRUEXP_U64(0x6d65ca379564e638), TRUEXP_U64(0x6db1b8a7c714a92a), TRUEXP_U64(0x6dfddbcbed791baa),
    TRUEXP_U64(0x6e4a33c89d278e48), TRUEXP_U64(0x6e96c0c284192610), TRUEXP_U64(0x6ee382de69bc7bf8),
    TRUEXP_U64(0x6f307a412f074891), TRUEXP_U64(0x6f7da70fce881bf8), TRUEXP_U64(0x6fcb096f5c782210),
    TRUEXP_U64(0x7018a18506ccf313), TRUEXP_U64(0x70666f76154a7088), TRUEXP_U64(0x70b47367e994ae91),
    TRUEXP_U64(0x7102ad7fff41e9b4), TRUEXP_U64(0x71511de3ebec8912), TRUEXP_U64(0x719fc4b95f452d28),
    TRUEXP_U64(0x71eea2262324cb0c), TRUEXP_U64(0x723db6501b9ed446), TRUEXP_U64(0x728d015d47136b40),
    TRUEXP_U64(0x72dc8373be41a454), TRUEXP_U64(0x732c3cb9b459d38b), TRUEXP_U64(0x737c2d55770fe711),
    TRUEXP_U64(0x73cc556d6eadce5f), TRUEXP_U64(0x741cb5281e25ee34), TRUEXP_U64(0x746d4cac2325a155),
    TRUEXP_U64(0x74be1c203627c62b), TRUEXP_U64(0x750f23ab2a87593d), TRUEXP_U64(0x75606373ee921c97),
    TRUEXP_U64(0x75b1dba18b9b4c1f), TRUEXP_U64(0x76038c5b260e5eee), TRUEXP_U64(0x765575c7fd81d5a0),
    TRUEXP_U64(0x76a7980f6cca15c2), TRUEXP_U64(0x76f9f358ea0c5248), TRUEXP_U64(0x774c87cc06d1812d),
    TRUEXP_U64(0x779f559070195e35), TRUEXP_U64(0x77f25ccdee6d7ae5), TRUEXP_U64(0x78459dac65f45bb5),
    TRUEXP_U64(0x78991853d684a284), TRUEXP_U64(0x78ecccec5bb84660), TRUEXP_U64(0x7940bb9e2cffd89c),
    TRUEXP_U64(0x7994e4919db5d74e), TRUEXP_U64(0x79e947ef1d320d2d), TRUEXP_U64(0x7a3de5df36dcfeef),
    TRUEXP_U64(0x7a92be8a92436616), TRUEXP_U64(0x7ae7d219f329b948), TRUEXP_U64(0x7b3d20b6399fc236),
    TRUEXP_U64(0x7b92aa886214411c), TRUEXP_U64(0x7be86fb985689ddc), TRUEXP_U64(0x7c3e7072d904a6cd),
    TRUEXP_U64(0x7c94acddaeea5d3a), TRUEXP_U64(0x7ceb252375c9cf9a), TRUEXP_U64(0x7d41d96db915019d),
    TRUEXP_U64(0x7d98c9e62113e1fa), TRUEXP_U64(0x7deff6b672f84e24), TRUEXP_U64(0x7e47600890f223dd),
    TRUEXP_U64(0x7e9f06067a4360ba), TRUEXP_U64(0x7ef6e8da4b544f9a), TRUEXP_U64(0x7f4f08ae3dc7c425),
    TRUEXP_U64(0x7fa765aca88f6452),
};

TRUEXP_TABLE truexp_w32 truexp_table1[32][2] = {
    {0x3f800000u, 0x21800000u}, {0x3f82cd87u, 0xb34a3a0bu}, {0x3f85aac3u, 0x3346cb6au},
    {0x3f88980fu, 0xb36ed17fu}, {0x3f8b95c2u, 0xb24e0611u}, {0x3f8ea43au, 0xb3517ddau},
    {0x3f91c3d3u, 0x334b2481u}, {0x3f94f4f0u, 0xb31586deu}, {0x3f9837f0u, 0x33092801u},
    {0x3f9b8d3au, 0xb2e6f467u}, {0x3f9ef532u, 0x331b85f2u}, {0x3fa27043u, 0x3099b6f1u},
    {0x3fa5fed7u, 0xb3051aa9u}, {0x3fa9a15bu, 0xb2e2a0dbu}, {0x3fad583fu, 0xb2006c56u},
    {0x3fb123f6u, 0xb3365942u}, {0x3fb504f3u, 0x329302aeu}, {0x3fb8fbafu, 0x32c595dcu},
    {0x3fbd08a4u, 0xb302e5a2u}, {0x3fc12c4du, 0xb28e10a1u}, {0x3fc5672au, 0x31b3d0e5u},
    {0x3fc9b9beu, 0xb31a472bu}, {0x3fce248cu, 0x31d1daf2u}, {0x3fd2a81eu, 0xb305bf64u},
    {0x3fd744fdu, 0xb27ce183u}, {0x3fdbfbb8u, 0xb2f26443u}, {0x3fe0ccdfu, 0xb1b4b0dau},
    {0x3fe5b907u, 0xb1da8a8fu}, {0x3feac0c7u, 0xb1d290beu}, {0x3fefe4bau, 0xb2d5b899u},
    {0x3ff5257du, 0x31b0a147u}, {0x3ffa83b3u, 0xb2156afcu},
};

TRUEXP_TABLE truexp_w32 truexp_table3[8] = {
    0x3f80594eu, 0x3f8bf725u, 0x3f98a224u, 0x3fa672a7u, 0x3fb5833fu, 0x3fc5f0e4u, 0x3fd7db2eu,
    0x3feb6490u,
};

TRUEXP_TABLE truexp_w32 truexp_table4[8] = {
    0x3f80594eu, 0x3f7bf725u, 0x3f78a224u, 0x3f7672a7u, 0x3f75833fu, 0x3f75f0e4u, 0x3f77db2eu,
    0x3f7b6490u,
};

TRUEXP_TABLE truexp_w32 truexp_table5[4] = {
    0x3e2a947bu, 0x3e4adadeu, 0x3e713c8fu, 0x3e8f70abu,
};

TRUEXP_TABLE truexp_w32 truexp_table6[4] = {
    0x3e2a947bu, 0x3e2adadeu, 0x3e313c8fu, 0x3e2f70abu,
};

TRUEXP_TABLE truexp_w64 truexp_table7[256] = {
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x1),
    TRUEXP_U64(0x2), TRUEXP_U64(0x5), TRUEXP_U64(0xa),
    TRUEXP_U64(0x14), TRUEXP_U64(0x28), TRUEXP_U64(0x51),
    TRUEXP_U64(0xa2), TRUEXP_U64(0x145), TRUEXP_U64(0x28b),
    TRUEXP_U64(0x517), TRUEXP_U64(0xa2f), TRUEXP_U64(0x145f),
    TRUEXP_U64(0x28be), TRUEXP_U64(0x517c), TRUEXP_U64(0xa2f9),
    TRUEXP_U64(0x145f3), TRUEXP_U64(0x28be6), TRUEXP_U64(0x517cc),
    TRUEXP_U64(0xa2f98), TRUEXP_U64(0x145f30), TRUEXP_U64(0x28be60),
    TRUEXP_U64(0x517cc1), TRUEXP_U64(0xa2f983), TRUEXP_U64(0x145f306),
    TRUEXP_U64(0x28be60d), TRUEXP_U64(0x517cc1b), TRUEXP_U64(0xa2f9836),
    TRUEXP_U64(0x145f306d), TRUEXP_U64(0x28be60db), TRUEXP_U64(0x517cc1b7),
    TRUEXP_U64(0xa2f9836e), TRUEXP_U64(0x145f306dc), TRUEXP_U64(0x28be60db9),
    TRUEXP_U64(0x517cc1b72), TRUEXP_U64(0xa2f9836e4), TRUEXP_U64(0x145f306dc9),
    TRUEXP_U64(0x28be60db93), TRUEXP_U64(0x517cc1b727), TRUEXP_U64(0xa2f9836e4e),
    TRUEXP_U64(0x145f306dc9c), TRUEXP_U64(0x28be60db939), TRUEXP_U64(0x517cc1b7272),
    TRUEXP_U64(0xa2f9836e4e4), TRUEXP_U64(0x145f306dc9c8), TRUEXP_U64(0x28be60db9391),
    TRUEXP_U64(0x517cc1b72722), TRUEXP_U64(0xa2f9836e4e44), TRUEXP_U64(0x145f306dc9c88),
    TRUEXP_U64(0x28be60db93910), TRUEXP_U64(0x517cc1b727220), TRUEXP_U64(0xa2f9836e4e441),
    TRUEXP_U64(0x145f306dc9c882), TRUEXP_U64(0x28be60db939105), TRUEXP_U64(0x517cc1b727220a),
    TRUEXP_U64(0xa2f9836e4e4415), TRUEXP_U64(0x145f306dc9c882a), TRUEXP_U64(0x28be60db9391054),
    TRUEXP_U64(0x517cc1b727220a9), TRUEXP_U64(0xa2f9836e4e44152), TRUEXP_U64(0x145f306dc9c882a5),
    TRUEXP_U64(0x28be60db9391054a), TRUEXP_U64(0x517cc1b727220a94), TRUEXP_U64(0xa2f9836e4e441529),
    TRUEXP_U64(0x45f306dc9c882a53), TRUEXP_U64(0x8be60db9391054a7), TRUEXP_U64(0x17cc1b727220a94f),
    TRUEXP_U64(0x2f9836e4e441529f), TRUEXP_U64(0x5f306dc9c882a53f), TRUEXP_U64(0xbe60db9391054a7f),
    TRUEXP_U64(0x7cc1b727220a94fe), TRUEXP_U64(0xf9836e4e441529fc), TRUEXP_U64(0xf306dc9c882a53f8),
    TRUEXP_U64(0xe60db9391054a7f0), TRUEXP_U64(0xcc1b727220a94fe1), TRUEXP_U64(0x9836e4e441529fc2),
    TRUEXP_U64(0x306dc9c882a53f84), TRUEXP_U64(0x60db9391054a7f09), TRUEXP_U64(0xc1b727220a94fe13),
    TRUEXP_U64(0x836e4e441529fc27), TRUEXP_U64(0x6dc9c882a53f84e), TRUEXP_U64(0xdb9391054a7f09d),
    TRUEXP_U64(0x1b727220a94fe13a), TRUEXP_U64(0x36e4e441529fc275), TRUEXP_U64(0x6dc9c882a53f84ea),
    TRUEXP_U64(0xdb9391054a7f09d5), TRUEXP_U64(0xb727220a94fe13ab), TRUEXP_U64(0x6e4e441529fc2757),
    TRUEXP_U64(0xdc9c882a53f84eaf), TRUEXP_U64(0xb9391054a7f09d5f), TRUEXP_U64(0x727220a94fe13abe),
    TRUEXP_U64(0xe4e441529fc2757d), TRUEXP_U64(0xc9c882a53f84eafa), TRUEXP_U64(0x9391054a7f09d5f4),
    TRUEXP_U64(0x27220a94fe13abe8), TRUEXP_U64(0x4e441529fc2757d1), TRUEXP_U64(0x9c882a53f84eafa3),
    TRUEXP_U64(0x391054a7f09d5f47), TRUEXP_U64(0x7220a94fe13abe8f), TRUEXP_U64(0xe441529fc2757d1f),
    TRUEXP_U64(0xc882a53f84eafa3e), TRUEXP_U64(0x91054a7f09d5f47d), TRUEXP_U64(0x220a94fe13abe8fa),
    TRUEXP_U64(0x441529fc2757d1f5), TRUEXP_U64(0x882a53f84eafa3ea), TRUEXP_U64(0x1054a7f09d5f47d4),
    TRUEXP_U64(0x20a94fe13abe8fa9), TRUEXP_U64(0x41529fc2757d1f53), TRUEXP_U64(0x82a53f84eafa3ea6),
    TRUEXP_U64(0x54a7f09d5f47d4d), TRUEXP_U64(0xa94fe13abe8fa9a), TRUEXP_U64(0x1529fc2757d1f534),
    TRUEXP_U64(0x2a53f84eafa3ea69), TRUEXP_U64(0x54a7f09d5f47d4d3), TRUEXP_U64(0xa94fe13abe8fa9a6),
    TRUEXP_U64(0x529fc2757d1f534d), TRUEXP_U64(0xa53f84eafa3ea69b), TRUEXP_U64(0x4a7f09d5f47d4d37),
    TRUEXP_U64(0x94fe13abe8fa9a6e), TRUEXP_U64(0x29fc2757d1f534dd), TRUEXP_U64(0x53f84eafa3ea69bb),
    TRUEXP_U64(0xa7f09d5f47d4d377), TRUEXP_U64(0x4fe13abe8fa9a6ee), TRUEXP_U64(0x9fc2757d1f534ddc),
    TRUEXP_U64(0x3f84eafa3ea69bb8), TRUEXP_U64(0x7f09d5f47d4d3770), TRUEXP_U64(0xfe13abe8fa9a6ee0),
    TRUEXP_U64(0xfc2757d1f534ddc0), TRUEXP_U64(0xf84eafa3ea69bb81), TRUEXP_U64(0xf09d5f47d4d37703),
    TRUEXP_U64(0xe13abe8fa9a6ee06), TRUEXP_U64(0xc2757d1f534ddc0d), TRUEXP_U64(0x84eafa3ea69bb81b),
    TRUEXP_U64(0x9d5f47d4d377036), TRUEXP_U64(0x13abe8fa9a6ee06d), TRUEXP_U64(0x2757d1f534ddc0db),
    TRUEXP_U64(0x4eafa3ea69bb81b6), TRUEXP_U64(0x9d5f47d4d377036d), TRUEXP_U64(0x3abe8fa9a6ee06db),
    TRUEXP_U64(0x757d1f534ddc0db6), TRUEXP_U64(0xeafa3ea69bb81b6c), TRUEXP_U64(0xd5f47d4d377036d8),
    TRUEXP_U64(0xabe8fa9a6ee06db1), TRUEXP_U64(0x57d1f534ddc0db62), TRUEXP_U64(0xafa3ea69bb81b6c5),
    TRUEXP_U64(0x5f47d4d377036d8a), TRUEXP_U64(0xbe8fa9a6ee06db14), TRUEXP_U64(0x7d1f534ddc0db629),
    TRUEXP_U64(0xfa3ea69bb81b6c52), TRUEXP_U64(0xf47d4d377036d8a5), TRUEXP_U64(0xe8fa9a6ee06db14a),
    TRUEXP_U64(0xd1f534ddc0db6295), TRUEXP_U64(0xa3ea69bb81b6c52b), TRUEXP_U64(0x47d4d377036d8a56),
    TRUEXP_U64(0x8fa9a6ee06db14ac), TRUEXP_U64(0x1f534ddc0db62959), TRUEXP_U64(0x3ea69bb81b6c52b3),
    TRUEXP_U64(0x7d4d377036d8a566), TRUEXP_U64(0xfa9a6ee06db14acc), TRUEXP_U64(0xf534ddc0db629599),
    TRUEXP_U64(0xea69bb81b6c52b32), TRUEXP_U64(0xd4d377036d8a5664), TRUEXP_U64(0xa9a6ee06db14acc9),
    TRUEXP_U64(0x534ddc0db6295993), TRUEXP_U64(0xa69bb81b6c52b327), TRUEXP_U64(0x4d377036d8a5664f),
    TRUEXP_U64(0x9a6ee06db14acc9e),
};

TRUEXP_TABLE truexp_w64 truexp_table8[256] = {
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x0), TRUEXP_U64(0x0), TRUEXP_U64(0x0),
    TRUEXP_U64(0x1), TRUEXP_U64(0x1), TRUEXP_U64(0x3),
    TRUEXP_U64(0x5), TRUEXP_U64(0xa), TRUEXP_U64(0x14),
    TRUEXP_U64(0x29), TRUEXP_U64(0x51), TRUEXP_U64(0xa3),
    TRUEXP_U64(0x146), TRUEXP_U64(0x28c), TRUEXP_U64(0x518),
    TRUEXP_U64(0xa30), TRUEXP_U64(0x145f), TRUEXP_U64(0x28be),
    TRUEXP_U64(0x517d), TRUEXP_U64(0xa2fa), TRUEXP_U64(0x145f3),
    TRUEXP_U64(0x28be6), TRUEXP_U64(0x517cc), TRUEXP_U64(0xa2f98),
    TRUEXP_U64(0x145f30), TRUEXP_U64(0x28be61), TRUEXP_U64(0x517cc2),
    TRUEXP_U64(0xa2f983), TRUEXP_U64(0x145f307), TRUEXP_U64(0x28be60e),
    TRUEXP_U64(0x517cc1b), TRUEXP_U64(0xa2f9837), TRUEXP_U64(0x145f306e),
    TRUEXP_U64(0x28be60dc), TRUEXP_U64(0x517cc1b7), TRUEXP_U64(0xa2f9836e),
    TRUEXP_U64(0x145f306dd), TRUEXP_U64(0x28be60db9), TRUEXP_U64(0x517cc1b72),
    TRUEXP_U64(0xa2f9836e5), TRUEXP_U64(0x145f306dca), TRUEXP_U64(0x28be60db94),
    TRUEXP_U64(0x517cc1b727), TRUEXP_U64(0xa2f9836e4e), TRUEXP_U64(0x145f306dc9d),
    TRUEXP_U64(0x28be60db939), TRUEXP_U64(0x517cc1b7272), TRUEXP_U64(0xa2f9836e4e4),
    TRUEXP_U64(0x145f306dc9c9), TRUEXP_U64(0x28be60db9391), TRUEXP_U64(0x517cc1b72722),
    TRUEXP_U64(0xa2f9836e4e44), TRUEXP_U64(0x145f306dc9c88), TRUEXP_U64(0x28be60db93910),
    TRUEXP_U64(0x517cc1b727221), TRUEXP_U64(0xa2f9836e4e441), TRUEXP_U64(0x145f306dc9c883),
    TRUEXP_U64(0x28be60db939105), TRUEXP_U64(0x517cc1b727220b), TRUEXP_U64(0xa2f9836e4e4415),
    TRUEXP_U64(0x145f306dc9c882a), TRUEXP_U64(0x28be60db9391055), TRUEXP_U64(0x517cc1b727220a9),
    TRUEXP_U64(0xa2f9836e4e44153), TRUEXP_U64(0x145f306dc9c882a5), TRUEXP_U64(0x28be60db9391054a),
    TRUEXP_U64(0x517cc1b727220a95), TRUEXP_U64(0xa2f9836e4e44152a), TRUEXP_U64(0x45f306dc9c882a54),
    TRUEXP_U64(0x8be60db9391054a8), TRUEXP_U64(0x17cc1b727220a950), TRUEXP_U64(0x2f9836e4e44152a0),
    TRUEXP_U64(0x5f306dc9c882a540), TRUEXP_U64(0xbe60db9391054a7f), TRUEXP_U64(0x7cc1b727220a94fe),
    TRUEXP_U64(0xf9836e4e441529fc), TRUEXP_U64(0xf306dc9c882a53f8), TRUEXP_U64(0xe60db9391054a7f1),
    TRUEXP_U64(0xcc1b727220a94fe1), TRUEXP_U64(0x9836e4e441529fc2), TRUEXP_U64(0x306dc9c882a53f85),
    TRUEXP_U64(0x60db9391054a7f0a), TRUEXP_U64(0xc1b727220a94fe14), TRUEXP_U64(0x836e4e441529fc27),
    TRUEXP_U64(0x6dc9c882a53f84f), TRUEXP_U64(0xdb9391054a7f09d), TRUEXP_U64(0x1b727220a94fe13b),
    TRUEXP_U64(0x36e4e441529fc275), TRUEXP_U64(0x6dc9c882a53f84eb), TRUEXP_U64(0xdb9391054a7f09d6),
    TRUEXP_U64(0xb727220a94fe13ac), TRUEXP_U64(0x6e4e441529fc2758), TRUEXP_U64(0xdc9c882a53f84eb0),
    TRUEXP_U64(0xb9391054a7f09d5f), TRUEXP_U64(0x727220a94fe13abf), TRUEXP_U64(0xe4e441529fc2757d),
    TRUEXP_U64(0xc9c882a53f84eafa), TRUEXP_U64(0x9391054a7f09d5f4), TRUEXP_U64(0x27220a94fe13abe9),
    TRUEXP_U64(0x4e441529fc2757d2), TRUEXP_U64(0x9c882a53f84eafa4), TRUEXP_U64(0x391054a7f09d5f48),
    TRUEXP_U64(0x7220a94fe13abe90), TRUEXP_U64(0xe441529fc2757d1f), TRUEXP_U64(0xc882a53f84eafa3f),
    TRUEXP_U64(0x91054a7f09d5f47d), TRUEXP_U64(0x220a94fe13abe8fb), TRUEXP_U64(0x441529fc2757d1f5),
    TRUEXP_U64(0x882a53f84eafa3ea), TRUEXP_U64(0x1054a7f09d5f47d5), TRUEXP_U64(0x20a94fe13abe8faa),
    TRUEXP_U64(0x41529fc2757d1f53), TRUEXP_U64(0x82a53f84eafa3ea7), TRUEXP_U64(0x54a7f09d5f47d4d),
    TRUEXP_U64(0xa94fe13abe8fa9a), TRUEXP_U64(0x1529fc2757d1f535), TRUEXP_U64(0x2a53f84eafa3ea6a),
    TRUEXP_U64(0x54a7f09d5f47d4d3), TRUEXP_U64(0xa94fe13abe8fa9a7), TRUEXP_U64(0x529fc2757d1f534e),
    TRUEXP_U64(0xa53f84eafa3ea69c), TRUEXP_U64(0x4a7f09d5f47d4d37), TRUEXP_U64(0x94fe13abe8fa9a6f),
    TRUEXP_U64(0x29fc2757d1f534de), TRUEXP_U64(0x53f84eafa3ea69bc), TRUEXP_U64(0xa7f09d5f47d4d377),
    TRUEXP_U64(0x4fe13abe8fa9a6ee), TRUEXP_U64(0x9fc2757d1f534ddc), TRUEXP_U64(0x3f84eafa3ea69bb8),
    TRUEXP_U64(0x7f09d5f47d4d3770), TRUEXP_U64(0xfe13abe8fa9a6ee0), TRUEXP_U64(0xfc2757d1f534ddc1),
    TRUEXP_U64(0xf84eafa3ea69bb82), TRUEXP_U64(0xf09d5f47d4d37703), TRUEXP_U64(0xe13abe8fa9a6ee07),
    TRUEXP_U64(0xc2757d1f534ddc0e), TRUEXP_U64(0x84eafa3ea69bb81b), TRUEXP_U64(0x9d5f47d4d377037),
    TRUEXP_U64(0x13abe8fa9a6ee06e), TRUEXP_U64(0x2757d1f534ddc0db), TRUEXP_U64(0x4eafa3ea69bb81b7),
    TRUEXP_U64(0x9d5f47d4d377036e), TRUEXP_U64(0x3abe8fa9a6ee06db), TRUEXP_U64(0x757d1f534ddc0db6),
    TRUEXP_U64(0xeafa3ea69bb81b6c), TRUEXP_U64(0xd5f47d4d377036d9), TRUEXP_U64(0xabe8fa9a6ee06db1),
    TRUEXP_U64(0x57d1f534ddc0db63), TRUEXP_U64(0xafa3ea69bb81b6c5), TRUEXP_U64(0x5f47d4d377036d8a),
    TRUEXP_U64(0xbe8fa9a6ee06db15), TRUEXP_U64(0x7d1f534ddc0db629), TRUEXP_U64(0xfa3ea69bb81b6c53),
    TRUEXP_U64(0xf47d4d377036d8a5), TRUEXP_U64(0xe8fa9a6ee06db14b), TRUEXP_U64(0xd1f534ddc0db6296),
    TRUEXP_U64(0xa3ea69bb81b6c52b), TRUEXP_U64(0x47d4d377036d8a56), TRUEXP_U64(0x8fa9a6ee06db14ad),
    TRUEXP_U64(0x1f534ddc0db6295a), TRUEXP_U64(0x3ea69bb81b6c52b3), TRUEXP_U64(0x7d4d377036d8a566),
    TRUEXP_U64(0xfa9a6ee06db14acd), TRUEXP_U64(0xf534ddc0db629599), TRUEXP_U64(0xea69bb81b6c52b32),
    TRUEXP_U64(0xd4d377036d8a5665), TRUEXP_U64(0xa9a6ee06db14acca), TRUEXP_U64(0x534ddc0db6295994),
    TRUEXP_U64(0xa69bb81b6c52b328), TRUEXP_U64(0x4d377036d8a5664f), TRUEXP_U64(0x9a6ee06db14acc9e),
    TRUEXP_U64(0x34ddc0db6295993c), TRUEXP_U64(0x69bb81b6c52b3279), TRUEXP_U64(0xd377036d8a5664f1),
    TRUEXP_U64(0xa6ee06db14acc9e2), TRUEXP_U64(0x4ddc0db6295993c4), TRUEXP_U64(0x9bb81b6c52b32788),
    TRUEXP_U64(0x377036d8a5664f11), TRUEXP_U64(0x6ee06db14acc9e22), TRUEXP_U64(0xddc0db6295993c44),
    TRUEXP_U64(0xbb81b6c52b327887), TRUEXP_U64(0x77036d8a5664f10e), TRUEXP_U64(0xee06db14acc9e21d),
    TRUEXP_U64(0xdc0db6295993c439), TRUEXP_U64(0xb81b6c52b3278872), TRUEXP_U64(0x7036d8a5664f10e4),
    TRUEXP_U64(0xe06db14acc9e21c8), TRUEXP_U64(0xc0db6295993c4390), TRUEXP_U64(0x81b6c52b32788721),
    TRUEXP_U64(0x36d8a5664f10e41), TRUEXP_U64(0x6db14acc9e21c82), TRUEXP_U64(0xdb6295993c43904),
    TRUEXP_U64(0x1b6c52b327887208), TRUEXP_U64(0x36d8a5664f10e410), TRUEXP_U64(0x6db14acc9e21c821),
    TRUEXP_U64(0xdb6295993c439042), TRUEXP_U64(0xb6c52b3278872084), TRUEXP_U64(0x6d8a5664f10e4108),
    TRUEXP_U64(0xdb14acc9e21c8210), TRUEXP_U64(0xb6295993c4390420), TRUEXP_U64(0x6c52b32788720840),
    TRUEXP_U64(0xd8a5664f10e41080), TRUEXP_U64(0xb14acc9e21c820ff), TRUEXP_U64(0x6295993c439041fe),
    TRUEXP_U64(0xc52b3278872083fd), TRUEXP_U64(0x8a5664f10e4107f9), TRUEXP_U64(0x14acc9e21c820ff3),
    TRUEXP_U64(0x295993c439041fe5), TRUEXP_U64(0x52b3278872083fca), TRUEXP_U64(0xa5664f10e4107f94),
    TRUEXP_U64(0x4acc9e21c820ff29), TRUEXP_U64(0x95993c439041fe51), TRUEXP_U64(0x2b3278872083fca3),
    TRUEXP_U64(0x5664f10e4107f946), TRUEXP_U64(0xacc9e21c820ff28b), TRUEXP_U64(0x5993c439041fe516),
    TRUEXP_U64(0xb3278872083fca2c), TRUEXP_U64(0x664f10e4107f9459), TRUEXP_U64(0xcc9e21c820ff28b2),
    TRUEXP_U64(0x993c439041fe5164), TRUEXP_U64(0x3278872083fca2c7), TRUEXP_U64(0x64f10e4107f9458f),
    TRUEXP_U64(0xc9e21c820ff28b1d), TRUEXP_U64(0x93c439041fe5163b), TRUEXP_U64(0x278872083fca2c75),
    TRUEXP_U64(0x4f10e4107f9458eb), TRUEXP_U64(0x9e21c820ff28b1d6), TRUEXP_U64(0x3c439041fe5163ac),
    TRUEXP_U64(0x78872083fca2c758), TRUEXP_U64(0xf10e4107f9458eaf), TRUEXP_U64(0xe21c820ff28b1d5f),
    TRUEXP_U64(0xc439041fe5163abe), TRUEXP_U64(0x8872083fca2c757c), TRUEXP_U64(0x10e4107f9458eaf8),
    TRUEXP_U64(0x21c820ff28b1d5ef),
};

TRUEXP_TABLE truexp_w32 truexp_table9[4][2] = {
    {0x3f800000u, 0x80000000u}, {0x0u, 0x3f800000u}, {0xbf800000u, 0x0u},
    {0x0u, 0xbf800000u},
};

TRUEXP_TABLE truexp_w32 truexp_table10[4][2] = {
    {0x0u, 0x3f800000u}, {0xbf800000u, 0x0u}, {0x0u, 0xbf800000u}, {0x3f800000u, 0x0u},
};

/* The correctly rounded result's bits, from integers alone. */
TRUEXP_RARE truexp_w32 truexp_integers_exp_f32(truexp_w32 x) {
    const truexp_w64 w0 = x;
    const truexp_w64 w1 = w0 & TRUEXP_U64(0x7fffffff);
    const truexp_w64 w2 = truexp_shr64(w1, TRUEXP_U64(0x17));
    const truexp_w64 w3 = truexp_is_zero64(w2);
    const truexp_w64 w4 = truexp_shl64(w0, TRUEXP_U64(0x20));
    const truexp_w64 w5 = truexp_sign64(w4);
    const truexp_w64 w6 = truexp_is_zero64(w1);
    const truexp_w64 w7 = TRUEXP_U64(0x7f800000) - w1;
    const truexp_w64 w8 = truexp_sign64(w7);
    const truexp_w64 w9 = w2 - w3;
    const truexp_w64 w10 = truexp_shl64(w1, TRUEXP_U64(0x28));
    const truexp_w64 w11 = truexp_not64(w3);
    const truexp_w64 w12 = TRUEXP_U64(0x8000000000000000) & w11;
    const truexp_w64 w13 = w10 | w12;
    const truexp_w64 w14 = TRUEXP_U64(0x89) - w9;
    const truexp_w64 w15 = truexp_shr64(w13, w14);
    const truexp_w64 w16 = truexp_sign64(w14);
    const truexp_w64 w17 = w15 | w16;
    const truexp_w64 w18 = truexp_is_zero64(w17);
    const truexp_w64 w19 = truexp_not64(w6);
    const truexp_w64 w20 = w18 & w19;
    const truexp_w64 w21 = w17 - w20;
    const truexp_w64 w22 = truexp_mul_high64(w21, TRUEXP_U64(0x5c551d94ae0bf85d));
    const truexp_w64 w23 = truexp_shr64(w22, TRUEXP_U64(0x2a));
    const truexp_w64 w24 = w23 + TRUEXP_U64(0x1);
    const truexp_w64 w25 = truexp_shr64(w24, TRUEXP_U64(0x1));
    const truexp_w64 w26 = truexp_shl64(w21, TRUEXP_U64(0x13));
    const truexp_w64 w27 = w25 * TRUEXP_U64(0xb17217f7d1cf79ab);
    const truexp_w64 w28 = w26 - w27;
    const truexp_w64 w29 = truexp_mul_high64(w25, TRUEXP_U64(0xc9e3b39803f2f6af));
    const truexp_w64 w30 = w28 - w29;
    const truexp_w64 w31 = w25 ^ w5;
    const truexp_w64 w32 = w31 - w5;
    const truexp_w64 w33 = truexp_sign64(w30);
    const truexp_w64 w34 = w33 ^ w5;
    const truexp_w64 w35 = w30 ^ w33;
    const truexp_w64 w36 = w35 - w33;
    const truexp_w64 w37 = truexp_shr64(w36, TRUEXP_U64(0x8));
    const truexp_w64 w38 = truexp_mul_high64(w37, w37);
    const truexp_w64 w39 = TRUEXP_U64(0x222222222222222) + TRUEXP_U64(0x0);
    const truexp_w64 w40 = TRUEXP_U64(0xaaaaaaaaaaaaaaa) + TRUEXP_U64(0x0);
    const truexp_w64 w41 = truexp_mul_high64(w38, w39);
    const truexp_w64 w42 = TRUEXP_U64(0x2aaaaaaaaaaaaaaa) + w41;
    const truexp_w64 w43 = truexp_mul_high64(w38, w40);
    const truexp_w64 w44 = TRUEXP_U64(0x8000000000000000) + w43;
    const truexp_w64 w45 = truexp_mul_high64(w37, w42);
    const truexp_w64 w46 = w45 ^ w34;
    const truexp_w64 w47 = w44 + w46;
    const truexp_w64 w48 = w36 ^ w34;
    const truexp_w64 w49 = w48 - w34;
    const truexp_w64 w50 = truexp_mul_high64(w36, w47);
    const truexp_w64 w51 = truexp_mul_high64(w36, w50);
    const truexp_w64 w52 = truexp_shr64(w51, TRUEXP_U64(0x8));
    const truexp_w64 w53 = w49 + w52;
    const truexp_w64 w54 = truexp_table0[w32 & 255u];
    const truexp_w64 w55 = truexp_sign64(w32);
    const truexp_w64 w56 = w32 ^ w55;
    const truexp_w64 w57 = truexp_shr64(w56, TRUEXP_U64(0x8));
    const truexp_w64 w58 = w57 ^ w55;
    const truexp_w64 w59 = truexp_mul_high64(w54, w53);
    const truexp_w64 w60 = truexp_sign64(w53);
    const truexp_w64 w61 = w54 & w60;
    const truexp_w64 w62 = w59 - w61;
    const truexp_w64 w63 = truexp_sign64(w62);
    const truexp_w64 w64 = w62 ^ w63;
    const truexp_w64 w65 = truexp_shr64(w64, TRUEXP_U64(0x8));
    const truexp_w64 w66 = w65 ^ w63;
    const truexp_w64 w67 = w54 + w66;
    const truexp_w64 w68 = truexp_leading_zeros64(w67);
    const truexp_w64 w69 = w58 + TRUEXP_U64(0x7f);
    const truexp_w64 w70 = w69 - w68;
    const truexp_w64 w71 = truexp_shl64(w67, w68);
    const truexp_w64 w72 = truexp_sign64(w70);
    const truexp_w64 w73 = w70 & w72;
    const truexp_w64 w74 = TRUEXP_U64(0x27) - w73;
    const truexp_w64 w75 = truexp_shr64(w71, w74);
    const truexp_w64 w76 = truexp_not64(w72);
    const truexp_w64 w77 = w70 & w76;
    const truexp_w64 w78 = truexp_shl64(w77, TRUEXP_U64(0x17));
    const truexp_w64 w79 = w75 + TRUEXP_U64(0x1);
    const truexp_w64 w80 = truexp_shr64(w79, TRUEXP_U64(0x1));
    const truexp_w64 w81 = w78 + w80;
    const truexp_w64 w82 = TRUEXP_U64(0x7f800000) + TRUEXP_U64(0x0);
    const truexp_w64 w83 = w81 - w82;
    const truexp_w64 w84 = truexp_sign64(w83);
    const truexp_w64 w85 = truexp_choose64(w84, w81, w82);
    const truexp_w64 w86 = TRUEXP_U64(0x0) & TRUEXP_U64(0x80000000);
    const truexp_w64 w87 = w85 | w86;
    const truexp_w64 w88 = w0 | TRUEXP_U64(0x400000);
    const truexp_w64 w89 = truexp_choose64(w8, w88, w87);
    return (truexp_w32)w89;
}

/* The correctly rounded result's bits, from integers alone. */
TRUEXP_RARE truexp_w32 truexp_integers_exp2_f32(truexp_w32 x) {
    const truexp_w64 w0 = x;
    const truexp_w64 w1 = w0 & TRUEXP_U64(0x7fffffff);
    const truexp_w64 w2 = truexp_shr64(w1, TRUEXP_U64(0x17));
    const truexp_w64 w3 = truexp_is_zero64(w2);
    const truexp_w64 w4 = truexp_shl64(w0, TRUEXP_U64(0x20));
    const truexp_w64 w5 = truexp_sign64(w4);
    const truexp_w64 w6 = truexp_is_zero64(w1);
    const truexp_w64 w7 = TRUEXP_U64(0x7f800000) - w1;
    const truexp_w64 w8 = truexp_sign64(w7);
    const truexp_w64 w9 = w2 - w3;
    const truexp_w64 w10 = truexp_shl64(w1, TRUEXP_U64(0x28));
    const truexp_w64 w11 = truexp_not64(w3);
    const truexp_w64 w12 = TRUEXP_U64(0x8000000000000000) & w11;
    const truexp_w64 w13 = w10 | w12;
    const truexp_w64 w14 = TRUEXP_U64(0x89) - w9;
    const truexp_w64 w15 = truexp_shr64(w13, w14);
    const truexp_w64 w16 = truexp_sign64(w14);
    const truexp_w64 w17 = w15 | w16;
    const truexp_w64 w18 = truexp_is_zero64(w17);
    const truexp_w64 w19 = truexp_not64(w6);
    const truexp_w64 w20 = w18 & w19;
    const truexp_w64 w21 = w17 - w20;
    const truexp_w64 w22 = truexp_mul_high64(w21, TRUEXP_U64(0x4000000000000000));
    const truexp_w64 w23 = truexp_shr64(w22, TRUEXP_U64(0x2a));
    const truexp_w64 w24 = w23 + TRUEXP_U64(0x1);
    const truexp_w64 w25 = truexp_shr64(w24, TRUEXP_U64(0x1));
    const truexp_w64 w26 = truexp_shl64(w21, TRUEXP_U64(0x13));
    const truexp_w64 w27 = w25 * TRUEXP_U64(0x0);
    const truexp_w64 w28 = w26 - w27;
    const truexp_w64 w29 = truexp_mul_high64(w25, TRUEXP_U64(0x0));
    const truexp_w64 w30 = w28 - w29;
    const truexp_w64 w31 = w25 ^ w5;
    const truexp_w64 w32 = w31 - w5;
    const truexp_w64 w33 = truexp_sign64(w30);
    const truexp_w64 w34 = w33 ^ w5;
    const truexp_w64 w35 = w30 ^ w33;
    const truexp_w64 w36 = w35 - w33;
    const truexp_w64 w37 = truexp_mul_high64(w36, TRUEXP_U64(0x2c5c85fdf473de6a));
    const truexp_w64 w38 = truexp_shl64(w37, TRUEXP_U64(0x2));
    const truexp_w64 w39 = truexp_shr64(w38, TRUEXP_U64(0x8));
    const truexp_w64 w40 = truexp_mul_high64(w39, w39);
    const truexp_w64 w41 = TRUEXP_U64(0x222222222222222) + TRUEXP_U64(0x0);
    const truexp_w64 w42 = TRUEXP_U64(0xaaaaaaaaaaaaaaa) + TRUEXP_U64(0x0);
    const truexp_w64 w43 = truexp_mul_high64(w40, w41);
    const truexp_w64 w44 = TRUEXP_U64(0x2aaaaaaaaaaaaaaa) + w43;
    const truexp_w64 w45 = truexp_mul_high64(w40, w42);
    const truexp_w64 w46 = TRUEXP_U64(0x8000000000000000) + w45;
    const truexp_w64 w47 = truexp_mul_high64(w39, w44);
    const truexp_w64 w48 = w47 ^ w34;
    const truexp_w64 w49 = w46 + w48;
    const truexp_w64 w50 = w38 ^ w34;
    const truexp_w64 w51 = w50 - w34;
    const truexp_w64 w52 = truexp_mul_high64(w38, w49);
    const truexp_w64 w53 = truexp_mul_high64(w38, w52);
    const truexp_w64 w54 = truexp_shr64(w53, TRUEXP_U64(0x8));
    const truexp_w64 w55 = w51 + w54;
    const truexp_w64 w56 = truexp_table0[w32 & 255u];
    const truexp_w64 w57 = truexp_sign64(w32);
    const truexp_w64 w58 = w32 ^ w57;
    const truexp_w64 w59 = truexp_shr64(w58, TRUEXP_U64(0x8));
    const truexp_w64 w60 = w59 ^ w57;
    const truexp_w64 w61 = truexp_mul_high64(w56, w55);
    const truexp_w64 w62 = truexp_sign64(w55);
    const truexp_w64 w63 = w56 & w62;
    const truexp_w64 w64 = w61 - w63;
    const truexp_w64 w65 = truexp_sign64(w64);
    const truexp_w64 w66 = w64 ^ w65;
    const truexp_w64 w67 = truexp_shr64(w66, TRUEXP_U64(0x8));
    const truexp_w64 w68 = w67 ^ w65;
    const truexp_w64 w69 = w56 + w68;
    const truexp_w64 w70 = TRUEXP_U64(0x7e) - w9;
    const truexp_w64 w71 = truexp_sign64(w70);
    const truexp_w64 w72 = TRUEXP_U64(0x8) & w71;
    const truexp_w64 w73 = w69 - w72;
    const truexp_w64 w74 = truexp_leading_zeros64(w73);
    const truexp_w64 w75 = w60 + TRUEXP_U64(0x7f);
    const truexp_w64 w76 = w75 - w74;
    const truexp_w64 w77 = truexp_shl64(w73, w74);
    const truexp_w64 w78 = truexp_sign64(w76);
    const truexp_w64 w79 = w76 & w78;
    const truexp_w64 w80 = TRUEXP_U64(0x27) - w79;
    const truexp_w64 w81 = truexp_shr64(w77, w80);
    const truexp_w64 w82 = truexp_not64(w78);
    const truexp_w64 w83 = w76 & w82;
    const truexp_w64 w84 = truexp_shl64(w83, TRUEXP_U64(0x17));
    const truexp_w64 w85 = w81 + TRUEXP_U64(0x1);
    const truexp_w64 w86 = truexp_shr64(w85, TRUEXP_U64(0x1));
    const truexp_w64 w87 = w84 + w86;
    const truexp_w64 w88 = TRUEXP_U64(0x7f800000) + TRUEXP_U64(0x0);
    const truexp_w64 w89 = w87 - w88;
    const truexp_w64 w90 = truexp_sign64(w89);
    const truexp_w64 w91 = truexp_choose64(w90, w87, w88);
    const truexp_w64 w92 = TRUEXP_U64(0x0) & TRUEXP_U64(0x80000000);
    const truexp_w64 w93 = w91 | w92;
    const truexp_w64 w94 = w0 | TRUEXP_U64(0x400000);
    const truexp_w64 w95 = truexp_choose64(w8, w94, w93);
    return (truexp_w32)w95;
}

/* The correctly rounded result's bits, from integers alone. */
TRUEXP_RARE truexp_w32 truexp_integers_exp10_f32(truexp_w32 x) {
    const truexp_w64 w0 = x;
    const truexp_w64 w1 = w0 & TRUEXP_U64(0x7fffffff);
    const truexp_w64 w2 = truexp_shr64(w1, TRUEXP_U64(0x17));
    const truexp_w64 w3 = truexp_is_zero64(w2);
    const truexp_w64 w4 = truexp_shl64(w0, TRUEXP_U64(0x20));
    const truexp_w64 w5 = truexp_sign64(w4);
    const truexp_w64 w6 = truexp_is_zero64(w1);
    const truexp_w64 w7 = TRUEXP_U64(0x7f800000) - w1;
    const truexp_w64 w8 = truexp_sign64(w7);
    const truexp_w64 w9 = w2 - w3;
    const truexp_w64 w10 = truexp_shl64(w1, TRUEXP_U64(0x28));
    const truexp_w64 w11 = truexp_not64(w3);
    const truexp_w64 w12 = TRUEXP_U64(0x8000000000000000) & w11;
    const truexp_w64 w13 = w10 | w12;
    const truexp_w64 w14 = TRUEXP_U64(0x89) - w9;
    const truexp_w64 w15 = truexp_shr64(w13, w14);
    const truexp_w64 w16 = truexp_sign64(w14);
    const truexp_w64 w17 = w15 | w16;
    const truexp_w64 w18 = truexp_is_zero64(w17);
    const truexp_w64 w19 = truexp_not64(w6);
    const truexp_w64 w20 = w18 & w19;
    const truexp_w64 w21 = w17 - w20;
    const truexp_w64 w22 = truexp_mul_high64(w21, TRUEXP_U64(0xd49a784bcd1b8afe));
    const truexp_w64 w23 = truexp_shr64(w22, TRUEXP_U64(0x2a));
    const truexp_w64 w24 = w23 + TRUEXP_U64(0x1);
    const truexp_w64 w25 = truexp_shr64(w24, TRUEXP_U64(0x1));
    const truexp_w64 w26 = truexp_shl64(w21, TRUEXP_U64(0x13));
    const truexp_w64 w27 = w25 * TRUEXP_U64(0x4d104d427de7fbcc);
    const truexp_w64 w28 = w26 - w27;
    const truexp_w64 w29 = truexp_mul_high64(w25, TRUEXP_U64(0x47c4acd605be48bc));
    const truexp_w64 w30 = w28 - w29;
    const truexp_w64 w31 = w25 ^ w5;
    const truexp_w64 w32 = w31 - w5;
    const truexp_w64 w33 = truexp_sign64(w30);
    const truexp_w64 w34 = w33 ^ w5;
    const truexp_w64 w35 = w30 ^ w33;
    const truexp_w64 w36 = w35 - w33;
    const truexp_w64 w37 = truexp_mul_high64(w36, TRUEXP_U64(0x935d8dddaaa8ac16));
    const truexp_w64 w38 = truexp_shl64(w37, TRUEXP_U64(0x2));
    const truexp_w64 w39 = truexp_shr64(w38, TRUEXP_U64(0x8));
    const truexp_w64 w40 = truexp_mul_high64(w39, w39);
    const truexp_w64 w41 = TRUEXP_U64(0x222222222222222) + TRUEXP_U64(0x0);
    const truexp_w64 w42 = TRUEXP_U64(0xaaaaaaaaaaaaaaa) + TRUEXP_U64(0x0);
    const truexp_w64 w43 = truexp_mul_high64(w40, w41);
    const truexp_w64 w44 = TRUEXP_U64(0x2aaaaaaaaaaaaaaa) + w43;
    const truexp_w64 w45 = truexp_mul_high64(w40, w42);
    const truexp_w64 w46 = TRUEXP_U64(0x8000000000000000) + w45;
    const truexp_w64 w47 = truexp_mul_high64(w39, w44);
    const truexp_w64 w48 = w47 ^ w34;
    const truexp_w64 w49 = w46 + w48;
    const truexp_w64 w50 = w38 ^ w34;
    const truexp_w64 w51 = w50 - w34;
    const truexp_w64 w52 = truexp_mul_high64(w38, w49);
    const truexp_w64 w53 = truexp_mul_high64(w38, w52);
    const truexp_w64 w54 = truexp_shr64(w53, TRUEXP_U64(0x8));
    const truexp_w64 w55 = w51 + w54;
    const truexp_w64 w56 = truexp_table0[w32 & 255u];
    const truexp_w64 w57 = truexp_sign64(w32);
    const truexp_w64 w58 = w32 ^ w57;
    const truexp_w64 w59 = truexp_shr64(w58, TRUEXP_U64(0x8));
    const truexp_w64 w60 = w59 ^ w57;
    const truexp_w64 w61 = truexp_mul_high64(w56, w55);
    const truexp_w64 w62 = truexp_sign64(w55);
    const truexp_w64 w63 = w56 & w62;
    const truexp_w64 w64 = w61 - w63;
    const truexp_w64 w65 = truexp_sign64(w64);
    const truexp_w64 w66 = w64 ^ w65;
    const truexp_w64 w67 = truexp_shr64(w66, TRUEXP_U64(0x8));
    const truexp_w64 w68 = w67 ^ w65;
    const truexp_w64 w69 = w56 + w68;
    const truexp_w64 w70 = TRUEXP_U64(0x7e) - w9;
    const truexp_w64 w71 = truexp_sign64(w70);
    const truexp_w64 w72 = TRUEXP_U64(0x8) & w71;
    const truexp_w64 w73 = w69 - w72;
    const truexp_w64 w74 = truexp_leading_zeros64(w73);
    const truexp_w64 w75 = w60 + TRUEXP_U64(0x7f);
    const truexp_w64 w76 = w75 - w74;
    const truexp_w64 w77 = truexp_shl64(w73, w74);
    const truexp_w64 w78 = truexp_sign64(w76);
    const truexp_w64 w79 = w76 & w78;
    const truexp_w64 w80 = TRUEXP_U64(0x27) - w79;
    const truexp_w64 w81 = truexp_shr64(w77, w80);
    const truexp_w64 w82 = truexp_not64(w78);
    const truexp_w64 w83 = w76 & w82;
    const truexp_w64 w84 = truexp_shl64(w83, TRUEXP_U64(0x17));
    const truexp_w64 w85 = w81 + TRUEXP_U64(0x1);
    const truexp_w64 w86 = truexp_shr64(w85, TRUEXP_U64(0x1));
    const truexp_w64 w87 = w84 + w86;
    const truexp_w64 w88 = TRUEXP_U64(0x7f800000) + TRUEXP_U64(0x0);
    const truexp_w64 w89 = w87 - w88;
    const truexp_w64 w90 = truexp_sign64(w89);
    const truexp_w64 w91 = truexp_choose64(w90, w87, w88);
    const truexp_w64 w92 = TRUEXP_U64(0x0) & TRUEXP_U64(0x80000000);
    const truexp_w64 w93 = w91 | w92;
    const truexp_w64 w94 = w0 | TRUEXP_U64(0x400000);
    const truexp_w64 w95 = truexp_choose64(w8, w94, w93);
    return (truexp_w32)w95;
}

/* The correctly rounded result's bits, from integers alone. */
TRUEXP_RARE truexp_w32 truexp_integers_expm1_f32(truexp_w32 x) {
    const truexp_w64 w0 = x;
    const truexp_w64 w1 = w0 & TRUEXP_U64(0x7fffffff);
    const truexp_w64 w2 = truexp_shr64(w1, TRUEXP_U64(0x17));
    const truexp_w64 w3 = truexp_is_zero64(w2);
    const truexp_w64 w4 = truexp_shl64(w0, TRUEXP_U64(0x20));
    const truexp_w64 w5 = truexp_sign64(w4);
    const truexp_w64 w6 = truexp_is_zero64(w1);
    const truexp_w64 w7 = TRUEXP_U64(0x7f800000) - w1;
    const truexp_w64 w8 = truexp_sign64(w7);
    const truexp_w64 w9 = w2 - w3;
    const truexp_w64 w10 = truexp_shl64(w1, TRUEXP_U64(0x28));
    const truexp_w64 w11 = truexp_not64(w3);
    const truexp_w64 w12 = TRUEXP_U64(0x8000000000000000) & w11;
    const truexp_w64 w13 = w10 | w12;
    const truexp_w64 w14 = TRUEXP_U64(0x89) - w9;
    const truexp_w64 w15 = truexp_shr64(w13, w14);
    const truexp_w64 w16 = truexp_sign64(w14);
    const truexp_w64 w17 = w15 | w16;
    const truexp_w64 w18 = truexp_is_zero64(w17);
    const truexp_w64 w19 = truexp_not64(w6);
    const truexp_w64 w20 = w18 & w19;
    const truexp_w64 w21 = w17 - w20;
    const truexp_w64 w22 = truexp_mul_high64(w21, TRUEXP_U64(0x5c551d94ae0bf85d));
    const truexp_w64 w23 = truexp_shr64(w22, TRUEXP_U64(0x2a));
    const truexp_w64 w24 = w23 + TRUEXP_U64(0x1);
    const truexp_w64 w25 = truexp_shr64(w24, TRUEXP_U64(0x1));
    const truexp_w64 w26 = truexp_shl64(w21, TRUEXP_U64(0x13));
    const truexp_w64 w27 = w25 * TRUEXP_U64(0xb17217f7d1cf79ab);
    const truexp_w64 w28 = w26 - w27;
    const truexp_w64 w29 = truexp_mul_high64(w25, TRUEXP_U64(0xc9e3b39803f2f6af));
    const truexp_w64 w30 = w28 - w29;
    const truexp_w64 w31 = w25 ^ w5;
    const truexp_w64 w32 = w31 - w5;
    const truexp_w64 w33 = truexp_sign64(w30);
    const truexp_w64 w34 = w33 ^ w5;
    const truexp_w64 w35 = w30 ^ w33;
    const truexp_w64 w36 = w35 - w33;
    const truexp_w64 w37 = truexp_shr64(w36, TRUEXP_U64(0x8));
    const truexp_w64 w38 = truexp_mul_high64(w37, w37);
    const truexp_w64 w39 = TRUEXP_U64(0x222222222222222) + TRUEXP_U64(0x0);
    const truexp_w64 w40 = TRUEXP_U64(0xaaaaaaaaaaaaaaa) + TRUEXP_U64(0x0);
    const truexp_w64 w41 = truexp_mul_high64(w38, w39);
    const truexp_w64 w42 = TRUEXP_U64(0x2aaaaaaaaaaaaaaa) + w41;
    const truexp_w64 w43 = truexp_mul_high64(w38, w40);
    const truexp_w64 w44 = TRUEXP_U64(0x8000000000000000) + w43;
    const truexp_w64 w45 = truexp_mul_high64(w37, w42);
    const truexp_w64 w46 = w45 ^ w34;
    const truexp_w64 w47 = w44 + w46;
    const truexp_w64 w48 = w36 ^ w34;
    const truexp_w64 w49 = w48 - w34;
    const truexp_w64 w50 = truexp_mul_high64(w36, w47);
    const truexp_w64 w51 = truexp_mul_high64(w36, w50);
    const truexp_w64 w52 = truexp_shr64(w51, TRUEXP_U64(0x8));
    const truexp_w64 w53 = w49 + w52;
    const truexp_w64 w54 = truexp_table0[w32 & 255u];
    const truexp_w64 w55 = truexp_sign64(w32);
    const truexp_w64 w56 = w32 ^ w55;
    const truexp_w64 w57 = truexp_shr64(w56, TRUEXP_U64(0x8));
    const truexp_w64 w58 = w57 ^ w55;
    const truexp_w64 w59 = truexp_mul_high64(w54, w53);
    const truexp_w64 w60 = truexp_sign64(w53);
    const truexp_w64 w61 = w54 & w60;
    const truexp_w64 w62 = w59 - w61;
    const truexp_w64 w63 = truexp_sign64(w62);
    const truexp_w64 w64 = w62 ^ w63;
    const truexp_w64 w65 = truexp_shr64(w64, TRUEXP_U64(0x8));
    const truexp_w64 w66 = w65 ^ w63;
    const truexp_w64 w67 = w54 + w66;
    const truexp_w64 w68 = truexp_shr64(TRUEXP_U64(0x4000000000000000), w58);
    const truexp_w64 w69 = w67 - w68;
    const truexp_w64 w70 = TRUEXP_U64(0x0) - w58;
    const truexp_w64 w71 = truexp_shr64(w67, w70);
    const truexp_w64 w72 = truexp_not64(w71);
    const truexp_w64 w73 = TRUEXP_U64(0x4000000000000000) + w72;
    const truexp_w64 w74 = w9 - TRUEXP_U64(0x7f);
    const truexp_w64 w75 = truexp_shr64(w13, TRUEXP_U64(0x1));
    const truexp_w64 w76 = truexp_mul_high64(w13, w47);
    const truexp_w64 w77 = truexp_mul_high64(w13, w76);
    const truexp_w64 w78 = TRUEXP_U64(0x0) - w74;
    const truexp_w64 w79 = truexp_shr64(w77, w78);
    const truexp_w64 w80 = w79 ^ w5;
    const truexp_w64 w81 = w75 + w80;
    const truexp_w64 w82 = truexp_is_zero64(w32);
    const truexp_w64 w83 = truexp_choose64(w5, w73, w69);
    const truexp_w64 w84 = truexp_choose64(w82, w81, w83);
    const truexp_w64 w85 = truexp_not64(w5);
    const truexp_w64 w86 = w58 & w85;
    const truexp_w64 w87 = truexp_choose64(w82, w74, w86);
    const truexp_w64 w88 = truexp_leading_zeros64(w84);
    const truexp_w64 w89 = w87 + TRUEXP_U64(0x7f);
    const truexp_w64 w90 = w89 - w88;
    const truexp_w64 w91 = truexp_shl64(w84, w88);
    const truexp_w64 w92 = truexp_sign64(w90);
    const truexp_w64 w93 = w90 & w92;
    const truexp_w64 w94 = TRUEXP_U64(0x27) - w93;
    const truexp_w64 w95 = truexp_shr64(w91, w94);
    const truexp_w64 w96 = truexp_not64(w92);
    const truexp_w64 w97 = w90 & w96;
    const truexp_w64 w98 = truexp_shl64(w97, TRUEXP_U64(0x17));
    const truexp_w64 w99 = w95 + TRUEXP_U64(0x1);
    const truexp_w64 w100 = truexp_shr64(w99, TRUEXP_U64(0x1));
    const truexp_w64 w101 = w98 + w100;
    const truexp_w64 w102 = TRUEXP_U64(0x7f800000) + TRUEXP_U64(0x0);
    const truexp_w64 w103 = w101 - w102;
    const truexp_w64 w104 = truexp_sign64(w103);
    const truexp_w64 w105 = truexp_choose64(w104, w101, w102);
    const truexp_w64 w106 = w5 & TRUEXP_U64(0x80000000);
    const truexp_w64 w107 = w105 | w106;
    const truexp_w64 w108 = truexp_choose64(w6, w0, w107);
    const truexp_w64 w109 = w0 | TRUEXP_U64(0x400000);
    const truexp_w64 w110 = truexp_choose64(w8, w109, w108);
    return (truexp_w32)w110;
}

/* The correctly rounded result's bits, from integers alone. */
TRUEXP_RARE truexp_w32 truexp_integers_sin_f32(truexp_w32 x) {
    const truexp_w64 w0 = x;
    const truexp_w64 w1 = w0 & TRUEXP_U64(0x7fffffff);
    const truexp_w64 w2 = truexp_shr64(w1, TRUEXP_U64(0x17));
    const truexp_w64 w3 = truexp_is_zero64(w2);
    const truexp_w64 w4 = truexp_shl64(w0, TRUEXP_U64(0x20));
    const truexp_w64 w5 = truexp_sign64(w4);
    const truexp_w64 w6 = w1 - TRUEXP_U64(0x7f800000);
    const truexp_w64 w7 = truexp_sign64(w6);
    const truexp_w64 w8 = truexp_not64(w7);
    const truexp_w64 w9 = w2 - w3;
    const truexp_w64 w10 = truexp_shl64(w1, TRUEXP_U64(0x28));
    const truexp_w64 w11 = truexp_not64(w3);
    const truexp_w64 w12 = TRUEXP_U64(0x8000000000000000) & w11;
    const truexp_w64 w13 = w10 | w12;
    const truexp_w64 w14 = truexp_shr64(w13, TRUEXP_U64(0x28));
    const truexp_w64 w15 = truexp_table7[w9 & 255u];
    const truexp_w64 w16 = truexp_table8[w9 & 255u];
    const truexp_w64 w17 = w14 * w15;
    const truexp_w64 w18 = truexp_mul_high64(w14, w16);
    const truexp_w64 w19 = w17 + w18;
    const truexp_w64 w20 = w19 + TRUEXP_U64(0x0);
    const truexp_w64 w21 = w14 * w16;
    const truexp_w64 w22 = truexp_sign64(w20);
    const truexp_w64 w23 = w22 ^ w5;
    const truexp_w64 w24 = truexp_shl64(w20, TRUEXP_U64(0x1));
    const truexp_w64 w25 = truexp_sign64(w24);
    const truexp_w64 w26 = truexp_shl64(w20, TRUEXP_U64(0x2));
    const truexp_w64 w27 = truexp_shr64(w21, TRUEXP_U64(0x3e));
    const truexp_w64 w28 = w26 | w27;
    const truexp_w64 w29 = w28 ^ w25;
    const truexp_w64 w30 = truexp_shl64(w21, TRUEXP_U64(0x2));
    const truexp_w64 w31 = w30 ^ w25;
    const truexp_w64 w32 = truexp_leading_zeros64(w29);
    const truexp_w64 w33 = truexp_shl64(w29, w32);
    const truexp_w64 w34 = TRUEXP_U64(0x40) - w32;
    const truexp_w64 w35 = truexp_shr64(w31, w34);
    const truexp_w64 w36 = w33 | w35;
    const truexp_w64 w37 = truexp_mul_high64(w29, w29);
    const truexp_w64 w38 = truexp_mul_high64(w37, TRUEXP_U64(0xb));
    const truexp_w64 w39 = TRUEXP_U64(0x943) - w38;
    const truexp_w64 w40 = truexp_mul_high64(w37, w39);
    const truexp_w64 w41 = TRUEXP_U64(0x62901) - w40;
    const truexp_w64 w42 = truexp_mul_high64(w37, w41);
    const truexp_w64 w43 = TRUEXP_U64(0x355d865) - w42;
    const truexp_w64 w44 = truexp_mul_high64(w37, w43);
    const truexp_w64 w45 = TRUEXP_U64(0x16fadb9f1) - w44;
    const truexp_w64 w46 = truexp_mul_high64(w37, w45);
    const truexp_w64 w47 = TRUEXP_U64(0x7a3d0d3406) - w46;
    const truexp_w64 w48 = truexp_mul_high64(w37, w47);
    const truexp_w64 w49 = TRUEXP_U64(0x1e3074fde887) - w48;
    const truexp_w64 w50 = truexp_mul_high64(w37, w49);
    const truexp_w64 w51 = TRUEXP_U64(0x541e0d21fb9e0) - w50;
    const truexp_w64 w52 = truexp_mul_high64(w37, w51);
    const truexp_w64 w53 = TRUEXP_U64(0x9969667315ec2d) - w52;
    const truexp_w64 w54 = truexp_mul_high64(w37, w53);
    const truexp_w64 w55 = TRUEXP_U64(0xa335e33bad570e9) - w54;
    const truexp_w64 w56 = truexp_mul_high64(w37, w55);
    const truexp_w64 w57 = TRUEXP_U64(0x52aef39896f94afa) - w56;
    const truexp_w64 w58 = truexp_mul_high64(w37, w57);
    const truexp_w64 w59 = TRUEXP_U64(0xc90fdaa22168c234) - w58;
    const truexp_w64 w60 = truexp_mul_high64(w36, w59);
    const truexp_w64 w61 = truexp_not64(w32);
    const truexp_w64 w62 = truexp_leading_zeros64(w60);
    const truexp_w64 w63 = w61 + TRUEXP_U64(0x7f);
    const truexp_w64 w64 = w63 - w62;
    const truexp_w64 w65 = truexp_shl64(w60, w62);
    const truexp_w64 w66 = truexp_sign64(w64);
    const truexp_w64 w67 = w64 & w66;
    const truexp_w64 w68 = TRUEXP_U64(0x27) - w67;
    const truexp_w64 w69 = truexp_shr64(w65, w68);
    const truexp_w64 w70 = truexp_not64(w66);
    const truexp_w64 w71 = w64 & w70;
    const truexp_w64 w72 = truexp_shl64(w71, TRUEXP_U64(0x17));
    const truexp_w64 w73 = w69 + TRUEXP_U64(0x1);
    const truexp_w64 w74 = truexp_shr64(w73, TRUEXP_U64(0x1));
    const truexp_w64 w75 = w72 + w74;
    const truexp_w64 w76 = TRUEXP_U64(0x7f800000) + TRUEXP_U64(0x0);
    const truexp_w64 w77 = w75 - w76;
    const truexp_w64 w78 = truexp_sign64(w77);
    const truexp_w64 w79 = truexp_choose64(w78, w75, w76);
    const truexp_w64 w80 = w23 & TRUEXP_U64(0x80000000);
    const truexp_w64 w81 = w79 | w80;
    const truexp_w64 w82 = w9 - TRUEXP_U64(0x72);
    const truexp_w64 w83 = truexp_sign64(w82);
    const truexp_w64 w84 = truexp_choose64(w83, w0, w81);
    const truexp_w64 w85 = w0 | TRUEXP_U64(0x400000);
    const truexp_w64 w86 = truexp_choose64(w8, w85, w84);
    return (truexp_w32)w86;
}

/* The correctly rounded result's bits, from integers alone. */
TRUEXP_RARE truexp_w32 truexp_integers_cos_f32(truexp_w32 x) {
    const truexp_w64 w0 = x;
    const truexp_w64 w1 = w0 & TRUEXP_U64(0x7fffffff);
    const truexp_w64 w2 = truexp_shr64(w1, TRUEXP_U64(0x17));
    const truexp_w64 w3 = truexp_is_zero64(w2);
    const truexp_w64 w4 = w1 - TRUEXP_U64(0x7f800000);
    const truexp_w64 w5 = truexp_sign64(w4);
    const truexp_w64 w6 = truexp_not64(w5);
    const truexp_w64 w7 = w2 - w3;
    const truexp_w64 w8 = truexp_shl64(w1, TRUEXP_U64(0x28));
    const truexp_w64 w9 = truexp_not64(w3);
    const truexp_w64 w10 = TRUEXP_U64(0x8000000000000000) & w9;
    const truexp_w64 w11 = w8 | w10;
    const truexp_w64 w12 = truexp_shr64(w11, TRUEXP_U64(0x28));
    const truexp_w64 w13 = truexp_table7[w7 & 255u];
    const truexp_w64 w14 = truexp_table8[w7 & 255u];
    const truexp_w64 w15 = w12 * w13;
    const truexp_w64 w16 = truexp_mul_high64(w12, w14);
    const truexp_w64 w17 = w15 + w16;
    const truexp_w64 w18 = w17 + TRUEXP_U64(0x4000000000000000);
    const truexp_w64 w19 = w12 * w14;
    const truexp_w64 w20 = truexp_sign64(w18);
    const truexp_w64 w21 = truexp_shl64(w18, TRUEXP_U64(0x1));
    const truexp_w64 w22 = truexp_sign64(w21);
    const truexp_w64 w23 = truexp_shl64(w18, TRUEXP_U64(0x2));
    const truexp_w64 w24 = truexp_shr64(w19, TRUEXP_U64(0x3e));
    const truexp_w64 w25 = w23 | w24;
    const truexp_w64 w26 = w25 ^ w22;
    const truexp_w64 w27 = truexp_shl64(w19, TRUEXP_U64(0x2));
    const truexp_w64 w28 = w27 ^ w22;
    const truexp_w64 w29 = truexp_leading_zeros64(w26);
    const truexp_w64 w30 = truexp_shl64(w26, w29);
    const truexp_w64 w31 = TRUEXP_U64(0x40) - w29;
    const truexp_w64 w32 = truexp_shr64(w28, w31);
    const truexp_w64 w33 = w30 | w32;
    const truexp_w64 w34 = truexp_mul_high64(w26, w26);
    const truexp_w64 w35 = truexp_mul_high64(w34, TRUEXP_U64(0xb));
    const truexp_w64 w36 = TRUEXP_U64(0x943) - w35;
    const truexp_w64 w37 = truexp_mul_high64(w34, w36);
    const truexp_w64 w38 = TRUEXP_U64(0x62901) - w37;
    const truexp_w64 w39 = truexp_mul_high64(w34, w38);
    const truexp_w64 w40 = TRUEXP_U64(0x355d865) - w39;
    const truexp_w64 w41 = truexp_mul_high64(w34, w40);
    const truexp_w64 w42 = TRUEXP_U64(0x16fadb9f1) - w41;
    const truexp_w64 w43 = truexp_mul_high64(w34, w42);
    const truexp_w64 w44 = TRUEXP_U64(0x7a3d0d3406) - w43;
    const truexp_w64 w45 = truexp_mul_high64(w34, w44);
    const truexp_w64 w46 = TRUEXP_U64(0x1e3074fde887) - w45;
    const truexp_w64 w47 = truexp_mul_high64(w34, w46);
    const truexp_w64 w48 = TRUEXP_U64(0x541e0d21fb9e0) - w47;
    const truexp_w64 w49 = truexp_mul_high64(w34, w48);
    const truexp_w64 w50 = TRUEXP_U64(0x9969667315ec2d) - w49;
    const truexp_w64 w51 = truexp_mul_high64(w34, w50);
    const truexp_w64 w52 = TRUEXP_U64(0xa335e33bad570e9) - w51;
    const truexp_w64 w53 = truexp_mul_high64(w34, w52);
    const truexp_w64 w54 = TRUEXP_U64(0x52aef39896f94afa) - w53;
    const truexp_w64 w55 = truexp_mul_high64(w34, w54);
    const truexp_w64 w56 = TRUEXP_U64(0xc90fdaa22168c234) - w55;
    const truexp_w64 w57 = truexp_mul_high64(w33, w56);
    const truexp_w64 w58 = truexp_not64(w29);
    const truexp_w64 w59 = truexp_leading_zeros64(w57);
    const truexp_w64 w60 = w58 + TRUEXP_U64(0x7f);
    const truexp_w64 w61 = w60 - w59;
    const truexp_w64 w62 = truexp_shl64(w57, w59);
    const truexp_w64 w63 = truexp_sign64(w61);
    const truexp_w64 w64 = w61 & w63;
    const truexp_w64 w65 = TRUEXP_U64(0x27) - w64;
    const truexp_w64 w66 = truexp_shr64(w62, w65);
    const truexp_w64 w67 = truexp_not64(w63);
    const truexp_w64 w68 = w61 & w67;
    const truexp_w64 w69 = truexp_shl64(w68, TRUEXP_U64(0x17));
    const truexp_w64 w70 = w66 + TRUEXP_U64(0x1);
    const truexp_w64 w71 = truexp_shr64(w70, TRUEXP_U64(0x1));
    const truexp_w64 w72 = w69 + w71;
    const truexp_w64 w73 = TRUEXP_U64(0x7f800000) + TRUEXP_U64(0x0);
    const truexp_w64 w74 = w72 - w73;
    const truexp_w64 w75 = truexp_sign64(w74);
    const truexp_w64 w76 = truexp_choose64(w75, w72, w73);
    const truexp_w64 w77 = w20 & TRUEXP_U64(0x80000000);
    const truexp_w64 w78 = w76 | w77;
    const truexp_w64 w79 = w0 | TRUEXP_U64(0x400000);
    const truexp_w64 w80 = truexp_choose64(w6, w79, w78);
    return (truexp_w32)w80;
}

TRUEXP_RARE float truexp_edges_exp_f32(float x) {
    const float v0 = truexp_select32(x > -104.0f, x, -104.0f);
    const int v1 = x <= 88.72283f;
    const int v2 = x < -87.33654f;
    const float v3 = truexp_select32(v1, v0, 0.0f);
    const float v4 = metal::fma(v3, 1.442695f, 393216.0f);
    const float v5 = v4 - 393216.0f;
    const float v6 = truexp_float32(truexp_table1[truexp_bits32(v4) & 31][0]);
    const float v7 = truexp_float32(truexp_table1[truexp_bits32(v4) & 31][1]);
    const float v8 = metal::fma(v5, -0.6931472f, v3);
    const float v9 = metal::fma(v5, 1.9046542e-9f, v7);
    const float v10 = metal::fma(0.04166676f, v8, 0.1666674f);
    const float v11 = metal::fma(v10, v8, 0.5f);
    const float v12 = metal::fma(v8, v11, v9);
    const float v13 = metal::fma(v12, v8, v9);
    const float v14 = metal::fma(v6, v8, v6);
    const float v15 = v6 - v14;
    const float v16 = metal::fma(v6, v8, v15);
    const float v17 = metal::fma(v6, v13, v16);
    const float v18 = truexp_float32(truexp_bits32(v4) << 18);
    const float v19 = truexp_float32(truexp_bits32(v18) & 0xff800000u);
    const float v20 = truexp_float32(0x800000u - truexp_bits32(v19));
    const float v21 = truexp_select32(v2, v20, 0.0f);
    const float v22 = v21 + v14;
    const float v23 = v21 - v22;
    const float v24 = v23 + v14;
    const float v25 = v24 + v17;
    const float v26 = metal::fma(v25, 0.99999905f, v22);
    const float v27 = metal::fma(v25, 1.000001f, v22);
    const float v28 = truexp_float32(truexp_bits32(v26) - truexp_bits32(v21));
    const float v29 = truexp_float32(truexp_bits32(v26) + truexp_bits32(v19));
    const float v30 = truexp_select32(v2, v28, v29);
    const float v31 = x + truexp_float32(0x7f800000u);
    const float v32 = truexp_select32(v1, v30, v31);
    const int v33 = truexp_bits32(v26) == truexp_bits32(v27);
    return v33 ? v32 : truexp_float32(truexp_integers_exp_f32(truexp_bits32(x)));
}

/* e^x, correctly rounded. */
TRUEXP_INLINE float truexp_inline_exp_f32(float x) {
    const float v0 = metal::fma(x, 1.442695f, 393216.0f);
    const float v1 = v0 - 393216.0f;
    const float v2 = truexp_float32(truexp_table1[truexp_bits32(v0) & 31][0]);
    const float v3 = truexp_float32(truexp_table1[truexp_bits32(v0) & 31][1]);
    const float v4 = metal::fma(v1, -0.6931472f, x);
    const float v5 = metal::fma(v1, 1.9046542e-9f, v3);
    const float v6 = metal::fma(0.04166676f, v4, 0.1666674f);
    const float v7 = metal::fma(v6, v4, 0.5f);
    const float v8 = metal::fma(v4, v7, v5);
    const float v9 = metal::fma(v8, v4, v5);
    const float v10 = metal::fma(v2, v4, v2);
    const float v11 = v2 - v10;
    const float v12 = metal::fma(v2, v4, v11);
    const float v13 = metal::fma(v2, v9, v12);
    const float v14 = metal::fma(v13, 0.99999905f, v10);
    const float v15 = metal::fma(v13, 1.000001f, v10);
    const float v16 = truexp_float32(truexp_bits32(v0) << 18);
    const float v17 = truexp_float32(truexp_bits32(v16) & 0xff800000u);
    const float v18 = truexp_float32(truexp_bits32(v14) + truexp_bits32(v17));
    const int v19 = truexp_bits32(v14) == truexp_bits32(v15);
    return metal::fabs(x) < 87.0f && v19 ? v18 : truexp_edges_exp_f32(x);
}

TRUEXP_INLINE float truexp_edges_fast_exp_f32(float x) {
    const float v0 = truexp_select32(x > -104.0f, x, -104.0f);
    const int v1 = x <= 88.72283f;
    const float v2 = metal::fma(v0, 1.442695f, 1572864.0f);
    const float v3 = v2 - 1572864.0f;
    const float v4 = metal::fma(v3, -0.6931472f, v0);
    const float v5 = metal::fma(v3, 1.9046542e-9f, v4);
    const float v6 = metal::fma(v4, 0.16623822f, 0.49871904f);
    const float v7 = metal::fma(v6, v5, 0.997282f);
    const float v8 = metal::fma(v7, v5, -0.0027179737f);
    const float v9 = truexp_float32(truexp_table3[truexp_bits32(v2) & 7]);
    const float v10 = metal::fma(v9, v8, v9);
    const float v11 = truexp_float32(truexp_bits32(v2) << 20);
    const float v12 = truexp_float32(truexp_bits32(v11) & 0xff800000u);
    const float v13 = truexp_float32(truexp_bits32(v10) + truexp_bits32(v12));
    const float v14 = truexp_float32(truexp_bits32(v13) + 0x3f000000u);
    const int v15 = truexp_below32(truexp_bits32(v13), 0x800000u);
    const float v16 = v14 + 1.0f;
    const float v17 = truexp_float32(truexp_bits32(v16) - 0x3f800000u);
    const float v18 = truexp_select32(v15, v17, v13);
    const float v19 = x + truexp_float32(0x7f800000u);
    const float v20 = truexp_select32(v1, v18, v19);
    return v20;
}

/* e^x, within 1 ulp. */
TRUEXP_INLINE float truexp_inline_fast_exp_f32(float x) {
    const float v0 = metal::fma(x, 1.442695f, 1572864.0f);
    const float v1 = v0 - 1572864.0f;
    const float v2 = metal::fma(v1, -0.6931472f, x);
    const float v3 = metal::fma(v1, 1.9046542e-9f, v2);
    const float v4 = metal::fma(v2, 0.16623822f, 0.49871904f);
    const float v5 = metal::fma(v4, v3, 0.997282f);
    const float v6 = metal::fma(v5, v3, -0.0027179737f);
    const float v7 = truexp_float32(truexp_table4[truexp_bits32(v0) & 7]);
    const float v8 = truexp_float32(truexp_bits32(v0) << 20);
    const float v9 = truexp_float32(truexp_bits32(v7) + truexp_bits32(v8));
    const float v10 = metal::fma(v9, v6, v9);
    return metal::fabs(x) < 87.0f ? v10 : truexp_edges_fast_exp_f32(x);
}

TRUEXP_INLINE float truexp_edges_approx_exp_f32(float x) {
    const float v0 = truexp_select32(x > -104.0f, x, -104.0f);
    const int v1 = x <= 88.72283f;
    const float v2 = metal::fma(v0, 1.442695f, 3145728.0f);
    const float v3 = v2 - 3145728.0f;
    const float v4 = metal::fma(v3, -0.6931472f, v0);
    const float v5 = v4 + 3.0030797f;
    const float v6 = metal::fma(v5, v4, 6.0030527f);
    const float v7 = metal::fma(v6, v4, 6.0030484f);
    const float v8 = truexp_float32(truexp_table5[truexp_bits32(v2) & 3]);
    const float v9 = v8 * v7;
    const float v10 = truexp_float32(truexp_bits32(v2) << 21);
    const float v11 = truexp_float32(truexp_bits32(v10) & 0xff800000u);
    const float v12 = truexp_float32(truexp_bits32(v9) + truexp_bits32(v11));
    const float v13 = truexp_float32(truexp_bits32(v12) + 0x3f000000u);
    const int v14 = truexp_below32(truexp_bits32(v12), 0x800000u);
    const float v15 = v13 + 1.0f;
    const float v16 = truexp_float32(truexp_bits32(v15) - 0x3f800000u);
    const float v17 = truexp_select32(v14, v16, v12);
    const float v18 = x + truexp_float32(0x7f800000u);
    const float v19 = truexp_select32(v1, v17, v18);
    return v19;
}

/* e^x, within a relative 1e-6 plus one least subnormal. */
TRUEXP_INLINE float truexp_inline_approx_exp_f32(float x) {
    const float v0 = metal::fma(x, 1.442695f, 3145728.0f);
    const float v1 = v0 - 3145728.0f;
    const float v2 = metal::fma(v1, -0.6931472f, x);
    const float v3 = v2 + 3.0030797f;
    const float v4 = metal::fma(v3, v2, 6.0030527f);
    const float v5 = metal::fma(v4, v2, 6.0030484f);
    const float v6 = truexp_float32(truexp_table6[truexp_bits32(v0) & 3]);
    const float v7 = truexp_float32(truexp_bits32(v0) << 21);
    const float v8 = truexp_float32(truexp_bits32(v6) + truexp_bits32(v7));
    const float v9 = v8 * v5;
    return metal::fabs(x) < 85.0f ? v9 : truexp_edges_approx_exp_f32(x);
}

TRUEXP_RARE float truexp_edges_exp2_f32(float x) {
    const float v0 = truexp_select32(x > -151.0f, x, -151.0f);
    const int v1 = x <= 127.99999f;
    const int v2 = x < -126.0f;
    const float v3 = truexp_select32(v1, v0, 0.0f);
    const float v4 = metal::fma(v3, 1.0f, 393216.0f);
    const float v5 = v4 - 393216.0f;
    const float v6 = truexp_float32(truexp_table1[truexp_bits32(v4) & 31][0]);
    const float v7 = truexp_float32(truexp_table1[truexp_bits32(v4) & 31][1]);
    const float v8 = metal::fma(v5, -1.0f, v3);
    const float v9 = v8 * 0.6931472f;
    const float v10 = -(v9);
    const float v11 = metal::fma(v8, 0.6931472f, v10);
    const float v12 = metal::fma(v8, -1.9046542e-9f, v11);
    const float v13 = v7 + v12;
    const float v14 = metal::fma(0.04166676f, v9, 0.1666674f);
    const float v15 = metal::fma(v14, v9, 0.5f);
    const float v16 = metal::fma(v9, v15, v13);
    const float v17 = metal::fma(v16, v9, v13);
    const float v18 = metal::fma(v6, v9, v6);
    const float v19 = v6 - v18;
    const float v20 = metal::fma(v6, v9, v19);
    const float v21 = metal::fma(v6, v17, v20);
    const float v22 = truexp_float32(truexp_bits32(v4) << 18);
    const float v23 = truexp_float32(truexp_bits32(v22) & 0xff800000u);
    const float v24 = truexp_float32(0x800000u - truexp_bits32(v23));
    const float v25 = truexp_select32(v2, v24, 0.0f);
    const float v26 = v25 + v18;
    const float v27 = v25 - v26;
    const float v28 = v27 + v18;
    const float v29 = v28 + v21;
    const float v30 = metal::fma(v29, 0.99999905f, v26);
    const float v31 = metal::fma(v29, 1.000001f, v26);
    const float v32 = truexp_float32(truexp_bits32(v30) - truexp_bits32(v25));
    const float v33 = truexp_float32(truexp_bits32(v30) + truexp_bits32(v23));
    const float v34 = truexp_select32(v2, v32, v33);
    const float v35 = x + truexp_float32(0x7f800000u);
    const float v36 = truexp_select32(v1, v34, v35);
    const int v37 = truexp_bits32(v30) == truexp_bits32(v31);
    return v37 ? v36 : truexp_float32(truexp_integers_exp2_f32(truexp_bits32(x)));
}

/* 2^x, correctly rounded. */
TRUEXP_INLINE float truexp_inline_exp2_f32(float x) {
    const float v0 = metal::fma(x, 1.0f, 393216.0f);
    const float v1 = v0 - 393216.0f;
    const float v2 = truexp_float32(truexp_table1[truexp_bits32(v0) & 31][0]);
    const float v3 = truexp_float32(truexp_table1[truexp_bits32(v0) & 31][1]);
    const float v4 = metal::fma(v1, -1.0f, x);
    const float v5 = v4 * 0.6931472f;
    const float v6 = -(v5);
    const float v7 = metal::fma(v4, 0.6931472f, v6);
    const float v8 = metal::fma(v4, -1.9046542e-9f, v7);
    const float v9 = v3 + v8;
    const float v10 = metal::fma(0.04166676f, v5, 0.1666674f);
    const float v11 = metal::fma(v10, v5, 0.5f);
    const float v12 = metal::fma(v5, v11, v9);
    const float v13 = metal::fma(v12, v5, v9);
    const float v14 = metal::fma(v2, v5, v2);
    const float v15 = v2 - v14;
    const float v16 = metal::fma(v2, v5, v15);
    const float v17 = metal::fma(v2, v13, v16);
    const float v18 = metal::fma(v17, 0.99999905f, v14);
    const float v19 = metal::fma(v17, 1.000001f, v14);
    const float v20 = truexp_float32(truexp_bits32(v0) << 18);
    const float v21 = truexp_float32(truexp_bits32(v20) & 0xff800000u);
    const float v22 = truexp_float32(truexp_bits32(v18) + truexp_bits32(v21));
    const int v23 = truexp_bits32(v18) == truexp_bits32(v19);
    return metal::fabs(x) < 125.5f && v23 ? v22 : truexp_edges_exp2_f32(x);
}

TRUEXP_INLINE float truexp_edges_fast_exp2_f32(float x) {
    const float v0 = truexp_select32(x > -151.0f, x, -151.0f);
    const int v1 = x <= 127.99999f;
    const float v2 = metal::fma(v0, 1.0f, 1572864.0f);
    const float v3 = v2 - 1572864.0f;
    const float v4 = metal::fma(v3, -1.0f, v0);
    const float v5 = v4 * 0.6931472f;
    const float v6 = metal::fma(v5, 0.16623822f, 0.49871904f);
    const float v7 = metal::fma(v6, v5, 0.997282f);
    const float v8 = metal::fma(v7, v5, -0.0027179737f);
    const float v9 = truexp_float32(truexp_table3[truexp_bits32(v2) & 7]);
    const float v10 = metal::fma(v9, v8, v9);
    const float v11 = truexp_float32(truexp_bits32(v2) << 20);
    const float v12 = truexp_float32(truexp_bits32(v11) & 0xff800000u);
    const float v13 = truexp_float32(truexp_bits32(v10) + truexp_bits32(v12));
    const float v14 = truexp_float32(truexp_bits32(v13) + 0x3f000000u);
    const int v15 = truexp_below32(truexp_bits32(v13), 0x800000u);
    const float v16 = v14 + 1.0f;
    const float v17 = truexp_float32(truexp_bits32(v16) - 0x3f800000u);
    const float v18 = truexp_select32(v15, v17, v13);
    const float v19 = x + truexp_float32(0x7f800000u);
    const float v20 = truexp_select32(v1, v18, v19);
    return v20;
}

/* 2^x, within 1 ulp. */
TRUEXP_INLINE float truexp_inline_fast_exp2_f32(float x) {
    const float v0 = metal::fma(x, 1.0f, 1572864.0f);
    const float v1 = v0 - 1572864.0f;
    const float v2 = metal::fma(v1, -1.0f, x);
    const float v3 = v2 * 0.6931472f;
    const float v4 = metal::fma(v3, 0.16623822f, 0.49871904f);
    const float v5 = metal::fma(v4, v3, 0.997282f);
    const float v6 = metal::fma(v5, v3, -0.0027179737f);
    const float v7 = truexp_float32(truexp_table4[truexp_bits32(v0) & 7]);
    const float v8 = truexp_float32(truexp_bits32(v0) << 20);
    const float v9 = truexp_float32(truexp_bits32(v7) + truexp_bits32(v8));
    const float v10 = metal::fma(v9, v6, v9);
    return metal::fabs(x) < 125.5f ? v10 : truexp_edges_fast_exp2_f32(x);
}

TRUEXP_INLINE float truexp_edges_approx_exp2_f32(float x) {
    const float v0 = truexp_select32(x > -151.0f, x, -151.0f);
    const int v1 = x <= 127.99999f;
    const float v2 = metal::fma(v0, 1.0f, 3145728.0f);
    const float v3 = v2 - 3145728.0f;
    const float v4 = metal::fma(v3, -1.0f, v0);
    const float v5 = v4 * 0.6931472f;
    const float v6 = v5 + 3.0030797f;
    const float v7 = metal::fma(v6, v5, 6.0030527f);
    const float v8 = metal::fma(v7, v5, 6.0030484f);
    const float v9 = truexp_float32(truexp_table5[truexp_bits32(v2) & 3]);
    const float v10 = v9 * v8;
    const float v11 = truexp_float32(truexp_bits32(v2) << 21);
    const float v12 = truexp_float32(truexp_bits32(v11) & 0xff800000u);
    const float v13 = truexp_float32(truexp_bits32(v10) + truexp_bits32(v12));
    const float v14 = truexp_float32(truexp_bits32(v13) + 0x3f000000u);
    const int v15 = truexp_below32(truexp_bits32(v13), 0x800000u);
    const float v16 = v14 + 1.0f;
    const float v17 = truexp_float32(truexp_bits32(v16) - 0x3f800000u);
    const float v18 = truexp_select32(v15, v17, v13);
    const float v19 = x + truexp_float32(0x7f800000u);
    const float v20 = truexp_select32(v1, v18, v19);
    return v20;
}

/* 2^x, within a relative 1e-6 plus one least subnormal. */
TRUEXP_INLINE float truexp_inline_approx_exp2_f32(float x) {
    const float v0 = metal::fma(x, 1.0f, 3145728.0f);
    const float v1 = v0 - 3145728.0f;
    const float v2 = metal::fma(v1, -1.0f, x);
    const float v3 = v2 * 0.6931472f;
    const float v4 = v3 + 3.0030797f;
    const float v5 = metal::fma(v4, v3, 6.0030527f);
    const float v6 = metal::fma(v5, v3, 6.0030484f);
    const float v7 = truexp_float32(truexp_table6[truexp_bits32(v0) & 3]);
    const float v8 = truexp_float32(truexp_bits32(v0) << 21);
    const float v9 = truexp_float32(truexp_bits32(v7) + truexp_bits32(v8));
    const float v10 = v9 * v6;
    return metal::fabs(x) < 122.5f ? v10 : truexp_edges_approx_exp2_f32(x);
}

TRUEXP_RARE float truexp_edges_exp10_f32(float x) {
    const float v0 = truexp_select32(x > -46.0f, x, -46.0f);
    const int v1 = x <= 38.531837f;
    const int v2 = x < -37.92978f;
    const float v3 = truexp_select32(v1, v0, 0.0f);
    const float v4 = metal::fma(v3, 3.321928f, 393216.0f);
    const float v5 = v4 - 393216.0f;
    const float v6 = truexp_float32(truexp_table1[truexp_bits32(v4) & 31][0]);
    const float v7 = truexp_float32(truexp_table1[truexp_bits32(v4) & 31][1]);
    const float v8 = metal::fma(v5, -0.30103f, v3);
    const float v9 = v8 * 2.3025851f;
    const float v10 = -(v9);
    const float v11 = metal::fma(v8, 2.3025851f, v10);
    const float v12 = metal::fma(v8, -3.1975436e-8f, v11);
    const float v13 = v7 + v12;
    const float v14 = metal::fma(v5, 3.2975297e-8f, v13);
    const float v15 = v9 + v14;
    const float v16 = metal::fma(0.04166676f, v15, 0.1666674f);
    const float v17 = metal::fma(v16, v15, 0.5f);
    const float v18 = v15 * v17;
    const float v19 = metal::fma(v18, v15, v14);
    const float v20 = metal::fma(v6, v9, v6);
    const float v21 = v6 - v20;
    const float v22 = metal::fma(v6, v9, v21);
    const float v23 = metal::fma(v6, v19, v22);
    const float v24 = truexp_float32(truexp_bits32(v4) << 18);
    const float v25 = truexp_float32(truexp_bits32(v24) & 0xff800000u);
    const float v26 = truexp_float32(0x800000u - truexp_bits32(v25));
    const float v27 = truexp_select32(v2, v26, 0.0f);
    const float v28 = v27 + v20;
    const float v29 = v27 - v28;
    const float v30 = v29 + v20;
    const float v31 = v30 + v23;
    const float v32 = metal::fma(v31, 0.99999905f, v28);
    const float v33 = metal::fma(v31, 1.000001f, v28);
    const float v34 = truexp_float32(truexp_bits32(v32) - truexp_bits32(v27));
    const float v35 = truexp_float32(truexp_bits32(v32) + truexp_bits32(v25));
    const float v36 = truexp_select32(v2, v34, v35);
    const float v37 = x + truexp_float32(0x7f800000u);
    const float v38 = truexp_select32(v1, v36, v37);
    const int v39 = truexp_bits32(v32) == truexp_bits32(v33);
    return v39 ? v38 : truexp_float32(truexp_integers_exp10_f32(truexp_bits32(x)));
}

/* 10^x, correctly rounded. */
TRUEXP_INLINE float truexp_inline_exp10_f32(float x) {
    const float v0 = metal::fma(x, 3.321928f, 393216.0f);
    const float v1 = v0 - 393216.0f;
    const float v2 = truexp_float32(truexp_table1[truexp_bits32(v0) & 31][0]);
    const float v3 = truexp_float32(truexp_table1[truexp_bits32(v0) & 31][1]);
    const float v4 = metal::fma(v1, -0.30103f, x);
    const float v5 = v4 * 2.3025851f;
    const float v6 = -(v5);
    const float v7 = metal::fma(v4, 2.3025851f, v6);
    const float v8 = metal::fma(v4, -3.1975436e-8f, v7);
    const float v9 = v3 + v8;
    const float v10 = metal::fma(v1, 3.2975297e-8f, v9);
    const float v11 = v5 + v10;
    const float v12 = metal::fma(0.04166676f, v11, 0.1666674f);
    const float v13 = metal::fma(v12, v11, 0.5f);
    const float v14 = v11 * v13;
    const float v15 = metal::fma(v14, v11, v10);
    const float v16 = metal::fma(v2, v5, v2);
    const float v17 = v2 - v16;
    const float v18 = metal::fma(v2, v5, v17);
    const float v19 = metal::fma(v2, v15, v18);
    const float v20 = metal::fma(v19, 0.99999905f, v16);
    const float v21 = metal::fma(v19, 1.000001f, v16);
    const float v22 = truexp_float32(truexp_bits32(v0) << 18);
    const float v23 = truexp_float32(truexp_bits32(v22) & 0xff800000u);
    const float v24 = truexp_float32(truexp_bits32(v20) + truexp_bits32(v23));
    const int v25 = truexp_bits32(v20) == truexp_bits32(v21);
    return metal::fabs(x) < 37.75f && v25 ? v24 : truexp_edges_exp10_f32(x);
}

TRUEXP_INLINE float truexp_edges_fast_exp10_f32(float x) {
    const float v0 = truexp_select32(x > -46.0f, x, -46.0f);
    const int v1 = x <= 38.531837f;
    const float v2 = metal::fma(v0, 3.321928f, 1572864.0f);
    const float v3 = v2 - 1572864.0f;
    const float v4 = metal::fma(v3, -0.30103f, v0);
    const float v5 = v3 * 3.2975297e-8f;
    const float v6 = metal::fma(v4, 2.3025851f, v5);
    const float v7 = metal::fma(v6, 0.16623822f, 0.49871904f);
    const float v8 = metal::fma(v7, v6, 0.997282f);
    const float v9 = metal::fma(v8, v6, -0.0027179737f);
    const float v10 = truexp_float32(truexp_table3[truexp_bits32(v2) & 7]);
    const float v11 = metal::fma(v10, v9, v10);
    const float v12 = truexp_float32(truexp_bits32(v2) << 20);
    const float v13 = truexp_float32(truexp_bits32(v12) & 0xff800000u);
    const float v14 = truexp_float32(truexp_bits32(v11) + truexp_bits32(v13));
    const float v15 = truexp_float32(truexp_bits32(v14) + 0x3f000000u);
    const int v16 = truexp_below32(truexp_bits32(v14), 0x800000u);
    const float v17 = v15 + 1.0f;
    const float v18 = truexp_float32(truexp_bits32(v17) - 0x3f800000u);
    const float v19 = truexp_select32(v16, v18, v14);
    const float v20 = x + truexp_float32(0x7f800000u);
    const float v21 = truexp_select32(v1, v19, v20);
    return v21;
}

/* 10^x, within 1 ulp. */
TRUEXP_INLINE float truexp_inline_fast_exp10_f32(float x) {
    const float v0 = metal::fma(x, 3.321928f, 1572864.0f);
    const float v1 = v0 - 1572864.0f;
    const float v2 = metal::fma(v1, -0.30103f, x);
    const float v3 = v1 * 3.2975297e-8f;
    const float v4 = metal::fma(v2, 2.3025851f, v3);
    const float v5 = metal::fma(v4, 0.16623822f, 0.49871904f);
    const float v6 = metal::fma(v5, v4, 0.997282f);
    const float v7 = metal::fma(v6, v4, -0.0027179737f);
    const float v8 = truexp_float32(truexp_table4[truexp_bits32(v0) & 7]);
    const float v9 = truexp_float32(truexp_bits32(v0) << 20);
    const float v10 = truexp_float32(truexp_bits32(v8) + truexp_bits32(v9));
    const float v11 = metal::fma(v10, v7, v10);
    return metal::fabs(x) < 37.75f ? v11 : truexp_edges_fast_exp10_f32(x);
}

TRUEXP_INLINE float truexp_edges_approx_exp10_f32(float x) {
    const float v0 = truexp_select32(x > -46.0f, x, -46.0f);
    const int v1 = x <= 38.531837f;
    const float v2 = metal::fma(v0, 3.321928f, 3145728.0f);
    const float v3 = v2 - 3145728.0f;
    const float v4 = metal::fma(v3, -0.30103f, v0);
    const float v5 = v3 * 3.2975297e-8f;
    const float v6 = metal::fma(v4, 2.3025851f, v5);
    const float v7 = v6 + 3.0030797f;
    const float v8 = metal::fma(v7, v6, 6.0030527f);
    const float v9 = metal::fma(v8, v6, 6.0030484f);
    const float v10 = truexp_float32(truexp_table5[truexp_bits32(v2) & 3]);
    const float v11 = v10 * v9;
    const float v12 = truexp_float32(truexp_bits32(v2) << 21);
    const float v13 = truexp_float32(truexp_bits32(v12) & 0xff800000u);
    const float v14 = truexp_float32(truexp_bits32(v11) + truexp_bits32(v13));
    const float v15 = truexp_float32(truexp_bits32(v14) + 0x3f000000u);
    const int v16 = truexp_below32(truexp_bits32(v14), 0x800000u);
    const float v17 = v15 + 1.0f;
    const float v18 = truexp_float32(truexp_bits32(v17) - 0x3f800000u);
    const float v19 = truexp_select32(v16, v18, v14);
    const float v20 = x + truexp_float32(0x7f800000u);
    const float v21 = truexp_select32(v1, v19, v20);
    return v21;
}

/* 10^x, within a relative 1e-6 plus one least subnormal. */
TRUEXP_INLINE float truexp_inline_approx_exp10_f32(float x) {
    const float v0 = metal::fma(x, 3.321928f, 3145728.0f);
    const float v1 = v0 - 3145728.0f;
    const float v2 = metal::fma(v1, -0.30103f, x);
    const float v3 = v1 * 3.2975297e-8f;
    const float v4 = metal::fma(v2, 2.3025851f, v3);
    const float v5 = v4 + 3.0030797f;
    const float v6 = metal::fma(v5, v4, 6.0030527f);
    const float v7 = metal::fma(v6, v4, 6.0030484f);
    const float v8 = truexp_float32(truexp_table6[truexp_bits32(v0) & 3]);
    const float v9 = truexp_float32(truexp_bits32(v0) << 21);
    const float v10 = truexp_float32(truexp_bits32(v8) + truexp_bits32(v9));
    const float v11 = v10 * v7;
    return metal::fabs(x) < 36.75f ? v11 : truexp_edges_approx_exp10_f32(x);
}

/* e^x - 1, correctly rounded. */
TRUEXP_INLINE float truexp_inline_expm1_f32(float x) {
    return truexp_float32(truexp_integers_expm1_f32(truexp_bits32(x)));
}

TRUEXP_INLINE float truexp_edges_fast_expm1_f32(float x) {
    const float v0 = truexp_select32(x > -40.0f, x, -40.0f);
    const int v1 = x <= 88.72283f;
    const float v2 = metal::fma(v0, 1.442695f, 12582912.0f);
    const float v3 = v2 - 12582912.0f;
    const float v4 = metal::fma(v3, -0.6931471f, v0);
    const float v5 = truexp_float32(truexp_bits32(v2) << 23);
    const float v6 = truexp_float32(truexp_bits32(v5) & 0xff800000u);
    const float v7 = truexp_float32(0x3f800000u - truexp_bits32(v6));
    const int v8 = v0 < 80.0f;
    const float v9 = truexp_select32(v8, v7, 0.0f);
    const float v10 = metal::fma(v3, -5.769999e-8f, v4);
    const float v11 = v4 - v10;
    const float v12 = metal::fma(v3, -5.769999e-8f, v11);
    const float v13 = truexp_float32(truexp_bits32(v0) & 0x7fffffffu);
    const int v14 = truexp_below32(0x31800000u, truexp_bits32(v13));
    const float v15 = truexp_select32(v14, v10, 0.0f);
    const float v16 = v15 * v15;
    const float v17 = v16 * v10;
    const float v18 = metal::fma(0.00019979429f, v10, 0.0013926027f);
    const float v19 = metal::fma(v18, v10, 0.008333169f);
    const float v20 = metal::fma(v19, v10, 0.041666556f);
    const float v21 = metal::fma(v20, v10, 0.16666667f);
    const float v22 = metal::fma(v12, v10, v12);
    const float v23 = metal::fma(v17, v21, v22);
    const float v24 = v9 - 1.0f;
    const float v25 = v10 - v24;
    const float v26 = v25 + v24;
    const float v27 = v26 - v10;
    const float v28 = v24 + 1.0f;
    const float v29 = v9 - v28;
    const float v30 = v27 + v29;
    const float v31 = v15 * -0.5f;
    const float v32 = v30 - v23;
    const float v33 = metal::fma(v31, v15, v32);
    const float v34 = v25 - v33;
    const float v35 = truexp_float32(truexp_bits32(v34) + truexp_bits32(v6));
    const float v36 = x + truexp_float32(0x7f800000u);
    const float v37 = truexp_select32(v1, v35, v36);
    const float v38 = truexp_float32(truexp_bits32(x) & 0x7fffffffu);
    const int v39 = v38 < 2.3509887e-38f;
    const float v40 = truexp_select32(v39, x, v37);
    return v40;
}

/* e^x - 1, within 1 ulp. */
TRUEXP_INLINE float truexp_inline_fast_expm1_f32(float x) {
    const float v0 = metal::fma(x, 1.442695f, 12582912.0f);
    const float v1 = v0 - 12582912.0f;
    const float v2 = metal::fma(v1, -0.6931471f, x);
    const float v3 = truexp_float32(truexp_bits32(v0) << 23);
    const float v4 = truexp_float32(truexp_bits32(v3) & 0xff800000u);
    const float v5 = truexp_float32(0x3f800000u - truexp_bits32(v4));
    const float v6 = metal::fma(v1, -5.769999e-8f, v2);
    const float v7 = v2 - v6;
    const float v8 = metal::fma(v1, -5.769999e-8f, v7);
    const float v9 = truexp_float32(truexp_bits32(x) & 0x7fffffffu);
    const int v10 = truexp_below32(0x31800000u, truexp_bits32(v9));
    const float v11 = truexp_select32(v10, v6, 0.0f);
    const float v12 = v11 * v11;
    const float v13 = v12 * v6;
    const float v14 = metal::fma(0.00019979429f, v6, 0.0013926027f);
    const float v15 = metal::fma(v14, v6, 0.008333169f);
    const float v16 = metal::fma(v15, v6, 0.041666556f);
    const float v17 = metal::fma(v16, v6, 0.16666667f);
    const float v18 = metal::fma(v8, v6, v8);
    const float v19 = metal::fma(v13, v17, v18);
    const float v20 = v5 - 1.0f;
    const float v21 = v6 - v20;
    const float v22 = v21 + v20;
    const float v23 = v22 - v6;
    const float v24 = v20 + 1.0f;
    const float v25 = v5 - v24;
    const float v26 = v23 + v25;
    const float v27 = v11 * -0.5f;
    const float v28 = v26 - v19;
    const float v29 = metal::fma(v27, v11, v28);
    const float v30 = v21 - v29;
    const float v31 = truexp_float32(truexp_bits32(v30) + truexp_bits32(v4));
    return metal::fabs(x) < 32.0f && metal::fabs(x) >= 2.3509887e-38f ? v31 : truexp_edges_fast_expm1_f32(x);
}

TRUEXP_INLINE float truexp_edges_approx_expm1_f32(float x) {
    const float v0 = truexp_select32(x > -40.0f, x, -40.0f);
    const int v1 = x <= 88.72283f;
    const float v2 = metal::fma(v0, 1.442695f, 12582912.0f);
    const float v3 = v2 - 12582912.0f;
    const float v4 = metal::fma(v3, -0.6931472f, v0);
    const float v5 = metal::fma(0.008337917f, v4, 0.04187244f);
    const float v6 = metal::fma(v5, v4, 0.16666833f);
    const float v7 = metal::fma(v6, v4, 0.49999404f);
    const float v8 = metal::fma(v7, v4, 1.0f);
    const float v9 = truexp_float32(truexp_bits32(v2) << 23);
    const float v10 = truexp_float32(truexp_bits32(v9) & 0xff800000u);
    const float v11 = truexp_float32(0x3f800000u - truexp_bits32(v10));
    const int v12 = v0 < 80.0f;
    const float v13 = truexp_select32(v12, v11, 0.0f);
    const float v14 = v13 - 1.0f;
    const float v15 = -(v14);
    const float v16 = metal::fma(v4, v8, v15);
    const float v17 = truexp_float32(truexp_bits32(v16) + truexp_bits32(v10));
    const float v18 = x + truexp_float32(0x7f800000u);
    const float v19 = truexp_select32(v1, v17, v18);
    const float v20 = truexp_float32(truexp_bits32(x) & 0x7fffffffu);
    const int v21 = v20 < 2.3509887e-38f;
    const float v22 = truexp_select32(v21, x, v19);
    return v22;
}

/* e^x - 1, within a relative 1e-6 plus one least subnormal. */
TRUEXP_INLINE float truexp_inline_approx_expm1_f32(float x) {
    const float v0 = metal::fma(x, 1.442695f, 12582912.0f);
    const float v1 = v0 - 12582912.0f;
    const float v2 = metal::fma(v1, -0.6931472f, x);
    const float v3 = metal::fma(0.008337917f, v2, 0.04187244f);
    const float v4 = metal::fma(v3, v2, 0.16666833f);
    const float v5 = metal::fma(v4, v2, 0.49999404f);
    const float v6 = metal::fma(v5, v2, 1.0f);
    const float v7 = truexp_float32(truexp_bits32(v0) << 23);
    const float v8 = truexp_float32(truexp_bits32(v7) & 0xff800000u);
    const float v9 = truexp_float32(0x3f800000u - truexp_bits32(v8));
    const float v10 = v9 - 1.0f;
    const float v11 = -(v10);
    const float v12 = metal::fma(v2, v6, v11);
    const float v13 = truexp_float32(truexp_bits32(v12) + truexp_bits32(v8));
    return metal::fabs(x) < 32.0f && metal::fabs(x) >= 2.3509887e-38f ? v13 : truexp_edges_approx_expm1_f32(x);
}

/* sin x, correctly rounded. */
TRUEXP_INLINE float truexp_inline_sin_f32(float x) {
    return truexp_float32(truexp_integers_sin_f32(truexp_bits32(x)));
}

TRUEXP_RARE float truexp_edges_fast_sin_f32(float x) {
    const float v0 = metal::fma(x, 0.63661975f, 12582912.0f);
    const float v1 = v0 - 12582912.0f;
    const float v2 = metal::fma(v1, -1.5707963f, x);
    const float v3 = v1 * 7.5497894e-8f;
    const float v4 = v2 - v3;
    const float v5 = v4 - v2;
    const float v6 = metal::fma(v1, 7.5497894e-8f, v5);
    const float v7 = metal::fma(v1, 5.390303e-15f, v6);
    const float v8 = truexp_float32(truexp_bits32(x) & 0x7fffffffu);
    const int v9 = truexp_below32(0x31800000u, truexp_bits32(v8));
    const float v10 = truexp_select32(v9, v4, 0.0f);
    const float v11 = v10 * v10;
    const float v12 = v11 * v4;
    const float v13 = metal::fma(-0.00019509035f, v11, 0.008332112f);
    const float v14 = metal::fma(v13, v11, -0.16666654f);
    const float v15 = -(v14);
    const float v16 = metal::fma(v12, v15, v7);
    const float v17 = v4 - v16;
    const float v18 = v11 * v11;
    const float v19 = metal::fma(2.4430969e-5f, v11, -0.0013887302f);
    const float v20 = metal::fma(v19, v11, 0.041666646f);
    const float v21 = v4 * v7;
    const float v22 = metal::fma(v18, v20, v21);
    const float v23 = v10 * -0.5f;
    const float v24 = metal::fma(v23, v10, v22);
    const float v25 = v24 + 1.0f;
    const float v26 = truexp_float32(truexp_table9[truexp_bits32(v0) & 3][0]);
    const float v27 = truexp_float32(truexp_table9[truexp_bits32(v0) & 3][1]);
    const float v28 = v25 * v27;
    const float v29 = metal::fma(v17, v26, v28);
    const float v30 = truexp_float32(truexp_bits32(v8) + 0x800000u);
    const int v31 = truexp_below32(truexp_bits32(v30), 0x48800000u);
    const int v32 = v8 < 2.3509887e-38f;
    const float v33 = truexp_select32(v32, x, v29);
    return v31 ? v33 : truexp_float32(truexp_integers_sin_f32(truexp_bits32(x)));
}

/* sin x, within 1 ulp. */
TRUEXP_INLINE float truexp_inline_fast_sin_f32(float x) {
    const float v0 = metal::fma(x, 0.63661975f, 12582912.0f);
    const float v1 = v0 - 12582912.0f;
    const float v2 = metal::fma(v1, -1.5707963f, x);
    const float v3 = v1 * 7.5497894e-8f;
    const float v4 = v2 - v3;
    const float v5 = v4 - v2;
    const float v6 = metal::fma(v1, 7.5497894e-8f, v5);
    const float v7 = metal::fma(v1, 5.390303e-15f, v6);
    const float v8 = truexp_float32(truexp_bits32(x) & 0x7fffffffu);
    const int v9 = truexp_below32(0x31800000u, truexp_bits32(v8));
    const float v10 = truexp_select32(v9, v4, 0.0f);
    const float v11 = v10 * v10;
    const float v12 = v11 * v4;
    const float v13 = metal::fma(-0.00019509035f, v11, 0.008332112f);
    const float v14 = metal::fma(v13, v11, -0.16666654f);
    const float v15 = -(v14);
    const float v16 = metal::fma(v12, v15, v7);
    const float v17 = v4 - v16;
    const float v18 = v11 * v11;
    const float v19 = metal::fma(2.4430969e-5f, v11, -0.0013887302f);
    const float v20 = metal::fma(v19, v11, 0.041666646f);
    const float v21 = v4 * v7;
    const float v22 = metal::fma(v18, v20, v21);
    const float v23 = v10 * -0.5f;
    const float v24 = metal::fma(v23, v10, v22);
    const float v25 = v24 + 1.0f;
    const float v26 = truexp_float32(truexp_table9[truexp_bits32(v0) & 3][0]);
    const float v27 = truexp_float32(truexp_table9[truexp_bits32(v0) & 3][1]);
    const float v28 = v25 * v27;
    const float v29 = metal::fma(v17, v26, v28);
    return metal::fabs(x) < 131072.0f && metal::fabs(x) >= 2.3509887e-38f ? v29 : truexp_edges_fast_sin_f32(x);
}

TRUEXP_RARE float truexp_edges_approx_sin_f32(float x) {
    const float v0 = metal::fma(x, 0.31830987f, 12582912.0f);
    const float v1 = v0 - 12582912.0f;
    const float v2 = truexp_float32(truexp_bits32(v0) << 31);
    const float v3 = metal::fma(v1, -3.1415925f, x);
    const float v4 = metal::fma(v1, -1.5099579e-7f, v3);
    const float v5 = metal::fma(v1, -1.0780606e-14f, v4);
    const float v6 = truexp_float32(truexp_bits32(x) & 0x7fffffffu);
    const int v7 = truexp_below32(0x31800000u, truexp_bits32(v6));
    const float v8 = truexp_select32(v7, v5, 0.0f);
    const float v9 = truexp_float32(truexp_bits32(v5) + truexp_bits32(v2));
    const float v10 = v8 * v8;
    const float v11 = metal::fma(2.6053851e-6f, v10, -0.00019809496f);
    const float v12 = metal::fma(v11, v10, 0.008333068f);
    const float v13 = metal::fma(v12, v10, -0.16666661f);
    const float v14 = metal::fma(v13, v10, 1.0f);
    const float v15 = v9 * v14;
    const float v16 = truexp_float32(truexp_bits32(v6) + 0x800000u);
    const int v17 = truexp_below32(truexp_bits32(v16), 0x48800000u);
    const int v18 = v6 < 2.3509887e-38f;
    const float v19 = truexp_select32(v18, x, v15);
    return v17 ? v19 : truexp_float32(truexp_integers_sin_f32(truexp_bits32(x)));
}

/* sin x, within a relative 1e-6 plus one least subnormal. */
TRUEXP_INLINE float truexp_inline_approx_sin_f32(float x) {
    const float v0 = metal::fma(x, 0.31830987f, 12582912.0f);
    const float v1 = v0 - 12582912.0f;
    const float v2 = truexp_float32(truexp_bits32(v0) << 31);
    const float v3 = metal::fma(v1, -3.1415925f, x);
    const float v4 = metal::fma(v1, -1.5099579e-7f, v3);
    const float v5 = metal::fma(v1, -1.0780606e-14f, v4);
    const float v6 = truexp_float32(truexp_bits32(x) & 0x7fffffffu);
    const int v7 = truexp_below32(0x31800000u, truexp_bits32(v6));
    const float v8 = truexp_select32(v7, v5, 0.0f);
    const float v9 = truexp_float32(truexp_bits32(v5) + truexp_bits32(v2));
    const float v10 = v8 * v8;
    const float v11 = metal::fma(2.6053851e-6f, v10, -0.00019809496f);
    const float v12 = metal::fma(v11, v10, 0.008333068f);
    const float v13 = metal::fma(v12, v10, -0.16666661f);
    const float v14 = metal::fma(v13, v10, 1.0f);
    const float v15 = v9 * v14;
    return metal::fabs(x) < 131072.0f && metal::fabs(x) >= 2.3509887e-38f ? v15 : truexp_edges_approx_sin_f32(x);
}

/* cos x, correctly rounded. */
TRUEXP_INLINE float truexp_inline_cos_f32(float x) {
    return truexp_float32(truexp_integers_cos_f32(truexp_bits32(x)));
}

TRUEXP_RARE float truexp_edges_fast_cos_f32(float x) {
    const float v0 = metal::fma(x, 0.63661975f, 12582912.0f);
    const float v1 = v0 - 12582912.0f;
    const float v2 = metal::fma(v1, -1.5707963f, x);
    const float v3 = v1 * 7.5497894e-8f;
    const float v4 = v2 - v3;
    const float v5 = v4 - v2;
    const float v6 = metal::fma(v1, 7.5497894e-8f, v5);
    const float v7 = metal::fma(v1, 5.390303e-15f, v6);
    const float v8 = truexp_float32(truexp_bits32(x) & 0x7fffffffu);
    const int v9 = truexp_below32(0x31800000u, truexp_bits32(v8));
    const float v10 = truexp_select32(v9, v4, 0.0f);
    const float v11 = v10 * v10;
    const float v12 = v11 * v4;
    const float v13 = metal::fma(-0.00019509035f, v11, 0.008332112f);
    const float v14 = metal::fma(v13, v11, -0.16666654f);
    const float v15 = -(v14);
    const float v16 = metal::fma(v12, v15, v7);
    const float v17 = v4 - v16;
    const float v18 = v11 * v11;
    const float v19 = metal::fma(2.4430969e-5f, v11, -0.0013887302f);
    const float v20 = metal::fma(v19, v11, 0.041666646f);
    const float v21 = v4 * v7;
    const float v22 = metal::fma(v18, v20, v21);
    const float v23 = v10 * -0.5f;
    const float v24 = metal::fma(v23, v10, v22);
    const float v25 = v24 + 1.0f;
    const float v26 = truexp_float32(truexp_table10[truexp_bits32(v0) & 3][0]);
    const float v27 = truexp_float32(truexp_table10[truexp_bits32(v0) & 3][1]);
    const float v28 = v25 * v27;
    const float v29 = metal::fma(v17, v26, v28);
    const float v30 = truexp_float32(truexp_bits32(v8) + 0x800000u);
    const int v31 = truexp_below32(truexp_bits32(v30), 0x48800000u);
    return v31 ? v29 : truexp_float32(truexp_integers_cos_f32(truexp_bits32(x)));
}

/* cos x, within 1 ulp. */
TRUEXP_INLINE float truexp_inline_fast_cos_f32(float x) {
    const float v0 = metal::fma(x, 0.63661975f, 12582912.0f);
    const float v1 = v0 - 12582912.0f;
    const float v2 = metal::fma(v1, -1.5707963f, x);
    const float v3 = v1 * 7.5497894e-8f;
    const float v4 = v2 - v3;
    const float v5 = v4 - v2;
    const float v6 = metal::fma(v1, 7.5497894e-8f, v5);
    const float v7 = metal::fma(v1, 5.390303e-15f, v6);
    const float v8 = truexp_float32(truexp_bits32(x) & 0x7fffffffu);
    const int v9 = truexp_below32(0x31800000u, truexp_bits32(v8));
    const float v10 = truexp_select32(v9, v4, 0.0f);
    const float v11 = v10 * v10;
    const float v12 = v11 * v4;
    const float v13 = metal::fma(-0.00019509035f, v11, 0.008332112f);
    const float v14 = metal::fma(v13, v11, -0.16666654f);
    const float v15 = -(v14);
    const float v16 = metal::fma(v12, v15, v7);
    const float v17 = v4 - v16;
    const float v18 = v11 * v11;
    const float v19 = metal::fma(2.4430969e-5f, v11, -0.0013887302f);
    const float v20 = metal::fma(v19, v11, 0.041666646f);
    const float v21 = v4 * v7;
    const float v22 = metal::fma(v18, v20, v21);
    const float v23 = v10 * -0.5f;
    const float v24 = metal::fma(v23, v10, v22);
    const float v25 = v24 + 1.0f;
    const float v26 = truexp_float32(truexp_table10[truexp_bits32(v0) & 3][0]);
    const float v27 = truexp_float32(truexp_table10[truexp_bits32(v0) & 3][1]);
    const float v28 = v25 * v27;
    const float v29 = metal::fma(v17, v26, v28);
    return metal::fabs(x) < 131072.0f ? v29 : truexp_edges_fast_cos_f32(x);
}

TRUEXP_RARE float truexp_edges_approx_cos_f32(float x) {
    const float v0 = metal::fma(x, 0.31830987f, 0.5f);
    const float v1 = v0 + 12582912.0f;
    const float v2 = v1 - 12582912.0f;
    const float v3 = v2 - 0.5f;
    const float v4 = truexp_float32(truexp_bits32(v1) << 31);
    const float v5 = metal::fma(v3, -3.1415925f, x);
    const float v6 = metal::fma(v3, -1.5099579e-7f, v5);
    const float v7 = metal::fma(v3, -1.0780606e-14f, v6);
    const float v8 = truexp_float32(truexp_bits32(v7) + truexp_bits32(v4));
    const float v9 = v7 * v7;
    const float v10 = metal::fma(2.6053851e-6f, v9, -0.00019809496f);
    const float v11 = metal::fma(v10, v9, 0.008333068f);
    const float v12 = metal::fma(v11, v9, -0.16666661f);
    const float v13 = metal::fma(v12, v9, 1.0f);
    const float v14 = v8 * v13;
    const float v15 = truexp_float32(truexp_bits32(x) & 0x7fffffffu);
    const float v16 = truexp_float32(truexp_bits32(v15) + 0x800000u);
    const int v17 = truexp_below32(truexp_bits32(v16), 0x48800000u);
    return v17 ? v14 : truexp_float32(truexp_integers_cos_f32(truexp_bits32(x)));
}

/* cos x, within a relative 1e-6 plus one least subnormal. */
TRUEXP_INLINE float truexp_inline_approx_cos_f32(float x) {
    const float v0 = metal::fma(x, 0.31830987f, 0.5f);
    const float v1 = v0 + 12582912.0f;
    const float v2 = v1 - 12582912.0f;
    const float v3 = v2 - 0.5f;
    const float v4 = truexp_float32(truexp_bits32(v1) << 31);
    const float v5 = metal::fma(v3, -3.1415925f, x);
    const float v6 = metal::fma(v3, -1.5099579e-7f, v5);
    const float v7 = metal::fma(v3, -1.0780606e-14f, v6);
    const float v8 = truexp_float32(truexp_bits32(v7) + truexp_bits32(v4));
    const float v9 = v7 * v7;
    const float v10 = metal::fma(2.6053851e-6f, v9, -0.00019809496f);
    const float v11 = metal::fma(v10, v9, 0.008333068f);
    const float v12 = metal::fma(v11, v9, -0.16666661f);
    const float v13 = metal::fma(v12, v9, 1.0f);
    const float v14 = v8 * v13;
    return metal::fabs(x) < 131072.0f ? v14 : truexp_edges_approx_cos_f32(x);
}

TRUEXP_INLINE float truexp_edges_gaussian_f32(float x) {
    const float v0 = x * -0.5f;
    const float v1 = v0 * x;
    const float v2 = -(v1);
    const float v3 = metal::fma(v0, x, v2);
    const int v4 = -104.0f < v1;
    const float v5 = truexp_select32(v4, v3, 0.0f);
    const float v6 = truexp_select32(v1 > -104.0f, v1, -104.0f);
    const int v7 = v1 <= 88.72283f;
    const float v8 = metal::fma(v6, 1.442695f, 1572864.0f);
    const float v9 = v8 - 1572864.0f;
    const float v10 = metal::fma(v9, -0.6931472f, v6);
    const float v11 = metal::fma(v9, 1.9046542e-9f, v5);
    const float v12 = metal::fma(v10, 1.0f, v11);
    const float v13 = metal::fma(v12, 0.16623822f, 0.49871904f);
    const float v14 = metal::fma(v13, v12, 0.997282f);
    const float v15 = metal::fma(v14, v12, -0.0027179737f);
    const float v16 = truexp_float32(truexp_table3[truexp_bits32(v8) & 7]);
    const float v17 = metal::fma(v16, v15, v16);
    const float v18 = truexp_float32(truexp_bits32(v8) << 20);
    const float v19 = truexp_float32(truexp_bits32(v18) & 0xff800000u);
    const float v20 = truexp_float32(truexp_bits32(v17) + truexp_bits32(v19));
    const float v21 = truexp_float32(truexp_bits32(v20) + 0x3f000000u);
    const int v22 = truexp_below32(truexp_bits32(v20), 0x800000u);
    const float v23 = v21 + 1.0f;
    const float v24 = truexp_float32(truexp_bits32(v23) - 0x3f800000u);
    const float v25 = truexp_select32(v22, v24, v20);
    const float v26 = v1 + truexp_float32(0x7f800000u);
    const float v27 = truexp_select32(v7, v25, v26);
    return v27;
}

/* e^(-x^2/2), within 1 ulp. */
TRUEXP_INLINE float truexp_inline_gaussian_f32(float x) {
    const float v0 = x * -0.5f;
    const float v1 = v0 * x;
    const float v2 = -(v1);
    const float v3 = metal::fma(v0, x, v2);
    const float v4 = metal::fma(v1, 1.442695f, 1572864.0f);
    const float v5 = v4 - 1572864.0f;
    const float v6 = metal::fma(v5, -0.6931472f, v1);
    const float v7 = metal::fma(v5, 1.9046542e-9f, v3);
    const float v8 = metal::fma(v6, 1.0f, v7);
    const float v9 = metal::fma(v8, 0.16623822f, 0.49871904f);
    const float v10 = metal::fma(v9, v8, 0.997282f);
    const float v11 = metal::fma(v10, v8, -0.0027179737f);
    const float v12 = truexp_float32(truexp_table4[truexp_bits32(v4) & 7]);
    const float v13 = truexp_float32(truexp_bits32(v4) << 20);
    const float v14 = truexp_float32(truexp_bits32(v12) + truexp_bits32(v13));
    const float v15 = metal::fma(v14, v11, v14);
    return metal::fabs(x) < 13.125f ? v15 : truexp_edges_gaussian_f32(x);
}

TRUEXP_INLINE float truexp_edges_sigmoid_f32(float x) {
    const float v0 = truexp_float32(truexp_bits32(x) & 0x7fffffffu);
    const float v1 = -(v0);
    const float v2 = truexp_select32(v1 > -104.0f, v1, -104.0f);
    const int v3 = v1 <= 88.72283f;
    const float v4 = metal::fma(v2, 1.442695f, 1572864.0f);
    const float v5 = v4 - 1572864.0f;
    const float v6 = metal::fma(v5, -0.6931472f, v2);
    const float v7 = metal::fma(v5, 1.9046542e-9f, v6);
    const float v8 = metal::fma(v6, 0.16623822f, 0.49871904f);
    const float v9 = metal::fma(v8, v7, 0.997282f);
    const float v10 = metal::fma(v9, v7, -0.0027179737f);
    const float v11 = truexp_float32(truexp_table3[truexp_bits32(v4) & 7]);
    const float v12 = metal::fma(v11, v10, v11);
    const float v13 = truexp_float32(truexp_bits32(v4) << 20);
    const float v14 = truexp_float32(truexp_bits32(v13) & 0xff800000u);
    const float v15 = truexp_float32(truexp_bits32(v12) + truexp_bits32(v14));
    const float v16 = truexp_float32(truexp_bits32(v15) + 0x3f000000u);
    const int v17 = truexp_below32(truexp_bits32(v15), 0x800000u);
    const float v18 = v16 + 1.0f;
    const float v19 = truexp_float32(truexp_bits32(v18) - 0x3f800000u);
    const float v20 = truexp_select32(v17, v19, v15);
    const float v21 = v1 + truexp_float32(0x7f800000u);
    const float v22 = truexp_select32(v3, v20, v21);
    const int v23 = v1 < -60.0f;
    const float v24 = truexp_select32(v23, 0.0f, v22);
    const int v25 = x < 0.0f;
    const float v26 = truexp_select32(v25, v24, 1.0f);
    const float v27 = 1.0f + v24;
    const float v28 = v26 / v27;
    const int v29 = x < -60.0f;
    const float v30 = truexp_select32(v29, v22, v28);
    return v30;
}

/* 1 / (1 + e^-x), within 3 ulp. */
TRUEXP_INLINE float truexp_inline_sigmoid_f32(float x) {
    const float v0 = truexp_float32(truexp_bits32(x) & 0x7fffffffu);
    const float v1 = -(v0);
    const float v2 = metal::fma(v1, 1.442695f, 1572864.0f);
    const float v3 = v2 - 1572864.0f;
    const float v4 = metal::fma(v3, -0.6931472f, v1);
    const float v5 = metal::fma(v3, 1.9046542e-9f, v4);
    const float v6 = metal::fma(v4, 0.16623822f, 0.49871904f);
    const float v7 = metal::fma(v6, v5, 0.997282f);
    const float v8 = metal::fma(v7, v5, -0.0027179737f);
    const float v9 = truexp_float32(truexp_table4[truexp_bits32(v2) & 7]);
    const float v10 = truexp_float32(truexp_bits32(v2) << 20);
    const float v11 = truexp_float32(truexp_bits32(v9) + truexp_bits32(v10));
    const float v12 = metal::fma(v11, v8, v11);
    const int v13 = x < 0.0f;
    const float v14 = truexp_select32(v13, v12, 1.0f);
    const float v15 = 1.0f + v12;
    const float v16 = v14 / v15;
    return metal::fabs(x) < 87.0f ? v16 : truexp_edges_sigmoid_f32(x);
}

#endif
