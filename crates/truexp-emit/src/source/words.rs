//! Prints a trace of the integer path as a function on bit patterns.

use std::collections::HashMap;

use super::Tables;
use crate::graph::{Graph, Id};
use crate::word::WordOp;

pub fn function(name: &str, graph: &Graph<WordOp>, result: Id, tables: &mut Tables) -> String {
    let width = graph.node(result).width;
    let limb = |value: u128| format!("TRUEXP_U64(0x{:x})", value as u64);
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
        let expression = match &node.op {
            &WordOp::Constant(value) => {
                names.insert(id, word(&limb(value >> 64), &limb(value)));
                continue;
            }
            WordOp::Input => word("0", "x"),
            WordOp::Add => infix("add", " + "),
            WordOp::Sub => infix("sub", " - "),
            WordOp::Mul => infix("mul", " * "),
            WordOp::BitAnd => infix("and", " & "),
            WordOp::BitOr => infix("or", " | "),
            WordOp::BitXor => infix("xor", " ^ "),
            WordOp::Not => call("not"),
            WordOp::MulHigh => call("mul_high"),
            WordOp::ShlBy => call("shl"),
            WordOp::ShrBy => call("shr"),
            WordOp::LeadingZeros => call("leading_zeros"),
            WordOp::Sign => call("sign"),
            WordOp::IsZero => call("is_zero"),
            WordOp::Choose => call("choose"),
            WordOp::Lookup(table) => {
                let index =
                    format!("{}{} & 255", operands[0], if width == 64 { "" } else { ".low" });
                let mut limbs = |shift: u32| {
                    let name = tables.name(
                        "truexp_w64",
                        table.iter().map(|entry| limb(entry >> shift)).collect(),
                    );
                    format!("{name}[{index}]")
                };
                if width == 64 { limbs(0) } else { word(&limbs(64), &limbs(0)) }
            }
        };
        let variable = format!("w{}", count.next().unwrap_or_default());
        text += &format!("    const truexp_w{width} {variable} = {expression};\n");
        names.insert(id, variable);
    }
    let (half, result) = (width / 2, &names[&result]);
    let low = if width == 64 { format!("(truexp_w32){result}") } else { format!("{result}.low") };
    format!(
        "/* The correctly rounded result's bits, from integers alone. */\n\
         TRUEXP_RARE truexp_w{half} {name}(truexp_w{half} x) {{\n{text}    return {low};\n}}\n\n"
    )
}
