//! Prints the C++ header's own part: kernels on whole registers, and their overloads.

use std::collections::HashMap;

use truexp::internal::machine::{Machine, VectorLane};
use truexp::internal::{Entry, Format, Interval, Kernel};

use super::floats::type_name;
use super::paths::{InHost, Path, limits};
use super::{Language, Tables, symbol};
use crate::graph::{Graph, Id, Node, Op};
use crate::interface::ascii;

/// AVX2 and NEON take the same routes.
type Narrow = VectorLane<true, 32>;

#[derive(Clone, Copy)]
struct Avx512;

impl Machine for Avx512 {
    const FUSED: bool = true;
    const SCALES: bool = true;
    const REGISTER_TABLE_BYTES: usize = 128;
}

/// The header, as far as it is printed.
#[derive(Default)]
pub struct Header {
    tables: Tables,
    kernels: String,
    /// Each function's line of the list, and the widths of its types.
    functions: Vec<(Entry, Vec<u32>)>,
}

impl Header {
    pub fn add<K: Kernel<F, I> + Default, F: Format, const I: usize>(&mut self, entry: Entry) {
        let [wide, narrow] = [self.on::<K, F, Avx512, I>(entry), self.on::<K, F, Narrow, I>(entry)];
        let (scalar, arguments) = (scalar(entry, F::WIDTH), entry.arguments.join(", "));
        let lane_by_lane = signature::<F>("INLINE", "", entry)
            + &format!("    return each_lane({scalar}, {arguments});\n}}\n");
        self.kernels += &format!(
            "#if defined(TRUEXP_LANE_BY_LANE)\n{lane_by_lane}#elif TRUEXP_BYTES == 64\n{wide}#else\n{narrow}#endif\n\n"
        );
        match self.functions.last_mut() {
            Some((last, widths)) if (last.name, last.tier) == (entry.name, entry.tier) => {
                widths.push(F::WIDTH)
            }
            _ => self.functions.push((entry, vec![F::WIDTH])),
        }
    }

    /// A kernel's two paths on a machine.
    fn on<K: Kernel<F, I> + Default, F: Format, M: Machine, const I: usize>(
        &mut self,
        entry: Entry,
    ) -> String {
        let arguments = entry.arguments;
        let special = Path::special_cases::<K, F, InHost<M>, I>(arguments);
        let inside = |(x, domain): (String, Interval<F>)| {
            let ceiling = domain.ceiling.map(|ceiling| {
                format!(" && all_within({x}, 0, {})", Language::C.integer(ceiling, F::WIDTH))
            });
            let [start, len] =
                [domain.start, domain.len].map(|bits| Language::C.integer(bits, F::WIDTH));
            if domain.is_symmetric
                && domain.start == 0
                && domain.len.trailing_zeros() >= F::WIDTH - 32
            {
                return format!(
                    "all_below<{}>({x}, {len}){}",
                    K::CARRIES_NAN,
                    ceiling.unwrap_or_default()
                );
            }
            let counted = if domain.is_symmetric { format!("size({x})") } else { x };
            format!("all_within({counted}, {start}, {len}){}", ceiling.unwrap_or_default())
        };
        let limits = limits::<K, F, I>(arguments, &format!("joint_{}", stem(entry, F::WIDTH)));
        let inside: Vec<_> = limits.into_iter().map(inside).collect();
        let joint = K::JOINT_DOMAIN.map(|_| {
            signature::<F>("INLINE", "joint_", entry)
                + &self.body::<F, M>(&Path::joint::<K, F, M, I>(arguments), entry)
                + "}\n"
        });
        joint.unwrap_or_default()
            + &format!(
                "{}{}}}\n{}    if (!__builtin_expect({}, 1)) return apart(TRUEXP_LAMBDA(special_{}), {});\n{}}}\n",
                signature::<F>("APART", "special_", entry),
                self.body::<F, M>(&special, entry),
                signature::<F>("INLINE", "", entry),
                inside.join(" && "),
                stem(entry, F::WIDTH),
                arguments.join(", "),
                self.body::<F, M>(&Path::fast::<K, F, M, I>(arguments), entry),
            )
    }

