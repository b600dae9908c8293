//! What scripts and course material rely on. The fixtures are the output of release 0.1.0.

use crate::support::sandbox::Sandbox;

const COMMANDS: &str = include_str!("../fixtures/released-commands.txt");
const GAMES: &str = include_str!("../fixtures/released-games.txt");
const GAMES_PER_SEED: usize = 3;

#[test]
fn the_commands_print_what_they_printed() {
    let sandbox = Sandbox::new();
    sandbox.write("numtac/save.json", include_str!("../fixtures/save-v1.json"));
    for case in COMMANDS.split("$ ").skip(1) {
        let (command, expected) = case.split_once('\n').unwrap();
        let (args, input) = command.split_once(" < ").unwrap_or((command, ""));
        let run = sandbox.run(args, input);
        let printed = format!("{}{}exit {}\n", run.out, run.err, run.status.unwrap());
        assert_eq!(without_new_fields(&printed), expected, "{command}");
    }
}

/// An object may gain fields. Those of `judge` stand at its end.
fn without_new_fields(printed: &str) -> String {
    let Some((released, gained)) = printed.split_once(r#","rows":"#) else { return printed.into() };
    format!("{released}{}", &gained[gained.find('}').unwrap()..])
}

/// The computer's moves in one game of a transcript, each as mark, row and column: `501 722`.
fn computer_moves(game: &str) -> String {
    let plays = game.lines().filter_map(|line| Some(line.split_once("(computer) plays ")?.1));
    let is_kept = |char: &char| char.is_ascii_digit() || char.is_ascii_uppercase();
    plays.map(|play| play.chars().filter(is_kept).collect()).collect::<Vec<String>>().join(" ")
}

#[test]
fn a_seed_gives_the_games_that_it_gave() {
    // Every number on every square in turn: whatever is refused, a later answer fits.
    let every_move = (1..=9).flat_map(|number| {
        (0..9).map(move |square| format!("{number}\n{}\n{}\ny\n", square / 3, square % 3))
    });
    let answers = every_move.collect::<String>().repeat(12);
    for (args, expected) in GAMES.lines().filter_map(|line| line.split_once(": ")) {
        let transcript = Sandbox::new().run(&format!("play --plain {args}"), &answers).out;
        let games =
            transcript.split("Starting new").skip(1).take(GAMES_PER_SEED).map(computer_moves);
        assert_eq!(games.collect::<Vec<_>>().join(" | "), expected, "{args}");
    }
}
