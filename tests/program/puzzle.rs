//! `numtac puzzle`, and the coach in line mode.

use serde_json::Value;

use crate::support::sandbox::Sandbox;

fn puzzle(args: &str) -> Value {
    serde_json::from_str(&Sandbox::new().run(&format!("puzzle --json {args}"), "").out).unwrap()
}

#[test]
fn a_seed_alone_gives_the_same_puzzle_of_the_catalogue_each_time() {
    assert_eq!(puzzle("--seed 7"), puzzle("--seed 7 --rating 650"));
    assert!(puzzle("")["idea"].is_string() && puzzle("--seed 7") != puzzle("--seed 8"));
}

#[test]
fn what_there_is_not_is_wrong_usage() {
    for args in [
        "--level 1",
        "--daily",
        "--rating -1",
        "--idea none",
        "--mode classic --idea safe-block",
        "--plain",
    ] {
        assert_eq!(
            Sandbox::new().run(&format!("puzzle --json {args}"), "").status,
            Some(2),
            "{args}"
        );
    }
}

#[test]
fn line_mode_judges_hints_and_saves() {
    let sandbox = Sandbox::new();
    let is_a_win_in_one = |args: &String| puzzle(args)["plies"] == 1;
    let mut all = (0..).map(|seed| format!("--mode classic --seed {seed}"));
    let args = &all.find(is_a_win_in_one).unwrap();
    let solution = &puzzle(args)["solutions"][0];
    let answers = format!("hint\n{}\nhelp\n{}\nn\n", solution["row"], solution["col"]);
    let out = sandbox.run(&format!("puzzle --plain {args}"), answers).out;
    for said in ["to win in 1.", "Hint: Look at ", "take back the last move", "Right: ", "Solved."]
    {
        assert!(out.contains(said), "no {said:?} in\n{out}");
    }
    assert!(
        sandbox.run("stats", "").out.ends_with("Puzzles: 1 solved, 0 failed, daily streak 0\n")
    );
    sandbox.run(&format!("puzzle --plain --no-save {args}"), "hint\nhint\nhint\nquit\n");
    assert!(
        sandbox
            .run("stats --json", "")
            .out
            .contains(r#""puzzles":{"solved":1,"failed":0,"streak":0,"#)
    );
}

#[test]
fn a_line_mode_game_has_hint_undo_review_and_quit() {
    let answers =
        "undo 5 1 hint 1 4 undo 2 1 0 review 1 0 2 8 1 2 review undo QUIT 5".replace(' ', "\n");
    let run = Sandbox::new().run("play --plain", answers);
    let mut rest = run.out.as_str();
    for said in [
        "Nothing to undo.",
        "Hint: Player 1's 1 at 0,1 forces a win in 9.\nPlayer 1, please enter a column: 1",
        "Starting this move again.\nPlayer 2, please enter an even number",
        "The review comes after the game.",
        "Move 1: Player 1's 5 at 1,1 turned a win into a draw.",
        "1, 3, 7 or 9 on an edge",
        "Player 1's 1 at 0,2 lets Player 2 complete row 1 with 8.",
        "There were 2 mistakes.",
        "Took back 8 at 1,2.",
    ] {
        rest = rest.split_once(said).unwrap_or_else(|| panic!("no {said:?} in\n{rest}")).1;
    }
    assert!(run.status == Some(0) && rest.ends_with("QUIT\nThanks for playing! Goodbye.\n"));
}

#[test]
fn a_date_needs_its_whole_year() {
    for date in ["26-12-26", "1-2-3", "26-12-2026", "+20261-01-01"] {
        let run = Sandbox::new().run(&format!("daily --json {date}"), "");
        assert!(run.status == Some(2) && run.err.contains("such as 2027-01-31"), "{run:?}");
    }
}

#[test]
fn an_idea_is_practised_without_a_rating() {
    let args = "--idea quiet-defence --seed 2";
    let solution = &puzzle(args)["solutions"][0];
    assert_eq!(puzzle(args)["idea"], "quiet-defence");
    let answers = format!(
        "review\n{} {} {}\nreview\nn\n",
        solution["mark"], solution["row"], solution["col"]
    );
    let out = Sandbox::new().run(&format!("puzzle --plain {args}"), answers).out;
    for said in
        ["come after your try.", " would lose: ", "The idea: defence.", "\nDraw: ", "\nLoss in 2: "]
    {
        assert!(out.contains(said) && !out.contains("Your rating"), "no {said:?} in\n{out}");
    }
}

#[test]
fn the_course_works_by_ear_and_is_saved() {
    let sandbox = Sandbox::new();
    let out = sandbox.run("learn --speak", "rules\n14\n\n5 1 1\n2 0 0\n\n3 1 1\n5 0 1\nquit\n").out;
    let mut rest = out.as_str();
    for said in [
        "type rules to hear the rules",
        "Lesson 7, Unsafe block.",
        "Player 2 has 2, 4, 6 and 8.",
        "numbered 1 to 13",
        "You have placed 5 at row 1, column 1.",
        "You have finished 1 of the 13 lessons.",
        "Row 0: 1, empty, 9",
        "No: the rising diagonal makes 9 + 3 + 4 = 16, not 15.",
        "Right: your 5 at row 0, column 1 completes row 0.",
    ] {
        rest = rest.split_once(said).unwrap_or_else(|| panic!("no {said:?} in\n{rest}")).1;
    }
    let again = sandbox.run("learn --plain", "").out;
    assert!(
        again.contains("Place a number: finished.") && again.contains("Enter for lesson 2"),
        "{again}"
    );
}

#[test]
fn a_run_in_line_mode_has_the_puzzles_of_its_json() {
    let sandbox = Sandbox::new();
    let listed = sandbox.run("puzzle --run --seed 7 --json", "").out;
    let puzzles: Vec<serde_json::Value> =
        listed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(puzzles.len() > 20 && puzzles.is_sorted_by_key(|it| it["rating"].as_u64()));
    let answer = |puzzle: &serde_json::Value| {
        let solution = &puzzle["solutions"][0];
        format!("{} {} {}\n", solution["mark"], solution["row"], solution["col"])
    };
    let answers = format!("{}{}quit\n", answer(&puzzles[0]), answer(&puzzles[1]));
    let out = sandbox.run("puzzle --run --seed 7 --plain", &answers).out;
    assert!(
        out.contains("Solved 2, missed 0 of 3, best 0. You have one try; quit ends the run."),
        "{out}"
    );
    assert!(out.contains("numtac run 🟩🟩 2 solved\nnumtac puzzle --run --seed 7\n"), "{out}");
    assert!(sandbox.run("puzzle --run --seed 7 --plain --ascii", &answers).out.is_ascii());
}
