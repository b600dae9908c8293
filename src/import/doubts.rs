//! Finds reasons to doubt a reading, where its squares could be something else.

use super::error::ReadErrorKind;
use super::lines::{self, LineKind, pieces, separator};
use super::prose;
use super::readings::Evidence;
use super::rows::{Page, RowChoice};
use super::squares::{self, Content, LARGE_SIDE, SMALL_SIDE, is_legal};
use crate::engine::rules::{Board, Mark, Mode, Move, Position, Record, Square};

const NUMBERS_PER_MOVE: usize = 3;

/// A reading that is being checked for doubts.
pub struct Candidate<'a> {
    pub page: &'a Page,
    pub choice: &'a RowChoice,
    pub squares: &'a [Content],
    pub board: Board,
    pub evidence: Evidence,
}

impl Candidate<'_> {
    pub fn doubt(&self, mode: Option<Mode>) -> Option<ReadErrorKind> {
        let about_the_squares = if self.choice.header.is_some() || self.choice.rows.len() == 1 {
            None
        } else if self.squares.iter().all(|square| square.number().is_some()) {
            self.could_be_moves()
        } else if self.is_spaced() {
            self.could_have_lost_spaces()
        } else {
            self.could_start_at_b2().filter(|_| mode.is_none())
        };
        about_the_squares.or_else(|| self.could_drop_a_mark()).or_else(|| self.could_drop_a_row())
    }

    fn rows(&self) -> Vec<&str> {
        self.choice.rows.iter().map(|&at| self.page.text(at)).collect()
    }

    /// Returns whether nothing but spaces holds its empty squares in place. One tab may be
    /// indentation.
    fn is_spaced(&self) -> bool {
        let is_separated = |row: &&str| {
            row.strip_prefix('\t').unwrap_or(row).contains(['|', ';', ',', '\t', '[', '('])
        };
        self.squares.contains(&Content::Blank) && !self.rows().iter().any(is_separated)
    }

    fn could_be_moves(&self) -> Option<ReadErrorKind> {
        // Three lines of three characters are the exercise's form.
        let is_apart = self.rows().iter().any(|row| row.trim().len() > SMALL_SIDE);
        could_be_moves(self.squares, self.board).filter(|_| is_apart)
    }

    /// Doubts numbers whose rows may have lost spaces. The exact format is for X and O; numbers are
    /// clear only if their spaces are all there.
    fn could_have_lost_spaces(&self) -> Option<ReadErrorKind> {
        let rows = self.rows();
        let is_ragged = rows.iter().any(|row| !row.is_empty() && row.len() < rows.len());
        let is_flush_left = !rows.iter().any(|row| row.starts_with(' '));
        let is_trimmed_4x4 = rows.len() > SMALL_SIDE && self.board.rows() != rows;
        // A zero and a blank cannot both mean an empty square.
        let has_a_zero = self.squares.contains(&Content::Number(0));
        let has_letters = self.squares.iter().any(|square| square.letter().is_some());
        let is_unclear = (is_ragged && is_flush_left) || is_trimmed_4x4 || has_a_zero;
        (is_unclear && !has_letters).then_some(ReadErrorKind::UnclearSpaces)
    }

    /// Doubts a 4×4 board that may be 3×3, since a spreadsheet saves its empty first row and column
    /// too.
    fn could_start_at_b2(&self) -> Option<ReadErrorKind> {
        let side = LARGE_SIDE;
        let (top, below) = self.squares.split_at(side);
        let mut margin = top.iter().chain(below.iter().step_by(side));
        let is_a_sheet = self.board.size() == side && !self.rows()[0].contains('|');
        if !is_a_sheet || margin.any(|&square| square != Content::Blank) {
            return None;
        }
        let inside: Vec<Content> = below.chunks(side).flat_map(|row| &row[1..]).copied().collect();
        let smaller = squares::board(&inside, None).ok().filter(|it| it.mark_count() > 0)?;
        is_legal(&smaller).then(|| ReadErrorKind::two_boards(self.board, smaller))
    }

    /// Doubts a reading that passes over a count or a turn, which may be a row of mostly spaces.
    fn could_drop_a_mark(&self) -> Option<ReadErrorKind> {
        let is_loose = self.is_spaced() && self.evidence == Evidence::Inferred;
        let is_wide = self.rows().iter().any(|row| row.len() > SMALL_SIDE);
        let could_be_a_mark = |&at: &usize| match (self.page.text(at), self.board.mode()) {
            (line, Mode::Classic) => prose::is_turn_letter(line) && is_loose && is_wide,
            (line, _) => lines::is_count(line) && is_loose && line != "1",
        };
        self.other_lines().find(could_be_a_mark).map(|at| self.page.left_over(at))
    }

    /// Doubts a reading that passes over a title which may be a spoiled row. An empty line would
    /// have taken its place, or 4×4 become 3×3.
    fn could_drop_a_row(&self) -> Option<ReadErrorKind> {
        let Self { page, choice, .. } = self;
        let ends = [choice.rows[0], choice.rows[choice.rows.len() - 1]].map(|at| page.kind(at));
        let shape = |line| (separator(line), pieces(line).len());
        let row_shape = shape(page.text(choice.rows[0]));
        let is_wider_than_the_board = row_shape.1 > self.board.size();
        let could_be_a_row = |&at: &usize| {
            let is_doubtful = page.kind(at) == LineKind::Doubtful;
            if ends.contains(&LineKind::Blank) {
                return is_doubtful;
            }
            if shape(page.text(at)) != row_shape {
                return false;
            }
            if is_wider_than_the_board {
                return is_spoiled(page.text(at));
            }
            is_doubtful && ends != [LineKind::Marked; 2]
        };
        self.other_lines().filter(could_be_a_row).find_map(|at| page.stray(at))
    }

    fn other_lines(&self) -> impl Iterator<Item = usize> {
        (0..self.page.lines.len()).filter(|at| !self.choice.used.contains(at))
    }
}

