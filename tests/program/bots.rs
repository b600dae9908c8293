//! `match`, `examine`, `bot` and `play --bot`, with numtac's own levels as the bots.

use std::collections::HashSet;

use numtac::{Move, Outcome, Position, Record, Solver, Square};
use serde_json::{Value, json};

use crate::support::sandbox::{NUMTAC, Run, Sandbox};

fn level_as_a_bot(args: &str) -> String {
    format!("'{NUMTAC}' bot {args}")
}

/// Each of `commands` is one argument, and follows `args`.
fn run(args: &str, commands: &[&str], input: &str) -> Run {
    Sandbox::finish(Sandbox::new().numtac(args).args(commands), input)
}

fn record(value: &Value) -> Record {
    value["record"].as_str().unwrap().parse().unwrap()
}

fn json_move(value: &Value) -> Move {
    let index = |name: &str| value[name].as_u64().unwrap() as usize;
    let mark = value["mark"].to_string().trim_matches('"').parse().unwrap();
    Move::new(Square::new(index("row"), index("col")), mark)
}

fn lowers_the_value(position: &Position, played: Move) -> bool {
    let rated = Solver::new().rate_moves(position).unwrap();
    let value = rated.iter().find(|(next, _)| *next == played).unwrap().1.value();
    rated.iter().any(|(_, rating)| rating.value() > value)
}

#[test]
fn everybody_plays_everybody_and_the_standings_add_up() {
    let bot = level_as_a_bot("easy --seed 1");
    let players = [bot.as_str(), "medium", "perfect"];
    let mut games = run("match --games 6 --seed 3 --json", &players, "").objects();
    let standings = games.pop().unwrap();
    assert_eq!(games.len(), 3 * 6);
    let opening = |game: &Value| usize::from((game["game"].as_u64().unwrap() - 1) % 6 >= 2);
    assert_eq!(games[0]["players"], json!([bot, "medium"]));
    assert_eq!(games[1]["players"], json!(["medium", bot]));

    for game in &games {
        let record = record(game);
        let winner = record.position().outcome().and_then(Outcome::winner);
        assert_eq!(game["winner"], json!(winner.map(|player| player.number())));
        let mut blunders = [0, 0];
        for (index, &played) in record.moves().iter().enumerate().skip(opening(game)) {
            blunders[index % 2] += u64::from(lowers_the_value(&record.positions()[index], played));
        }
        assert_eq!(game["blunders"], json!(blunders), "{game}");
    }
    for (player, standing) in players.iter().zip(standings["standings"].as_array().unwrap()) {
        let side = |game: &Value| (0..2).find(|&side| game["players"][side] == *player);
        let own = || games.iter().filter_map(|game| Some((game, side(game)?)));
        let wins = own().filter(|(game, side)| game["winner"] == side + 1).count();
        let draws = own().filter(|(game, _)| game["winner"].is_null()).count();
        let chosen = |(game, side): (&Value, usize)| {
            (opening(game)..record(game).moves().len()).filter(|index| index % 2 == side).count()
        };
        let moves: usize = own().map(chosen).sum();
        let blunders: u64 =
            own().map(|(game, side)| game["blunders"][side].as_u64().unwrap()).sum();
        let expected = json!({
            "player": player, "wins": wins, "draws": draws, "losses": 12 - wins - draws,
            "points": 2 * wins + draws, "forfeits": 0, "moves": moves, "blunders": blunders,
            "cause": null,
        });
        assert_eq!(*standing, expected);
    }
}

#[test]
fn the_same_seed_gives_the_same_games_on_any_number_of_cores() {
    let games =
        |flags| run(&format!("match easy random hard --games 120 --json {flags}"), &[], "").out;
    assert_eq!(games("--seed 1 --jobs 1"), games("--seed 1 --jobs 5"));
    assert_ne!(games("--seed 1"), games("--seed 2"));
}

#[test]
fn every_pair_plays_each_opening_from_both_sides() {
    let mut games =
        run("match --mode classic --games 22 --json perfect hard easy", &[], "").objects();
    games.pop();
    let first_moves: Vec<Move> = games.iter().map(|game| record(game).moves()[0]).collect();
    let openings: Vec<Move> = first_moves[2..22].iter().copied().step_by(2).collect();
    assert_eq!(openings[..9].iter().collect::<HashSet<_>>().len(), 9);
    assert_eq!(openings[9], openings[0]);
    assert!(openings[..3].contains(&"X at 1,1".parse().unwrap()));
    for (index, game) in games.iter().enumerate().filter(|(index, _)| index % 22 >= 2) {
        assert_eq!(first_moves[index], openings[index % 22 / 2 - 1]);
        assert_eq!(game["players"][0], games[index ^ 1]["players"][1]);
    }
}

#[test]
fn the_player_named_first_can_keep_its_side() {
    let mut games = run("match --games 4 --side second --json easy hard", &[], "").objects();
    games.pop();
    assert!(
        games.len() == 4 && games.iter().all(|game| game["players"] == json!(["hard", "easy"]))
    );
}

#[test]
fn random_has_the_known_chances_against_itself() {
    let examined = run("examine random --mode classic --passes 40 --json", &[], "").objects();
    assert_eq!((&examined[0]["passes"], &examined[0]["repeatable"]), (&json!(40), &json!(false)));
    let wins_as_x = examined[0]["sides"][0]["vs_random"]["win"].as_f64().unwrap();
    assert!((wins_as_x - 737.0 / 1260.0).abs() < 0.02, "{wins_as_x}");
}

