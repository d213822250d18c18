//! Prints a trace of lanes as statements.

use std::collections::HashMap;

use super::barriers::{Barriers, constant};
use super::{Language, Tables};
use crate::graph::{Graph, Id, Op};

/// The float type of that many bits.
pub fn type_name(width: u32) -> &'static str {
    if width == 32 { "float" } else { "double" }
}

/// The name of a function from the language's mathematics.
fn call(name: &str, width: u32, language: Language) -> String {
    match (language, width) {
        (Language::Metal, _) => format!("metal::{name}"),
        (_, 32) => format!("{name}f"),
        _ => name.to_owned(),
    }
}

/// The shortest decimal that reads back as the number. C++ has no hex floats before C++17.
fn number(pattern: u64, width: u32, language: Language) -> String {
    let (single, double) = (f32::from_bits(pattern as u32), f64::from_bits(pattern));
    match width {
        32 if single.is_normal() || single == 0.0 => format!("{single:?}f"),
        64 if double.is_normal() || double == 0.0 => format!("{double:?}"),
        _ => format!("truexp_float{width}({})", language.integer(pattern, width)),
    }
}

/// The absolute value of a variable, to compare with a [`size_limit`]. In C both are integers,
/// since a compiler may be told that no float is NaN.
pub fn size(variable: &str, width: u32, language: Language) -> String {
    match language {
        Language::C => format!("truexp_size{width}({variable})"),
        _ => format!("{}({variable})", call("fabs", width, language)),
    }
}

/// A positive number, to compare with a [`size`].
pub fn size_limit(pattern: u64, width: u32, language: Language) -> String {
    match language {
        Language::C => format!("INT{width}_C({pattern:#x})"),
        _ => number(pattern, width, language),
    }
}

/// A function of floats that is `kind`, `INLINE` or `RARE`, and whose `body` has [`statements`].
pub fn function(
    kind: &str,
    name: &str,
    arguments: &[&str],
    width: u32,
    body: &str,
    language: Language,
) -> String {
    let float = type_name(width);
    let parameters: Vec<_> = arguments.iter().map(|each| format!("{float} {each}")).collect();
    let arguments: Vec<_> =
        arguments.iter().map(|each| format!("TRUEXP_ARGUMENT({width}, {each})")).collect();
    let (parameters, arguments) = (parameters.join(", "), arguments.join(", "));
    if language != Language::C {
        return format!("TRUEXP_{kind} {float} {name}({parameters}) {{\n{body}}}\n\n");
    }
    format!(
        "TRUEXP_INLINE {float} {name}_body(int loose, {parameters}) {{\n{body}}}\n\
         TRUEXP_DEFINE(TRUEXP_{kind}, {float}, {name}, ({parameters}), ({arguments}))\n\n"
    )
}