/// Returns whether `line` may be a spoiled row: it has a number, and only one piece that is no
/// square.
fn is_spoiled(line: &str) -> bool {
    let squares: Vec<Option<Content>> =
        pieces(line).iter().map(|it| Content::of(it).ok()).collect();
    let has_a_number = squares.iter().flatten().any(|square| square.number().is_some());
    has_a_number && squares.iter().filter(|square| square.is_none()).count() == 1
}

/// Doubts three lines of three numbers that may be moves.
pub fn could_be_moves(squares: &[Content], board: Board) -> Option<ReadErrorKind> {
    let record = as_a_game(squares).filter(|_| board.size() == SMALL_SIDE)?;
    Some(if is_legal(&board) {
        ReadErrorKind::BoardOrMoves(board, record)
    } else {
        ReadErrorKind::ListOfMoves
    })
}

/// Reads numbers in threes as moves: a number or a player before or after its square, which may
/// count from 0 or from 1.
pub fn as_a_game(squares: &[Content]) -> Option<Record> {
    let number = |square: &Content| usize::try_from(square.number()?).ok();
    let numbers: Vec<usize> = squares.iter().map(number).collect::<Option<_>>()?;
    let as_moves = |mode: Mode, (mark_at, origin): (usize, usize)| {
        let mut record = Record::new(Position::new(mode));
        for line in numbers.chunks_exact(NUMBERS_PER_MOVE) {
            let [row, col] =
                [1, 2].map(|step| line[(mark_at + step) % NUMBERS_PER_MOVE].checked_sub(origin));
            let is_meant = |mark: &Mark| {
                usize::from(mark.number().unwrap_or(mark.player().number())) == line[mark_at]
            };
            let mark = mode.marks(record.position().turn()?).find(is_meant)?;
            record.play(Move::new(Square::new(row?, col?), mark)).ok()?;
        }
        Some(record)
    };
    let layouts = [(0, 0), (2, 0), (0, 1), (2, 1)];
    let in_any_layout = |&mode| layouts.into_iter().find_map(|layout| as_moves(mode, layout));
    Mode::ALL.iter().find_map(in_any_layout)
}
