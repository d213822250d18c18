//! The tables of a file, each printed once.

/// Each table's element type and entries.
#[derive(Default)]
pub struct Tables(Vec<(&'static str, Vec<String>)>);

impl Tables {
    /// The name of the table with these entries.
    pub fn name(&mut self, element: &'static str, entries: Vec<String>) -> String {
        let table = (element, entries);
        let index = self.0.iter().position(|known| *known == table).unwrap_or_else(|| {
            self.0.push(table);
            self.0.len() - 1
        });
        format!("truexp_table{index}")
    }

    /// The definitions of those that `code` reads.
    pub fn used_in(&self, code: &str) -> String {
        let define = |(index, (element, entries)): (usize, &(&str, Vec<String>))| {
            let longest = entries.iter().map(String::len).max().unwrap_or_default();
            let rows: String = entries
                .chunks(96 / (longest + 2))
                .map(|row| format!("    {},\n", row.join(", ")))
                .collect();
            format!(
                "TRUEXP_TABLE {element} truexp_table{index}[{}] = {{\n{rows}}};\n\n",
                entries.len()
            )
        };
        let is_used = |(index, _): &(usize, _)| code.contains(&format!("truexp_table{index}["));
        self.0.iter().enumerate().filter(is_used).map(define).collect()
    }
}
