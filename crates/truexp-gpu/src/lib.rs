//! Runs the emitted kernels on a GPU. Drivers are loaded at run time, so the build needs no toolkit.

pub mod cuda;
pub mod webgpu;

use anyhow::Result;

/// A function of an emitted file, compiled for a device.
pub struct Program {
    /// The device and the flags, for reports.
    pub name: String,
    /// The computation.
    pub run: Run,
}

/// Fills the second slice with the results for the first. Both hold floats, as the CPU stores
/// them, and the first has a column for each argument.
pub type Run = Box<dyn Fn(&[u8], &mut [u8]) -> Result<()> + Sync>;

/// A GPU.
pub trait Device {
    /// What its driver calls it.
    fn name(&self) -> &str;

    /// A function in a tier or by a published method, under each set of flags that is worth
    /// checking. There are none if the device's language lacks the function.
    fn programs(
        &self,
        function: &str,
        tier: &str,
        width: u32,
        arity: usize,
    ) -> Result<Vec<Program>>;
}

/// The name of a function, and a file that has it.
fn source(
    language: truexp_emit::source::Language,
    function: &str,
    tier: &str,
    width: u32,
) -> Option<(String, String)> {
    use truexp_emit::source::{Choice, print, symbol};

    let choice = Choice { functions: vec![function.to_owned()], tiers: Vec::new(), classic: true };
    let (name, text) = (symbol(function, tier, width), print(language, &choice)?);
    text.contains(&format!("{name}(")).then_some((name, text))
}