/// One statement for each operation that `roots` need, and the expression for each one's value.
/// `in_loop` says that a compiler is to vectorise them.
pub fn statements(
    graph: &Graph,
    roots: &[Id],
    language: Language,
    in_loop: bool,
    tables: &mut Tables,
) -> (String, HashMap<Id, String>) {
    let (mut text, mut names, mut count) = (String::new(), HashMap::<Id, String>::new(), 0..);
    let needed = graph.needed(roots, |_| false);
    let barriers = (language == Language::C).then(|| Barriers::new(graph, &needed, roots, in_loop));
    for &id in &needed {
        let node = graph.node(id);
        let width = node.width;
        let value = |i: usize| &names[&node.operands[i]];
        let is_sealed = |id| barriers.as_ref().is_some_and(|all| all.is_sealed_constant(id));
        let bits = |i: usize| {
            let operand = graph.node(node.operands[i]);
            match operand.op {
                Op::Constant(pattern) if !is_sealed(node.operands[i]) => {
                    language.integer(pattern, operand.width)
                }
                _ => format!("truexp_bits{}({})", operand.width, value(i)),
            }
        };
        let known = |i: usize| constant(&graph.node(node.operands[i]));
        // No rounding shows in a sum with infinity.
        let rounds = || (0..node.operands.len()).filter_map(known).all(f64::is_finite);
        let term = |i: usize| match &barriers {
            Some(barriers) if rounds() => barriers.term(node.operands[i], value(i)),
            _ => value(i).clone(),
        };
        let arithmetic = |name: &str, symbol: &str, a: &str, b: &str| match (language, name) {
            (Language::Cuda, "add" | "sub" | "mul" | "div") => {
                format!("__{}{name}_rn({a}, {b})", &type_name(width)[..1])
            }
            (Language::C, "div" | "lt" | "le") => format!("truexp_{name}{width}(loose, {a}, {b})"),
            (Language::Metal, "div") => format!("metal::precise::divide({a}, {b})"),
            _ => format!("{a} {symbol} {b}"),
        };
        let from_bits = |pattern: String| format!("truexp_float{width}({pattern})");
        let expression = match &node.op {
            Op::Input(name) if barriers.is_some() => (*name).to_owned(),
            Op::Input(name) => {
                names.insert(id, (*name).to_owned());
                continue;
            }
            &Op::Constant(pattern) => {
                let literal = match &barriers {
                    Some(barriers) => barriers.constant(id, pattern),
                    None => number(pattern, width, language),
                };
                names.insert(id, literal);
                continue;
            }
            Op::Mul if known(1) == Some(1.0) => {
                names.insert(id, value(0).clone());
                continue;
            }
            Op::Add => arithmetic("add", "+", &term(0), &term(1)),
            Op::Sub => arithmetic("sub", "-", &term(0), &term(1)),
            Op::Mul => arithmetic("mul", "*", value(0), value(1)),
            Op::Div => arithmetic("div", "/", value(0), value(1)),
            Op::Neg => format!("-({})", value(0)),
            Op::Sqrt => unreachable!("only a user's formula has one"),
            Op::ScaleByFloor => unreachable!("only registers have one"),
            Op::Trunc if language == Language::C => {
                format!("truexp_trunc{width}(loose, {})", value(0))
            }
            Op::Trunc => format!("{}({})", call("trunc", width, language), value(0)),
            Op::Fused => {
                // A compiler turns a factor of one into a plain sum.
                let is_sum = known(1).map(f64::abs) == Some(1.0);
                let [a, c] = [0, 2].map(|i| if is_sum { term(i) } else { value(i).clone() });
                match language {
                    Language::C => format!("truexp_fma{width}(loose, {a}, {}, {c})", value(1)),
                    _ => format!("{}({a}, {}, {c})", call("fma", width, language), value(1)),
                }
            }
            Op::Max => {
                let is_greater = arithmetic("lt", "<", value(1), value(0));
                format!("truexp_select{width}({is_greater}, {}, {})", value(0), value(1))
            }
            Op::Convert => format!("({}){}", type_name(width), value(0)),
            Op::NarrowBits => from_bits(format!("(truexp_w32){}", bits(0))),
            Op::AddBits => from_bits(format!("{} + {}", bits(0), bits(1))),
            Op::SubBits => from_bits(format!("{} - {}", bits(0), bits(1))),
            Op::AndBits => from_bits(format!("{} & {}", bits(0), bits(1))),
            Op::OrBits => from_bits(format!("{} | {}", bits(0), bits(1))),
            Op::IntegerValue => format!("truexp_integer_value{width}({})", bits(0)),
            Op::MinBits => from_bits(format!("truexp_min{width}({}, {})", bits(0), bits(1))),
            Op::MinUnsigned => from_bits(format!("truexp_umin{width}({}, {})", bits(0), bits(1))),
            Op::ShlBits(by) => from_bits(format!("{} << {by}", bits(0))),
            Op::ShrBits(by) => from_bits(format!("{} >> {by}", bits(0))),
            Op::Lookup(table) => {
                let (columns, place) = graph.columns(&needed, id);
                let column = if columns.len() > 1 { format!("[{place}]") } else { String::new() };
                let name = tables.name(width, columns);
                from_bits(format!("{name}[{} & {}]{column}", bits(0), table.len() - 1))
            }
            Op::Lt => arithmetic("lt", "<", value(0), value(1)),
            Op::Le => arithmetic("le", "<=", value(0), value(1)),
            Op::SameBits => format!("{} == {}", bits(0), bits(1)),
            Op::LtBits => format!("truexp_below{width}({}, {})", bits(0), bits(1)),
            Op::Both => format!("{} & {}", value(0), value(1)),
            Op::Either => format!("{} | {}", value(0), value(1)),
            Op::Select => format!("truexp_select{width}({}, {}, {})", value(0), value(1), value(2)),
        };
        let is_truth =
            matches!(node.op, Op::Lt | Op::Le | Op::SameBits | Op::LtBits | Op::Both | Op::Either);
        let expression = match &barriers {
            Some(barriers) if !is_truth => barriers.result(id, expression),
            _ => expression,
        };
        let name = format!("v{}", count.next().unwrap_or_default());
        text += &format!(
            "    const {} {name} = {expression};\n",
            if is_truth { "int" } else { type_name(width) }
        );
        names.insert(id, name);
    }
    (text, names)
}
