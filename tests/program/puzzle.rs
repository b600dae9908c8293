//! `numtac puzzle`, and the coach in line mode.

use numtac::{Board, Position, Solver};
use serde_json::Value;

use crate::support::sandbox::Sandbox;

fn puzzle(args: &str) -> Value {
    serde_json::from_str(&Sandbox::new().run(&format!("puzzle --json {args}"), "").out).unwrap()
}

#[test]
fn every_level_has_the_goal_and_the_solutions_that_the_solver_confirms() {
    let goals = ["win in 1", "draw", "win in 3", "win in 5", "win in 7"];
    for (mode, levels, seeds) in [("numerical", 5, 6), ("classic", 4, 4), ("numerical4", 5, 2)] {
        for (level, seed) in
            (1..=levels).flat_map(|level| (0..seeds).map(move |seed| (level, seed)))
        {
            let puzzle = puzzle(&format!("--mode {mode} --level {level} --seed {seed}"));
            let position =
                Position::try_from(puzzle["grid"].to_string().parse::<Board>().unwrap()).unwrap();
            let rated = Solver::new().rate_moves(&position).unwrap();
            assert_eq!(rated.iter().map(|it| it.1).max().unwrap().to_string(), goals[level - 1]);
            let solutions =
                rated.iter().filter(|(_, rating)| rating.to_string() == goals[level - 1]);
            let named = |it: &Value| {
                format!(
                    "{} at {},{}",
                    it["mark"].to_string().trim_matches('"'),
                    it["row"],
                    it["col"]
                )
            };
            let printed: Vec<String> =
                puzzle["solutions"].as_array().unwrap().iter().map(named).collect();
            assert_eq!(
                printed,
                solutions.map(|(played, _)| played.to_string()).collect::<Vec<_>>()
            );
            let safe = rated.iter().filter(|(_, rating)| rating.to_string() != "loss in 2").count();
            assert!(printed.len() <= 2 && (level == 1 || safe >= 3 * printed.len()), "{puzzle}");
        }
    }
}

#[test]
fn a_seed_and_a_date_give_the_puzzles_that_they_always_gave() {
    for line in include_str!("../fixtures/released-puzzles.txt").lines() {
        let (args, expected) = line.split_once(": ").unwrap();
        assert_eq!(
            Sandbox::new().run(&format!("puzzle --json {args}"), "").out.trim_end(),
            expected
        );
    }
}

#[test]
fn what_there_is_not_is_wrong_usage() {
    for args in [
        "--level 6",
        "--mode classic --level 5",
        "--daily 2027-02-30",
        "--daily --seed 1",
        "--rating 900 --level 2",
        "--rating 900 --daily",
        "--rating -1",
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
    let args = "--mode classic --level 1 --seed 3";
    let solution = &puzzle(args)["solutions"][0];
    let answers = format!("hint\n{}\nhelp\n{}\nn\n", solution["row"], solution["col"]);
    let out = sandbox.run(&format!("puzzle --plain {args}"), answers).out;
    for said in [
        "to win in 1.",
        "Hint: A line can be completed",
        "take back the last move",
        "Right: ",
        "Solved.",
    ] {
        assert!(out.contains(said), "no {said:?} in\n{out}");
    }
    assert!(
        sandbox
            .run("stats", "")
            .out
            .ends_with("Puzzles: level 1, 1 solved, 0 failed, daily streak 0\n")
    );
    sandbox.run(&format!("puzzle --plain --no-save {args}"), "hint\nhint\nhint\nquit\n");
    assert!(
        sandbox
            .run("stats --json", "")
            .out
            .contains(r#""puzzles":{"level":1,"solved":1,"failed":0,"streak":0,"#)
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
        "Hint: 1 at 0,1 forces a win in 9.\nPlayer 1, please enter a column: 1",
        "Starting this move again.\nPlayer 2, please enter an even number",
        "The review comes after the game.",
        "Move 1: Player 1's 5 at 1,1 turned a win into a draw.",
        "1, 3, 7 or 9 on an edge",
        "It did not block row 1, which needed 8. Now 8 at 1,2 wins.",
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
        let run = Sandbox::new().run(&format!("puzzle --json --daily {date}"), "");
        assert!(run.status == Some(2) && run.err.contains("such as 2027-01-31"), "{run:?}");
    }
}
