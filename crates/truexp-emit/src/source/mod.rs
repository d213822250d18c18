//! Prints the kernels as one self-contained source file, for C, C++, CUDA, Metal or WGSL.

mod barriers;
mod floats;
mod paths;
mod tables;
mod vectors;
mod words;

use truexp::internal::machine::{LoopBody, Machine, OneLane};
use truexp::internal::{Entry, Feature, Format, Function, Kernel, Rounding, Tier};
use truexp_classic::method::{Guarded, Method};

use crate::interface::ascii;
use crate::word::TracedWord;
use paths::{InHost, Path, conditions, in_words, limits};
use tables::Tables;

/// What a file is written in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    /// C99 and C++.
    C,
    /// CUDA C++, for nvcc and NVRTC.
    Cuda,
    /// The Metal Shading Language, which has no f64.
    Metal,
    /// WebGPU's shading language, which guarantees only its integers.
    Wgsl,
}

impl Language {
    fn integer(self, pattern: u64, width: u32) -> String {
        match (self, width) {
            (_, 32) => format!("0x{pattern:x}u"),
            (Self::Wgsl, _) => {
                format!("truexp_w64(0x{:x}u, 0x{:x}u)", pattern as u32, pattern >> 32)
            }
            _ => format!("TRUEXP_U64(0x{pattern:x})"),
        }
    }
}

/// Which kernels to print. An empty list stands for all.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    /// Names such as `exp2`.
    pub functions: Vec<String>,
    /// Names such as `fast`.
    pub tiers: Vec<String>,
    /// Whether to add the published methods.
    pub classic: bool,
}

impl Choice {
    fn has(&self, entry: Entry) -> bool {
        allows(&self.tiers, entry.tier.name()) && allows(&self.functions, entry.name)
    }
}

/// The name of a function in a file. `tier` names a tier or a published method.
pub fn symbol(function: &str, tier: &str, width: u32) -> String {
    let known = Tier::ALL.into_iter().find(|known| known.name() == tier);
    let prefix = known.map_or(format!("{tier}_"), |known| known.prefix().to_owned());
    format!("truexp_inline_{prefix}{function}_f{width}")
}

/// The file, or `None` if the language has no kernel that was chosen.
pub fn print(language: Language, choice: &Choice) -> Option<String> {
    let mut file = File {
        language,
        choice,
        tables: Tables::default(),
        integers: Vec::new(),
        kernels: String::new(),
    };
    macro_rules! tier {
        ($tier:ident $float:ident $name:ident $arity:literal $x:tt $entry:expr, $kernel:ty) => {
            file.tier::<$kernel, $float, $arity>($entry);
        };
    }
    macro_rules! method {
        ($float:ty, $method:ty) => {
            file.method::<$method, $float>();
        };
    }
    truexp::kernels!(any, any, tier!);
    if choice.classic {
        truexp_classic::methods!(method!);
    }
    if file.kernels.is_empty() {
        return None;
    }
    let (head, tail) = match language {
        Language::C => include_str!("../templates/inline.h"),
        Language::Cuda => include_str!("../templates/inline.cuh"),
        Language::Metal => include_str!("../templates/inline.metal"),
        Language::Wgsl => include_str!("../templates/inline.wgsl"),
    }
    .split_once("@CODE@\n")?;
    let used = |name: &str| file.kernels.contains(&format!("{name}("));
    let integers: String =
        file.integers.iter().filter(|(name, _)| used(name)).map(|(_, text)| &**text).collect();
    let wide =
        if integers.contains("truexp_w128") { include_str!("../templates/words128.h") } else { "" };
    let code = integers + &file.kernels;
    let words =
        if language == Language::Wgsl { "" } else { include_str!("../templates/words64.h") };
    Some([head, words, wide, &file.tables.used_in(&code, language), &code, tail].concat())
}

/// The C file, followed by its overloads and vector code for C++17.
pub fn print_cpp(choice: &Choice) -> Option<String> {
    let mut header = vectors::Header::default();
    macro_rules! tier {
        ($tier:ident $float:ident $name:ident $arity:literal $x:tt $entry:expr, $kernel:ty) => {
            if choice.has($entry) {
                header.add::<$kernel, $float, $arity>($entry);
            }
        };
    }
    truexp::kernels!(any, any, tier!);
    Some(print(Language::C, choice)? + &header.finish())
}

struct File<'a> {
    language: Language,
    choice: &'a Choice,
    tables: Tables,
    /// The name and the text of each function's accurate path.
    integers: Vec<(String, String)>,
    kernels: String,
}

/// A warp, which reads a table quickly if that fits a cache line.
#[derive(Clone, Copy)]
struct Gpu;

impl Machine for Gpu {
    const FUSED: bool = true;
    const WIDENS: bool = false;
    const REGISTER_TABLE_BYTES: usize = 128;
}

/// What a kernel is printed as.
#[derive(Clone, Copy)]
struct Label<'a> {
    function: &'a str,
    arguments: &'a [&'static str],
    /// The name of the tier or the method.
    tier: &'a str,
    doc: &'a str,
}

