//! The save file, with real files and real processes.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;

use rustix::process::{Pid, Resource, Rlimit, Signal, prlimit};
use rustix::thread::{CapabilitySet, remove_capability_from_bounding_set};
use serde_json::{Value, json};

use super::terminal::{before_the_win, in_shell, playing};
use crate::support::pty::{DOWN, Pty, RIGHT, UP};
use crate::support::sandbox::Sandbox;

pub const SAVE: &str = "numtac/save.json";
pub const VERSION_1: &str = include_str!("../fixtures/save-v1.json");
pub const VERSION_3: &str = include_str!("../fixtures/save-v3.json");
pub const VERSION_2: &str = include_str!("../fixtures/save-v2.json");
pub const VERSION_4: &str = include_str!("../fixtures/save-v4.json");
pub const VERSION_5: &str = include_str!("../fixtures/save-v5.json");
pub const CLASSIC_WIN: &str = "14253";

pub fn with_save(content: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(SAVE, content);
    sandbox
}

pub fn start(sandbox: &Sandbox, args: &str) -> Pty {
    let mut pty = Pty::spawn(sandbox.numtac(args));
    pty.expect("q quit");
    pty
}

#[track_caller]
pub fn quit(pty: &mut Pty) {
    assert!(pty.send("q").exit_status().success());
}

#[track_caller]
pub fn quit_unsaved(pty: &mut Pty) {
    assert!(pty.send("q").exit_status().code() == Some(1) && pty.has("could not be saved"));
}

pub fn read(sandbox: &Sandbox, name: &str) -> String {
    fs::read_to_string(sandbox.path(name)).unwrap_or_default()
}

pub fn saved(sandbox: &Sandbox) -> Value {
    serde_json::from_str(&read(sandbox, SAVE)).unwrap_or_default()
}

#[track_caller]
pub fn first_wins(sandbox: &Sandbox) -> u64 {
    let stats: Value = serde_json::from_str(&sandbox.run("stats --json", "").out).unwrap();
    stats["scores"][0]["wins"].as_u64().unwrap_or(0)
}

#[test]
fn a_version_1_file_opens_whole() {
    let sandbox = with_save(VERSION_1);
    let table = "Mode        Opponent   Wins  Losses  Draws\n\
                 numerical   human         2       3      1\n\
                 classic     perfect       0       4     12\n";
    assert_eq!(sandbox.run("stats", "").out, table);
    assert!(sandbox.run("stats --json", "").out.starts_with(
        r#"{"scores":[{"mode":"numerical","opponent":"human","wins":2,"losses":3,"draws":1},"#
    ));

    let mut pty = start(&sandbox, "");
    pty.expect("▸ Resume ◂ Numerical, move 4")
        .send("\r")
        .expect("1 at 0,2")
        .expect("all time 2 : 3");
    pty.send("U").expect("Player 2 wins").expect("all time 2 : 4");
    pty.send("u").until("the score to go back", |pty| pty.has("all time 2 : 3"));
    quit(&mut pty);
    let old = serde_json::from_str::<Value>(VERSION_1).unwrap();
    let new = saved(&sandbox);
    assert_eq!((&new["version"], &new["scores"]), (&5.into(), &old["scores"]));
    assert_eq!(new["games"][1]["record"], "numerical: 5 at 1,1; 2 at 1,0; 1 at 0,2; 8 at 1,2");
    let mut pty = start(&sandbox, "");
    pty.send("m").expect("you against hard").send("\r").expect("Practice").expect("X on 9");
    pty.expect("Your turn").send("u").expect("Your turn").send("u").expect("Nothing to undo");
}