    /// Statements that return a path's value, with the scalar function's in lanes that fail its test.
    fn body<F: Format, M: Machine>(&mut self, path: &Path, entry: Entry) -> String {
        let Path { graph, value, passed } = path;
        // Lanes fail where two patterns differ, which needs no comparison.
        let compared = passed.map(|passed| match graph.node(passed) {
            Node { op: Op::SameBits, operands, .. } => [operands[0], operands[1]],
            node => [
                passed,
                graph.add(Node {
                    op: Op::Constant(u64::MAX >> (64 - node.width)),
                    operands: Vec::new(),
                    ..node
                }),
            ],
        });
        let roots: Vec<_> = compared.into_iter().flatten().chain([*value]).collect();
        let needed = graph.needed(&roots, |_| false);
        let (mut text, mut names) = (String::new(), HashMap::<Id, String>::new());
        for &id in &needed {
            let Node { op, operands, width } = graph.node(id);
            let x: Vec<_> = operands.iter().map(|operand| names[operand].as_str()).collect();
            let call = |name: &str| format!("{name}({})", x.join(", "));
            let expression = match op {
                Op::Input(name) => name.to_owned(),
                Op::Constant(pattern) => format!(
                    "constant<{}, Count>({})",
                    type_name(width),
                    Language::C.integer(pattern, width)
                ),
                Op::Mul if super::barriers::constant(&graph.node(operands[1])) == Some(1.0) => {
                    x[0].to_owned()
                }
                Op::Add => x.join(" + "),
                Op::Sub => x.join(" - "),
                Op::Mul => x.join(" * "),
                Op::Div => x.join(" / "),
                Op::Neg => format!("-{}", x[0]),
                Op::Fused => {
                    let is_constant =
                        |i: usize| matches!(graph.node(operands[i]).op, Op::Constant(_));
                    let is_read_later = |operand| {
                        roots.contains(operand)
                            || needed.iter().any(|&user| {
                                user > id && graph.node(user).operands.contains(operand)
                            })
                    };
                    let is_spent = |i: usize| !is_constant(i) && !is_read_later(&operands[i]);
                    let [a, b] = if is_constant(0) || is_spent(1) { [1, 0] } else { [0, 1] };
                    let form = match () {
                        () if is_spent(2) => 231,
                        () if is_constant(b) && !is_constant(2) => 132,
                        () => 213,
                    };
                    format!("fused<{form}>({}, {}, {})", x[a], x[b], x[2])
                }
                Op::Max => format!("select(lt({1}, {0}), {0}, {1})", x[0], x[1]),
                Op::ShlBits(by) => format!("shl_bits({}, {by})", x[0]),
                Op::ShrBits(by) => format!("shr_bits({}, {by})", x[0]),
                Op::Lookup(table)
                    if table.len() * width as usize / 8 <= M::REGISTER_TABLE_BYTES =>
                {
                    let least = M::REGISTER_TABLE_BYTES.min(64) * 8 / width as usize;
                    let table = table.repeat(least.div_ceil(table.len()));
                    format!(
                        "permute<{}>(&{}[0], {})",
                        table.len(),
                        self.tables.name(width, vec![table.clone()]),
                        x[0]
                    )
                }
                Op::Lookup(table) => {
                    let (columns, place) = graph.columns(&needed, id);
                    let row = format!("row{}_{}", operands[0], table.len());
                    if place == 0 {
                        let (count, name) = (columns.len(), self.tables.name(width, columns));
                        text += &format!(
                            "    const auto {row} = gather<{}, {count}>(&{name}[0], {});\n",
                            table.len(),
                            x[0]
                        );
                    }
                    format!("{row}.column[{place}]")
                }
                Op::Sqrt => call("root"),
                Op::Trunc => call("trunc"),
                Op::ScaleByFloor => call("scale_by_floor"),
                Op::Convert => call("convert"),
                Op::NarrowBits => call("narrow_bits"),
                Op::AddBits => call("add_bits"),
                Op::SubBits => call("sub_bits"),
                // GCC does not see that the shift has cleared those bits.
                Op::AndBits if is_cleared(graph, &operands) => x[0].to_owned(),
                Op::AndBits | Op::Both => call("and_bits"),
                Op::OrBits | Op::Either => call("or_bits"),
                Op::IntegerValue => call("integer_value"),
                Op::MinBits => call("min_bits"),
                Op::MinUnsigned => call("min_unsigned"),
                Op::Lt => call("lt"),
                Op::Le => call("le"),
                Op::SameBits => call("same_bits"),
                Op::LtBits => call("lt_bits"),
                Op::Select => call("select"),
            };
            if operands.is_empty() {
                names.insert(id, expression);
                continue;
            }
            text += &format!("    const auto v{id} = {expression};\n");
            names.insert(id, format!("v{id}"));
        }
        let Some([a, b]) = compared.map(|ids| ids.map(|id| &names[&id])) else {
            return format!("{text}    return v{value};\n");
        };
        let (scalar, arguments) = (scalar(entry, F::WIDTH), entry.arguments.join(", "));
        format!("{text}    return settled({scalar}, v{value}, xor_bits({a}, {b}), {arguments});\n")
    }

