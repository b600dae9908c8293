//! Boards and records among other words, as people and numtac itself write them.

use crate::support::sandbox::{Run, Sandbox};

const GAME: &str = "numerical: 5 at 1,1; 2 at 1,0";
const ITS_BOARD: &str = ". . .\n2 5 .\n. . .\nPlayer 1 to move\n";

fn judge(text: &str) -> Run {
    Sandbox::new().run("judge -", text)
}

#[test]
fn a_record_is_found_among_other_words() {
    for text in [
        "Hello,\n\nhere it is, at last:\n@\n\nRegards, Ann",
        "[12:01] Ann: @",
        "@ and now think hard",
        "\x1b[1mnumerical:\x1b[0m 5 at 1,1; \x1b[31m2 at 1,0\x1b[0m",
        "@\nRegards,\nBob",
        "@; see you",
        "(@)",
        "She sent \"@\", and waits",
        "I like classic: it is quick. But try @",
        "@\r\n\r\nOn Monday Bob wrote:\r\n> @\r\n",
        "> numerical: 5 at\n> 1,1; 2 at 1,\n> 0\nSo?",
        "Ours, Numerical:\n1. 5 at (1, 1)\n\n2. 2 at (1, 0)\nYour turn",
        "@\n. . .\n2 5 .\n. . .",
        "@\n\nBefore my move:\n. . .\n. 5 .\n. . .",
        "Try numerical from . . . / 2 5 . / . . . on Bob",
        "numerical from . . . / 2 5 . / . . .\nok?",
    ] {
        let run = judge(&text.replace('@', GAME));
        assert_eq!((run.out.as_str(), run.err.as_str()), (ITS_BOARD, ""), "{text}");
    }
}

#[test]
fn a_slip_is_an_error_and_never_a_remark() {
    for ending in [
        "; 7 on 0,0",
        ". I regret 2 at 1,0",
        ";\n2 games to go",
        "; 7 at 0.0",
        "; 7",
        "; 7 0 0",
        "; seven at 0,0",
        " 7 at 0,0",
        ", then 7 at 0,0",
        " and then 7 at 0,0",
        " \"7 at 0,0\"",
        " oops; 7 at 0,0",
        "\n7 ta 0,0",
        "\n7 at",
        "\nPlayer 1: 7 at 0,0",
        "\nAnn Smith: 7 at 0,0",
        "\n7 0 0",
        "\n7 0 0\n4 2 2",
        "\n3. 7 ta 0.0",
        "\nnice\n7 at 0,0",
        ",2",
        ".5",
        "x",
        ". Should I play 7 at 0,0?",
        "\nA quiet start.\n\n7 at 0,0",
        "\",\"7 at 0,0\"",
        "; 5 at 0,0 good luck",
    ] {
        for opening in ["", "Look at this:\n"] {
            let run = judge(&format!("{opening}{GAME}{ending}"));
            assert!(run.status == Some(1) && run.err.contains("move"), "{ending}: {run:?}");
        }
    }
}

#[test]
fn what_is_not_one_game_is_refused_with_the_cause() {
    for (text, cause) in [
        ("5 at 1,1; 2 at 1,0", "put the mode and a colon first"),
        ("classic X at 0,0; O at 1,1", "put the mode and a colon first"),
        ("numercial: 5 at 1,1; 2 at 1,0", "put the mode and a colon first"),
        ("classic: X at 0,0\n\nX . .\n. O .\n. . .", "a board that it does not lead to"),
        ("`classic:` X at 0,0; O at 1,1", "move"),
        ("Mine is classic: X at 0,0 and yours classic: X at 1,1", "found 2 records"),
        ("classic: X at 0,0\nclassic: X ta 1,1", "line 2: "),
    ] {
        assert!(judge(text).err.contains(cause), "{text}");
    }
}

#[test]
fn a_board_beside_a_record_of_another_game_is_refused() {
    let run = judge(&format!("Better than classic: X at 0,0\n{ITS_BOARD}"));
    assert!(run.err.contains("a board that it does not lead to"), "{run:?}");
}

#[test]
fn what_numtac_prints_reads_back() {
    let sandbox = Sandbox::new();
    for game in [
        "classic:",
        "numerical4:",
        "classic: X at 0,0; O at 0,1",
        "numerical: 5 at 1,1; 2 at 1,0; 1 at 0,2; 4 at 0,0",
    ] {
        let expected = judge(game).out;
        let position = game.parse::<numtac::Record>().unwrap().position();
        let commands =
            ["judge", "judge --json", "solve", "solve --all", "review --plain", "review --json"];
        let printed = commands.map(|args| sandbox.run(&format!("{args} -"), game).out);
        for text in printed.iter().chain([&position.to_string()]) {
            let run = judge(text);
            assert_eq!((&run.out, run.err.as_str()), (&expected, ""), "{text}");
        }
    }
    sandbox.write("numtac/save.json", include_str!("../fixtures/save-v3.json"));
    for args in [
        "games --json",
        "daily --json",
        "boards --count 9 --json",
        "match easy easy --games 1 --json",
    ] {
        let first_line = sandbox.run(args, "").out.lines().next().unwrap().to_owned();
        assert_eq!(judge(&first_line).status, Some(0), "{first_line}");
    }
    let entry: String = sandbox.run("games", "").out.split_inclusive('\n').take(2).collect();
    assert_eq!(judge(&entry).status, Some(0), "{entry}");
}

#[test]
fn a_wrong_verdict_under_a_board_gets_a_warning_and_changes_nothing() {
    let won = "X X X\nO O .\n. . .\n";
    for said in [
        "O wins",
        "Player 2 wins. Congrats!",
        "It's a tie.",
        "Winner: O",
        "O is the winner",
        "Expected: draw",
        "gelijkspel",
        "O to move",
    ] {
        let run = judge(&format!("{won}{said}\n"));
        assert_eq!((run.status, run.out), (Some(0), format!("{won}X wins\n")));
        let warning = format!(
            "numtac: -: warning: the text says \"{said}\", but the verdict is \"X wins\"\n"
        );
        assert_eq!(run.err, warning);
    }
    for text in ["@X wins", "@Who wins?", "O wins\n@"] {
        assert_eq!(judge(&text.replace('@', won)).err, "");
    }
    for args in ["solve -", "review --json -"] {
        assert!(Sandbox::new().run(args, format!("{GAME}\ndraw")).err.contains("warning"));
    }
}

#[test]
fn a_count_may_stand_before_the_lines_and_spaces_between_them() {
    let run = Sandbox::new().run("judge --each-line --json -", "2\nX...O....\n \t \n000050000\n");
    assert_eq!((run.status, run.objects().len()), (Some(0), 2));
    assert_eq!(Sandbox::new().run("judge --each-line --json -", "000050000\n").objects().len(), 1);
}

#[test]
fn a_first_line_of_digits_that_counts_nothing_is_an_error() {
    let run = Sandbox::new().run("judge --each-line --json -", "3\nX...O....\n");
    let [board, count] = &run.objects()[..] else { panic!("{run:?}") };
    assert_eq!((run.status, &board["line"], &count["line"]), (Some(1), &2.into(), &1.into()));
    assert!(count["error"].as_str().unwrap().contains("no count of the 1 line"));
}
