//! The tables of a file, each printed once.

use super::Language;

/// Each table's entries' width in bits, and its columns.
#[derive(Default)]
pub struct Tables(Vec<(u32, Vec<Vec<u64>>)>);

impl Tables {
    /// The name of the table with these columns.
    pub fn name(&mut self, width: u32, columns: Vec<Vec<u64>>) -> String {
        let table = (width, columns);
        let index = self.0.iter().position(|known| *known == table).unwrap_or_else(|| {
            self.0.push(table);
            self.0.len() - 1
        });
        format!("truexp_table{index}")
    }

    /// The definitions of those that `code` reads.
    pub fn used_in(&self, code: &str, language: Language) -> String {
        let define = |(index, &(width, ref columns)): (usize, &(u32, Vec<Vec<u64>>))| {
            let is_flat = columns.len() == 1;
            let row = |i: usize| {
                let cells: Vec<_> =
                    columns.iter().map(|each| language.integer(each[i], width)).collect();
                if is_flat { cells.concat() } else { format!("{{{}}}", cells.join(", ")) }
            };
            let entries: Vec<_> = (0..columns[0].len()).map(row).collect();
            let longest = entries.iter().map(String::len).max().unwrap_or_default();
            let rows: String = entries
                .chunks((96 / (longest + 2)).max(1))
                .map(|row| format!("    {},\n", row.join(", ")))
                .collect();
            let (name, count) = (format!("truexp_table{index}"), entries.len());
            if language == Language::Wgsl {
                // A `const` would be copied at each look-up.
                format!("var<private> {name} = array<truexp_w{width}, {count}>(\n{rows});\n\n")
            } else {
                let inner = if is_flat { String::new() } else { format!("[{}]", columns.len()) };
                format!("TRUEXP_TABLE truexp_w{width} {name}[{count}]{inner} = {{\n{rows}}};\n\n")
            }
        };
        let is_used = |(index, _): &(usize, _)| code.contains(&format!("truexp_table{index}["));
        self.0.iter().enumerate().filter(is_used).map(define).collect()
    }
}
