//! Names the classes that students are asked for, and their checks.

/// A class that students are asked to write.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Exercise {
    pub class: &'static str,
    /// The members that are checked, in the order of the exercise's text.
    pub checks: &'static [&'static str],
}

pub static EXERCISES: [Exercise; 3] = [
    Exercise {
        class: "NumTicTacToe",
        checks: &["board", "drawBoard", "squareIsEmpty", "update", "boardFull", "isWinner"],
    },
    Exercise { class: "TicTacToe", checks: &["grid", "__str__", "winner"] },
    Exercise { class: "BoterKaasEieren", checks: &["bord", "__str__", "winnaar"] },
];

impl Exercise {
    /// Returns the first exercise whose class the Python `source` defines.
    pub fn defined_in(source: &str) -> Option<&'static Self> {
        let class_of = |line: &str| {
            let rest = line.trim_start_matches([' ', '\t', '\u{feff}']).strip_prefix("class")?;
            rest.split([':', '(']).next().map(|name| name.trim().to_owned())
        };
        let classes: Vec<String> = source.split(['\n', '\r']).filter_map(class_of).collect();
        EXERCISES.iter().find(|exercise| classes.iter().any(|name| name == exercise.class))
    }
}
