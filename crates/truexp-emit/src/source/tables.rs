//! The tables of a file, each printed once.

use super::Language;

/// Each table's entries, and their width in bits.
#[derive(Default)]
pub struct Tables(Vec<(u32, Vec<u64>)>);

impl Tables {
    /// The name of the table with these entries.
    pub fn name(&mut self, width: u32, entries: Vec<u64>) -> String {
        let table = (width, entries);
        let index = self.0.iter().position(|known| *known == table).unwrap_or_else(|| {
            self.0.push(table);
            self.0.len() - 1
        });
        format!("truexp_table{index}")
    }

    /// The definitions of those that `code` reads.
    pub fn used_in(&self, code: &str, language: Language) -> String {
        let define = |(index, &(width, ref entries)): (usize, &(u32, Vec<u64>))| {
            let entries: Vec<_> =
                entries.iter().map(|&entry| language.integer(entry, width)).collect();
            let longest = entries.iter().map(String::len).max().unwrap_or_default();
            let rows: String = entries
                .chunks(96 / (longest + 2))
                .map(|row| format!("    {},\n", row.join(", ")))
                .collect();
            let (name, count) = (format!("truexp_table{index}"), entries.len());
            if language == Language::Wgsl {
                format!("const {name} = array<truexp_w{width}, {count}>(\n{rows});\n\n")
            } else {
                format!("TRUEXP_TABLE truexp_w{width} {name}[{count}] = {{\n{rows}}};\n\n")
            }
        };
        let is_used = |(index, _): &(usize, _)| code.contains(&format!("truexp_table{index}["));
        self.0.iter().enumerate().filter(is_used).map(define).collect()
    }
}
