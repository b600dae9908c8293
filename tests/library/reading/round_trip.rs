//! Any reachable board, written in any supported way, reads back the same.

use numtac::{Board, Mode, Position, Square};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

type Rows = Vec<Vec<String>>;

pub fn reachable() -> impl Strategy<Value = Board> {
    (select(Mode::ALL), prop::collection::vec(any::<Index>(), 1..=16)).prop_map(
        |(mode, choices)| {
            let play = |position: Position, choice: &Index| {
                let moves: Vec<_> = position.legal_moves().collect();
                if moves.is_empty() {
                    position
                } else {
                    position.play(*choice.get(&moves)).unwrap()
                }
            };
            *choices.iter().fold(Position::new(mode), play).board()
        },
    )
}

fn squares(board: &Board, empty: &str) -> Rows {
    let square =
        |row, col| board.get(Square::new(row, col)).map_or(empty.into(), |mark| mark.to_string());
    (0..board.size()).map(|row| (0..board.size()).map(|col| square(row, col)).collect()).collect()
}

fn joined(rows: &Rows, separator: &str) -> Vec<String> {
    rows.iter().map(|row| row.join(separator)).collect()
}

fn framed(rows: &Rows, separator: &str) -> String {
    let rule = "+---".repeat(rows.len()) + "+\n";
    joined(rows, separator).iter().map(|row| format!("{rule}| {row} |\n")).collect::<String>()
        + &rule
}

fn indexed(rows: &Rows, separator: &str, first: usize) -> String {
    let header: String =
        (first..first + rows.len()).map(|index| format!("{separator}{index}")).collect();
    let rows = joined(rows, separator)
        .into_iter()
        .zip(first..)
        .map(|(row, index)| format!("\n{index}{separator}{row}"));
    header + &rows.collect::<String>()
}

/// Forms in which every square shows, if only by its separators.
pub fn forms(board: &Board, sign: &str) -> Vec<String> {
    let sign = if sign == "0" && board.mode() == Mode::Classic { "." } else { sign };
    let signed = squares(board, sign);
    let blank = squares(board, " ");
    let mut forms = vec![
        board.to_string(),
        board.drawing(),
        format!("{blank:?}"),
        format!("{signed:?}").replace('"', ""),
    ];
    for (rows, separator) in [
        (&signed, " "),
        (&signed, "\t"),
        (&signed, ", "),
        (&blank, ","),
        (&blank, ";"),
        (&blank, " | "),
    ] {
        let lines = joined(rows, separator);
        forms.extend([
            lines.join("\n"),
            lines.join("\n\n"),
            lines.join("\n-----------\n"),
            lines.join(" / "),
        ]);
        forms.extend([
            lines.join(separator),
            indexed(rows, separator, 0),
            indexed(rows, separator, 1),
        ]);
    }
    forms.push(board.drawing().lines().skip(1).collect::<Vec<_>>().join("\n"));
    forms.extend([framed(&signed, " "), framed(&blank, " | ")]);
    forms.push(
        joined(&squares(board, ""), "\",\"").iter().map(|row| format!("\"{row}\"\n")).collect(),
    );
    if board.size() == 3 {
        let lines = joined(&signed, "");
        forms.extend([
            lines.join("\n"),
            lines.join("/"),
            lines.concat(),
            format!("{:?}", board.rows()),
        ]);
    }
    forms
}

/// What an editor or a person does to the text around the board.
#[derive(Clone, Debug)]
struct Dressing {
    above: &'static str,
    below: &'static str,
    indent: &'static str,
    /// `None` trims.
    padding: Option<&'static str>,
    line_end: &'static str,
    lower_case: bool,
    encoding: &'static str,
}

prop_compose! {
    fn dressing()(
        above in select(&["", "", "\n", "Table 4, second game\n", "Homework\n\n"][..]),
        below in select(&["", "", "\n\n", "well played\n"][..]),
        indent in select(&["", "", "  ", "    ", "\t"][..]),
        padding in select(&[None, Some(""), Some(" "), Some("   ")][..]),
        line_end in select(&["\n", "\r\n", "\r"][..]),
        lower_case in any::<bool>(),
        encoding in select(&["utf-8", "utf-8 bom", "utf-16le", "utf-16be"][..]),
    ) -> Dressing {
        Dressing { above, below, indent, padding, line_end, lower_case, encoding }
    }
}

impl Dressing {
    fn apply(&self, form: &str) -> Vec<u8> {
        let line = |line: &str| match self.padding {
            Some(padding) => format!("{}{line}{padding}\n", self.indent),
            None => format!("{}{line}", self.indent).trim_end().to_owned() + "\n",
        };
        let text = [self.above, &form.lines().map(line).collect::<String>(), self.below].concat();
        let text =
            if self.lower_case { text.to_lowercase() } else { text }.replace('\n', self.line_end);
        let marked = format!("\u{feff}{text}");
        match self.encoding {
            "utf-16le" => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "utf-16be" => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            "utf-8 bom" => marked.into(),
            _ => text.into(),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(600, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_form_reads_back(board in reachable(), sign in select(&[".", "_", "-", "?", "*", "b", "0"][..]), dressing in dressing()) {
        for form in forms(&board, sign) {
            let bytes = dressing.apply(&form);
            // With an empty first row and column, a sheet needs the mode to be told from 3×3.
            let has_a_margin = (0..4).all(|at| board.is_empty(Square::new(0, at)) && board.is_empty(Square::new(at, 0)));
            let read = if has_a_margin { Board::from_reader_as(&bytes[..], board.mode()) } else { Board::from_reader(&bytes[..]) };
            let read = read.map_err(|error| error.to_string());
            prop_assert!(read == Ok(board), "{:?} gave {:?}", form, read.map(|board| board.to_string()));
        }
    }

    /// With spaces for empty squares, indentation and blank lines can leave two readings.
    #[test]
    fn spaces_read_back_or_are_refused_as_unclear(board in reachable(), dressing in dressing()) {
                let form = board.rows().join("\n");
        // Indented and trimmed, a lone left column is the exact format of another board.
        let becomes_exact = dressing.indent == "  " && board.rows().iter().all(|row| row.ends_with("  "));
        if board.size() > 3 || becomes_exact {
            return Ok(());
        }
        match Board::from_reader(&dressing.apply(&form)[..]) {
            Ok(read) => prop_assert!(read == board, "{:?} gave\n{}", form, read),
            Err(error) => prop_assert!(error.to_string().starts_with("unclear"), "{:?}: {}", form, error),
        }
    }

    #[test]
    fn no_input_panics_or_leaks_a_control_character(
        bytes in prop::collection::vec(any::<u8>(), 0..64),
        text in prop::collection::vec(select("XO.0123- ,|\t/[]\"'a_\x1b\n\n\n".as_bytes()), 0..48),
    ) {
        for input in [bytes, text] {
            let answer = Board::from_reader(&input[..]).map_or_else(|error| error.to_string(), |board| board.rows().concat());
            prop_assert!(!answer.is_empty() && !answer.contains(char::is_control));
        }
    }
}

#[test]
fn the_padded_rows_of_4x4_read_back() {
    let mut rng = fastrand::Rng::with_seed(4);
    for marks in (0..=10).cycle().take(200) {
        let board = *crate::support::samples::sample(Mode::Numerical4, marks, &mut rng).board();
        let text = board.rows().join("\n") + "\n";
        assert_eq!(text.parse::<Board>().ok(), Some(board), "{text}");
    }
}
