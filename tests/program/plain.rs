//! Line mode.

use crate::support::sandbox::Sandbox;

const GOODBYE: &str = "Thanks for playing! Goodbye.\n";

/// Each character of `answers` is a line.
fn transcript(args: &str, answers: &str) -> String {
    let lines: String = answers.chars().flat_map(|answer| [answer, '\n']).collect();
    let run = Sandbox::new().run(&format!("play --plain {args}"), lines);
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
    run.out
}

#[test]
fn the_transcript_is_word_for_word() {
    let expected = include_str!("transcript.txt");
    assert_eq!(transcript("", "511210102812n"), expected);
}

#[test]
fn classic_asks_for_row_and_column_only_and_plays_again() {
    let out = transcript("--mode classic", "000102111012212022Y0010011102N");
    assert!(!out.contains("number"));
    assert!(
        out.contains("It's a tie.\n")
            && out.contains("0  X | X | X\n")
            && out.contains("Player 1 wins. Congrats!\n")
    );
    assert!(out.ends_with(GOODBYE));
}

#[test]
fn a_bad_answer_gets_its_reason_and_the_question_again() {
    let long = "7".repeat(1 << 22);
    let answers = [
        "2",
        "five",
        "",
        &long,
        "\x1b[2J",
        "-1",
        " 5 \r",
        "3",
        "1",
        "999999999999",
        "1",
        "2",
        "1",
        "1",
        "0",
        "0",
        "5",
    ];
    let out = Sandbox::new().run("play --plain", answers.join("\n")).out;
    let odd = "\nPlayer 1, please enter an odd number (1-9): ";
    for exchange in [
        format!("2\nPlayer 1 plays odd numbers: 1, 3, 5, 7 or 9.{odd}"),
        format!("five\n\"five\" is not a whole number.{odd}"),
        format!("\nNothing was entered. Please type a number.{odd}"),
        format!("That answer is too long.{odd}"),
        format!("-1\nPlayer 1 plays odd numbers: 1, 3, 5, 7 or 9.{odd}"),
        format!("5\n5 is already on the board.{odd}\n{GOODBYE}"),
        "There is no row 3: rows go from 0 to 2.\nPlayer 1, please enter a row: ".into(),
        "columns go from 0 to 2.\nPlayer 1, please enter a column: ".into(),
        "That square is taken.\nPlayer 2, please enter a row: ".into(),
    ] {
        assert!(out.contains(&exchange), "no {exchange:?} in\n{out}");
    }
    assert!(out.len() < 4000 && !out.contains('\x1b'));
}

#[test]
fn from_continues_an_unfinished_board_only() {
    let sandbox = Sandbox::new();
    sandbox.write("open.txt", ". . 1\n2 5 .\n. . .\n").write("over.txt", ". . 1\n2 5 8\n. . .\n");
    assert!(
        sandbox
            .run("play --plain --from open.txt", "8\n1\n2\n")
            .out
            .contains("Player 2 wins. Congrats!")
    );
    let run = sandbox.run("play --plain --from over.txt", "");
    assert_eq!(
        (run.status, run.err.as_str()),
        (Some(1), "numtac: over.txt: this game is already over: Player 2 wins\n")
    );
}

#[test]
#[cfg(unix)]
fn on_a_terminal_answers_are_not_echoed_twice() {
    let sandbox = Sandbox::new();
    let mut pty = crate::support::pty::Pty::spawn(sandbox.numtac("play --plain"));
    pty.expect("(1-9):").send("5\r").expect("(1-9): 5 Player 1, please enter a row:").send("\x04");
    assert!(pty.exit_status().success() && pty.has("Goodbye"));
}

#[test]
fn a_seed_repeats_the_computers_game() {
    let every_square = "000102101112202122";
    let game = |seed| {
        transcript(
            &format!("--mode classic --vs perfect --side second --seed {seed}"),
            every_square,
        )
    };
    assert!(
        game(1).contains("Player 1 (computer) plays X at row")
            && !game(1).contains("Player 1, please")
    );
    assert_eq!(game(1), game(1));
    assert!((2..10).any(|seed| game(seed) != game(1)));
}

