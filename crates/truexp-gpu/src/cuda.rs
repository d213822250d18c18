//! NVIDIA's driver, and NVRTC.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use cudarc::driver::{CudaContext, CudaFunction, LaunchConfig, PushKernelArg};
use cudarc::nvrtc::{CompileOptions, compile_ptx_with_opts};
use truexp_emit::source::Language;

use crate::{Device, Program, source};

/// The first device that CUDA lists.
pub struct Cuda {
    context: Arc<CudaContext>,
    name: String,
}

impl Cuda {
    /// The device, or what is missing.
    pub fn open() -> Result<Self> {
        // SAFETY: these only try to load NVIDIA's libraries, without which `cudarc` would panic.
        let (has_driver, has_compiler) = unsafe {
            (cudarc::driver::sys::is_culib_present(), cudarc::nvrtc::sys::is_culib_present())
        };
        ensure!(has_driver, "no CUDA device: NVIDIA's driver (libcuda) is not installed");
        let context = CudaContext::new(0).context("no CUDA device")?;
        ensure!(
            has_compiler,
            "CUDA's compiler (libnvrtc) is not on the library path: it comes with the CUDA \
             toolkit, and with the Python package nvidia-cuda-nvrtc"
        );
        Ok(Self { name: context.name()?, context })
    }

    fn compile(&self, text: &str, flag: &str) -> Result<CudaFunction> {
        let (major, minor) = self.context.compute_capability()?;
        let options = vec![flag.to_owned(), format!("--gpu-architecture=compute_{major}{minor}")];
        let ptx = compile_ptx_with_opts(text, CompileOptions { options, ..Default::default() })?;
        let module = self.context.load_module(ptx).context("the driver refuses NVRTC's output")?;
        Ok(module.load_function("each")?)
    }
}

impl Device for Cuda {
    fn name(&self) -> &str {
        &self.name
    }

    fn programs(
        &self,
        function: &str,
        tier: &str,
        width: u32,
        arity: usize,
    ) -> Result<Vec<Program>> {
        let Some((name, text)) = source(Language::Cuda, function, tier, width) else {
            return Ok(Vec::new());
        };
        let float = if width == 32 { "float" } else { "double" };
        let arguments = ["values[i]", "values[count + i]"][..arity].join(", ");
        let text = format!(
            "{text}
            extern \"C\" __global__ void each({float} *values, unsigned count) {{
                const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
                if (i < count) values[i] = {name}({arguments});
            }}"
        );
        let program = |flag| {
            let (kernel, context) = (self.compile(&text, flag)?, self.context.clone());
            let run = move |x: &[u8], y: &mut [u8]| {
                let stream = context.per_thread_stream();
                let count = u32::try_from(y.len())? / (width / 8);
                let mut values = stream.clone_htod(x)?;
                let mut launch = stream.launch_builder(&kernel);
                launch.arg(&mut values).arg(&count);
                // SAFETY: these are the kernel's arguments, and it stays below `count`.
                unsafe { launch.launch(config(count)) }?;
                stream.memcpy_dtoh(&values.slice(..y.len()), y)?;
                Ok(stream.synchronize()?)
            };
            Ok(Program { name: format!("cuda with {flag}"), run: Box::new(run) })
        };
        ["--fmad=true", "--use_fast_math"].into_iter().map(program).collect()
    }
}

fn config(count: u32) -> LaunchConfig {
    const BLOCK: u32 = 256;
    let grid_dim = (count.div_ceil(BLOCK), 1, 1);
    LaunchConfig { grid_dim, block_dim: (BLOCK, 1, 1), shared_mem_bytes: 0 }
}
