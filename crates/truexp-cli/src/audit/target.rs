//! The function under audit, as the process that runs it loads it.

use std::ffi::{CStr, OsStr, c_void};
use std::mem::{MaybeUninit, transmute};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use libloading::os::unix::{Library, RTLD_LAZY};
use truexp_check::Real;
use truexp_check::function::Function;
use truexp_check::routes::Run;

#[derive(clap::Args)]
pub struct Target {
    /// A shared library's path or name, or `truexp` for our own tiers and the published methods
    library: PathBuf,
    /// The function's symbol. For `truexp`, a tier or a method, such as fast or bragg
    symbol: String,
    /// What the symbol should compute, such as exp
    #[arg(long)]
    pub function: Function,
    /// The type of its argument and result
    #[arg(long = "type", value_name = "TYPE", value_parser = ["f32", "f64"])]
    pub float: String,
    /// The symbol takes an input pointer, an output pointer and a count, in this order
    #[arg(long, value_name = "ORDER", num_args = 0..=1, default_missing_value = "x,y,n")]
    array: Option<Order>,
}

/// The order of an array function's parameters. With two arguments, x stands for a pointer to each.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Order {
    #[value(name = "x,y,n")]
    Xyn,
    #[value(name = "y,x,n")]
    Yxn,
    #[value(name = "n,x,y")]
    Nxy,
}

impl Target {
    /// For reports.
    pub fn name(&self) -> String {
        let Self { library, symbol, .. } = self;
        if *library == *"truexp" {
            format!("truexp {symbol}")
        } else {
            format!("{symbol} in {}", library.display())
        }
    }

    pub fn load<F: Real>(&self) -> Result<Run<F>> {
        if self.library == *"truexp" {
            return own(&self.symbol, self.function);
        }
        let address = find(&self.library, &self.symbol)?;
        // SAFETY: the user states the signature.
        Ok(unsafe { callable(address, self.function.arity(), self.array) })
    }
}

fn find(library: &Path, symbol: &str) -> Result<*mut c_void> {
    // The loader would not look for a bare name in the current folder.
    let path = if library.is_file() { std::path::absolute(library)? } else { library.to_owned() };
    let name = library.display();
    // SAFETY: the user asks us to run this library's code.
    let loaded = unsafe { Library::new(&path) }
        .map_err(cause)
        .with_context(|| format!("cannot load the library {name}"))?;
    // SAFETY: this only takes the symbol's address.
    let address = unsafe { loaded.get::<*mut c_void>(symbol) }
        .map_err(cause)
        .with_context(|| format!("{name} exports no symbol {symbol:?}"))?
        .into_raw();
    let handle = loaded.into_raw();
    // The loader also looks in every library that this one needs.
    if let Some(owner) = owner(address) {
        // SAFETY: that library is loaded already.
        let is_own =
            unsafe { Library::open(Some(owner), RTLD_LAZY) }.map_err(cause)?.into_raw() == handle;
        ensure!(is_own, "{name} does not define {symbol:?}, but takes it from {}", owner.display());
    }
    Ok(address)
}

/// The file of the library that holds an address.
fn owner(address: *mut c_void) -> Option<&'static OsStr> {
    let mut info = MaybeUninit::uninit();
    // SAFETY: on success, `dladdr` fills in the name of a library, which is never unloaded.
    unsafe {
        let is_found = libc::dladdr(address, info.as_mut_ptr()) != 0;
        is_found.then(|| OsStr::from_bytes(CStr::from_ptr(info.assume_init().dli_fname).to_bytes()))
    }
}

/// The loader's own words.
fn cause(error: libloading::Error) -> anyhow::Error {
    anyhow!("{}", anyhow::Error::new(error).root_cause())
}

/// Every C calling convention passes a pointer as it passes a `size_t`, and lets a function ignore a
/// further argument.
///
/// # Safety
///
/// The address is that of a C function with that signature.
unsafe fn callable<F: Real>(address: *mut c_void, arity: usize, array: Option<Order>) -> Run<F> {
    type OnNumbers<F> = unsafe extern "C" fn(F, F) -> F;
    type OnArrays = unsafe extern "C" fn(usize, usize, usize, usize);
    // SAFETY: the caller's promise, and each array is as long as the count.
    unsafe {
        let (on_numbers, on_arrays) = (
            transmute::<*mut c_void, OnNumbers<F>>(address),
            transmute::<*mut c_void, OnArrays>(address),
        );
        Box::new(move |x, y| {
            let (n, last) = (y.len(), &x[x.len() - y.len()..]);
            let Some(order) = array else {
                return y
                    .iter_mut()
                    .zip(x)
                    .zip(last)
                    .for_each(|((y, &x), &last)| *y = on_numbers(x, last));
            };
            let [x, last] = [x, last].map(|column| column.as_ptr().expose_provenance());
            let y = y.as_mut_ptr().expose_provenance();
            match (order, arity) {
                (Order::Xyn, 1) => on_arrays(x, y, n, 0),
                (Order::Yxn, 1) => on_arrays(y, x, n, 0),
                (Order::Nxy, 1) => on_arrays(n, x, y, 0),
                (Order::Xyn, _) => on_arrays(x, last, y, n),
                (Order::Yxn, _) => on_arrays(y, x, last, n),
                (Order::Nxy, _) => on_arrays(n, x, last, y),
            }
        })
    }
}

fn own<F: Real>(tier: &str, function: Function) -> Result<Run<F>> {
    let mut subjects = F::subjects();
    subjects.retain(|subject| subject.function == function);
    ensure!(!subjects.is_empty(), "truexp has no {function} for {}", F::NAME);
    let subject = subjects.iter().find(|subject| subject.tier == tier).with_context(|| {
        let names: Vec<_> = subjects.iter().map(|subject| subject.tier).collect();
        format!("truexp has no {tier:?} for {function} in {}: it has {}", F::NAME, names.join(", "))
    })?;
    Ok(subject.route().run)
}
