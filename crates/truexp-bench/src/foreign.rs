//! Our functions as C programs reach them.

use std::cell::RefCell;
use std::collections::HashMap;

use anyhow::{Context, Result};
use truexp::internal::Feature;
use truexp_check::Real;
use truexp_check::catalog::Subject;
use truexp_check::routes::Run;
use truexp_emit::source::{Choice, print_cpp, symbol};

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
            header: Loaded::cpp_text("header", &header_and_loops()?)?,
            loops: Loaded::cpp("loops", "-lm")?,
            served: RefCell::default(),
        })
    }

    /// A subject through an interface, if that is one of C's and has it.
    pub fn run<F: Real>(&self, interface: Interface, subject: &Subject<F>) -> Option<Run<F>> {
        let (tier, arity) = (subject.entry?.tier, subject.function.arity());
        let stem = format!("{}{}_{}", tier.prefix(), subject.function, F::NAME);
        let (library, name) = match interface {
            Interface::Header | Interface::Bounded | Interface::Transform => {
                return self.header.array(&format!("{interface:?}_{stem}"), arity);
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

/// The C++ header, and each way to loop over each of its functions.
fn header_and_loops() -> Result<String> {
    let header = print_cpp(&Choice::default()).context("C++ has every function")?;
    let loops = [loops::<f32>(&header), loops::<f64>(&header)].concat();
    Ok(header + &loops)
}

fn loops<F: Real>(header: &str) -> String {
    let (float, mut text) = (if F::WIDTH == 32 { "float" } else { "double" }, String::new());
    for entry in
        F::subjects().iter().filter(|each| !each.is_directed()).filter_map(|each| each.entry)
    {
        let (names, prefix) = (&["a", "b"][..entry.arguments.len()], entry.tier.prefix());
        let plain = |suffix| {
            let name = symbol(&format!("{}{suffix}", entry.name), entry.tier.name(), F::WIDTH);
            let body =
                format!("for (size_t i = 0; i < n; i++) y[i] = {name}({}[i])", names.join("[i], "));
            header.contains(&name).then_some(body)
        };
        let lambda = format!(
            "[](auto... v) {{ return truexp::{}{}(v...); }}",
            prefix.replace('_', "::"),
            entry.name
        );
        let transform = Some(format!("truexp::transform({}, y, n, {lambda})", names.join(", ")));
        let inputs: String =
            names.iter().map(|x| format!("const {float} *__restrict {x}, ")).collect();
        for (way, body) in [
            (Interface::Header, plain("")),
            (Interface::Bounded, plain("_bounded")),
            (Interface::Transform, transform),
        ] {
            let name = format!("{way:?}_{prefix}{}_{}", entry.name, F::NAME);
            text.extend(body.map(|body| format!("extern \"C\" void {name}({inputs}{float} *__restrict y, size_t n) {{ {body}; }}\n")));
        }
    }
    text
}
