//! Line mode by ear: `--speak`, and the words that work at any prompt.

use crate::support::sandbox::Sandbox;

const GAME: [&str; 4] = ["5 1 1", "2 1 0", "1 0 2", "8 1 2"];

fn transcript(args: &str, answers: &[&str]) -> String {
    let run = Sandbox::new().run(args, answers.join("\n") + "\n");
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
    run.out
}

/// What `word` gets after `answers`, up to the next question.
fn reply(args: &str, answers: &[&str], word: &str) -> String {
    let out = transcript(args, &[answers, &[word]].concat());
    let (_, after) = out.rsplit_once(&format!(" {word}\n")).expect(&out);
    let is_question = |line: &&str| line.contains("please enter") || line.contains("(Y/N)");
    after.lines().take_while(|line| !is_question(line)).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_board_is_said_with_its_last_move_and_then_its_winning_line() {
    let out = transcript("play --speak", &GAME);
    let opening = "At any question, type rules to hear the rules, or help to hear what else you can type.\n\
                   Starting new Numerical Tic Tac Toe game\n\nRow 0: empty, empty, empty\n";
    assert!(out.starts_with(opening), "{out}");
    for board in [
        "Last move: Player 2's 2 at row 1, column 0.\n\
         Row 0: empty, empty, empty\nRow 1: 2, 5, empty\nRow 2: empty, empty, empty\n\
         Odd numbers left: 1, 3, 7 and 9.\nEven numbers left: 4, 6 and 8.\nPlayer 1, please",
        "Row 2: empty, empty, empty\nThe winning line is row 1: 2, 5 and 8 make 15.\nPlayer 2 wins.",
    ] {
        assert!(out.contains(board), "{out}");
    }
}

#[test]
fn both_winning_lines_are_named() {
    let moves = ["0 1", "1 1", "0 2", "1 2", "1 0", "2 1", "2 0", "2 2", "0 0"];
    let out = transcript("play --speak --mode classic", &moves);
    let lines =
        "The winning line is row 0: X, X and X.\nThe winning line is column 0: X, X and X.\n";
    assert!(out.contains(lines) && !out.contains("left"), "{out}");
}

#[test]
fn against_the_computer_the_board_is_said_once_a_turn() {
    let out = transcript("play --speak --vs hard --seed 1", &["5 1 1"]);
    let exchange = "Last move: your 5 at row 1, column 1.\n\nLast move: the computer's ";
    assert!(out.contains(exchange) && out.matches("Row 0:").count() == 2, "{out}");
}

#[test]
fn no_command_draws_or_rests_on_punctuation() {
    let record = "numerical: 5 at 1,1; 2 at 1,0; 1 at 0,2; 8 at 1,2";
    let game = [&["hint", "3 0 0", "undo", "needs"], &GAME[..], &["review"]].concat();
    for (args, answers) in [
        ("play --speak", &game[..]),
        ("play --speak --plain --mode numerical4", &["15 3 3", "needs"]),
        ("puzzle --speak --rating 1000 --seed 7", &["hint", "hint", "hint"]),
        ("daily --speak 2027-01-11", &["needs"]),
        ("review --speak -", &[record]),
        ("review --speak --each-line -", &[record]),
    ] {
        let out = transcript(args, answers);
        let has_a_pair =
            out.as_bytes().windows(3).any(|it| matches!(it, [b'0'..=b'9', b',', b'0'..=b'9']));
        assert!(
            out.contains("Row 2: ") && !out.contains("--") && !out.contains('|') && !has_a_pair,
            "{out}"
        );
    }
    assert_eq!(Sandbox::new().run("daily --speak --json", "").status, Some(2));
}

#[test]
fn board_and_record_work_at_any_prompt_without_speak() {
    let row = "Row 0: empty, empty, 1\n";
    for answers in
        [&GAME[..3], &[&GAME[..3], &["8"]].concat(), &[&GAME[..3], &["8", "1"]].concat(), &GAME]
    {
        assert!(reply("play --plain", answers, "board").contains(row), "{answers:?}");
        assert!(
            reply("play --plain", answers, "record")
                .starts_with("numerical: 5 at 1,1; 2 at 1,0; 1 at 0,2")
        );
    }
    let puzzle = "puzzle --plain --rating 1000 --seed 7";
    assert!(reply(puzzle, &[], "board").starts_with("Row 0: "));
    assert!(reply(puzzle, &[], "record").starts_with("numerical from "));
}

#[test]
fn needs_goes_through_every_line() {
    let moves = ["9 0 0", "8 0 1", "1 1 0", "4 2 0", "3 2 2"];
    let numerical = "Row 0 has 17 before it is full, which is too high.\n\
                     Row 1 needs 14 in 2 squares.\n\
                     Row 2 needs 8 at 2,1, held by nobody.\n\
                     Column 0 is full, and makes 14.\n\
                     Column 1 needs 7 in 2 squares.\n\
                     Column 2 needs 12 in 2 squares.\n\
                     The falling diagonal needs 3 at 1,1, held by nobody.\n\
                     The rising diagonal needs 11 in 2 squares.";
    assert_eq!(reply("play --plain", &moves, "needs"), numerical);
    assert!(
        reply("play --plain", &GAME[..2], "needs")
            .contains("Row 1 needs 8 at 1,2, held by Player 2.")
    );
    assert!(reply("play --plain", &GAME, "needs").contains("Row 1 makes 15, and has won."));

    let classic = reply("play --plain --mode classic", &["1 1", "0 0", "0 1"], "needs");
    let rows = "Row 0 is blocked.\nRow 1 needs X in 2 squares.\nRow 2 is empty.\n";
    assert!(classic.starts_with(rows) && classic.contains("Column 1 needs X at 2,1."), "{classic}");
}

#[test]
fn score_follows_the_players() {
    let series = [&GAME[..], &["y"]].concat();
    assert_eq!(
        reply("play --plain", &GAME, "score"),
        "Score: 0 wins for Player 1, 1 win for Player 2, and 0 ties."
    );
    assert_eq!(
        reply("play --plain --names Ann,Bob", &series, "score"),
        "Score: 1 win for Bob, 0 wins for Ann, and 0 ties."
    );
    assert_eq!(
        reply("puzzle --plain", &[], "score"),
        "Your rating is 650. Puzzles solved: 0. Failed: 0."
    );
    assert_eq!(
        reply("daily --plain 2027-01-11", &[], "score"),
        "You have solved 0 of the five of 2027-01-11."
    );
}

#[test]
fn help_is_the_same_by_eye_and_by_ear() {
    assert_eq!(reply("play --plain", &[], "help"), reply("play --speak", &[], "help"));
    assert!(
        reply("play --speak", &[], "help")
            .contains("  quit    leave\n  board   the board in words\n")
    );
}

#[test]
fn help_lists_a_word_only_where_it_works() {
    for (args, can_skip) in
        [("puzzle --speak", true), ("daily --speak 2027-01-11", false), ("play --speak", false)]
    {
        let help = reply(args, &[], "help");
        assert_eq!(
            (help.contains("  skip "), help.contains("resign")),
            (can_skip, false),
            "{args}"
        );
    }
}

#[test]
fn board_ends_with_the_goal_or_the_result() {
    assert!(reply("play --plain", &GAME, "board").ends_with("make 15.\nPlayer 2 wins. Congrats!"));
    let puzzle = "puzzle --plain --rating 1000 --seed 7";
    let board = reply(puzzle, &[], "board");
    let goal = board.lines().last().unwrap();
    assert!(goal.contains(" to ") && transcript(puzzle, &[]).contains(goal), "{board}");
}

#[test]
fn the_loser_hears_no_congratulations() {
    let moves = ["0 0", "0 1", "1 0"];
    for flag in ["--speak", "--plain"] {
        let out = transcript(&format!("play {flag} --mode classic --vs perfect --seed 2"), &moves);
        assert!(
            out.contains("\nPlayer 2 (computer) wins.\n") && !out.contains("Congrats"),
            "{out}"
        );
    }
}
