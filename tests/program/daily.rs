//! `numtac daily`, rated puzzles, and what `stats` says of them.

use numtac::{Board, Position, Solver};
use serde_json::{Value, json};

use super::saving::{VERSION_3, quit, start, with_save};
use crate::support::sandbox::Sandbox;

const DATE: &str = "2027-01-11";

fn printed(args: &str) -> Vec<Value> {
    let out = Sandbox::new().run(&format!("{args} --json"), "").out;
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn position(puzzle: &Value) -> Position {
    puzzle["grid"].to_string().parse::<Board>().unwrap().try_into().unwrap()
}

/// Line mode's answers for the worst move.
fn worst_move(puzzle: &Value) -> String {
    let rated = Solver::new().rate_moves(&position(puzzle)).unwrap();
    let (worst, _) = rated.into_iter().min_by_key(|&(_, rating)| rating).unwrap();
    format!("{}\n{}\n{}\n", worst.mark(), worst.square().row(), worst.square().col())
}

fn solution(puzzle: &Value) -> String {
    let first = &puzzle["solutions"][0];
    format!("{}\n{}\n{}\n", first["mark"], first["row"], first["col"])
}

#[test]
fn a_date_gives_everybody_the_same_five() {
    let run = Sandbox::new().run(&format!("daily {DATE} --json"), "");
    assert!(run.out.lines().eq(include_str!("../fixtures/daily-five.txt").lines()), "{run:?}");
}

#[test]
fn any_date_of_the_calendar_has_five_and_nothing_else_has() {
    for date in ["", "0000-01-01", "9999-12-31"] {
        assert_eq!(printed(&format!("daily {date}")).len(), 5);
    }
    for args in ["daily 2027-02-30", "daily 27-1-1", "daily --json --plain"] {
        assert_eq!(Sandbox::new().run(args, "").status, Some(2), "{args}");
    }
}

#[test]
fn a_rating_gives_a_puzzle_near_it_with_all_its_solutions() {
    for (mode, rating) in
        [("numerical", 600), ("numerical", 1700), ("numerical4", 2000), ("classic", 1000)]
    {
        let args = format!("puzzle --mode {mode} --rating {rating} --seed 3");
        let puzzle = &printed(&args)[0];
        assert_eq!((puzzle, &puzzle["mode"]), (&printed(&args)[0], &mode.into()));
        assert!(puzzle["rating"].as_u64().unwrap().abs_diff(rating) <= 150, "{puzzle}");
        let rated = Solver::new().rate_moves(&position(puzzle)).unwrap();
        let keeping = rated.iter().filter(|(_, it)| puzzle["goal"] == it.value().to_string());
        assert_eq!(keeping.count(), puzzle["solutions"].as_array().unwrap().len());
    }
    let rating_for =
        |wanted| printed(&format!("puzzle --rating {wanted}"))[0]["rating"].as_u64().unwrap();
    assert!(rating_for(0) < 700 && rating_for(65535) > 1600);
}

#[test]
fn line_mode_gives_one_try_each_and_resumes_in_either_front_end() {
    let sandbox = Sandbox::new();
    let five = printed(&format!("daily {DATE}"));
    let args = format!("daily {DATE} --plain");
    let first = sandbox
        .run(&args, format!("hint\n{}{}review\nquit\n", solution(&five[0]), worst_move(&five[1])))
        .out;
    for said in [
        "without hints",
        "Solved. Your rating is",
        "The solution: ",
        "3 of 5, rated",
        "In the last one:\n",
    ] {
        assert!(first.contains(said), "no {said:?} in\n{first}");
    }
    quit(start(&sandbox, &format!("daily {DATE}")).expect("3 of 5"));
    let rest = sandbox.run(&args, five[2..].iter().map(worst_move).collect::<String>()).out;
    let result = format!("numtac {DATE} 🟩🟥🟥🟥🟥 1/5");
    assert!(rest.contains(&result) && sandbox.run(&args, "").out.contains(&result), "{rest}");
}

#[test]
fn line_mode_poses_rated_puzzles_and_saves_the_rating() {
    let sandbox = Sandbox::new();
    let out = sandbox.run("puzzle --plain", "hint\n".repeat(5) + "quit\n").out;
    assert!(out.starts_with("Puzzle rated "), "{out}");
    let stats: Value = serde_json::from_str(&sandbox.run("stats --json", "").out).unwrap();
    assert!(stats["puzzles"]["ratings"][0]["rating"].as_u64().unwrap() < 650, "{stats}");
}

#[test]
fn stats_prints_what_the_progress_screen_shows() {
    let sandbox = with_save(VERSION_3);
    let text = sandbox.run("stats", "").out.split_whitespace().collect::<Vec<_>>().join(" ");
    for said in [
        "numerical easy passed not yet",
        "numerical perfect not yet hopeless",
        "classic perfect not yet passed",
        "Rating in numerical: 1120 lately 1000, 1060, 1150, 1120",
        "two-threats 1 solved, 1 failed",
        "best 6 2026-12-20 1 solved, 3 to go 2026-12-24 4 of 5 solved",
    ] {
        assert!(text.contains(said), "no {said:?} in\n{text}");
    }
    let stats: Value = serde_json::from_str(&sandbox.run("stats --json", "").out).unwrap();
    assert_eq!(stats["ladder"][1], json!({"mode": "classic", "level": "perfect", "side": 2}));
    assert_eq!(stats["puzzles"]["solved"], 14);
    assert_eq!(
        stats["puzzles"]["dailies"][0],
        json!({"date": "2026-12-20", "solved": 1, "tried": 2})
    );
}

#[test]
fn line_mode_skips_and_goes_harder_and_easier() {
    let out = Sandbox::new()
        .run("puzzle --plain", "skip\n".to_owned() + &"HARDER\n".repeat(40) + "easier\nquit\n")
        .out;
    let rating = |rest: &str| rest.split('.').next().unwrap().parse().unwrap();
    let ratings: Vec<u16> = out.split("Puzzle rated ").skip(1).map(rating).collect();
    let [.., hardest, easier] = ratings[..] else { panic!("{out}") };
    assert!(ratings[1] <= 800 && hardest > 1700 && easier < hardest, "{ratings:?}");
    assert!(out.contains("These are the hardest puzzles."));
}
