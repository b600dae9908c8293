//! What the manual quotes is what numtac ships and prints.

use std::collections::BTreeSet;

use crate::support::sandbox::Sandbox;

const TEACHING: &str = include_str!("../../docs/teaching.md");
const BOTS: &str = include_str!("../../docs/bots.md");

#[test]
fn the_python_in_the_manual_is_the_shipped_python() {
    let script = include_str!("../../assets/bots/first_move.py");
    assert!(BOTS.contains(&format!("```python\n{script}```")), "{script}");
}

#[test]
fn line_mode_prints_each_sentence_that_the_manual_lists() {
    let too_long = "9".repeat(256);
    let tie = "0 0;0 1;0 2;1 1;1 0;1 2;2 1;2 0;2 2";
    let sittings = [
        ("", format!("five;;2;{too_long};review;undo;5;undo;5;7;1;7;1;undo")),
        ("", "5 1 1;1;2 1 1;2 1 0;5;1 0 2;8 1 2;hint;maybe;n".into()),
        ("--names Ann,Bob", "5 1 1;2 1 0;1 0 2;8 1 2".into()),
        ("--mode classic", tie.into()),
        ("--mode classic --vs easy --seed 2", "1 1;o 0 0".into()),
    ];
    let sandbox = Sandbox::new();
    let play = |(flags, answers): (&str, String)| {
        sandbox.run(&format!("play --plain {flags}"), answers.replace(';', "\n")).out
    };
    let printed = sittings.map(play).concat();
    let listed = listed_sentences();
    assert!(listed.contains("It's a tie."));
    for sentence in listed {
        assert!(printed.lines().any(|line| line.starts_with(sentence)), "{sentence}");
    }
}

/// What stands between backticks in the table's last column.
fn listed_sentences() -> BTreeSet<&'static str> {
    let (_, section) = TEACHING.split_once("## Line mode's sentences").unwrap();
    let cells = section.lines().filter_map(|row| row.split('|').nth(2));
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect()
}