#[test]
fn a_version_1_menu_keeps_its_choices() {
    let menu = r#""mode": "classic", "opponent": "hard", "side": 2"#;
    let sandbox =
        with_save(&format!(r#"{{"version": 1, "menu": {{{menu}}}, "scores": [], "games": []}}"#));
    start(&sandbox, "")
        .expect("[Classic]")
        .expect("▸ Play the computer ◂ hard")
        .expect("You are O");
}

#[test]
fn a_version_2_file_opens_whole() {
    let sandbox = with_save(VERSION_2);
    assert!(
        sandbox.run("stats", "").out.contains("numerical   Bob 1, Ann 0, drawn 0; Bob opens next")
    );
    let mut pty = start(&sandbox, "");
    quit(pty.expect("Ann & Bob").send("mmm").expect("Bob against Ann"));
    let old: Value = serde_json::from_str(VERSION_2).unwrap();
    let new = saved(&sandbox);
    for part in ["menu", "scores", "series", "games"] {
        assert_eq!(new[part], old[part]);
    }
    assert_eq!(new["finished"][0], parsed(VERSION_4)["finished"][0]);
    let puzzles = json!({
        "learned": [], "played": [], "solved": 14, "failed": 5,
        "streaks": [["2026-12-23", "2026-12-24"]], "earlier_best_streak": 2,
        "best_runs": []
    });
    assert_eq!((&new["version"], &new["puzzles"]), (&5.into(), &puzzles));
    start(&sandbox, "").expect("rating 1250").send("m").expect("[Classic]").expect("rating 1250");
}

#[test]
fn each_saved_level_becomes_a_rating() {
    for (level, rating) in (1..).zip([650, 1000, 1250, 1500, 1750]) {
        let file = VERSION_2.replace(r#""level": 3"#, &format!(r#""level": {level}"#));
        start(&with_save(&file), "").expect(&format!("rating {rating}"));
    }
    let without = with_save(&VERSION_2.replace(r#""level": 3, "lessons": [1, 2, 3], "#, ""));
    assert!(without.run("stats", "").out.contains("Puzzles: 14 solved"));
}

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

/// What the file holds after a launch that has changed nothing in the end.
fn written_again(json: &str) -> Value {
    let sandbox = with_save(json);
    quit(start(&sandbox, "").expect("rating 1120").send("mmm"));
    saved(&sandbox)
}

/// What the fixture of version 4 becomes.
fn as_version_4_has_it() -> Value {
    let mut file = parsed(VERSION_5);
    file["puzzles"]["best_runs"] = json!([]);
    file["friends"][0]["unconfirmed"] = json!([]);
    file
}

#[test]
fn a_version_5_file_opens_whole() {
    assert_eq!(written_again(VERSION_5), parsed(VERSION_5));
    let sandbox = with_save(VERSION_5);
    assert!(sandbox.run("stats", "").out.contains("Best run in numerical: 12 solved"));
    let stats = parsed(&sandbox.run("stats --json", "").out);
    assert_eq!(stats["puzzles"]["best_runs"], parsed(VERSION_5)["puzzles"]["best_runs"]);
}

#[test]
fn a_version_3_file_opens_whole() {
    let mut expected = as_version_4_has_it();
    expected["finished"].as_array_mut().unwrap().truncate(1);
    expected["keys"] = Value::Null;
    expected["friends"] = json!([]);
    expected["puzzles"]["learned"] = json!([]);
    expected["puzzles"]["played"] = json!([]);
    assert_eq!(written_again(VERSION_3), expected);
}

#[test]
fn the_days_that_a_wrong_clock_cut_off_in_version_3_count_again() {
    let mut file = parsed(VERSION_3);
    file["puzzles"]["streak"] = 1.into();
    file["puzzles"]["last_daily"] = "2027-12-25".into();
    let streaks = json!([["2026-12-24", "2026-12-24"], ["2027-12-25", "2027-12-25"]]);
    assert_eq!(written_again(&file.to_string())["puzzles"]["streaks"], streaks);
}

#[test]
fn a_version_4_file_opens_whole() {
    assert_eq!(written_again(VERSION_4), as_version_4_has_it());
    let sandbox = with_save(VERSION_4);
    assert!(sandbox.run("games", "").out.contains("You against Bot: X wins by forfeit (timeout)"));
    start(&sandbox, "").send(&format!("{UP}{UP}{UP}{UP}\r")).expect("Bot forfeited (timeout)");
}

#[test]
fn version_3_tells_a_bots_forfeit_from_the_resignation_of_a_friend_called_bot() {
    for (own_name, ending) in [(Value::Null, "forfeit"), ("Ann".into(), "resignation")] {
        let mut file = parsed(VERSION_3);
        file["finished"][0]["seats"] = json!([{"person": own_name}, {"elsewhere": "Bot"}]);
        file["finished"][0]["record"] = "classic: X at 0,0".into();
        file["finished"][0]["resigned"] = 2.into();
        let listed = with_save(&file.to_string()).run("games --json", "").objects();
        assert_eq!(listed[0]["ending"], ending);
    }
}

#[test]
fn a_series_is_played_and_survives_a_restart() {
    let sandbox = Sandbox::new();
    let game = before_the_win() + "8";
    let mut pty = start(&sandbox, "play --names Ann,Bob");
    pty.send(&game)
        .expect("Bob wins")
        .send("r")
        .expect("Bob: place")
        .send(&game)
        .expect("Ann wins");
    quit(pty.expect("│ 1 0 1 │"));
    start(&sandbox, "play --names Bob,Ann").expect("Ann: place").expect("│ 1 0 1 │");
}

#[test]
fn choices_and_each_modes_game_survive_a_restart() {
    let sandbox = Sandbox::new();
    let mut pty = playing(&sandbox);
    quit(
        pty.send(&before_the_win())
            .send("um14\x1b")
            .expect("Resume")
            .send(&format!("m{DOWN}{DOWN}{RIGHT}")),
    );
    let mut pty = start(&sandbox, "");
    pty.expect("[Classic]").expect("◂ medium").send("\r").expect("O on 4");
    pty.send("\x1b").expect("Resume").send("h\r").expect("2 at 1,0").send("U").expect("1 at 0,2");
}

#[test]
fn a_new_game_spares_the_unfinished_one_until_the_first_move() {
    let sandbox = with_save(VERSION_1);
    quit(&mut start(&sandbox, "play"));
    start(&sandbox, "play").send("u").expect("1 at 0,2");
}

#[test]
fn no_save_and_line_mode_touch_nothing() {
    for (args, content) in
        [("--no-save", VERSION_1), ("play --no-save", "damaged"), ("--no-save play", VERSION_1)]
    {
        let sandbox = with_save(content);
        let mut pty = start(&sandbox, args);
        assert!(!pty.has("Resume") && !pty.has("all time"));
        quit(pty.send("\r2"));
        sandbox.run("play --plain", "5\n1\n1\n");
        assert_eq!(
            (read(&sandbox, SAVE).as_str(), fs::read_dir(sandbox.path("numtac")).unwrap().count()),
            (content, 1)
        );
    }
}

#[test]
fn several_windows_count_every_game_once() {
    let sandbox = Sandbox::new();
    let mut windows: Vec<Pty> = (0..4).map(|_| start(&sandbox, "play --mode classic")).collect();
    for game in 1..=12 {
        windows.iter_mut().for_each(|pty| _ = pty.send(CLASSIC_WIN).send("uUuUr"));
        windows.iter_mut().for_each(|pty| _ = pty.expect(&format!("│ {game} 0 0 │")));
    }
    windows.iter_mut().for_each(quit);
    assert_eq!(first_wins(&sandbox), 48);
    assert_eq!(saved(&sandbox)["finished"].as_array().unwrap().len(), 48);
}

#[test]
fn finishing_a_game_leaves_another_windows_game_alone() {
    let sandbox = Sandbox::new();
    let mut first = start(&sandbox, "play --mode classic");
    let mut second = start(&sandbox, "play --mode classic");
    first.send("1425").until("a save", |_| saved(&sandbox)["games"][0]["played"] == 4);
    quit(second.send("9"));
    quit(first.send("3"));
    assert_eq!(
        (first_wins(&sandbox), &saved(&sandbox)["games"][0]["record"]),
        (1, &"classic: X at 2,2".into())
    );
}

#[test]
fn a_kill_at_any_moment_leaves_a_sound_file() {
    let sandbox = Sandbox::new();
    let mut before = 0;
    for round in 0..20 {
        let mut pty = start(&sandbox, "play --mode classic");
        let mut keys = "14253r".chars().cycle();
        let mut type_on = |pty: &mut Pty| _ = pty.send(&keys.next().unwrap().to_string());
        pty.until("a save", |pty| {
            type_on(pty);
            saved(&sandbox)["scores"][0]["wins"].as_u64() > Some(before)
        });
        (0..round).for_each(|_| type_on(&mut pty));
        pty.signal(Signal::KILL).exit_status();
        let after = first_wins(&sandbox);
        assert!(after > before);
        before = after;
    }
}

#[test]
fn a_slow_write_delays_no_key_and_every_ending_waits_for_it() {
    for signal in [None, Some(Signal::TERM), Some(Signal::HUP)] {
        let sandbox = Sandbox::new();
        let lock =
            File::open(sandbox.write("numtac/save.lock", "").path("numtac/save.lock")).unwrap();
        lock.lock().unwrap();
        let mut pty = start(&sandbox, "play --mode classic");
        pty.send(CLASSIC_WIN).expect("X wins");
        match signal {
            Some(signal) => pty.signal(signal),
            None => pty.send("q"),
        };
        pty.until("the shell", |pty| pty.shell_is_intact());
        assert_eq!(first_wins(&sandbox), 0);
        lock.unlock().unwrap();
        pty.exit_status();
        assert_eq!(first_wins(&sandbox), 1);
    }
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let sandbox = Sandbox::new();
    let damaged = [
        String::new(),
        VERSION_1[..200].into(),
        VERSION_1.replace("\"2\", 1, 0", "\"2\", 1, 1"),
        VERSION_1.replace("\"played\": 3", "\"played\": 4"),
        VERSION_1.replace("\"played\": 3", "\"played\": 99"),
        VERSION_1.replace("\"wins\": 2", "\"wins\": -2"),
        VERSION_1.replace("hard", "\\u001b[2J"),
        VERSION_1.replace("\"version\": 1", "\"version\": 0"),
        VERSION_2.replace("2026-12-25", "today"),
        VERSION_2.replace("finished", "finish"),
        VERSION_2.replace(r#""level": 3"#, r#""level": 0"#),
        VERSION_3.replace("1120", "65535"),
        VERSION_3.replace("[true, false]", "[true, true, true, true, true, true]"),
    ];
    for (content, number) in damaged.iter().zip(1..) {
        let stats = sandbox.write(SAVE, content).run("stats", "");
        // At first there is no spare copy, and nothing at all to show.
        assert_eq!(stats.status, Some(i32::from(number == 1)));
        assert!(stats.err.contains("is damaged") && !stats.err.contains('\x1b'));
        let mut pty = start(&sandbox, "");
        quit(pty.expect("The save file was damaged"));
        assert!(pty.screen().contents().contains(&format!("numtac/damaged-{number}.json")));
    }
    for (content, number) in damaged.iter().zip(1..) {
        assert!(read(&sandbox, &format!("numtac/damaged-{number}.json")) == *content);
    }
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let newer = r#"{"version": 6, "everything": "different"}"#;
    let sandbox = Sandbox::new();
    let mut running = start(&sandbox, "");
    sandbox.write(SAVE, newer);
    quit_unsaved(running.send("\r5").expect("Cannot save: a newer numtac"));
    quit_unsaved(start(&sandbox, "play").expect("Cannot save: a newer numtac").send("5"));
    quit(start(&sandbox, "play").expect("Cannot save: a newer numtac"));
    assert_eq!(sandbox.run("stats --reset", "").status, Some(1));
    assert_eq!(read(&sandbox, SAVE), newer);
}

#[track_caller]
fn plays_on_and_says_so_once(mut pty: Pty) {
    pty.expect("q quit").send("1").expect("Cannot save");
    pty.send("4253")
        .expect("5. X on 3")
        .send("r")
        .send(CLASSIC_WIN)
        .expect("│ 2 0 0 │")
        .send("r")
        .until("the warning to go", |pty| pty.send("l").has("X: mark a square"));
    quit_unsaved(&mut pty);
    assert!(pty.has("your results could not be saved"));
}

#[test]
fn without_a_usable_home_it_plays_on() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.numtac("play --mode classic");
    command.env_remove("XDG_DATA_HOME").env("HOME", "/dev/null");
    plays_on_and_says_so_once(Pty::spawn(command));
}

#[test]
fn in_a_read_only_folder_it_plays_on() {
    let sandbox = with_save(VERSION_1);
    let set_mode =
        |mode| fs::set_permissions(sandbox.path("numtac"), Permissions::from_mode(mode)).unwrap();
    set_mode(0o555);
    let mut command = sandbox.numtac("play --mode classic");
    // SAFETY: one system call. It makes permissions bind root too, and fails harmlessly for others.
    unsafe {
        command.pre_exec(|| {
            remove_capability_from_bounding_set(CapabilitySet::DAC_OVERRIDE).or(Ok(()))
        })
    };
    plays_on_and_says_so_once(Pty::spawn(command));
    set_mode(0o755);
    assert_eq!(read(&sandbox, SAVE), VERSION_1);
}

#[test]
fn with_no_room_to_write_it_plays_on_and_the_old_file_survives() {
    let sandbox = with_save(VERSION_1);
    plays_on_and_says_so_once(in_shell(
        &sandbox,
        &["-c", "ulimit -f 0; exec \"$NUMTAC\" play --mode classic"],
    ));
    assert_eq!(read(&sandbox, SAVE), VERSION_1);
}

fn limit_file_size(pty: &Pty, bytes: Option<u64>) {
    let limit = Rlimit { current: bytes, maximum: None };
    prlimit(Pid::from_raw(pty.id() as i32), Resource::Fsize, limit).unwrap();
}

#[test]
fn what_a_full_disk_refused_is_saved_once_there_is_room() {
    let sandbox = with_save(VERSION_1);
    let mut pty = start(&sandbox, "");
    limit_file_size(&pty, Some(0));
    pty.send("\rU").expect("Cannot save: File too large");
    limit_file_size(&pty, None);
    quit(&mut pty);
    assert_eq!(saved(&sandbox)["scores"][0]["losses"], 4);
}

#[test]
fn reset_keeps_a_backup_and_the_unfinished_games() {
    let sandbox = with_save(VERSION_1);
    let run = sandbox.run("stats --reset --json", "");
    assert!(run.out == "{\"scores\":[]}\n" && run.err.contains("numtac/backup-1.json"));
    assert_eq!(saved(&sandbox)["games"].as_array().unwrap().len(), 2);
    assert_eq!(sandbox.run("stats --reset", "").out, "No finished games yet.\n");
    fs::rename(sandbox.path("numtac/backup-1.json"), sandbox.path(SAVE)).unwrap();
    assert_eq!(first_wins(&sandbox), 2);
}

#[test]
fn a_missing_setting_has_its_default() {
    for (field, default) in [
        ("/menu/needs", Value::from(false)),
        ("/menu/level", "easy".into()),
        ("/menu/names", Value::Null),
        ("/games/1/helped", false.into()),
        ("/games/1/seed", 0.into()),
    ] {
        let mut file: Value = parsed(VERSION_5);
        let mut expected = file.clone();
        *expected.pointer_mut(field).unwrap() = default;
        let (parent, name) = field.rsplit_once('/').unwrap();
        file.pointer_mut(parent).unwrap().as_object_mut().unwrap().remove(name);
        let sandbox = with_save(&file.to_string());
        quit(start(&sandbox, "").send("mmm"));
        assert_eq!(saved(&sandbox), expected, "{field}");
        assert!(!sandbox.path("numtac/damaged-1.json").exists());
    }
}

#[test]
fn a_menu_left_open_erases_no_names_from_another_window() {
    let sandbox = Sandbox::new();
    let mut left_open = start(&sandbox, "");
    quit(start(&sandbox, "").send("eAnn\rBob\r").expect("Ann & Bob"));
    quit(left_open.send("m"));
    start(&sandbox, "").expect("[Classic]").expect("Ann & Bob");
}

#[test]
fn a_damaged_file_loses_nothing_once_it_has_been_written() {
    let sandbox = with_save(VERSION_2);
    quit(start(&sandbox, "play --mode classic").send(CLASSIC_WIN));
    let sound = read(&sandbox, SAVE);
    let shown = |args| sandbox.run(args, "");
    let expected = ["stats", "games", "review --plain"].map(|args| (args, shown(args).out));
    for damaged in
        [&sound[..sound.len() - 2], &format!("{sound}\0"), &sound.replace("wins", "wons"), ""]
    {
        sandbox.write(SAVE, damaged);
        for (args, out) in &expected {
            let run = shown(args);
            assert_eq!((run.status, &run.out), (Some(0), out));
            assert!(run.err.contains("is damaged"));
        }
        quit(start(&sandbox, "").expect("was damaged"));
        assert_eq!(read(&sandbox, SAVE), sound);
    }
}

#[test]
fn a_file_that_came_without_a_spare_has_one_after_the_first_launch() {
    let sandbox = with_save(VERSION_2);
    let before = sandbox.run("stats", "").out;
    quit(&mut start(&sandbox, ""));
    assert_eq!(read(&sandbox, SAVE), VERSION_2);
    sandbox.write(SAVE, &VERSION_2[..VERSION_2.len() - 2]);
    assert_eq!(sandbox.run("stats", "").out, before);
}

#[test]
fn a_private_file_stays_private_and_so_are_its_copies() {
    let sandbox = with_save(VERSION_2);
    fs::set_permissions(sandbox.path(SAVE), Permissions::from_mode(0o600)).unwrap();
    quit(start(&sandbox, "play").send("5"));
    sandbox.run("stats --reset", "");
    for file in [SAVE, "numtac/spare.json", "numtac/backup-1.json"] {
        assert_eq!(fs::metadata(sandbox.path(file)).unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn beside_a_series_the_table_says_whose_wins_it_counts() {
    let table = "Mode        Opponent   Wins  Losses  Draws  Whose wins\n\
                 numerical   human         2       3      1  Player 1's; yours on two machines\n\
                 classic     perfect       0       4     12  yours\n";
    assert!(with_save(VERSION_2).run("stats", "").out.starts_with(table));
}

#[test]
fn an_idea_that_this_release_does_not_know_is_kept_and_passed_over() {
    let file = VERSION_5.replace("two-threats", "three-threats");
    assert_eq!(written_again(&file), parsed(&file));
    let run = with_save(&file).run("stats", "");
    assert!(run.err.is_empty() && run.out.contains("full-line") && !run.out.contains("threats"));
}

#[test]
fn a_save_of_a_hundred_times_the_usual_size_is_read_and_written() {
    let mut file = parsed(VERSION_4);
    let row = |number| json!({"mode": "classic", "names": [format!("A{number}"), "B"], "wins": [1, 0], "draws": 0});
    file["series"] = (0..80_000).map(row).collect();
    let sandbox = with_save(&file.to_string());
    let run = sandbox.run("puzzle --plain", "quit\n");
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
    assert_eq!(saved(&sandbox)["series"], file["series"]);
}

#[test]
fn line_mode_too_says_what_was_not_saved() {
    let sandbox = Sandbox::new();
    let run = sandbox.write("numtac/save.lock/in the way", "").run("puzzle --plain", "quit\n");
    assert!(
        run.status == Some(1) && run.err.contains("your puzzles could not be saved"),
        "{run:?}"
    );
}

#[test]
fn the_rating_that_is_announced_is_the_one_that_is_kept() {
    let sandbox = Sandbox::new();
    let five = sandbox.run("daily 2027-01-11 --json", "").objects();
    let solution = &five[0]["solutions"][0];
    let mut left_open = Pty::spawn(sandbox.numtac("daily 2027-01-11 --plain"));
    left_open.expect("please enter");
    sandbox.run("puzzle --plain", "hint\nhint\nhint\nquit\n");
    left_open.send(&format!("{} {} {}\r", solution["mark"], solution["row"], solution["col"]));
    left_open.until("the rating", |pty| String::from_utf8_lossy(&pty.output).contains("2 of 5"));
    let kept = &saved(&sandbox)["ratings"][0]["rating"];
    assert!(
        String::from_utf8_lossy(&left_open.output).contains(&format!("Your rating is {kept},"))
    );
}
