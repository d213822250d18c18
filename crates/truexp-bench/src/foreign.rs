//! Our functions as C programs reach them.

use std::cell::RefCell;
use std::collections::HashMap;

use anyhow::Result;
use truexp::internal::Tier;
use truexp_check::Real;
use truexp_check::catalog::Subject;
use truexp_check::routes::Run;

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
            header: Loaded::cpp("header", "-lm")?,
            loops: Loaded::cpp("loops", "-lm")?,
            served: RefCell::default(),
        })
    }

    /// A subject through an interface, if that is one of C's and has it.
    pub fn run<F: Real>(&self, interface: Interface, subject: &Subject<F>) -> Option<Run<F>> {
        let tier = Tier::ALL.into_iter().find(|tier| tier.name() == subject.tier)?;
        let stem = format!("{}{}_{}", tier.prefix(), subject.function, F::NAME);
        let (library, name) = match interface {
            Interface::Header => return self.header.array(&format!("peer_{stem}")),
            Interface::CArrays => return self.library.array(&format!("truexp_{stem}_array")),
            Interface::CScalars | Interface::CVectors => (self.library, format!("truexp_{stem}")),
            // A name that the drop-in lacks would be found in the C library behind it.
            Interface::DropIn | Interface::DropInVectors
                if tier == Tier::Exact && subject.function.name.starts_with("exp") =>
            {
                (
                    self.drop_in,
                    format!("{}{}", subject.function, if F::WIDTH == 32 { "f" } else { "" }),
                )
            }
            _ => return None,
        };
        if interface.is_scalar() {
            return self.looped("scalars", library, &name);
        }
        let bytes = width().0;
        let letter = ['b', 'd', 'e'][bytes / 32];
        self.looped("vectors", library, &format!("_ZGV{letter}N{}v_{name}", bytes / size_of::<F>()))
    }

    fn looped<F: Real>(&self, kind: &str, library: Loaded, name: &str) -> Option<Run<F>> {
        type Function = unsafe extern "C" fn();
        type Loop<F> = unsafe extern "C" fn(Function, *const F, *mut F, usize);
        let (kind, mut served) = (format!("{kind}_{}", F::NAME), self.served.borrow_mut());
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
            assert_eq!(x.len(), y.len());
            // SAFETY: both slices have that length.
            unsafe { each(function, x.as_ptr(), y.as_mut_ptr(), x.len()) }
        }))
    }
}