#[test]
fn a_class_gets_a_row_each_and_then_its_feedback() {
    let class = "examine --mode classic --passes 3 easy =nowhere perfect";
    let Run { status, out, .. } = run(class, &[], "");
    let lines: Vec<&str> = out.lines().filter(|line| !line.starts_with(' ')).collect();
    let starts = ["Bot", "easy ", "=nowhere ", "perfect ", "", "easy can be beaten: as"];
    assert!(lines.iter().zip(starts).all(|(line, start)| line.starts_with(start)), "{out}");
    assert!(out.contains("perfect: no mistake found so far") && status == Some(1), "{out}");

    let csv = run(class, &["--csv"], "").out;
    let cells: Vec<Vec<&str>> = csv.lines().map(|row| row.split(',').take(2).collect()).collect();
    let expected = [
        ["\u{feff}\"bot\"", r#""verdict""#],
        [r#""easy""#, r#""can be beaten""#],
        [r#""'=nowhere""#, r#""forfeits""#],
        [r#""perfect""#, r#""no mistake so far""#],
    ];
    assert_eq!(cells, expected);
}

#[test]
fn the_standings_go_into_a_spreadsheet_with_the_best_first() {
    let csv = run("match --games 2 --side second --csv easy perfect", &[], "").out;
    let header = r#""player","points","wins","draws","losses","forfeits","moves","blunders","unfinished","cause""#;
    assert!(csv.starts_with(&format!("\u{feff}{header}\r\n\"perfect\",4,2,0,0,0,")), "{csv}");
}

#[test]
fn a_side_that_is_lost_anyway_does_not_make_a_bot_beatable() {
    let examined = run("examine medium --side second --passes 1 --json", &[], "").objects();
    let side = &examined[0]["sides"][0];
    assert_eq!((&side["value"], &side["worst"]), (&json!("loss"), &json!("loss")));
    assert!(examined[0]["beatable"] == false && examined[0]["blunders"] != 0);
}

#[test]
fn the_report_explains_a_first_blunder_and_names_a_repetition() {
    let bots = [level_as_a_bot("easy --seed 1"), level_as_a_bot("perfect --seed 1")];
    let report = run("match --games 4 --no-openings", &[&bots[0], &bots[1]], "");
    assert_eq!(report.status, Some(0));
    for part in
        ["As first", "1 pair only repeated the same games", "The first was in game 1", "Better"]
    {
        assert!(report.out.contains(part), "{part} in\n{}", report.out);
    }
    let record = report.out.split('"').nth(1).unwrap();
    assert!(run("review - --plain", &[], record).out.contains("mistake"));
    assert!(!run("match --games 4", &[&bots[0], &bots[1]], "").out.contains("repeat"));
}

#[test]
fn a_perfect_bot_passes_its_examination() {
    let bot = level_as_a_bot("perfect --seed 1");
    let Run { status, out, .. } = run("examine --mode classic --passes 3", &[&bot], "");
    assert_eq!(status, Some(0));
    assert!(
        out.starts_with(&format!("{bot}: no mistake found.\n  Asked at least 3 times")),
        "{out}"
    );
    assert!(out.contains("the same move every time") && out.contains("and loses 0%"), "{out}");
}

#[test]
fn a_weak_bot_fails_with_a_real_blunder_and_a_better_move() {
    let failed =
        run("examine --mode classic --passes 1 --json", &[&level_as_a_bot("medium --seed 1")], "");
    assert_eq!(failed.status, Some(1));
    let first = &failed.objects()[0]["first"];
    let position = record(first).position();
    assert!(lowers_the_value(&position, json_move(&first["move"])));
    assert!(!lowers_the_value(&position, json_move(&first["better"])));
}

#[test]
fn what_cannot_work_is_refused_with_the_cause() {
    for (args, status, cause) in [
        ("examine hard --mode numerical4", 2, "numtac match"),
        ("match hard", 2, "two players"),
        ("match hard hrad", 1, "no such file, program or level"),
        ("play --plain --bot nowhere", 1, "no such file"),
        ("examine --function minimax hard", 2, "a .py file that exists"),
        ("examine .", 1, "a folder"),
        ("play --bot hard", 2, "use --vs"),
        ("play --bot x --vs hard", 2, "cannot be used with"),
    ] {
        let refused = run(args, &[], "");
        assert_eq!(refused.status, Some(status), "{args}");
        assert!(refused.err.contains(cause), "{refused:?}");
    }
}

#[test]
fn a_level_answers_each_question_with_a_line() {
    let questions = "{\"record\":\"classic: X at 0,0\"}\n\nhello\n";
    let answered = run("bot perfect", &[], questions);
    assert_eq!(answered.out, "{\"row\":1,\"col\":1,\"mark\":\"O\"}\n");
    assert!(answered.status == Some(1) && answered.err.contains("line 3"), "{answered:?}");
}

#[test]
fn line_mode_plays_a_bot_and_reviews_the_game() {
    let answers = "0\n0\n0\n1\n2\n2\n1\n0\nreview\nn\n";
    let out = run("play --plain --mode classic --bot", &[&level_as_a_bot("perfect")], answers).out;
    for part in ["Player 2 (bot) plays O at row 1, column 1.", "Player 2 (bot) wins.", "the bot"] {
        assert!(out.contains(part), "{part} in\n{out}");
    }
}

#[test]
#[cfg_attr(windows, ignore = "no PATH hides py.exe, which is in the Windows folder")]
fn grading_without_python_says_so() {
    let sandbox = Sandbox::new();
    let run = Sandbox::finish(sandbox.numtac("grade lab3.py").env("PATH", ""), "");
    assert!(run.status == Some(1) && run.err.contains("needs Python 3"), "{run:?}");
}