impl File<'_> {
    fn tier<K: Kernel<F, I> + Default, F: Format, const I: usize>(&mut self, entry: Entry) {
        let Entry { name: function, arguments, tier, doc, .. } = entry;
        let label = Label { function, arguments, tier: tier.name(), doc };
        if !self.choice.has(entry) {
            return;
        }
        if self.language != Language::Wgsl {
            self.kernel::<K, F, I>(label);
        } else if F::WIDTH == 32 && entry.has(Feature::Wgsl) {
            self.on_patterns::<K::Function, I>(label);
        }
    }

    fn method<M: Method<F>, F: Format>(&mut self) {
        let ([tier, function], [low, high]) = (M::NAME, M::RANGE);
        let doc = format!("The {tier} method on [{low}, {high}], and correctly rounded elsewhere.");
        if allows(&self.choice.functions, function) {
            self.kernel::<Guarded<M>, F, 1>(Label { function, arguments: &["x"], tier, doc: &doc });
        }
    }

    fn kernel<K: Kernel<F, I> + Default, F: Format, const I: usize>(&mut self, label: Label) {
        match (self.language, F::WIDTH) {
            (Language::C, 32) => {
                self.on::<K, F, InHost<LoopBody<true>>, I>(label);
                self.bounded::<K, F, I>(label);
            }
            (Language::C, _) => self.on::<K, F, InHost<OneLane<true>>, I>(label),
            (Language::Cuda, _) | (Language::Metal, 32) => self.on::<K, F, Gpu, I>(label),
            _ => {}
        }
    }

    /// The name of a function's accurate path, which all of its tiers share, if it has one.
    fn accurate_path<G: Function<I>, F: Format, const I: usize>(
        &mut self,
        label: Label,
    ) -> Option<String> {
        let name = format!("truexp_integers_{}_f{}", label.function, F::WIDTH);
        if self.integers.iter().all(|(known, _)| *known != name) {
            let (graph, result) = if F::WIDTH == 32 {
                TracedWord::<64>::trace(label.arguments, |x| {
                    G::accurate_path::<F, _>(x, Rounding::Nearest)
                })
            } else {
                TracedWord::<128>::trace(label.arguments, |x| {
                    G::accurate_path::<F, _>(x, Rounding::Nearest)
                })
            }?;
            let text = words::function(
                &name,
                label.arguments,
                &graph,
                result,
                self.language,
                &mut self.tables,
            );
            self.integers.push((name.clone(), text));
        }
        Some(name)
    }

    fn on_patterns<G: Function<I>, const I: usize>(&mut self, label: Label) {
        let accurate = self.accurate_path::<G, f32, I>(label).expect("the exact tier has one");
        let (name, doc) = (symbol(label.function, label.tier, 32), ascii(label.doc));
        let (parameters, arguments) = (label.arguments.join(": u32, "), label.arguments.join(", "));
        self.kernels += &format!(
            "// {doc}\nfn {name}({parameters}: u32) -> u32 {{\n    return {accurate}({arguments});\n}}\n\n"
        );
    }

    /// The fast path alone, if it needs no test, and so no branch, and if its range is simple to state.
    fn bounded<K: Kernel<F, I> + Default, F: Format, const I: usize>(&mut self, label: Label) {
        let (path, arguments) =
            (Path::fast::<K, F, LoopBody<true>, I>(label.arguments), label.arguments);
        if path.has_test()
            || K::JOINT_DOMAIN.is_some()
            || Tier::ALL.iter().all(|tier| tier.name() != label.tier)
        {
            return;
        }
        let range: Vec<_> =
            arguments.iter().zip(K::FAST_DOMAIN).map(|(x, domain)| in_words(x, domain)).collect();
        let name = symbol(&format!("{}_bounded", label.function), label.tier, F::WIDTH);
        let body = path.body(&[], "", Language::C, &mut self.tables);
        self.kernels +=
            &format!("/* The same where {}. Elsewhere, any number. */\n", range.join(" and "));
        self.kernels += &floats::function("INLINE", &name, arguments, F::WIDTH, &body, Language::C);
    }

    fn on<K: Kernel<F, I> + Default, F: Format, M: Machine, const I: usize>(
        &mut self,
        label: Label,
    ) {
        let (Label { function, arguments, tier, doc }, width, language) =
            (label, F::WIDTH, self.language);
        let name = symbol(function, tier, width);
        let accurate = self.accurate_path::<K::Function, F, I>(label).map(|accurate| {
            let bits: Vec<_> =
                arguments.iter().map(|x| format!("truexp_bits{width}({x})")).collect();
            format!("truexp_float{width}({accurate}({}))", bits.join(", "))
        });
        let special = Path::special_cases::<K, F, M, I>(arguments);
        let accurate = accurate.unwrap_or_default();
        let body = if language == Language::Metal && special.needs_f64() {
            // The accurate path has the exact tier's bits, and no other's.
            if tier != Tier::Exact.name() {
                return;
            }
            format!("    return {accurate};\n")
        } else if language == Language::C && !special.has_test() {
            // A branch would stop a loop from vectorising.
            special.body(&[], &accurate, language, &mut self.tables)
        } else {
            let (rare, rest) = (
                name.replace("inline", "special"),
                special.body(&[], &accurate, language, &mut self.tables),
            );
            // Without a call in it, a GPU's loop keeps its constants in registers.
            let kind = if special.has_test() { "RARE" } else { "INLINE" };
            self.kernels += &floats::function(kind, &rare, arguments, width, &rest, language);
            let joint = name.replace("inline", "joint");
            if K::JOINT_DOMAIN.is_some() {
                let body =
                    Path::joint::<K, F, M, I>(arguments).body(&[], "", language, &mut self.tables);
                self.kernels +=
                    &floats::function("INLINE", &joint, arguments, width, &body, language);
            }
            let (domain, otherwise) = (
                conditions(&limits::<K, F, I>(arguments, &joint), language),
                format!("{rare}({})", arguments.join(", ")),
            );
            Path::fast::<K, F, M, I>(arguments).body(
                &domain,
                &otherwise,
                language,
                &mut self.tables,
            )
        };
        self.kernels += &format!("/* {} */\n", ascii(doc));
        self.kernels += &floats::function("INLINE", &name, arguments, width, &body, language);
    }
}

fn allows(list: &[String], name: &str) -> bool {
    list.is_empty() || list.iter().any(|chosen| chosen == name)
}
