//! Routes through a GPU.

use std::sync::{Arc, Mutex};

use anyhow::{Context, Error, Result};
use bytemuck::{Pod, cast_slice, cast_slice_mut};
use truexp_check::Real;
use truexp_check::catalog::Subject;
use truexp_check::routes::Route;
use truexp_check::sweep::Candidate;
use truexp_gpu::{Device, Program, cuda::Cuda, webgpu::WebGpu};

pub struct Gpu {
    device: Box<dyn Device>,
    /// A route has no way to return an error.
    failure: Arc<Mutex<Option<Error>>>,
}

impl Gpu {
    pub fn open(kind: super::Device) -> Result<Self> {
        let device: Box<dyn Device> = match kind {
            super::Device::Cuda => Box::new(Cuda::open()?),
            super::Device::Wgpu => Box::new(WebGpu::open()?),
        };
        Ok(Self { device, failure: Arc::default() })
    }

    pub fn name(&self) -> &str {
        self.device.name()
    }

    /// The device's routes and then the CPU's, unless the device lacks the subject.
    pub fn candidate<F: Real + Pod>(&self, subject: &Subject<F>) -> Result<Option<Candidate<F>>> {
        let programs = self.device.programs(
            subject.function.name,
            subject.tier,
            F::WIDTH,
            subject.function.arity(),
        )?;
        if programs.is_empty() {
            return Ok(None);
        }
        let routes = programs.into_iter().map(|program| self.route(program));
        Ok(Some(subject.candidate(routes.chain([subject.route()]).collect())))
    }

    fn route<F: Pod>(&self, Program { name, run }: Program) -> Route<F> {
        let failure = self.failure.clone();
        let run = move |x: &[F], y: &mut [F]| {
            let failure = || failure.lock().expect("no holder panics");
            let has_failed = failure().is_some();
            if !has_failed && let Err(error) = run(cast_slice(x), cast_slice_mut(y)) {
                failure().get_or_insert(error);
            }
        };
        Route { name, run: Box::new(run) }
    }

    /// The first error that a route met.
    pub fn outcome(&self) -> Result<()> {
        let failure = self.failure.lock().expect("no holder panics").take();
        failure.map_or(Ok(()), Err).context("the device failed")
    }
}
