//! `numtac judge`.

use std::process::Stdio;

use crate::support::sandbox::Sandbox;

const X_WINS: &str = "OX \nOX \n X \n";

#[test]
fn prints_the_grid_and_the_verdict_in_either_language() {
    for (board, english, dutch) in [
        ("O X .\nO X .\n. X .\n", "X wins", "X wint"),
        ("X O X\nX O O\nO X X\n", "draw", "gelijkspel"),
        (". . .\n. X .\n. . .\n", "O to move", "O aan zet"),
        ("1 5 9\n2 4 .\n. . .\n", "Player 1 wins", "Speler 1 wint"),
        ("7 8 .\n. . .\n. . .\n", "Player 1 to move", "Speler 1 aan zet"),
    ] {
        for (args, verdict) in [("judge -", english), ("judge --lang nl -", dutch)] {
            let run = Sandbox::new().run(args, board);
            assert_eq!((run.status, run.out), (Some(0), format!("{board}{verdict}\n")));
        }
    }
}

#[test]
fn json_is_one_line_per_file() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", X_WINS).write("b.txt", "X").write("c.txt", "5 . . / . . . / . . .");
    let run = sandbox.run("judge --json a.txt b.txt c.txt", "");
    let lines = [
        r#"{"file":"a.txt","mode":"classic","grid":[["O","X",null],["O","X",null],[null,"X",null]],"status":"win","winner":1,"turn":null,"lines":[[[0,1],[1,1],[2,1]]],"verdict":"X wins","rows":["OX ","OX "," X "],"drawing":"   0   1   2\n0  O | X |\n  -----------\n1  O | X |\n  -----------\n2    | X |"}"#,
        r#"{"file":"b.txt","error":"found 1 row; write empty squares as dots"}"#,
        r#"{"file":"c.txt","mode":"numerical","grid":[[5,null,null],[null,null,null],[null,null,null]],"status":"ongoing","winner":null,"turn":2,"lines":[],"verdict":"Player 2 to move","rows":["5  ","   ","   "],"drawing":"   0   1   2\n0  5 |   |\n  -----------\n1    |   |\n  -----------\n2    |   |"}"#,
    ];
    assert_eq!((run.status, run.out.lines().collect()), (Some(1), lines.to_vec()));
}

#[test]
fn a_refused_file_does_not_stop_the_others() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.txt", X_WINS)
        .write("folder/b.txt", X_WINS)
        .write("image.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    let run =
        sandbox.run("judge missing a.txt folder image.png - folder/b.txt", "X\n".repeat(1 << 20));
    let result = "O X .\nO X .\n. X .\nX wins\n";
    assert_eq!(
        (run.status, run.out),
        (Some(1), format!("a.txt\n{result}\nfolder/b.txt\n{result}"))
    );
    for refusal in
        ["numtac: missing: ", "numtac: folder: ", "image.png: binary data", "-: longer than 64 KiB"]
    {
        assert!(run.err.contains(refusal), "{}", run.err);
    }
}

#[test]
fn its_own_output_reads_back() {
    let sandbox = Sandbox::new();
    let expected = sandbox.run("judge -", X_WINS).out;
    for args in ["judge -", "judge --json -", "judge --lang nl -"] {
        assert_eq!(sandbox.run("judge -", sandbox.run(args, X_WINS).out).out, expected);
    }
}

#[test]
fn mode_settles_an_empty_board_and_must_agree_with_any_other() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("judge -", "...\n...\n...\n").out.ends_with("Player 1 to move\n"));
    assert!(sandbox.run("judge --mode classic -", "...\n...\n...\n").out.ends_with("X to move\n"));
    let run = sandbox.run("judge --mode numerical -", X_WINS);
    assert!(
        run.status == Some(1) && run.err.contains("a classic board, but --mode says numerical")
    );
}

#[test]
#[cfg(unix)]
fn a_file_name_never_reaches_the_terminal_as_an_escape_code() {
    let sandbox = Sandbox::new();
    let name = "\x1b[2J\u{9b}\x07";
    sandbox.write(name, X_WINS);
    for args in [
        "judge @ @x",
        "judge --json @ @x",
        "judge --@",
        "judge --lang @ a",
        "play --plain --from @",
        "@",
    ] {
        let run = sandbox.run(&args.replace('@', name), "");
        let shown = run.out + &run.err;
        assert!(!shown.is_empty() && !shown.contains(['\x1b', '\u{9b}', '\x07']), "{shown:?}");
    }
}

#[test]
fn the_help_has_examples_and_completions_know_the_values() {
    assert!(Sandbox::new().run("--help", "").out.contains("numtac play --vs hard"));
    for shell in ["bash", "zsh", "fish"] {
        assert!(Sandbox::new().run(&format!("completions {shell}"), "").out.contains("perfect"));
    }
}

#[test]
fn wrong_usage_exits_2() {
    for args in [
        "judge",
        "judge --lang fr a",
        "play --mode chess",
        "dance",
        "completions tcsh",
        "--no-save stats",
    ] {
        let run = Sandbox::new().run(args, "");
        assert!(run.status == Some(2) && run.out.is_empty() && !run.err.is_empty(), "{run:?}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let sandbox = Sandbox::new();
    let fine =
        ["judge a.txt", "play --plain", "--help", "solve", "stats", "games", "completions zsh"];
    let failing = ("examine easy --mode classic --passes 1", 1);
    for (args, status) in fine.map(|args| (args, 0)).into_iter().chain([failing]) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox
            .write("a.txt", X_WINS)
            .numtac(args)
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(status), Vec::new()), "{args}");
    }
}

