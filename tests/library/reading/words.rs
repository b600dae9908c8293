//! Words around a board: a title above it, anything after a finished game, and little after an
//! unfinished one.

use fastrand::Rng;
use numtac::Board;

const UNFINISHED: [&str; 4] =
    ["XX.\nOO.\n...", ". . 1\n2 5 .\n. . .", "X X 3\n4 O 6\n7 8 9", "classic: X at 1,1"];
const FINISHED: [&str; 3] =
    ["XXX\nOO.\n...", ". . 1\n2 5 8\n. . .", "[[0, 0, 1], [2, 5, 8], [0, 0, 0]]"];
const WORDS: [&str; 16] = [
    "Step", "move", "Score:", "->", "after", "last", "Bob", "takes", "position", "square", "then",
    "zet", "at", "turn", "Result", "next",
];

/// Returns a line of words with a digit in it, which is no prompt and does not say whose turn it is.
fn random_line(rng: &mut Rng) -> String {
    let mut words: Vec<String> =
        (0..rng.usize(2..6)).map(|_| rng.choice(WORDS).unwrap().into()).collect();
    let numbers = [rng.u8(..10).to_string(), format!("{},{}", rng.u8(..3), rng.u8(..3))];
    words.insert(rng.usize(..=words.len()), rng.choice(numbers).unwrap());
    format!("Ann {} too", words.join(" "))
}

#[test]
fn a_line_with_a_digit_is_refused_only_after_an_unfinished_game() {
    let mut rng = Rng::with_seed(15);
    for _ in 0..300 {
        let line = random_line(&mut rng);
        for board in UNFINISHED {
            let error = format!("{board}\n{line}").parse::<Board>().expect_err(&line).to_string();
            assert!(error.starts_with(&format!("line {}: ", board.lines().count() + 1)), "{error}");
            assert_eq!(
                format!("{line}\n{board}").parse::<Board>().ok(),
                board.parse().ok(),
                "{line}"
            );
        }
        for board in FINISHED {
            assert_eq!(
                format!("{board}\n{line}").parse::<Board>().ok(),
                board.parse().ok(),
                "{line}"
            );
        }
    }
}

#[test]
fn an_unfinished_game_may_be_followed_by_the_turn_a_prompt_or_plain_words() {
    let board = "XX.\nOO.\n...";
    let passed = [
        "X",
        "X's turn",
        "Ann (X) to move",
        "Next: Player 1",
        "X, enter a row (0-2):",
        "Hard one!",
    ];
    for line in passed {
        assert_eq!(format!("{board}\n{line}").parse::<Board>().ok(), board.parse().ok(), "{line}");
    }
    let refused = [
        "Next X plays top right",
        "X wins",
        "Row: 0 Column:",
        "X takes 3. Your move:",
        "Turn 5: X",
        "X plays 0,2:",
        "X at 0,2?",
        "X played (0,2), your move:",
        "Previous turn: X",
    ];
    for line in refused {
        assert!(format!("{board}\n{line}").parse::<Board>().is_err(), "{line}");
    }
}

#[test]
fn only_a_modes_name_chooses_the_mode() {
    let mode =
        |title| format!("{title}\n...\n...\n...").parse::<Board>().unwrap().mode().to_string();
    assert_eq!([mode("Group X"), mode("A classic game")], ["numerical", "classic"]);
}

#[test]
fn a_legend_and_a_zero_for_o_are_read() {
    let read = |text: &str| text.parse::<Board>().unwrap().rows().concat();
    assert_eq!(read("Eve (O)\nBob (X)\n\nO..\nXXX\n.O."), "O  XXX O ");
    assert_eq!(read("1 0 X\n4 X 6\n7 8 9"), " OX X    ");
}

#[test]
fn several_grids_and_a_list_of_moves_are_named() {
    let error = |text: &str| text.parse::<Board>().unwrap_err().to_string();
    assert_eq!(error("X..\n...\n...\n\nX..\nO..\n..."), "found 2 boards, at lines 1 and 5");
    assert!(error("1 1 1\n2 0 0\n1 0 2\n2 2 0").contains("list of moves"));
}
