//! Vulkan, Metal or Direct3D 12, through `wgpu`.

use std::sync::mpsc;

use anyhow::{Context, Result};
use pollster::block_on;
use truexp_emit::source::Language;
use wgpu::util::{BufferInitDescriptor, DeviceExt, DownloadBuffer};

use crate::{Device, Program, source};

/// The invocations in a shader's workgroup.
pub const WORKGROUP: usize = 64;

/// The most powerful adapter that `wgpu` finds.
pub struct WebGpu {
    device: wgpu::Device,
    queue: wgpu::Queue,
    name: String,
}

/// A compute shader that updates the `array<u32>` at its only binding, an element an invocation.
pub struct Shader {
    device: wgpu::Device,
    queue: wgpu::Queue,
    pipeline: wgpu::ComputePipeline,
}

impl WebGpu {
    /// The device, or what is missing.
    pub fn open() -> Result<Self> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let power_preference = wgpu::PowerPreference::HighPerformance;
        let options = wgpu::RequestAdapterOptions { power_preference, ..Default::default() };
        let adapter = block_on(instance.request_adapter(&options))
            .ok()
            .context("no wgpu device: no Vulkan, Metal or Direct3D 12 driver offers one")?;
        let (device, queue) = block_on(adapter.request_device(&Default::default()))?;
        let wgpu::AdapterInfo { name, backend, driver_info, .. } = adapter.get_info();
        Ok(Self { device, queue, name: format!("{name}, by {backend} ({driver_info})") })
    }

    /// Compiles WGSL that has one entry point, for workgroups of [`WORKGROUP`].
    pub fn shader(&self, text: &str) -> Shader {
        let source = wgpu::ShaderSource::Wgsl(text.into());
        let module =
            self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let pipeline = self.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: None,
            layout: None,
            module: &module,
            entry_point: None,
            compilation_options: Default::default(),
            cache: None,
        });
        Shader { device: self.device.clone(), queue: self.queue.clone(), pipeline }
    }
}

impl Shader {
    /// Runs over `before`, and copies its start to `after`, which has 65,535 workgroups of elements at most.
    pub fn run(&self, before: &[u8], after: &mut [u8]) -> Result<()> {
        let Self { device, queue, pipeline } = self;
        let usage = wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::COPY_SRC;
        let values = device.create_buffer_init(&BufferInitDescriptor {
            label: None,
            contents: before,
            usage,
        });
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[wgpu::BindGroupEntry { binding: 0, resource: values.as_entire_binding() }],
        });
        let mut encoder = device.create_command_encoder(&Default::default());
        {
            let mut pass = encoder.begin_compute_pass(&Default::default());
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, &bindings, &[]);
            pass.dispatch_workgroups(after.len().div_ceil(4 * WORKGROUP).try_into()?, 1, 1);
        }
        queue.submit([encoder.finish()]);

        let (sender, receiver) = mpsc::channel();
        DownloadBuffer::read_buffer(device, queue, &values.slice(..), move |read| {
            // The receiver is gone only if the wait failed.
            let _ = sender.send(read);
        });
        device.poll(wgpu::PollType::wait_indefinitely())?;
        after.copy_from_slice(&receiver.recv()??[..after.len()]);
        Ok(())
    }
}

impl Device for WebGpu {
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
        let Some((name, text)) = source(Language::Wgsl, function, tier, width) else {
            return Ok(Vec::new());
        };
        let arguments = ["values[id.x]", "values[count + id.x]"][..arity].join(", ");
        let shader = self.shader(&format!(
            "{text}
            @group(0) @binding(0) var<storage, read_write> values: array<u32>;
            @compute @workgroup_size({WORKGROUP})
            fn each(@builtin(global_invocation_id) id: vec3<u32>) {{
                let count = arrayLength(&values) / {arity};
                if id.x < count {{ values[id.x] = {name}({arguments}); }}
            }}"
        ));
        Ok(vec![Program { name: "wgpu".to_owned(), run: Box::new(move |x, y| shader.run(x, y)) }])
    }
}
