//! Prints the kernels as one self-contained source file, for C, CUDA, Metal or WGSL.

mod barriers;
mod floats;
mod tables;
mod words;

use truexp::internal::{self, Entry, Format, Kernel, Rounding, Tier};
use truexp_classic::method::{self, Guarded, Method};

use crate::graph::{Graph, Id};
use crate::interface::ascii;
use crate::trace::{Like, Machine, Traced};
use crate::word::TracedWord;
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
/// One lane.
type Cpu = Like<1, true, 0>;
/// A warp, which reads a table quickly if that fits a cache line.
type Gpu = Like<32, true, 128>;

/// What a kernel is printed as.
#[derive(Clone, Copy)]
struct Label<'a> {
    function: &'a str,
    /// The name of the tier or the method.
    tier: &'a str,
    doc: &'a str,
}

/// The record of one of a kernel's two forms.
struct Form {
    graph: Graph,
    value: Id,
    settled: Option<Id>,
}

impl Form {
    fn new<K: Kernel<F>, F: Format, M: Machine, const EDGES: bool>() -> Self {
        let graph = Graph::default();
        let estimate = K::estimate::<_, EDGES>(Traced::<F, M>::input(&graph, "x"));
        let (value, settled) = (estimate.value.id, estimate.settled.map(|mask| mask.id));
        Self { graph, value, settled }
    }

    fn roots(&self) -> Vec<Id> {
        self.settled.into_iter().chain([self.value]).collect()
    }

    fn needs_f64(&self) -> bool {
        let needed = self.graph.needed(&self.roots(), |_| false);
        needed.iter().any(|&id| self.graph.node(id).width == 64)
    }
}

impl File<'_> {
    /// Notes the integer path of an exact kernel, which also settles its function's other tiers.
    fn integers<K: Kernel<F>, F: Format, const BITS: usize>(&mut self, function: &str) {
        if let Some((graph, result)) =
            TracedWord::<BITS>::trace(|x| K::integers(x, Rounding::Nearest))
        {
            let name = format!("truexp_integers_{function}_f{}", F::WIDTH);
            let text = words::function(&name, &graph, result, self.language, &mut self.tables);
            self.integers.push((name, text));
        }
    }

    fn kernel<K: Kernel<F>, F: Format>(&mut self, label: Label) {
        if !allows(&self.choice.functions, label.function) {
            return;
        }
        match (self.language, F::WIDTH) {
            (Language::C, 32) => self.on::<K, F, PlainLoop>(label),
            (Language::C, _) => self.on::<K, F, Cpu>(label),
            (Language::Cuda, _) | (Language::Metal, 32) => self.on::<K, F, Gpu>(label),
            (Language::Wgsl, 32) => self.on_patterns(label),
            _ => {}
        }
    }

    fn on_patterns(&mut self, Label { function, tier, doc }: Label) {
        if tier == Tier::Exact.name() && function.starts_with("exp") {
            let (name, doc) = (symbol(function, tier, 32), ascii(doc));
            self.kernels += &format!(
                "// {doc}\nfn {name}(bits: u32) -> u32 {{\n    \
                 return truexp_integers_{function}_f32(bits);\n}}\n\n"
            );
        }
    }

    fn on<K: Kernel<F>, F: Format, M: Machine>(&mut self, Label { function, tier, doc }: Label) {
        let (width, language) = (F::WIDTH, self.language);
        let name = symbol(function, tier, width);
        let settle = format!(
            "truexp_float{width}(truexp_integers_{function}_f{width}(truexp_bits{width}(x)))"
        );
        let edges = Form::new::<K, F, M, true>();
        let body = if self.language == Language::Metal && edges.needs_f64() {
            // The integer path has the exact tier's bits, and no other's.
            if tier != Tier::Exact.name() {
                return;
            }
            format!("    return {settle};\n")
        } else if self.language == Language::C && edges.settled.is_none() {
            // A branch would stop a loop from vectorising.
            self.body(&edges, Vec::new(), &settle)
        } else {
            let (unusual, rest) =
                (name.replace("inline", "edges"), self.body(&edges, Vec::new(), &settle));
            // Without a call in it, a GPU's loop keeps its constants in registers.
            let kind = if edges.settled.is_some() { "RARE" } else { "INLINE" };
            self.kernels += &floats::function(kind, &unusual, &["x"], width, &rest, language);
            let usual = Form::new::<K, F, M, false>();
            self.body(&usual, self.usual::<K, F>(), &format!("{unusual}(x)"))
        };
        let doc = ascii(doc);
        self.kernels += &format!("/* {doc} */\n");
        self.kernels += &floats::function("INLINE", &name, &["x"], width, &body, language);
    }

    /// The conditions under which x needs no care for edges.
    fn usual<K: Kernel<F>, F: Format>(&self) -> Vec<String> {
        let size = floats::size("x", F::WIDTH, self.language);
        let number = |value: F| floats::size_limit(value.pattern(), F::WIDTH, self.language);
        let mut conditions = vec![format!("{size} < {}", number(K::USUAL))];
        if K::HEEDS_SUBNORMALS {
            let tiny = F::from_pattern(2 << F::FRACTION_BITS);
            conditions.push(format!("{size} >= {}", number(tiny)));
        }
        conditions
    }

    /// Statements that return a form's value if it is settled and `conditions` hold.
    fn body(&mut self, form: &Form, mut conditions: Vec<String>, otherwise: &str) -> String {
        let in_loop =
            self.language == Language::C && conditions.is_empty() && form.settled.is_none();
        let (statements, names) = floats::statements(
            &form.graph,
            &form.roots(),
            self.language,
            in_loop,
            &mut self.tables,
        );
        conditions.extend(form.settled.map(|settled| names[&settled].clone()));
        let value = &names[&form.value];
        if conditions.is_empty() {
            format!("{statements}    return {value};\n")
        } else {
            format!("{statements}    return {} ? {value} : {otherwise};\n", conditions.join(" && "))
        }
    }

    fn method<M: Method<F>, F: Format>(&mut self) {
        let ([tier, function], [low, high]) = (M::NAME, M::RANGE);
        let doc = format!("The {tier} method on [{low}, {high}], and correctly rounded elsewhere.");
        self.kernel::<Guarded<M>, F>(Label { function, tier, doc: &doc });
    }

    fn tier<K: Kernel<F>, F: Format>(&mut self, Entry { name, tier, doc }: Entry) {
        if allows(&self.choice.tiers, tier.name()) {
            self.kernel::<K, F>(Label { function: name, tier: tier.name(), doc });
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
