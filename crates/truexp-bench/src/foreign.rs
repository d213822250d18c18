//! Our functions as C programs reach them.

use std::cell::RefCell;
use std::collections::HashMap;

use anyhow::{Context, Result};
use truexp::internal::Feature;
use truexp_check::Real;
use truexp_check::catalog::Subject;
use truexp_check::routes::Run;
use truexp_emit::source::{Choice, Language, print, symbol};

use crate::interfaces::Interface;
use crate::libraries::{Loaded, width};

pub struct Foreign {
    library: Loaded,
    drop_in: Loaded,
    header: Loaded,
    loops: Loaded,
    /// For each kind of loop, the function that each of its copies serves.
    served: RefCell<HashMap<String, Vec<String>>>,
}

impl Foreign {
    pub fn load() -> Result<Self> {
        Ok(Self {
            library: Loaded::ours("truexp-c", "truexp")?,
            drop_in: Loaded::ours("truexp-libm", "truexp_libm")?,
            header: Loaded::cpp_text(
                "header",
                &[header()?, loops::<f32>(), loops::<f64>()].concat(),
            )?,
            loops: Loaded::cpp("loops", "-lm")?,
            served: RefCell::default(),
        })
    }

    /// A subject through an interface, if that is one of C's and has it.
    pub fn run<F: Real>(&self, interface: Interface, subject: &Subject<F>) -> Option<Run<F>> {
        let (tier, arity) = (subject.entry?.tier, subject.function.arity());
        let stem = format!("{}{}_{}", tier.prefix(), subject.function, F::NAME);
        let (library, name) = match interface {
            Interface::Header => {
                return self.header.array(&format!("loop_{}", inline_name(subject)), arity);
            }
            Interface::CArrays => {
                return self.library.array(&format!("truexp_{stem}_array"), arity);
            }
            Interface::CScalars | Interface::CVectors => (self.library, format!("truexp_{stem}")),
            // A name that the drop-in lacks would be found in the C library behind it.
            Interface::DropIn | Interface::DropInVectors if subject.has(Feature::DropIn) => (
                self.drop_in,
                format!("{}{}", subject.function, if F::WIDTH == 32 { "f" } else { "" }),
            ),
            _ => return None,
        };
        if interface.is_scalar() {
            return self.looped("scalars", arity, library, &name);
        }
        let bytes = width().0;
        let letter = ['b', 'd', 'e'][bytes / 32];
        let name = format!("_ZGV{letter}N{}{}_{name}", bytes / size_of::<F>(), "v".repeat(arity));
        self.looped("vectors", arity, library, &name)
    }

    fn looped<F: Real>(
        &self,
        kind: &str,
        arity: usize,
        library: Loaded,
        name: &str,
    ) -> Option<Run<F>> {
        type Function = unsafe extern "C" fn();
        type Loop<F> = unsafe extern "C" fn(Function, *const F, *mut F, usize);
        let (kind, mut served) = (format!("{kind}_{}_{arity}", F::NAME), self.served.borrow_mut());
        let names = served.entry(kind.clone()).or_default();
        let copy = names.iter().position(|known| known == name).unwrap_or_else(|| {
            names.push(name.to_owned());
            names.len() - 1
        });
        // SAFETY: only the loop calls the function, and it knows the signature.
        let (pick, function): (extern "C" fn(usize) -> Loop<F>, Function) =
            unsafe { (self.loops.symbol(&kind)?, library.symbol(name)?) };
        let each = pick(copy);
        Some(Box::new(move |x, y| {
            assert_eq!(x.len(), arity * y.len());
            // SAFETY: each column has that length.
            unsafe { each(function, x.as_ptr(), y.as_mut_ptr(), y.len()) }
        }))
    }
}

fn header() -> Result<String> {
    print(Language::C, &Choice::default()).context("C has every function")
}

fn inline_name<F: Real>(subject: &Subject<F>) -> String {
    symbol(subject.function.name, subject.tier, F::WIDTH)
}

/// Each function of the emitted header, in a plain loop.
fn loops<F: Real>() -> String {
    let float = if F::WIDTH == 32 { "float" } else { "double" };
    let each = |subject: Subject<F>| {
        let (name, names) = (inline_name(&subject), &["a", "b"][..subject.function.arity()]);
        let inputs: String =
            names.iter().map(|x| format!("const {float} *__restrict {x}, ")).collect();
        format!(
            "extern \"C\" void loop_{name}({inputs}{float} *__restrict y, unsigned long n) {{
                for (unsigned long i = 0; i < n; i++) y[i] = {name}({}[i]);
            }}\n",
            names.join("[i], "),
        )
    };
    truexp_check::function::ALL
        .iter()
        .flat_map(|&function| Subject::tiers(function))
        .map(each)
        .collect()
}
