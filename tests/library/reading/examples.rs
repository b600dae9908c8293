//! Particular files, and every classic grid.

use numtac::{Board, Mode, Position};

/// The grid on one line, or the reason for refusing it.
fn read(bytes: impl AsRef<[u8]>) -> Result<String, String> {
    let board = Board::from_reader(bytes.as_ref()).map_err(|error| error.to_string())?;
    board.verdict().map_err(|error| error.to_string())?;
    Ok(board.to_string().replace(' ', "").replace('\n', "/"))
}

#[track_caller]
fn all_read_as(grid: &str, texts: &[&str]) {
    let wrong: Vec<_> = texts
        .iter()
        .map(|text| (text, read(text)))
        .filter(|(_, found)| found.as_deref() != Ok(grid))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn exactly_the_reachable_classic_grids_are_accepted() {
    let mut accepted = 0;
    for code in 0..3usize.pow(9) {
        let squares: String =
            (0..9).map(|place| [' ', 'X', 'O'][code / 3usize.pow(place) % 3]).collect();
        let rows = [&squares[..3], &squares[3..6], &squares[6..]];
        for rows_as_saved in [rows, rows.map(str::trim_end)] {
            let board: Board = (rows_as_saved.join("\n") + "\n").parse().unwrap();
            assert_eq!(board.rows(), rows);
        }
        accepted +=
            usize::from(Position::try_from(rows.join("\n").parse::<Board>().unwrap()).is_ok());
    }
    assert_eq!(accepted, 5478);
}

#[test]
fn drawn_boards() {
    all_read_as(
        "XO./.X./O..",
        &[
            "_X_|_O_|___\n___|_X_|___\n O |   |   \n",
            "   |   |\n X | O |\n___|___|___\n   |   |\n   | X |\n___|___|___\n   |   |\n O |   |\n   |   |\n",
            "┌───┬───┬───┐\n│ X │ O │   │\n├───┼───┼───┤\n│   │ X │   │\n├───┼───┼───┤\n│ O │   │   │\n└───┴───┴───┘\n",
            "| | A | B | C |\n|-|---|---|---|\n| 1 | X | O | |\n| 2 | | X | |\n| 3 | O | | |\n",
            "| X | O |   |\n|---|---|---|\n|   | X |   |\n| O |   |   |\n",
            "+---+\n|XO |\n| X |\n|O  |\n+---+\n",
            "---------\n| X O   |\n|   X   |\n| O     |\n---------\n",
            "[X][O][ ]\n[ ][X][ ]\n[O][ ][ ]\n",
            "  a b c\n3 X O .\n2 . X .\n1 O . .\n",
            "  1 2 3\nA X O -\nB - X -\nC O - -\n",
            "1: X O .\n2: . X .\n3: O . .\n",
            "XO-\n---\n-X-\n---\nO--\n",
        ],
    );
}

#[test]
fn printed_data() {
    all_read_as(
        "XO./.X./O..",
        &[
            "board = [['X', 'O', ' '],\n         [' ', 'X', ' '],\n         ['O', ' ', ' ']]\n",
            "[\n  \"XO \",\n  \" X \",\n  \"O  \"\n]\n",
            "['X', 'O', None]\n[None, 'X', None]\n['O', None, None]\n",
            "['X', 'O', '', '', 'X', '', 'O', '', '']",
            "(('X', 'O', ' '), (' ', 'X', ' '), ('O', ' ', ' '))",
            "[[X, O,  ], [ , X,  ], [O,  ,  ]]",
            ",0,1,2\n0,X,O,\n1,,X,\n2,O,,\n",
            "sep=;\n;;\nX;O;\n;X;\nO;;\n;;\n",
            "X,O,,\n,X,,\nO,,,\n",
            "X\tO\n\tX\nO\n",
            "XO  X O  ",
            "XO / X /O",
            "XO  /  X  / O  ",
            "X,O,;,X,;O,,",
        ],
    );
    all_read_as(
        "12./.../...",
        &[
            "1.0,2.0,\n,,\n,,\n",
            "[[1. 2. 0.]\n [0. 0. 0.]\n [0. 0. 0.]]",
            "Game 3,,\n1,2,\n,,\n,,\n",
            "array([[1, 2, 0],\n       [0, 0, 0],\n       [0, 0, 0]])",
        ],
    );
}

#[test]
fn titles_and_remarks() {
    let titles = [
        "Max",
        "#1",
        "2026-03-14",
        "Round 2: X vs O",
        "Game [1]",
        "Partie de Noël\n==============",
        "X to move",
    ];
    for title in titles {
        all_read_as("XO./.X./O..", &[&format!("{title}\nXO\n X\nO\n")]);
        all_read_as("XO./.X./O.X", &[&format!("XO.\n.X.\nO.X\n\n{title}\n")]);
    }
    assert_eq!(read(b"No\xebl\r\nXO\r\n X\r\nO\r\n\x1a").unwrap(), "XO./.X./O..");
}

#[test]
fn turns_counts_prefixes_and_other_signs() {
    all_read_as(
        "XO./.X./O..",
        &[
            "XO\n X\nO\nX\n",
            "3 3\nXO*\n*X*\nO**\nNext: X\n",
            "> > XO.\n> > .X.\n> > O..\n",
            "/*\n * X O .\n * . X .\n * O . .\n */\n",
            "INFO X O -\nINFO - X -\nINFO O - -\n",
            "❌⭕\u{fe0f}⬛\n⬛❌⬛\n⭕⬛⬛\n",
            "X O 3\n4 X 6\nO 8 9\n",
            "X|O|2\n3|X|5\nO|7|8\n",
            "X,O,0\n0,X,0\nO,0,0\n",
            "[[ 1. -1.  0.]\n [ 0.  1.  0.]\n [-1.  0.  0.]]",
            "1 2 0\n0 1 0\n2 0 0\n",
            "      a     b     c\n0     X     O  None\n1  None     X  None\n2     O  None  None\n",
            "  a b c\n1 X O   1\n2   X   2\n3 O     3\n  a b c\n",
            "{\"id\": [1, 2, 3], \"board\": \"XO.\\n.X.\\nO..\"}",
            "char b[3][3] = {{'X','O',' '}, {' ','X',' '}, {'O',' ',' '}};",
        ],
    );
    all_read_as("XXO/OOX/...", &["XXO\nOOX\n___\nX\n"]);
    all_read_as(".../.../...", &["_________", "   \n   \n   \n"]);
}

#[test]
fn the_heading_of_a_table_is_no_row_and_its_first_column_no_index() {
    all_read_as(
        ".../.X./...",
        &[
            "|   |   |   |\n|---|---|---|\n|   |   |   |\n|   | X |   |\n|   |   |   |\n",
            "| | | |\n|-|-|-|\n| - | - | - |\n| - | **X** | - |\n| - | - | - |\n",
            ". . .\n. \x1b[1;31mX\x1b[0m .\n. . .\n",
        ],
    );
    all_read_as("OXX/XOO/.OX", &["1,2,3\n2,1,1\n1,2,2\n0,2,1\n", "1 2 3\n2 1 1\n1 2 2\n0 2 1\n"]);
    all_read_as(
        "75./2../4..",
        &[
            "     [,1] [,2] [,3]\n[1,]    7    5    0\n[2,]    2    0    0\n[3,]    4    0    0\n",
            "  V1 V2 V3\n1  7  5\n2  2\n3  4\n",
        ],
    );
    all_read_as(
        "..../..../..../..9.",
        &["---------\n|         |\n|         |\n|         |\n|     9   |\n---------\n"],
    );
}

#[test]
fn the_mode_settles_a_doubt() {
    let read_as =
        |text: &str, mode| Board::from_reader_as(text.as_bytes(), mode).unwrap().rows().concat();
    let trimmed_sheet = "1\t2\n\t5\n\t\t4\n\n";
    assert!(read(trimmed_sheet).unwrap_err().ends_with("give the mode"));
    assert_eq!(read_as(trimmed_sheet, Mode::Numerical), "12  5   4");
    assert_eq!(read_as(trimmed_sheet, Mode::Numerical4).len(), 4 * " 1  2  3  4".len());
    assert_eq!(read_as("1 2 3\n4 5 6\n7 8 9", Mode::Classic).trim(), "");
}

#[test]
fn numbers_that_look_like_indices() {
    all_read_as(
        "123/.../4..",
        &["1 2 3\n. . .\n4 . .\n", "123\n   \n4  \n", "  1 2 3\n1 1 2 3\n2 . . .\n3 4 . .\n"],
    );
    all_read_as(".../.5./...", &["0    |   |\n1    | 5 |\n2    |   |\n"]);
    all_read_as(
        "...12/1.../..../....",
        &["0     |    |    | 12\n1   1 |    |    |\n2     |    |    |\n3     |    |    |"],
    );
    all_read_as(
        "1../24./3..",
        &["1 . .\n2 4 .\n3 . .\n", "1 |   |\n2 | 4 |\n3 |   |\n", "1,,\n2,4,\n3,,\n"],
    );
}

#[test]
fn an_empty_last_row_and_column_still_make_4x4() {
    all_read_as(
        "..2./..3./.1../....",
        &[",,2,\n,,3,\n,1,,\n,,,\n", "0 0 2 0\n0 0 3 0\n0 1 0 0\n0 0 0 0"],
    );
}

#[test]
fn a_refusal_names_the_cause() {
    for (text, cause) in [
        ("\n\n", "no board found"),
        ("Dear teacher,\nI forgot the board.\n", "no board found"),
        ("XXX\nOO\n", "found 2 rows; write empty squares as dots"),
        ("X..\n.O.\n", "found 2 rows"),
        (
            "X..\n...\n...\nX\n",
            "line 4 gives the turn to X, but on \"X . . / . . . / . . .\" it is O's",
        ),
        ("5 . .\n. . .\n. . .\nPlayer 1 to move", "line 4 gives the turn to Player 1"),
        ("X...O....\nX........\nXO.......\n", "found 3 boards"),
        ("---\nX--\n-O-\n---\n", "unclear whether"),
        ("1 2   5\n2 7   4\n3 9 6\n", "unclear whether"),
        ("X..\n.O.\n...\n\nX..\n.O.\n...\n", "found 2 boards"),
        ("X..\n.O\n...\n", "line 2 has 2 squares"),
        ("X,O,X,O\n,,\n,,\n", "line 1 has 4 squares"),
        ("X,,,first\n,O,,second\n,,,third\n", "line 1, column 5: 'f'"),
        ("X..\n.Q.\n...\n", "line 2, column 2: 'Q'"),
        ("X%O\nXO\n\n\n", "line 1, column 2: '%'"),
        ("X.\x1b\n...\n...\n", "line 1, column 3: '\\u{1b}'"),
        ("1 . .\n. 12 .\n. . .\n", "12 is not a number from 1 to 9"),
        ("1,,\n,99999999999999999999,\n,,\n", "is not one mark"),
        ("X,XO,\n,,\n,,\n", "\"XO\" is not one mark"),
        ("XO..\n....\n....\n....\n", "X and O are played on 3 rows, not 4"),
        ("1 17 . .\n. . . .\n. . . .\n. . . .\n", "17 is not a number from 1 to 16"),
        ("#VALUE!,4,,\n1,,,\n,2,,\n,,3,\n", "line 1, column 1: '#'"),
        ("O 1 .\n. . .\n. . .\n", "O and numbers on one board"),
        ("\nXO\nOX\n\n", "unclear whether"),
        ("    XO\n    OX\n    X\n", "unclear whether"),
        ("\u{7f}ELF\x02\x01\x01\0", "binary data"),
        ("O..\n...\n...\n", "X has 0 marks and O has 1"),
        ("0..\n...\n...\n", "X has 0 marks and O has 1"),
        ("1 3 .\n. . .\n. . .\n", "Player 1 has 2 odd numbers and Player 2 has 0 even"),
        ("OOO\nXX.\nX.X\n", "X moved after O had won"),
        ("3 4 .\n. 3 .\n. . .\n", "3 appears twice"),
        ("1 5 9\n2 4 .\n6 . .\n", "play went on after a line had won"),
        ("1 5 9\n3 4 8\n2 . .\n", "play went on after a line had won"),
    ] {
        let refusal = read(text).expect_err(text);
        assert!(refusal.contains(cause), "{text:?}: {refusal}");
    }
}

#[test]
fn constants_for_empty_squares() {
    all_read_as(
        "XO./.X./O..",
        &[
            "[[X, O, EMPTY], [EMPTY, X, EMPTY], [O, EMPTY, EMPTY]]",
            "X O Empty\nEmpty X Empty\nO Empty Empty",
            "[[\"X\",\"O\",false],[false,\"X\",false],[\"O\",false,false]]",
            "Empty\nXO.\n.X.\nO..\n",
        ],
    );
}

#[test]
fn no_list_of_moves_is_a_board() {
    let openings = (0..9 * 9 * 9).map(|code| [code % 9, code / 9 % 9, code / 81]);
    for squares in openings.filter(|[a, b, c]| a != b && b != c && a != c) {
        for (first, before, between) in
            [(0, "", " "), (1, "", " "), (0, "3\n", ","), (0, "Moves\n", "\t")]
        {
            let line =
                |square: &usize| format!("{}{between}{}\n", square / 3 + first, square % 3 + first);
            let text = before.to_owned() + &squares.iter().map(line).collect::<String>();
            assert!(read(&text).expect_err(&text).contains("list of moves"), "{text}");
        }
    }
    all_read_as("1.2/3.4/...", &["1 2\n3 4\n\n"]);
}

#[test]
fn no_reading_drops_a_mark_or_splits_a_number() {
    all_read_as(".1../..2./...3/16...", &["\t1\t\t\t\n\t\t2\t\t\n\t\t\t3\t\n16\t\t\t\t\n"]);
    all_read_as("5../.2./...", &["1\n5  \n 2 \n   \n"]);
    for text in [
        "1 8 5\n 2\n3\n",
        "         6\n 7\n\n\n",
        "1 2\n4\n5 7\n",
        "     3\n 15     8\n\n  2\n",
        "\n\n 12     9\n\n",
        "     \n 5   \n14   \n     \n",
        " 10\n\n  5\n",
    ] {
        assert_eq!(text.parse::<Board>().ok(), None, "{text:?}");
    }
}

#[test]
fn two_digits_that_could_be_one_number_are_unclear() {
    let refusal = read("  14\n   5\n\n\n").unwrap_err();
    assert!(refusal.starts_with("unclear"), "{refusal}");
    all_read_as("14./.5./...", &["14 \n 5 \n   \n", "14.\n.5.\n...\n\n"]);
}

#[test]
fn two_legal_readings_are_both_shown_with_what_settles_it() {
    for (text, parts) in [
        (
            ";;;\n;5;;\n;;2;\n;;;1\n",
            [". 5 . . / . . 2 .", "5 . . / . 2 . / . . 1", "give the mode"],
        ),
        ("0,0,3\n0,1,4\n0,2,5\n", [". . 3 / . 1 4", "3 at 0,0; 4 at 0,1", "two ways"]),
        ("[(3, 0, 0), (4, 0, 1), (5, 0, 2)]", ["3 . . / 4 . 1", "3 at 0,0", "two ways"]),
    ] {
        let refusal = read(text).expect_err(text);
        assert!(parts.iter().all(|part| refusal.contains(part)), "{refusal}");
    }
    let no_legal_board = read("5 1 1\n2 0 0\n7 2 0\n").unwrap_err();
    assert!(no_legal_board.contains("list of moves"), "{no_legal_board}");
    let settled = Board::from_reader_as(&b";;;\n;5;;\n;;2;\n;;;1\n"[..], Mode::Numerical);
    assert_eq!(settled.unwrap().rows(), ["5  ", " 2 ", "  1"]);
    all_read_as("3../4.1/5.2", &["300\n401\n502\n", "[[3, 0, 0], [4, 0, 1], [5, 0, 2]]"]);
}

#[test]
fn nothing_unknown_is_an_empty_square() {
    for bytes in [
        &b"\xd5\xd5\xd5\n\xce\xce.\n...\n"[..],
        b"X \x96 \x96\n\x96 O \x97\n\x96 \x96 \x96\n",
        b"\xd5,,\n,,\n,,\n,,\n",
        b"X\0O\n\0X\0\n\0\0\0\n",
        b"???\n???\n???\n",
        b"X?.\n...\n...\n",
    ] {
        assert!(read(bytes).is_err_and(|refusal| refusal.contains("as UTF-8")), "{bytes:?}");
    }
}

#[test]
fn a_row_of_a_data_set_may_have_its_label() {
    all_read_as(
        "XXX/OO./...",
        &[
            "x,x,x,o,o,b,b,b,b,positive",
            "x;x;x;o;o;b;b;b;b;\"X wins\"",
            "x,x,x,o,o,b,b,b,b,false",
            "x,x,x,o,o,b,b,b,b,1",
            "xxxoo.... won",
            "1,1,1,-1,-1,0,0,0,0,true",
        ],
    );
    for text in ["x,x,x,o,o,b,b,b,b,o", "7,1,0,0,0,2,0,0,0,0", "x,x,x,o,o,b,b,b,positive"] {
        assert!(read(text).is_err(), "{text}");
    }
}

#[test]
fn a_list_of_moves_is_refused_as_one() {
    for text in ["[[0,0],[1,1],[2,2]]", "[(0, 0), (1, 1)]", "moves = [5, 1, 9, 3, 7, 2, 4, 6, 8]"] {
        assert!(read(text).is_err_and(|refusal| refusal.contains("list of moves")), "{text}");
    }
}

#[track_caller]
fn all_are_refused(cause: &str, texts: &[&[u8]]) {
    for text in texts {
        let found = read(text);
        let text = String::from_utf8_lossy(text);
        assert!(found.as_ref().is_err_and(|error| error.contains(cause)), "{text:?}: {found:?}");
    }
}

#[test]
fn a_move_in_other_words_is_left_over_after_a_board_or_a_record() {
    let moves = [
        "O at c3",
        "O c3",
        "O: 2 2",
        "O -> 9",
        "O plays 9",
        "then O in the corner",
        "Row 2, Column 2",
        "Enter row: 2",
    ];
    for start in ["XO.\n.X.\n...\n", "classic: X at 1,1\n", "classic: X at 1,1. "] {
        for next in moves {
            all_are_refused("", &[format!("{start}{next}").as_bytes()]);
        }
    }
    all_read_as(
        "XO./.X./...",
        &[
            "X plays 5\nXO.\n.X.\n...",
            "After X's move:\nXO.\n.X.\n...",
            "XO.\n.X.\n...\nPlayer O, enter your move (1-9):",
        ],
    );
}

#[test]
fn no_bracket_and_no_encoding_hides_a_second_board() {
    all_are_refused(
        "",
        &[
            b":(\nXO.\n.X.\n..O\n[['X','',''],['','',''],['','','']]",
            br#"{"games":[{"board":"X........"},{"board":"XO......."}]}"#,
            b"X..\n...\n...\n{note:\nXO.\n.X.\n..O\n}",
            b"classic: X at 0,0\nxox\noxo\nxox\n\nxxo\noox\nxox",
            b"X  \n O \n   \nO\n",
            b"1 . . .\n. . . .\n. . . .\n. . . .\nthen: 1 16 . . / . . . . / . . . . / . . . .",
        ],
    );
    all_are_refused("UTF-8", &[b"XO.\n.X.\n...\n\n\xd7\xb7\xb7\n\xb7\xb7\xb7\n\xb7\xb7\xb7"]);
}

#[test]
fn moves_on_one_line_or_with_their_marks_are_a_list_of_moves() {
    all_are_refused(
        "list of moves",
        &[
            b"(0,0) (1,1) (0,1)",
            b"0,0;1,1;2,2",
            b"X 1\nO 5\nX 9",
            b"1: X\n2: O\n3: X",
            b"0,0,5\n0,1,2\n0,2,3",
        ],
    );
    all_are_refused("", &[b"moves: 5 1 9 3 2 8 7 4 6"]);
}
