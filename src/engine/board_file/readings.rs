//! Gathers every reading of a text, and chooses the one board.

use super::cause::{cause, is_list_of_moves};
use super::columns;
use super::cut::{Cut, Footing};
use super::error::Fault;
use super::glyph::{Glyph, Line, SIDES};
use super::roles::{self, Kind};
use super::rows::{Choice, Page};
use super::{data, marks, one_line, spaced_numbers, tidy};
use crate::engine::rules::{Board, Mode, Player, Position};

/// Of a run of blank or ruled lines, more than this many at each end say nothing new.
const RUN_END: usize = 16;

/// One way to account for the whole text.
struct Reading {
    footing: Footing,
    board: Board,
    has_blanks: bool,
    /// Why it is refused even so.
    objection: Option<Fault>,
}

/// All that the ways to read a text come to.
#[derive(Default)]
struct Findings {
    readings: Vec<Reading>,
    /// The rows and columns worked out, but what is in them does not.
    bad_marks: Option<(Footing, Fault)>,
    /// But for this line there would be a reading.
    without_role: Option<Line>,
}

pub fn board_in(lines: Vec<Line>, mode: Option<Mode>) -> Result<Board, Fault> {
    let lines = if is_exact(&lines) { lines[..SIDES[0]].to_vec() } else { lines };
    let mut pages = vec![page(&lines)];
    let mut findings = Findings::default();
    findings.add(&pages[0], Footing::FIRMEST, mode);
    for (unprefixed, is_guess) in tidy::without_prefixes(&lines) {
        let page = page(&unprefixed);
        findings.add(&page, if is_guess { Footing::Inferred } else { Footing::FIRMEST }, mode);
        pages.push(page);
    }
    if pages.iter().any(is_list_of_moves) {
        return Err(Fault::ListOfMoves);
    }
    if !findings.readings.is_empty() {
        return choose(findings.readings, mode);
    }
    pages.sort_by_key(|page| std::cmp::Reverse(page.lines_of(Kind::Marked).count()));
    let is_board = |lines: &[Line]| {
        let mut alone = Findings::default();
        alone.add(&Page::new(lines.to_vec()), Footing::FIRMEST, mode);
        !alone.readings.is_empty()
    };
    match (cause(&pages[0], findings.without_role.as_ref(), is_board), findings.bad_marks) {
        (several @ Fault::SeveralBoards(_), _) => Err(several),
        (other, bad_marks) => Err(bad_marks.map_or(other, |(_, fault)| fault)),
    }
}

/// Three lines of X, O and spaces, trimmed or not, with at most empty lines below.
fn is_exact(lines: &[Line]) -> bool {
    let Some((rows, below)) = lines.split_at_checked(SIDES[0]) else { return false };
    rows.iter().all(|row| row.len() <= SIDES[0] && row.iter().all(|glyph| glyph.is_one_of("XO ")))
        && (below.is_empty() || (!rows[0].is_empty() && below.iter().all(Line::is_empty)))
}

fn page(lines: &[Line]) -> Page {
    let plain: Vec<Line> = data::unpack(lines).into_iter().map(plain_line).collect();
    Page::new(with_short_runs(&plain))
}

fn plain_line(line: Line) -> Line {
    let line = tidy::plain_row_index(line);
    let line = tidy::dot_empty_words(&line);
    tidy::unquote(&line)
}

/// Without the middle of each long run of blank or ruled lines.
fn with_short_runs(lines: &[Line]) -> Vec<Line> {
    let is_hollow = |line: &Line| !Kind::of(line).is_text() && Kind::of(line) != Kind::Marked;
    let mut kept = Vec::new();
    for run in lines.chunk_by(|one, other| is_hollow(one) && is_hollow(other)) {
        if run.len() > 2 * RUN_END {
            kept.extend_from_slice(&run[..RUN_END]);
            kept.extend_from_slice(&run[run.len() - RUN_END..]);
        } else {
            kept.extend_from_slice(run);
        }
    }
    kept
}

impl Findings {
    fn add(&mut self, page: &Page, at_best: Footing, mode: Option<Mode>) {
        for side in SIDES {
            for choice in page.choices(side, side).into_iter().chain(page.choices(1, side)) {
                let cuts = match &choice.rows[..] {
                    [line] => one_line::cuts(line, side),
                    rows => columns::cuts(rows, choice.header.as_deref()),
                };
                let at_best = if choice.has_filler { Footing::Inferred } else { at_best };
                for mut cut in cuts {
                    cut.footing = cut.footing.no_firmer_than(at_best);
                    self.add_cut(page, &choice, &cut, mode);
                }
            }
        }
    }

