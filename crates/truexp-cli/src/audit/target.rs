//! The function under audit.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use libloading::Library;
use truexp_check::Real;
use truexp_check::function::Function;
use truexp_check::routes::{Route, Run};

/// The order of an array function's parameters.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Order {
    #[value(name = "x,y,n")]
    Xyn,
    #[value(name = "y,x,n")]
    Yxn,
    #[value(name = "n,x,y")]
    Nxy,
}

pub fn load<F: Real>(
    library: &Path,
    symbol: &str,
    function: Function,
    array: Option<Order>,
) -> Result<Route<F>> {
    if library == "truexp" {
        return own(symbol, function);
    }
    // The loader would not look for a bare name in the current folder.
    let path = if library.is_file() { std::path::absolute(library)? } else { library.to_owned() };
    // SAFETY: the user asks us to run this library's code.
    let loaded = unsafe { Library::new(&path) }
        .map_err(cause)
        .with_context(|| format!("cannot load the library {}", library.display()))?;
    let loaded: &'static Library = Box::leak(Box::new(loaded));
    // SAFETY: the user states the signature.
    let run = unsafe { find(loaded, symbol, array) }
        .map_err(cause)
        .with_context(|| format!("{} exports no symbol {symbol:?}", library.display()))?;
    Ok(Route { name: format!("{symbol} in {}", library.display()), run })
}

/// The loader's own words.
fn cause(error: libloading::Error) -> anyhow::Error {
    anyhow!("{}", anyhow::Error::new(error).root_cause())
}

/// # Safety
///
/// The symbol is a C function with that signature, which many threads may call at once.
unsafe fn find<F: Real>(
    library: &'static Library,
    symbol: &str,
    array: Option<Order>,
) -> Result<Run<F>, libloading::Error> {
    // SAFETY: the caller's promise, and each array is as long as the count.
    unsafe {
        let Some(order) = array else {
            let call = *library.get::<unsafe extern "C" fn(F) -> F>(symbol)?;
            return Ok(Box::new(move |x, y| y.iter_mut().zip(x).for_each(|(y, &x)| *y = call(x))));
        };
        // Every C calling convention passes a pointer as it passes a `size_t`.
        let call = *library.get::<unsafe extern "C" fn(usize, usize, usize)>(symbol)?;
        Ok(Box::new(move |x, y| {
            let n = x.len().min(y.len());
            let (x, y) = (x.as_ptr().expose_provenance(), y.as_mut_ptr().expose_provenance());
            match order {
                Order::Xyn => call(x, y, n),
                Order::Yxn => call(y, x, n),
                Order::Nxy => call(n, x, y),
            }
        }))
    }
}

fn own<F: Real>(tier: &str, function: Function) -> Result<Route<F>> {
    let mut subjects = F::subjects();
    subjects.retain(|subject| subject.function == function);
    ensure!(!subjects.is_empty(), "truexp has no {function} for {}", F::NAME);
    let subject = subjects.iter().find(|subject| subject.tier == tier).with_context(|| {
        let names: Vec<_> = subjects.iter().map(|subject| subject.tier).collect();
        format!("truexp has no {tier:?} for {function} in {}: it has {}", F::NAME, names.join(", "))
    })?;
    Ok(Route { name: format!("truexp {tier}"), ..subject.route() })
}
