//! The C header and the Fortran module of `libtruexp`, from the list of functions.

use truexp::fused::ROW_ULPS;
use truexp::internal::{Entry, Feature};

/// A parameter's kind. All but the last two are of the function's float type.
#[derive(Clone, Copy)]
enum Kind {
    Value,
    Returned,
    Input,
    Output,
    /// Pairs of a real and an imaginary part.
    ComplexInput,
    ComplexOutput,
    Size,
    Rounding,
}

use Kind::*;

struct Declaration {
    name: String,
    /// `f32` or `f64`.
    float: &'static str,
    returns: bool,
    parameters: Vec<(&'static str, Kind)>,
}

/// Declarations under one comment.
struct Group {
    doc: String,
    declarations: Vec<Declaration>,
}

#[derive(Default)]
struct Groups(Vec<Group>);

const X: (&str, Kind) = ("x", Input);
const Y: (&str, Kind) = ("y", Output);
const ROUNDING: (&str, Kind) = ("rounding", Rounding);
const N: (&str, Kind) = ("n", Size);
const ROWS: [(&str, Kind); 4] = [X, Y, ("rows", Size), ("columns", Size)];

impl Groups {
    fn add(
        &mut self,
        doc: &str,
        [stem, float, suffix]: [&str; 3],
        returns: bool,
        parameters: &[(&'static str, Kind)],
    ) {
        let doc = ascii(doc);
        let index = self.0.iter().position(|group| group.doc == doc).unwrap_or_else(|| {
            self.0.push(Group { doc, declarations: Vec::new() });
            self.0.len() - 1
        });
        self.0[index].declarations.push(Declaration {
            name: format!("truexp_{stem}_{float}{suffix}"),
            float: if float == "f32" { "f32" } else { "f64" },
            returns,
            parameters: parameters.to_vec(),
        });
    }

    fn element_wise(&mut self, entry: Entry, float: &str) {
        let Entry { name, arguments, formula, tier, doc, .. } = entry;
        let of_kind = |kind| arguments.iter().map(move |&name| (name, kind));
        let output = if arguments.contains(&Y.0) { ("out", Output) } else { Y };
        let mut declare = |doc: &str, stem: &str, last: Option<_>| {
            self.add(doc, [stem, float, ""], true, &Vec::from_iter(of_kind(Value).chain(last)));
            let parameters = of_kind(Input).chain([output, N]).chain(last);
            self.add(doc, [stem, float, "_array"], false, &Vec::from_iter(parameters));
        };
        declare(doc, &format!("{}{name}", tier.prefix()), None);
        if entry.has(Feature::Directed) {
            let doc = format!("{formula}, correctly rounded as `rounding` says.");
            declare(&doc, &format!("{name}_directed"), Some(ROUNDING));
        }
        if let &[x, y] = arguments {
            let stem = format!("{}{name}", tier.prefix());
            self.add(
                doc,
                [&stem, float, "_array_scalar"],
                false,
                &[(x, Input), (y, Value), output, N],
            );
            self.add(
                doc,
                [&stem, float, "_scalar_array"],
                false,
                &[(x, Value), (y, Input), output, N],
            );
        }
    }

    /// `results` has each result's name, for one and for many.
    fn pair(
        &mut self,
        Entry { name, tier, doc, .. }: Entry,
        float: &str,
        results: [[&'static str; 2]; 2],
    ) {
        let (stem, [[one, ones], [other, others]]) = (format!("{}{name}", tier.prefix()), results);
        self.add(
            doc,
            [&stem, float, ""],
            false,
            &[("x", Value), (one, Returned), (other, Returned)],
        );
        self.add(doc, [&stem, float, "_array"], false, &[X, (ones, Output), (others, Output), N]);
    }

    fn all() -> Vec<Group> {
        let mut groups = Self::default();
        macro_rules! element_wise {
            ($tier:ident $float:ident $name:ident $arity:literal $x:tt $entry:expr, $kernel:ty) => {
                groups.element_wise($entry, stringify!($float));
            };
        }
        macro_rules! pair {
            ($tier:ident $float:ident $name:ident $slice:ident ($($($result:ident)+),+) $doc:expr, $entry:expr, $($kernels:ty),+) => {
                groups.pair($entry, stringify!($float), [$([$(stringify!($result)),+]),+]);
            };
        }
        truexp::kernels!(any, any, element_wise!);
        truexp::pairs!(each, pair!);
        for float in ["f32", "f64"] {
            let doc = "e^z, with each part within 2 ulp. An array has n pairs of a real and an imaginary part.";
            let parts = [("re", Value), ("im", Value), ("out_re", Returned), ("out_im", Returned)];
            groups.add(doc, ["cexp", float, ""], false, &parts);
            let arrays = [("z", ComplexInput), ("out", ComplexOutput), N];
            groups.add(doc, ["cexp", float, "_array"], false, &arrays);
            let softmax = format!("e^x over the sum of e^x in its row, within {ROW_ULPS} ulp.");
            let log_softmax = format!("The logarithm of softmax, within {ROW_ULPS} ulp.");
            for (stem, doc) in [("softmax", &softmax), ("log_softmax", &log_softmax)] {
                groups.add(doc, [stem, float, "_array"], false, &[X, Y, N]);
                groups.add(doc, [stem, float, "_rows"], false, &ROWS);
            }
            let doc = "The logarithm of the sum of e^x. For rows, y has one element for each.";
            groups.add(doc, ["logsumexp", float, "_array"], true, &[X, N]);
            groups.add(doc, ["logsumexp", float, "_rows"], false, &ROWS);
        }
        groups.0
    }
}

/// `truexp.h`.
pub fn c_header() -> String {
    let declare = |Declaration { name, float, returns, parameters }: &Declaration| {
        let float = if *float == "f32" { "float" } else { "double" };
        let parameter = |&(name, kind): &(&str, Kind)| match kind {
            Value => format!("{float} {name}"),
            Input | ComplexInput => format!("const {float} *{name}"),
            Output | ComplexOutput | Returned => format!("{float} *{name}"),
            Size => format!("size_t {name}"),
            Rounding => format!("truexp_rounding {name}"),
        };
        let list: Vec<_> = parameters.iter().map(parameter).collect();
        let is_scalar = parameters.iter().all(|(_, kind)| matches!(kind, Value));
        let attribute = if is_scalar { "TRUEXP_SCALAR " } else { "" };
        format!(
            "{attribute}{} {name}({});\n",
            if *returns { float } else { "void" },
            list.join(", ")
        )
    };
    let group = |group: Group| {
        format!(
            "/* {} */\n{}\n",
            group.doc,
            group.declarations.iter().map(declare).collect::<String>()
        )
    };
    include_str!("templates/truexp.h")
        .replace("@DECLARATIONS@\n", &Groups::all().into_iter().map(group).collect::<String>())
}

/// Some compilers read source files in the machine's code page.
pub(crate) fn ascii(doc: &str) -> String {
    doc.replace('−', "-").replace('²', "^2")
}

/// `truexp.f90`.
pub fn fortran_module() -> String {
    let declare = |Declaration { name, float, returns, parameters }: &Declaration| {
        let kind = if *float == "f32" { "c_float" } else { "c_double" };
        let (real, complex) = (format!("real({kind})"), format!("complex({kind})"));
        let parameter = |&(name, kind): &(&str, Kind)| match kind {
            Value => format!("      {real}, value :: {name}\n"),
            Returned => format!("      {real}, intent(out) :: {name}\n"),
            Input => format!("      {real}, intent(in) :: {name}(*)\n"),
            Output => format!("      {real}, intent(inout) :: {name}(*)\n"),
            ComplexInput => format!("      {complex}, intent(in) :: {name}(*)\n"),
            ComplexOutput => format!("      {complex}, intent(inout) :: {name}(*)\n"),
            Size => format!("      integer(c_size_t), value :: {name}\n"),
            Rounding => format!("      integer(c_int), value :: {name}\n"),
        };
        let (prefix, unit) =
            if *returns { (format!("{real} "), "function") } else { (String::new(), "subroutine") };
        let names: Vec<_> = parameters.iter().map(|(name, _)| *name).collect();
        let body: String = parameters.iter().map(parameter).collect();
        format!(
            "    pure {prefix}{unit} {name}({}) bind(c)\n      import\n{body}    end {unit}\n",
            names.join(", ")
        )
    };
    let group = |group: Group| {
        format!(
            "    ! {}\n{}\n",
            group.doc,
            group.declarations.iter().map(declare).collect::<String>()
        )
    };
    let interfaces: String = Groups::all().into_iter().map(group).collect();
    include_str!("templates/truexp.f90").replace("@DECLARATIONS@", interfaces.trim_end())
}