    fn add_cut(&mut self, page: &Page, choice: &Choice, cut: &Cut, mode: Option<Mode>) {
        let footing =
            if marks::mixes_empty_signs(&cut.grid) { Footing::Inferred } else { cut.footing };
        if spaced_numbers::drop_a_mark(page, choice, cut) {
            return;
        }
        let has_blanks = cut.has_blanks();
        let boards = match spaced_numbers::split_number(page, choice, cut) {
            Some(number) if mode.is_none() => Err(Fault::OneNumberOrTwo(number)),
            _ => marks::boards(&cut.grid, mode),
        };
        match (boards, choice.unexplained.first()) {
            (Ok(_), Some(&at)) if footing != Footing::Inferred => {
                self.without_role.get_or_insert_with(|| page.lines[at].clone());
            }
            (Ok(boards), None) => {
                for board in boards {
                    let objection = match surroundings(page, choice, &board) {
                        Surroundings::Agree => None,
                        Surroundings::Object(fault) => Some(fault),
                        Surroundings::RuleItOut => continue,
                    };
                    self.readings.push(Reading { footing, board, has_blanks, objection });
                }
            }
            (Err(fault), None)
                if self.bad_marks.as_ref().is_none_or(|(best, _)| footing < *best) =>
            {
                self.bad_marks = Some((footing, fault));
            }
            _ => {}
        }
    }
}

/// What the lines around the rows make of a reading.
enum Surroundings {
    Agree,
    /// It is a reading, but if it is the best one the text is refused.
    Object(Fault),
    RuleItOut,
}

fn surroundings(page: &Page, choice: &Choice, board: &Board) -> Surroundings {
    let others = || {
        page.lines
            .iter()
            .zip(&page.kinds)
            .enumerate()
            .filter(|(at, _)| !choice.span.contains(at))
            .map(|(_, it)| it)
    };
    let has_blank_row = choice.rows.iter().any(|row| Kind::of(row) == Kind::Blank);
    if has_blank_row && page.kinds.contains(&Kind::Doubtful) {
        return Surroundings::RuleItOut;
    }
    // With no marks and no signs, blank lines are a board only if there is nothing else.
    if choice.rows.iter().flatten().all(Glyph::is_space) && page.lines.len() > choice.rows.len() {
        return Surroundings::RuleItOut;
    }
    let is_spoiled = |line: &Line| {
        roles::is_spoiled_row(line, &choice.rows[0]) && roles::header(line, board.size()).is_none()
    };
    if let Some(stray) = others()
        .filter(|(line, kind)| kind.is_text() && is_spoiled(line))
        .find_map(|(line, _)| roles::stray(line))
    {
        return Surroundings::Object(Fault::Stray(stray));
    }
    let turn = if board.marks().count().is_multiple_of(2) { Player::One } else { Player::Two };
    let position = Position::try_from(*board).ok();
    for (line, _) in others() {
        let mode = if board.marks().count() == 0 && roles::is_turn_letter(line) {
            Mode::Classic
        } else {
            board.mode()
        };
        // After the last move, a letter on its own may as well name the winner.
        let is_open =
            position.is_some_and(|it| it.turn().is_some() || !roles::is_turn_letter(line));
        match roles::turn(line, mode) {
            None if roles::is_turn_letter(line) => return Surroundings::RuleItOut,
            Some(said) if said != turn && is_open => {
                return Surroundings::Object(Fault::WrongTurn {
                    line: line[0].line,
                    board: Box::new(*board),
                    turn,
                });
            }
            _ => {}
        }
    }
    Surroundings::Agree
}

/// The board of the firmest readings, if they agree.
fn choose(mut readings: Vec<Reading>, mode: Option<Mode>) -> Result<Board, Fault> {
    for reading in &mut readings {
        let fitting = mode.filter(|mode| {
            reading.board.marks().count() == 0 && mode.size() == reading.board.size()
        });
        reading.board = fitting.map_or(reading.board, Board::new);
    }
    let is_of_mode = |reading: &Reading| Some(reading.board.mode()) == mode;
    if readings.iter().any(is_of_mode) {
        readings.retain(is_of_mode);
    }
    readings.sort_by_key(|reading| (reading.footing, reading.objection.is_some()));
    let mut readings = readings.into_iter();
    let first = readings.next().ok_or(Fault::NoBoard)?;
    let is_rival = |other: &Reading| {
        other.footing == first.footing && other.objection.is_none() && other.board != first.board
    };
    match (readings.find(is_rival), first.objection) {
        (_, Some(objection)) => Err(objection),
        (Some(rival), None) => Err(Fault::TwoReadings {
            boards: Box::new([first.board, rival.board]),
            dots_help: first.has_blanks || rival.has_blanks,
        }),
        (None, None) => Ok(first.board),
    }
}
