//! Prints the kernels as one self-contained source file, for C, CUDA or Metal.

mod floats;
mod tables;
mod words;

use truexp::internal::{self, Entry, Format, Kernel, Rounding};
use truexp_classic::method::{self, Guarded, Method};

use crate::graph::Graph;
use crate::trace::{Like, Machine, Traced};
use crate::word::TracedWord;
use tables::Tables;

/// A dialect of C.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    /// C99 and C++.
    C,
    /// CUDA C++, for nvcc and NVRTC.
    Cuda,
    /// The Metal Shading Language, which has no f64.
    Metal,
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

/// The file, or `None` if no kernel was chosen.
pub fn print(language: Language, choice: &Choice) -> Option<String> {
    let mut file = File {
        language,
        choice,
        tables: Tables::default(),
        integers: Vec::new(),
        kernels: String::new(),
    };
    internal::visit(&mut file);
    if choice.classic {
        truexp_classic::visit(&mut file);
    }
    if file.kernels.is_empty() {
        return None;
    }
    let (head, tail) = match language {
        Language::C => include_str!("../templates/inline.h"),
        Language::Cuda => include_str!("../templates/inline.cuh"),
        Language::Metal => include_str!("../templates/inline.metal"),
    }
    .split_once("@CODE@\n")?;
    let used = |name: &str| file.kernels.contains(&format!("{name}("));
    let integers: String =
        file.integers.iter().filter(|(name, _)| used(name)).map(|(_, text)| &**text).collect();
    let wide =
        if integers.contains("truexp_w128") { include_str!("../templates/words128.h") } else { "" };
    let code = integers + &file.kernels;
    let words = include_str!("../templates/words64.h");
    Some([head, words, wide, &file.tables.used_in(&code), &code, tail].concat())
}

struct File<'a> {
    language: Language,
    choice: &'a Choice,
    tables: Tables,
    /// The name and the text of each function's integer path.
    integers: Vec<(String, String)>,
    kernels: String,
}

/// A loop that the compiler vectorises.
type PlainLoop = Like<1, true, 0, true>;
/// One lane, for which f64 is quick.
type Cpu = Like<1, true, 0>;
/// One lane, for which f64 is slow or absent. 32 entries fit a cache line.
type Gpu = Like<1, true, 128>;

impl File<'_> {
    /// Notes the integer path of an exact kernel, which also settles its function's other tiers.
    fn integers<K: Kernel<F>, F: Format, const BITS: usize>(&mut self, function: &str) {
        if let Some((graph, result)) =
            TracedWord::<BITS>::trace(|x| K::integers(x, Rounding::Nearest))
        {
            let name = format!("truexp_integers_{function}_f{}", F::WIDTH);
            let text = words::function(&name, &graph, result, &mut self.tables);
            self.integers.push((name, text));
        }
    }

    fn kernel<K: Kernel<F>, F: Format>(&mut self, function: &str, prefix: &str, doc: &str) {
        match (self.language, F::WIDTH) {
            (Language::C, 32) => self.on::<K, F, PlainLoop>(function, prefix, doc),
            (_, 32) => self.on::<K, F, Gpu>(function, prefix, doc),
            (Language::Metal, _) => {}
            _ => self.on::<K, F, Cpu>(function, prefix, doc),
        }
    }

    fn on<K: Kernel<F>, F: Format, M: Machine>(&mut self, function: &str, prefix: &str, doc: &str) {
        if !allows(&self.choice.functions, function) {
            return;
        }
        let graph = Graph::default();
        let estimate = K::estimate::<_, true>(Traced::<F, M>::input(&graph, "x"));
        let (width, float) = (F::WIDTH, floats::type_name(F::WIDTH));
        let settle = format!(
            "truexp_float{width}(truexp_integers_{function}_f{width}(truexp_bits{width}(x)))"
        );
        let (value, settled) = (estimate.value.id, estimate.settled.map(|mask| mask.id));
        let roots: Vec<_> = settled.into_iter().chain([value]).collect();
        let needs_f64 =
            graph.needed(&roots, |_| false).iter().any(|&id| graph.node(id).width == 64);
        let body = if self.language == Language::Metal && needs_f64 {
            // The integer path has the exact tier's bits. A published method is left out.
            if !prefix.is_empty() {
                return;
            }
            format!("    return {settle};\n")
        } else {
            let (statements, names) =
                floats::statements(&graph, &roots, self.language, &mut self.tables);
            match settled {
                Some(settled) => format!(
                    "{statements}    return {} ? {} : {settle};\n",
                    names[&settled], names[&value]
                ),
                None => format!("{statements}    return {};\n", names[&value]),
            }
        };
        let doc = doc.replace('−', "-").replace('²', "^2");
        self.kernels += &format!(
            "/* {doc} */\nTRUEXP_INLINE {float} truexp_inline_{prefix}{function}_f{width}({float} x) {{\n{body}}}\n\n"
        );
    }

    fn method<M: Method<F>, F: Format>(&mut self) {
        let ([name, function], [low, high]) = (M::NAME, M::RANGE);
        let doc = format!("The {name} method on [{low}, {high}], and correctly rounded elsewhere.");
        self.kernel::<Guarded<M>, F>(function, &format!("{name}_"), &doc);
    }

    fn tier<K: Kernel<F>, F: Format>(&mut self, Entry { name, tier, doc }: Entry) {
        if allows(&self.choice.tiers, tier.name()) {
            self.kernel::<K, F>(name, tier.prefix(), doc);
        }
    }
}

fn allows(list: &[String], name: &str) -> bool {
    list.is_empty() || list.iter().any(|chosen| chosen == name)
}

impl internal::Visitor for File<'_> {
    fn single<K: Kernel<f32>>(&mut self, entry: Entry) {
        self.integers::<K, _, 64>(entry.name);
        self.tier::<K, _>(entry);
    }
    fn double<K: Kernel<f64>>(&mut self, entry: Entry) {
        self.integers::<K, _, 128>(entry.name);
        self.tier::<K, _>(entry);
    }
}

impl method::Visitor for File<'_> {
    fn single<M: Method<f32>>(&mut self) {
        self.method::<M, _>();
    }
    fn double<M: Method<f64>>(&mut self) {
        self.method::<M, _>();
    }
}
