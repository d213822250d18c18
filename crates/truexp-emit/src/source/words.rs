//! Prints a trace of an accurate path as a function on bit patterns.

use std::collections::HashMap;

use super::{Language, Tables};
use crate::graph::{Graph, Id};
use crate::word::WordOp;

pub fn function(
    name: &str,
    arguments: &[&str],
    graph: &Graph<WordOp>,
    result: Id,
    language: Language,
    tables: &mut Tables,
) -> String {
    let width = graph.node(result).width;
    let in_halves = language == Language::Wgsl;
    let limb = |value: u128| language.integer(value as u64, 64);
    let word = |high: &str, low: &str| {
        if width == 64 { low.to_owned() } else { format!("truexp_join128({high}, {low})") }
    };
    let (mut text, mut names, mut count) = (String::new(), HashMap::<Id, String>::new(), 0..);
    for id in graph.needed(&[result], |_| false) {
        let node = graph.node(id);
        let operands: Vec<_> = node.operands.iter().map(|id| &*names[id]).collect();
        let call = |name: &str| format!("truexp_{name}{width}({})", operands.join(", "));
        let infix =
            |name: &str, symbol: &str| if width == 64 { operands.join(symbol) } else { call(name) };
        let carrying = |name, symbol| if in_halves { call(name) } else { infix(name, symbol) };
        let expression = match &node.op {
            &WordOp::Constant(value) => {
                names.insert(id, word(&limb(value >> 64), &limb(value)));
                continue;
            }
            WordOp::Input(name) if in_halves => format!("truexp_w64({name}, 0u)"),
            WordOp::Input(name) => word("0", name),
            WordOp::Add => carrying("add", " + "),
            WordOp::Sub => carrying("sub", " - "),
            WordOp::Mul => carrying("mul", " * "),
            WordOp::BitAnd => infix("and", " & "),
            WordOp::BitOr => infix("or", " | "),
            WordOp::BitXor => infix("xor", " ^ "),
            WordOp::Not => call("not"),
            WordOp::Carry => call("carry"),
            WordOp::MulHigh => call("mul_high"),
            WordOp::ShlBy => call("shl"),
            WordOp::ShrBy => call("shr"),
            WordOp::LeadingZeros => call("leading_zeros"),
            WordOp::Sign => call("sign"),
            WordOp::IsZero => call("is_zero"),
            WordOp::Choose => call("choose"),
            WordOp::Lookup(table) => {
                let low = if in_halves {
                    ".x"
                } else if width == 64 {
                    ""
                } else {
                    ".low"
                };
                let index = format!("{}{low} & 255u", operands[0]);
                let mut limbs = |shift: u32| {
                    let name = tables.name(
                        64,
                        vec![table.iter().map(|entry| (entry >> shift) as u64).collect()],
                    );
                    format!("{name}[{index}]")
                };
                if width == 64 { limbs(0) } else { word(&limbs(64), &limbs(0)) }
            }
        };
        let variable = format!("w{}", count.next().unwrap_or_default());
        let declaration =
            if in_halves { "let".to_owned() } else { format!("const truexp_w{width}") };
        text += &format!("    {declaration} {variable} = {expression};\n");
        names.insert(id, variable);
    }
    let (half, result) = (width / 2, &names[&result]);
    let declare =
        |name| if in_halves { format!("{name}: u32") } else { format!("truexp_w{half} {name}") };
    let parameters = arguments.iter().map(declare).collect::<Vec<_>>().join(", ");
    if in_halves {
        return format!("fn {name}({parameters}) -> u32 {{\n{text}    return {result}.x;\n}}\n\n");
    }
    let low = if width == 64 { format!("(truexp_w32){result}") } else { format!("{result}.low") };
    format!(
        "/* The correctly rounded result's bits, from integers alone. */\n\
         TRUEXP_RARE truexp_w{half} {name}({parameters}) {{\n{text}    return {low};\n}}\n\n"
    )
}
