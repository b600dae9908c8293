//! Plain boards on one line, which come by the million and need not be tried in every way.
//!
//! This takes only what has no other reading, and leaves all else to the general reader.

use crate::engine::rules::{Board, Mark, Mode, Position};

/// What stands between squares, and between rows.
const LAYOUTS: [(&str, &str); 4] = [(" ", " / "), ("", ""), ("", "/"), (",", ",")];
const EMPTY_SIGNS: [u8; 2] = [b'.', b'b'];

pub fn board(text: &[u8], mode: Option<Mode>) -> Option<Board> {
    let line = text.strip_suffix(b"\n").unwrap_or(text);
    let board = LAYOUTS.into_iter().find_map(|layout| in_layout(line, layout))?;
    // Numbers that make no game may be the codes of classic players.
    let is_clear = board.mode() == Mode::Classic
        || (mode != Some(Mode::Classic) && Position::try_from(board).is_ok());
    is_clear.then_some(board)
}

/// `None` also for the empty board, which does not tell its mode.
fn in_layout(line: &[u8], (between_squares, between_rows): (&str, &str)) -> Option<Board> {
    let mut board = Board::new(mode_of(line.iter().find_map(|&byte| mark(byte))?));
    let mut empty_sign = None;
    let mut rest = line;
    for square in board.mode().squares() {
        let before = match (square.row(), square.col()) {
            (0, 0) => "",
            (_, 0) => between_rows,
            _ => between_squares,
        };
        let (&byte, after) = rest.strip_prefix(before.as_bytes())?.split_first()?;
        rest = after;
        match mark(byte) {
            Some(mark) => board.put(square, mark).ok()?,
            None if EMPTY_SIGNS.contains(&byte) && *empty_sign.get_or_insert(byte) == byte => {}
            None => return None,
        }
    }
    rest.is_empty().then_some(board)
}

fn mode_of(mark: Mark) -> Mode {
    if mark.number().is_some() { Mode::Numerical } else { Mode::Classic }
}

fn mark(byte: u8) -> Option<Mark> {
    match byte {
        b'X' | b'x' => Some(Mark::X),
        b'O' | b'o' => Some(Mark::O),
        b'1'..=b'9' => Some(Mark::Number(byte - b'0')),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::super::{readings, tidy};
    use super::*;

    fn line(squares: &str, (between_squares, between_rows): (&str, &str)) -> String {
        let squares: Vec<String> = squares.chars().map(String::from).collect();
        let rows: Vec<String> = squares.chunks(3).map(|row| row.join(between_squares)).collect();
        rows.join(between_rows)
    }

    #[test]
    fn it_takes_each_layout() {
        for layout in LAYOUTS {
            for squares in ["X...O...X", "xbbbobbbx", "5...2...1"] {
                assert!(board(line(squares, layout).as_bytes(), None).is_some(), "{layout:?}");
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 5000,
            rng_seed: RngSeed::Fixed(15),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_general_reader_agrees(
            squares in r"[XO.]{9}|[xXob]{9}|([1-9]|\.|\.){9}|([1-4]|b|b){9}|[1-9]{9}|[X12 0.b]{8,10}",
            layout in select(&LAYOUTS[..]),
            mode in prop::option::of(select(Mode::ALL)),
        ) {
            let text = line(&squares, layout);
            if let Some(quick) = board(text.as_bytes(), mode) {
                prop_assert_eq!(readings::board_in(tidy::lines(&text), mode).ok(), Some(quick));
            }
        }
    }
}