#[test]
fn two_digit_numbers_line_up_on_4x4() {
    let out = Sandbox::new().run("play --plain --mode numerical4", "15\n0\n3\n2\n0\n0\n").out;
    assert!(out.contains("Player 2, please enter an even number (2-16): 2\n"));
    assert!(
        out.contains(
            "    0    1    2    3\n0   2 |    |    | 15\n  -------------------\n1     |    |    |\n"
        ),
        "{out}"
    );
}

#[test]
fn with_names_another_game_swaps_sides() {
    let out = transcript("--names Ann,Bob", "511210102812y511210102812n");
    let games: Vec<&str> = out.split("Starting new").collect();
    assert!(
        games[1].contains("Ann, please enter an odd")
            && games[2].contains("Bob, please enter an odd")
    );
    assert!(games[1].contains("Bob wins. Congrats!\nBob 1, Ann 0. Bob opens next.\n"));
    assert!(games[2].contains("Ann wins. Congrats!\nAnn 1, Bob 1. Ann opens next.\n"));
}

#[test]
fn wrong_names_are_wrong_usage() {
    for (args, reason) in [
        ("Ann", "two names with a comma"),
        ("Ann,", "cannot be empty"),
        ("Ann,ann", "must differ"),
        ("Ann,\x1b[2J", "control characters"),
        ("Ann,山田太郎山田太郎山田太", "room for 20 characters"),
        ("Ann,Bob --vs hard", "for two people"),
    ] {
        let run = Sandbox::new().run(&format!("play --plain --names {args}"), "");
        assert!(
            run.status == Some(2) && run.err.contains(reason) && !run.err.contains('\x1b'),
            "{run:?}"
        );
    }
}

/// The record after `answers`, and all that was printed.
fn record_after(args: &str, answers: &[&str]) -> (String, String) {
    let out =
        Sandbox::new().run(&format!("play --plain {args}"), answers.join("\n") + "\nrecord").out;
    let (_, after) = out.split_once(" record\n").expect(&out);
    (after.lines().next().unwrap().into(), out)
}

#[test]
fn a_column_that_is_named_may_come_first() {
    for answers in [
        &["5 at column 2, row 0"][..],
        &["5 col 2 row 0"],
        &["5 column 2 0"],
        &["5 2 row 0"],
        &["5 row 0 col 2"],
        &["5", "column 2 row 0"],
        &["5", "1", "0 2"],
    ] {
        assert_eq!(record_after("", answers).0, "numerical: 5 at 0,2", "{answers:?}");
    }
}

#[test]
fn a_whole_move_goes_on_one_line() {
    for answers in [
        &["5 1 2"][..],
        &["5 at 1,2"],
        &[" 5 AT (1, 2). "],
        &["5,1,2"],
        &["5 at row 1, column 2"],
        &["5", "1 2"],
        &["3", "0", "5 1 2"],
    ] {
        assert_eq!(record_after("", answers).0, "numerical: 5 at 1,2", "{answers:?}");
    }
    let (classic, _) = record_after("--mode classic", &["1 1", "O at 0,2", "2,0"]);
    assert_eq!(classic, "classic: X at 1,1; O at 0,2; X at 2,0");
    assert_eq!(record_after("--mode numerical4", &["15 3 3"]).0, "numerical4: 15 at 3,3");
}

#[test]
fn a_wrong_whole_move_gets_its_reason_and_the_same_question() {
    for (answer, reason) in [
        ("2 1 1", "That square is taken."),
        ("3 0 0", "Player 2 plays even numbers: 2, 4, 6 or 8."),
        ("2 0 3", "There is no column 3: columns go from 0 to 2."),
        ("2 -1 0", "There is no row -1: rows go from 0 to 2."),
        ("x 0 0", "\"x\" is not a whole number."),
        ("2 0", "\"2 0\" is not a whole number."),
        ("2 to 0,0", "\"2 to 0,0\" is not a whole number."),
    ] {
        let (record, out) = record_after("", &["5 1 1", answer]);
        let exchange = format!("{answer}\n{reason}\nPlayer 2, please enter an even number");
        assert!(out.contains(&exchange) && record == "numerical: 5 at 1,1", "{out}");
    }
}

#[test]
fn answers_in_utf_16_read_as_they_do_in_utf_8() {
    let answers = "5 1 1\r\n2 1 0\r\n1 0 2\r\n8 1 2\r\nn\r\n";
    let wide: Vec<u8> =
        format!("\u{feff}{answers}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("play --plain", wide).out, sandbox.run("play --plain", answers).out);
}