    /// The text that follows the C header's.
    pub fn finish(self) -> String {
        let overloads = |(entry, widths): &(Entry, Vec<u32>)| {
            let (name, arity) = (entry.name, entry.arguments.len());
            let line = |&width: &u32| {
                format!(
                    "TRUEXP_OVERLOADS({}, {arity}, {name}, {})\n",
                    type_name(width),
                    stem(*entry, width)
                )
            };
            // A double must not be narrowed unasked.
            let refusal = (widths.len() == 1)
                .then(|| format!("void {name}(TRUEXP_PARAMETERS{arity}(double)) = delete;\n"));
            in_namespace(*entry, &widths.iter().map(line).chain(refusal).collect::<String>())
        };
        let mut overloads: String = self.functions.iter().map(overloads).collect();
        macro_rules! pair {
            // One template serves both types.
            ($tier:ident f64 $($rest:tt)+) => {};
            ($tier:ident f32 $name:ident $slice:ident ($first:ident $_firsts:ident, $second:ident $_seconds:ident) $doc:expr, $entry:expr, $($kernel:ty),+) => {
                overloads += &self
                    .pair($entry, [stringify!($first), stringify!($second)])
                    .unwrap_or_default();
            };
        }
        truexp::pairs!(each, pair!);
        let kernels = self.tables.used_in(&self.kernels, Language::C) + &self.kernels;
        [
            include_str!("../templates/cpp/registers.hpp"),
            &include_str!("../templates/cpp/lanes.hpp").replace("@KERNELS@\n", &kernels),
            &include_str!("../templates/cpp/overloads.hpp").replace("@OVERLOADS@\n", &overloads),
        ]
        .concat()
    }

    /// A function with two results, which is named after the two that give them, if those are there.
    fn pair(&self, entry: Entry, [first, second]: [&str; 2]) -> Option<String> {
        let is_there = |name| {
            self.functions.iter().any(|(each, _)| (each.name, each.tier) == (name, entry.tier))
        };
        let (name, (a, b)) =
            (entry.name, entry.name.split_once('_').filter(|&(a, b)| is_there(a) && is_there(b))?);
        let text = format!(
            "template <class V> TRUEXP_INLINE auto {name}(V x) {{\n    \
             struct {{ V {first}, {second}; }} both = {{({a})(x), ({b})(x)}};\n    return both;\n}}\n"
        );
        Some(in_namespace(entry, &text))
    }
}

/// Whether a value is shifted so far left that a constant mask keeps all of it.
fn is_cleared(graph: &Graph, operands: &[Id]) -> bool {
    let [value, mask] = [0, 1].map(|i| graph.node(operands[i]));
    matches!((value.op, mask.op), (Op::ShlBits(by), Op::Constant(kept)) if !kept >> by << (by + 64 - value.width) == 0)
}

/// A kernel's name, such as `fast_exp_f32`.
fn stem(entry: Entry, width: u32) -> String {
    format!("{}{}_f{width}", entry.tier.prefix(), entry.name)
}

/// The C function, as an object.
fn scalar(entry: Entry, width: u32) -> String {
    format!("TRUEXP_LAMBDA({})", symbol(entry.name, entry.tier.name(), width))
}

fn signature<F: Format>(kind: &str, prefix: &str, entry: Entry) -> String {
    let lanes = format!("lanes<{}, Count>", type_name(F::WIDTH));
    let parameters: Vec<_> = entry.arguments.iter().map(|x| format!("{lanes} {x}")).collect();
    format!(
        "template <int Count> TRUEXP_{kind} {lanes} {prefix}{}({}) {{\n",
        stem(entry, F::WIDTH),
        parameters.join(", ")
    )
}

fn in_namespace(entry: Entry, text: &str) -> String {
    let text = format!("/* {} */\n{text}", ascii(entry.doc));
    if entry.tier.prefix().is_empty() {
        text + "\n"
    } else {
        format!("namespace {} {{\n{text}}}\n\n", entry.tier)
    }
}
