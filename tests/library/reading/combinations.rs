//! Random boards in random combinations of forms are read right or refused, never misread.

use numtac::{Board, Mode, Square};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::round_trip::reachable;

/// What stands before a row's squares, between them and after them, and the line between rows.
type Style = [&'static str; 4];

const STYLES: [Style; 9] = [
    ["", "", "", ""],
    ["", " ", "", ""],
    ["", ",", "", ""],
    ["", "\t", "", ""],
    [" ", " | ", " ", "---+---+---"],
    ["| ", " | ", " |", "+---+---+---+"],
    ["| ", " ", " |", ""],
    ["[", " ", "]", ""],
    ["[", "][", "]", ""],
];
/// Stands for each empty square's own number.
const OWN_NUMBER: &str = "own";

#[derive(Clone, Debug)]
struct Form {
    style: Style,
    empty: &'static str,
    /// What X and O are written as.
    players: [&'static str; 2],
    indices: &'static str,
    /// `{}` stands for whose turn it is.
    above: &'static str,
    below: &'static str,
    prefix: &'static str,
    trims: bool,
}

prop_compose! {
    fn form()(
        style in select(&STYLES[..]),
        empty in select(&[".", "_", "*", "–", "⬜", " ", " ", OWN_NUMBER][..]),
        players in select(&[["X", "O"], ["X", "O"], ["x", "o"], ["❌", "⭕"], ["1", "2"], ["1", "-1"]][..]),
        indices in select(&["", "", "0123", "1234", "ABCD"][..]),
        above in select(&["", "", "{}", "1", "Round two"][..]),
        below in select(&["", "", "{}", "{} to move"][..]),
        prefix in select(&["", "", "# ", "> ", "// "][..]),
        trims in any::<bool>(),
    ) -> Form {
        Form { style, empty, players, indices, above, below, prefix, trims }
    }
}

impl Form {
    fn square(&self, board: &Board, at: Square) -> String {
        let is_classic = board.mode() == Mode::Classic;
        let text = match (board.get(at), self.empty) {
            (Some(mark), _) if is_classic => {
                self.players[usize::from(mark.player().number() - 1)].into()
            }
            (Some(mark), _) => mark.to_string(),
            (None, OWN_NUMBER) if is_classic && self.players[0] != "1" => {
                (at.row() * 3 + at.col() + 1).to_string()
            }
            (None, OWN_NUMBER) => "0".into(),
            (None, sign) => sign.into(),
        };
        format!("{text:>0$}", self.width(board))
    }

    fn width(&self, board: &Board) -> usize {
        if board.mode() == Mode::Classic {
            self.players[1].chars().count()
        } else {
            board.size() - 2
        }
    }

    fn write(&self, board: &Board) -> String {
        let [left, between, right, rule] = self.style;
        let side = board.size();
        let is_table = matches!(between, "," | "\t");
        let lead = |index: &str| match (self.indices, is_table) {
            ("", _) => String::new(),
            (_, true) => format!("{index}{between}"),
            (_, false) => format!("{index:1} "),
        };
        let turn = [["X", "O"], ["O", "E"]][usize::from(board.mode() != Mode::Classic)]
            [board.marks().count() % 2];
        let mut lines = vec![self.above.replace("{}", turn)];
        if !self.indices.is_empty() {
            let blank = |text: &str| if is_table { text.into() } else { " ".repeat(text.len()) };
            let indices: Vec<String> = self.indices[..side]
                .chars()
                .map(|it| format!("{it:>0$}", self.width(board)))
                .collect();
            lines.push(lead("") + &blank(left) + &indices.join(&blank(between)));
        }
        for row in 0..side {
            let squares: Vec<String> =
                (0..side).map(|col| self.square(board, Square::new(row, col))).collect();
            let index = self.indices.get(row..=row).unwrap_or_default();
            lines.extend((row > 0).then(|| rule.into()));
            lines.push(format!("{}{left}{}{right}", lead(index), squares.join(between)));
        }
        lines.push(self.below.replace("{}", turn));
        let dress = |line: &String| {
            let line = format!("{}{line}", self.prefix);
            format!("{}\n", if self.trims { line.trim_end() } else { &line })
        };
        lines.iter().filter(|line| !line.is_empty()).map(dress).collect()
    }

    /// Returns the board that this form of `board` is in the exercise's exact format, if it is one.
    ///
    /// `X O`, once its empty third square is trimmed, is also that format's X, blank, O.
    fn as_the_exercise_reads_it(&self, board: &Board) -> Option<Board> {
        let is_bare = self.style == STYLES[1] && self.empty == " " && self.indices.is_empty();
        let rows = board.rows();
        let is_narrow = self.width(board) == 1 && rows.iter().all(|row| row.ends_with(' '));
        if !(is_bare && self.trims && is_narrow) {
            return None;
        }
        let mut other = Board::new(board.mode());
        for square in board.mode().squares() {
            let Some(mark) = board.get(square) else { continue };
            other.put(Square::new(square.row(), 2 * square.col()), mark).unwrap();
        }
        Some(other)
    }

    /// Every square shows, or something fixes the columns; and no index could be a mark.
    fn is_unambiguous(&self, board: &Board) -> bool {
        let [left, between, ..] = self.style;
        let is_fixed =
            between.contains([',', '|', ']']) || (!left.is_empty() && self.width(board) == 1);
        self.empty != " "
            || is_fixed
            || (!self.indices.is_empty() && between == " " && left.is_empty())
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(6000, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_board_is_read_right_or_refused(board in reachable(), form in form()) {
        // Marks of two characters need something between them.
        if form.style[1].is_empty() && form.width(&board) > 1 {
            return Ok(());
        }
        let text = form.write(&board);
        let expected = form.as_the_exercise_reads_it(&board).unwrap_or(board);
        // A lone 1 and 2 are numbers, unless the mode says otherwise.
        let needs_mode = board.mode() == Mode::Classic && form.players[0] == "1";
        let read = if needs_mode { Board::from_reader_as(text.as_bytes(), board.mode()) } else { text.parse() };
        match read {
            Ok(read) => prop_assert_eq!(read, expected, "{:?}", text),
            Err(error) => {
                // Three lines of three numbers can also be three moves, and then both are shown.
                let shows_moves = error.to_string().ends_with("one of these two ways");
                prop_assert!(shows_moves || !form.is_unambiguous(&board), "{:?}: {}", text, error);
            }
        }
    }
}
