//! The language's functions: their names, and how many values each takes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    If,
    Min,
    Max,
    Clamp,
    Abs,
    Round,
    Floor,
    Ceil,
    Trunc,
    Sqrt,
    Exp,
    Ln,
    Steps,
    Lines,
    Item,
    Position,
    Mod,
}

impl Function {
    /// Each with its own name first, and then those that spreadsheets give it.
    pub const ALL: [(Function, &[&str]); 17] = [
        (Function::If, &["if", "если"]),
        (Function::Min, &["min", "мин"]),
        (Function::Max, &["max", "макс"]),
        (Function::Clamp, &["clamp"]),
        (Function::Abs, &["abs"]),
        (Function::Round, &["round", "округл"]),
        (Function::Floor, &["floor", "int", "целое"]),
        (Function::Ceil, &["ceil", "ceiling"]),
        (Function::Trunc, &["trunc", "отбр"]),
        (Function::Sqrt, &["sqrt", "корень"]),
        (Function::Exp, &["exp"]),
        (Function::Ln, &["ln"]),
        (Function::Steps, &["steps"]),
        (Function::Lines, &["lines"]),
        (Function::Item, &["item"]),
        (Function::Position, &["position"]),
        (Function::Mod, &["mod", "остат"]),
    ];

    pub fn named(name: &str) -> Option<Function> {
        Function::ALL.iter().find(|(_, names)| names.contains(&name)).map(|(function, _)| *function)
    }

    pub fn name(self) -> &'static str {
        Function::ALL[self as usize].1[0]
    }

    pub fn fewest_values(self) -> usize {
        match self {
            Function::If | Function::Clamp | Function::Steps | Function::Lines => 3,
            Function::Min | Function::Max | Function::Item | Function::Position | Function::Mod => {
                2
            }
            _ => 1,
        }
    }

    pub fn takes(self, count: usize) -> bool {
        let fewest = self.fewest_values();
        match self {
            Function::If | Function::Steps | Function::Lines => count >= fewest && count % 2 == 1,
            Function::Min | Function::Max | Function::Item | Function::Position => count >= fewest,
            Function::Round => count == 1 || count == 2,
            _ => count == fewest,
        }
    }

    /// Whether all its values after the first are a table, for which one list's name may stand.
    pub fn reads_a_table(self) -> bool {
        matches!(self, Function::Steps | Function::Lines | Function::Item | Function::Position)
    }
}
