//! Prints a trace of lanes as statements.

use std::collections::HashMap;

use super::{Language, Tables};
use crate::graph::{Graph, Id, Node, Op};

/// The float type of that many bits.
pub fn type_name(width: u32) -> &'static str {
    if width == 32 { "float" } else { "double" }
}

/// The name of a function from the language's mathematics.
pub fn call(name: &str, width: u32, language: Language) -> String {
    match (language, width) {
        (Language::Metal, _) => format!("metal::{name}"),
        (_, 32) => format!("{name}f"),
        _ => name.to_owned(),
    }
}

/// The shortest decimal that reads back as the number. C++ has no hex floats before C++17.
pub fn number(pattern: u64, width: u32, language: Language) -> String {
    let (single, double) = (f32::from_bits(pattern as u32), f64::from_bits(pattern));
    match width {
        32 if single.is_normal() || single == 0.0 => format!("{single:?}f"),
        64 if double.is_normal() || double == 0.0 => format!("{double:?}"),
        _ => format!("truexp_float{width}({})", language.integer(pattern, width)),
    }
}

/// One statement for each operation that `roots` need, and the expression for each one's value.
/// `in_loop` says that a compiler is to vectorise them, where three choices beat a load.
pub fn statements(
    graph: &Graph,
    roots: &[Id],
    language: Language,
    in_loop: bool,
    tables: &mut Tables,
) -> (String, HashMap<Id, String>) {
    let (mut text, mut names, mut count) = (String::new(), HashMap::<Id, String>::new(), 0..);
    let needed = graph.needed(roots, |_| false);
    for &id in &needed {
        let node = graph.node(id);
        let width = node.width;
        let value = |i: usize| &names[&node.operands[i]];
        let bits = |i: usize| {
            let operand = graph.node(node.operands[i]);
            match operand.op {
                Op::Constant(pattern) => language.integer(pattern, operand.width),
                _ => format!("truexp_bits{}({})", operand.width, value(i)),
            }
        };
        // A compiler may fuse a product into a sum, unless the product is sealed.
        let term = |i: usize| {
            let mut source = graph.node(node.operands[i]);
            while source.op == Op::Neg {
                source = graph.node(source.operands[0]);
            }
            let is_open = source.op == Op::Mul && language == Language::C;
            if is_open { format!("truexp_seal{width}({})", value(i)) } else { value(i).clone() }
        };
        let arithmetic = |name: &str, symbol: char, a: &str, b: &str| match (language, width) {
            (Language::Cuda, 32) => format!("__f{name}_rn({a}, {b})"),
            (Language::Cuda, _) => format!("__d{name}_rn({a}, {b})"),
            _ => format!("{a} {symbol} {b}"),
        };
        let from_bits = |pattern: String| format!("truexp_float{width}({pattern})");
        let expression = match &node.op {
            Op::Input(name) => {
                names.insert(id, (*name).to_owned());
                continue;
            }
            &Op::Constant(pattern) => {
                names.insert(id, number(pattern, width, language));
                continue;
            }
            Op::Mul if value(1).trim_end_matches('f') == "1.0" => {
                names.insert(id, value(0).clone());
                continue;
            }
            Op::Add => arithmetic("add", '+', &term(0), &term(1)),
            Op::Sub => arithmetic("sub", '-', &term(0), &term(1)),
            Op::Mul => arithmetic("mul", '*', value(0), value(1)),
            Op::Div => arithmetic("div", '/', value(0), value(1)),
            Op::Neg => format!("-({})", value(0)),
            Op::Sqrt => unreachable!("only a user's formula has one"),
            Op::Trunc => format!("{}({})", call("trunc", width, language), value(0)),
            // A compiler turns a factor of one into a plain sum.
            Op::Fused => format!(
                "{}({}, {}, {})",
                call("fma", width, language),
                value(0),
                value(1),
                match value(1).trim_matches(['-', 'f']) {
                    "1.0" => term(2),
                    _ => value(2).clone(),
                }
            ),
            Op::Max => format!("truexp_select{width}({0} > {1}, {0}, {1})", value(0), value(1)),
            Op::Convert => format!("({}){}", type_name(width), value(0)),
            Op::NarrowBits => from_bits(format!("(truexp_w32){}", bits(0))),
            Op::AddBits => from_bits(format!("{} + {}", bits(0), bits(1))),
            Op::SubBits => from_bits(format!("{} - {}", bits(0), bits(1))),
            Op::AndBits => from_bits(format!("{} & {}", bits(0), bits(1))),
            Op::ShlBits(by) => from_bits(format!("{} << {by}", bits(0))),
            Op::ShrBits(by) => from_bits(format!("{} >> {by}", bits(0))),
            Op::Lookup(table) if in_loop && table.len() == 4 => {
                let entries: Vec<_> =
                    table.iter().map(|&each| language.integer(each, width)).collect();
                from_bits(format!("truexp_pick4({},\n        {})", bits(0), entries.join(", ")))
            }
            Op::Lookup(table) => {
                // Tables with one index become columns of one table, which one load can read.
                let column = |&other: &Id| match graph.node(other) {
                    Node { op: Op::Lookup(column), operands, .. }
                        if operands == node.operands && column.len() == table.len() =>
                    {
                        Some(column)
                    }
                    _ => None,
                };
                let columns: Vec<_> = needed.iter().filter_map(column).collect();
                let place = columns.iter().position(|each| each == table).unwrap_or_default();
                let column = if columns.len() > 1 { format!("[{place}]") } else { String::new() };
                let name = tables.name(width, columns);
                from_bits(format!("{name}[{} & {}]{column}", bits(0), table.len() - 1))
            }
            Op::Lt => format!("{} < {}", value(0), value(1)),
            Op::Le => format!("{} <= {}", value(0), value(1)),
            Op::SameBits => format!("{} == {}", bits(0), bits(1)),
            Op::LtBits => format!("truexp_below{width}({}, {})", bits(0), bits(1)),
            Op::Both => format!("{} & {}", value(0), value(1)),
            Op::Select => format!("truexp_select{width}({}, {}, {})", value(0), value(1), value(2)),
        };
        let is_truth = matches!(node.op, Op::Lt | Op::Le | Op::SameBits | Op::LtBits | Op::Both);
        let name = format!("v{}", count.next().unwrap_or_default());
        text += &format!(
            "    const {} {name} = {expression};\n",
            if is_truth { "int" } else { type_name(width) }
        );
        names.insert(id, name);
    }
    (text, names)
}
