//! Gaussian spot profiles in a WGSL shader, with the CPU's bits.

use truexp_emit::source::{Choice, Language, print};
use truexp_gpu::Device;
use truexp_gpu::webgpu::WebGpu;

const SIDE: u32 = 64;
const SPOTS: u32 = 256;

/// WGSL does not fix how floats round, so the exponent comes from integers, and is exact: the
/// squared distance from the centre, times 1 / 2σ² in 1,024ths.
const SHADER: &str = "
    const SIDE = 64u;
    @group(0) @binding(0) var<storage, read_write> pixels: array<u32>;

    @compute @workgroup_size(64)
    fn profiles(@builtin(global_invocation_id) id: vec3<u32>) {
        let offset = vec2<i32>(vec2(id.x % SIDE, id.x / SIDE % SIDE)) - i32(SIDE / 2u);
        let sharpness = i32(id.x / (SIDE * SIDE)) + 1;
        let exponent = f32(-dot(offset, offset) * sharpness) * 0x1p-10f;
        pixels[id.x] = truexp_inline_exp_f32(bitcast<u32>(exponent));
    }";

fn on_cpu(pixel: u32) -> u32 {
    let [dx, dy] = [pixel % SIDE, pixel / SIDE % SIDE].map(|at| at as i32 - SIDE as i32 / 2);
    let sharpness = (pixel / (SIDE * SIDE)) as i32 + 1;
    truexp::exp((-(dx * dx + dy * dy) * sharpness) as f32 / 1024.0).to_bits()
}

fn main() -> anyhow::Result<()> {
    let gpu = WebGpu::open()?;
    let expected: Vec<_> = (0..SPOTS * SIDE * SIDE).map(on_cpu).collect();
    let mut pixels = vec![0_u32; expected.len()];
    // What `truexp emit wgsl` prints.
    let library = print(Language::Wgsl, &Choice::default()).expect("WGSL has some functions");
    gpu.shader(&(library + SHADER))
        .run(&vec![0; 4 * pixels.len()], bytemuck::cast_slice_mut(&mut pixels))?;

    let differing = pixels.iter().zip(&expected).filter(|(gpu, cpu)| gpu != cpu).count();
    println!("{}: {differing} of {} pixels differ from the CPU's", gpu.name(), pixels.len());
    anyhow::ensure!(differing == 0, "the GPU and the CPU disagree");
    Ok(())
}
