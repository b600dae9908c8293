//! Modes, moves, positions and records parse what they display.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use numtac::{Level, Mark, Mode, NotationError, Player, Position, Record, Square};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const GAME: &str = "numerical: 5 at 1,1; 2 at 1,0; 1 at 0,2; 8 at 1,2";

fn played_on(start: Position, choices: &[Index]) -> Record {
    let mut record = Record::new(start);
    for choice in choices {
        let moves: Vec<_> = record.position().legal_moves().collect();
        if !moves.is_empty() {
            record.play(*choice.get(&moves)).unwrap();
        }
    }
    record
}

fn any_record() -> impl Strategy<Value = Record> {
    let choices = |most| prop::collection::vec(any::<Index>(), 0..=most);
    (select(Mode::ALL), choices(6), choices(16)).prop_map(|(mode, before, after)| {
        played_on(played_on(Position::new(mode), &before).position(), &after)
    })
}

#[track_caller]
fn reads_back<T: Display + FromStr<Err = NotationError> + Debug + PartialEq>(value: &T) {
    assert_eq!(value.to_string().parse().as_ref(), Ok(value));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn everything_reads_back(record in any_record()) {
        reads_back(&record);
        reads_back(&record.start().mode());
        record.moves().iter().for_each(reads_back);
        record.positions().iter().for_each(reads_back);
    }

    #[test]
    fn a_record_survives_being_wrapped_at_any_space(record in any_record(), place: Index) {
        let mut text = record.to_string() + " ";
        let spaces: Vec<usize> = text.match_indices(' ').map(|(at, _)| at).collect();
        let at = *place.get(&spaces);
        text.replace_range(at..=at, "\n");
        prop_assert_eq!(text.parse(), Ok(record));
    }

    #[test]
    fn a_damaged_record_is_read_or_refused_without_escape_codes(
        record in any_record(),
        place: Index,
        noise in "[\\x1b;:,./ é0-9xo]{1,3}",
    ) {
        let mut text = record.to_string();
        text.insert_str(place.index(text.len()), &noise);
        match text.parse::<Record>() {
            Ok(other) => reads_back(&other),
            Err(error) => prop_assert!(!error.to_string().contains('\x1b')),
        }
    }
}

#[test]
fn reading_forgives_what_people_and_chat_windows_do() {
    for text in [
        "NUMERICAL:5AT1,1;2 At 1 , 0 ;1 at 0,2;8 at 1,2;",
        "numerical:\r\n1. 5 at 1,1\r\n2. 2 at 1,0\r\n\r\n3) 1 at 0,2;\r\n4.8 at 1,2\r\n",
        &format!("\u{feff}“{GAME}.”"),
        &format!("  \"{GAME}\".\n"),
        "numerical: 5 at (1, 1); 2 at [1,0]; 3) 1 at (0,2); 8 at ( 1 , 2 )",
        &GAME.replace("; ", &"\n".repeat(10_000)),
        &GAME.replace(':', " from .../.../...:"),
    ] {
        assert_eq!(text.parse::<Record>().map(|record| record.to_string()), Ok(GAME.into()));
    }
}

#[test]
fn an_error_names_the_move_and_the_reason() {
    for (text, reason) in [
        ("numerical: 5 at 1,1; 3 at 0,0", "move 2: Player 2 plays even numbers: 2, 4, 6 or 8"),
        ("classic from X . . / . . . / . . .: O at 0,0", "move 2: That square is taken"),
        ("classic: X at 3,0", "move 1: 3,0 is off the board: rows and columns go from 0 to 2"),
        ("classic: X on 1,1", "move 1: \"X on 1,1\" is not a move such as 5 at 1,1"),
        ("numerical: 999 at 1,1", "move 1: \"999\" is not a number, X or O"),
        (&format!("{GAME}; 3 at 0,0"), "move 5: The game is over"),
        ("chess: X at 1,1", "\"chess\" is not a mode: the modes are numerical, classic"),
        ("5 at 1,1", "a record starts with its mode and a colon"),
        ("numerical4 from . . . / . . . / . . .:", "a numerical4 board has 4 rows of 4"),
        ("numerical from X.. / ... / ...:", "The numerical game has no X"),
        ("classic from O.. / ... / ...:", "impossible board: X has 0 marks and O has 1"),
    ] {
        let error = text.parse::<Record>().unwrap_err().to_string();
        assert!(error.starts_with(reason), "{text}: {error}");
    }
}

#[test]
fn levels_marks_and_squares_parse_what_they_print() {
    for &level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    for &mode in Mode::ALL {
        for mark in mode.marks(Player::One).chain(mode.marks(Player::Two)) {
            assert_eq!(mark.to_string().parse(), Ok(mark));
        }
        for square in mode.squares() {
            assert_eq!(square.to_string().parse(), Ok(square));
        }
    }
    let refusals = [
        "best".parse::<Level>().unwrap_err().to_string(),
        "Y".parse::<Mark>().unwrap_err().to_string(),
        "1 1".parse::<Square>().unwrap_err().to_string(),
    ];
    let expected = [
        r#""best" is not a level: the levels are easy, medium, hard, perfect"#,
        r#""Y" is not a number, X or O"#,
        r#""1 1" is not a square such as 0,2"#,
    ];
    assert_eq!(refusals, expected);
}
