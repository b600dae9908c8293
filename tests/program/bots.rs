//! `match`, `examine`, `bot` and `play --bot`, with numtac's own levels as the bots.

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
    assert_eq!(games[0]["players"], json!([bot, "medium"]));
    assert_eq!(games[1]["players"], json!(["medium", bot]));

    for game in &games {
        let record = record(game);
        let winner = record.position().outcome().and_then(Outcome::winner);
        assert_eq!(game["winner"], json!(winner.map(|player| player.number())));
        let mut blunders = [0, 0];
        for (index, &played) in record.moves().iter().enumerate() {
            blunders[index % 2] += u64::from(lowers_the_value(&record.positions()[index], played));
        }
        assert_eq!(game["blunders"], json!(blunders), "{game}");
    }
    for (player, standing) in players.iter().zip(standings["standings"].as_array().unwrap()) {
        let side = |game: &Value| (0..2).find(|&side| game["players"][side] == *player);
        let own = || games.iter().filter_map(|game| Some((game, side(game)?)));
        let wins = own().filter(|(game, side)| game["winner"] == side + 1).count();
        let draws = own().filter(|(game, _)| game["winner"].is_null()).count();
        let moves: usize =
            own().map(|(game, side)| (record(game).moves().len() + 1 - side) / 2).sum();
        let blunders: u64 =
            own().map(|(game, side)| game["blunders"][side].as_u64().unwrap()).sum();
        let expected = json!({
            "player": player, "wins": wins, "draws": draws, "losses": 12 - wins - draws,
            "forfeits": 0, "moves": moves, "blunders": blunders,
        });
        assert_eq!(*standing, expected);
    }
}

#[test]
fn the_same_seed_gives_the_same_games() {
    let games =
        |seed| run(&format!("match easy hard --games 10 --json --seed {seed}"), &[], "").out;
    assert_eq!(games(1), games(1));
    assert_ne!(games(1), games(2));
}

#[test]
fn the_report_explains_a_first_blunder_and_names_a_repetition() {
    let bots = [level_as_a_bot("easy --seed 1"), level_as_a_bot("perfect --seed 1")];
    let report = run("match --games 4", &[&bots[0], &bots[1]], "");
    assert_eq!(report.status, Some(0));
    for part in ["As first", "repeat the same game every time", "The first was in game 1", "Better"]
    {
        assert!(report.out.contains(part), "{part} in\n{}", report.out);
    }
    let record = report.out.split('"').nth(1).unwrap();
    assert!(run("review - --plain", &[], record).out.contains("mistake"));
    assert!(!run("match easy hard --games 20 --seed 1", &[], "").out.contains("repeat"));
}

#[test]
fn a_perfect_bot_passes_its_examination() {
    let passed = run("examine --mode classic", &[&level_as_a_bot("perfect --seed 1")], "");
    assert_eq!(passed.status, Some(0));
    assert!(
        passed.out.contains("never gives up value, in ") && passed.out.contains("deterministic")
    );
}

#[test]
fn a_weak_bot_fails_with_a_real_blunder_and_a_better_move() {
    let failed = run("examine --mode classic --json", &[&level_as_a_bot("medium --seed 1")], "");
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
        ("match hard hrad", 1, "no such program, and no such level"),
        ("play --plain --bot nowhere", 1, "no such program"),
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
    for part in ["Player 2 (bot) plays O at row 1, column 1.", "Player 2 wins.", "the bot"] {
        assert!(out.contains(part), "{part} in\n{out}");
    }
}