#[test]
fn each_line_is_a_board_or_a_record_and_errors_have_their_line() {
    let lines = "X...O....\r\n\r\nX..Q.....\rclassic: X at 1,1\r\nclassic: O at 1,1\r\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{lines}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [lines.as_bytes(), format!("\u{feff}{lines}").as_bytes(), &utf16] {
        let run = Sandbox::new().run("judge --each-line -", input);
        let out = "-: line 1\nX . .\n. O .\n. . .\nX to move\n\n-: line 4\n. . .\n. X .\n. . .\nO to move\n";
        let err = "numtac: -: line 3: column 4: 'Q' is not a mark or an empty square\n\
                   numtac: -: line 5: move 1: It is X's turn\n";
        assert_eq!((run.status, run.out.as_str(), run.err.as_str()), (Some(1), out, err));
    }
    let long = format!("{}\nXX.OO....\n", "X".repeat(1 << 20));
    let out = Sandbox::new().run("solve --each-line --json -", long).out;
    assert!(out.starts_with(r#"{"file":"-","line":1,"error":"longer than 64 KiB"#));
    assert!(
        out.contains(r#"{"file":"-","line":2,"mode":"classic","turn":1,"value":"win","plies":1,"#)
    );
}

#[test]
fn bytes_that_are_no_text_cost_only_their_line() {
    let run = Sandbox::new().run("judge --each-line --json -", &b"X..\xe9.....\nX...O....\n"[..]);
    let [refused, judged] = &run.objects()[..] else { panic!("{run:?}") };
    assert!(refused["error"].is_string(), "{refused}");
    assert_eq!((&judged["line"], &judged["verdict"]), (&2.into(), &"X to move".into()));
}

#[test]
fn a_refusal_points_to_the_flag_that_would_help() {
    for (args, input, advice) in [
        ("judge -", "X...O....\nX........\n", "at lines 1 and 2; use --each-line"),
        ("judge -", "X..\n...\n...\n\nX..\nO..\n...", "at lines 1 and 5; put each in a file"),
        ("solve -", "classic: X at 0,0\nclassic: X at 1,1\n", "found 2 records; use --each-line"),
        ("judge -", "XXX\n...\n...\n", "--lenient judges by the lines alone"),
        ("solve X...O....", "", "a board, and no file's name"),
        ("judge XX./OO./...", "", "echo 'XX./OO./...' | numtac"),
    ] {
        let run = Sandbox::new().run(args, input);
        assert!(run.status == Some(1) && run.err.contains(advice), "{run:?}");
    }
    assert!(!Sandbox::new().run("judge -", "XXX/OOO/...").err.contains("--lenient"));
}

#[test]
fn lenient_goes_by_the_lines_alone() {
    for (board, verdict) in [
        ("XXX/.../...", "X wins"),
        ("OOO/XX./...", "O wins"),
        ("OXO/OXX/XOO", "draw"),
        ("O../.../...", "no winner yet"),
        ("X../.../...", "O to move"),
        ("1 5 9 / . . . / . . .", "Player 1 wins"),
        ("2 5 8 / 4 . . / . . .", "won by whoever moved last"),
    ] {
        assert_eq!(
            Sandbox::new().run("judge --lenient -", board).out.lines().last(),
            Some(verdict)
        );
    }
    assert_eq!(Sandbox::new().run("judge --lenient -", "XXX/OOO/...").status, Some(1));
}

#[test]
fn a_record_stands_for_its_last_position() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", "Numerical:\n1. 5 at 1,1\n2. 2 at 1,0\n3. 1 at 0,2\n");
    assert_eq!(sandbox.run("judge game.txt", "").out, ". . 1\n2 5 .\n. . .\nPlayer 2 to move\n");
    assert!(sandbox.run("solve game.txt", "").out.ends_with("Best move: 8 at 1,2\n"));
    assert!(sandbox.run("play --plain --from game.txt", "8\n1\n2\n").out.contains("Player 2 wins"));
    assert!(sandbox.run("judge -", "Classic:\nX..\n...\n...\n").out.ends_with("O to move\n"));
}

#[test]
fn a_refusal_counts_even_if_nobody_reads_on() {
    let sandbox = Sandbox::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output =
        sandbox.write("a.txt", X_WINS).numtac("judge missing a.txt").stdout(writer).output();
    assert_eq!(output.unwrap().status.code(), Some(1));
}

#[test]
fn what_is_not_text_is_told_to_become_utf8_by_every_command() {
    let unmarked_utf16: Vec<u8> = "X...O....".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let sandbox = Sandbox::new();
    for args in ["judge -", "solve --each-line -", "review --plain -", "play --plain --from -"] {
        // A multiplication sign for X, and spaces that do not break in a board and in a record.
        for input in
            [&b"\xd7...O...."[..], b"X\xa0.\xa0./.../...", b"classic: X\xa0at 0,0", &unmarked_utf16]
        {
            let run = sandbox.run(args, input);
            assert!(run.status == Some(1) && run.err.matches("as UTF-8").count() == 1, "{run:?}");
        }
    }
}

#[test]
fn a_title_in_another_encoding_is_harmless() {
    // French in Windows-1252, and Russian in Windows-1251.
    for title in [&b"\xc9t\xe9"[..], b"\xc8\xe3\xf0\xe0", b"\xd5\xee\xe4 3"] {
        for (rows, verdict) in [("\nXXX\n\nOO\n", "X wins\n"), ("\n5..\n...\n..2\n", "1 to move\n")]
        {
            let run = Sandbox::new().run("judge -", [title, rows.as_bytes()].concat());
            assert!(run.out.ends_with(verdict), "{title:?} {run:?}");
        }
    }
}
