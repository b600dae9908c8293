//! Decides what the review shows for a move of the game, or for a line that branches off it.

use numtac::{Outcome, Player, Record};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Branch, ReviewScreen};
use crate::coach::{Advice, AnalysisCache, Highlight, MoveComment, MoveDescriber, Sentence};
use crate::game::move_number;
use crate::tui::action::Action;
use crate::tui::layout::{GameLayout, Grid, Sidebar};
use crate::tui::sentences::{self, SEE_BETTER};
use crate::tui::text;
use crate::tui::theme::{self, BAD, FAINT, GOOD, IMAGINED, PLAIN, STRONG};
use crate::tui::widgets::{
    BoardWidget, ClickableItem, ClickableList, MessageBox, MoveList, titled_block,
};

/// The widgets and the status of one frame of the review.
pub struct ReviewFrame {
    pub board: BoardWidget,
    /// What the coach says, beside the board.
    pub message: MessageBox,
    /// The moves, under the message. A small window has no room for them.
    pub list: Option<ClickableList>,
    pub status: String,
}

/// The review's state as one frame sees it, from which that frame's widgets are made.
pub struct ReviewView<'a> {
    review: &'a ReviewScreen,
    cache: &'a AnalysisCache,
    grid: Grid,
    sidebar: Sidebar,
    describer: MoveDescriber,
}

impl<'a> ReviewView<'a> {
    pub fn new(review: &'a ReviewScreen, cache: &'a AnalysisCache, layout: &GameLayout) -> Self {
        let describer = MoveDescriber::of(&review.game).brief_if(!layout.sidebar.boxed);
        Self { review, cache, grid: layout.grid, sidebar: layout.sidebar, describer }
    }

    /// Returns the frame for the move of the game that the review is on.
    pub fn in_game(&self) -> ReviewFrame {
        let step = self.review.step(self.cache);
        let mut board = self.board_at(self.review.game.record(), step);
        let comment = self.review.comment(self.cache);
        let is_mistake = comment.as_ref().is_some_and(|it| it.judgement.is_mistake());
        board.cursor =
            board.last_move.map(|square| (square, if is_mistake { BAD } else { STRONG }));
        board.win_style = theme::of_the_win(&self.review.game);
        let why = comment.as_ref().and_then(|it| it.why_without_the_answer(&self.describer));
        if let Some(why) = &why {
            board.show_highlights(&why.highlights);
        }
        let message = self.coach(comment.as_ref(), &why.map(|why| why.text).unwrap_or_default());
        let list = (self.sidebar.boxed && step > 0).then(|| self.outlooks(step));
        let mut status = match comment {
            Some(comment) => comment.judgement.headline(&self.describer),
            None if step == 0 => sentences::NO_MOVES.into(),
            None => sentences::SEARCHING.into(),
        };
        // A small window has no room for the buttons.
        if is_mistake && !self.sidebar.boxed {
            status += SEE_BETTER;
        }
        ReviewFrame { board, message, list, status }
    }

    /// Returns the frame for a branch, after `depth` of the moves in its `record`.
    pub fn in_branch(&self, branch: Branch, record: &Record, depth: usize) -> ReviewFrame {
        let mut board = self.board_at(record, depth);
        board.cursor = board.last_move.map(|square| (square, IMAGINED));
        board.win_style = IMAGINED;
        let title = match branch {
            Branch::Punishment => "Punishment",
            Branch::Better => "Better line",
        };
        let mut message = MessageBox::with_banner(title, IMAGINED, self.sidebar);
        let is_the_better_move = (branch, depth) == (Branch::Better, 1) && self.sidebar.boxed;
        let comment = self.review.comment(self.cache).filter(|_| is_the_better_move);
        let better = comment.as_ref().and_then(|comment| comment.better(&self.describer));
        let pattern = comment.and_then(|comment| comment.pattern(&self.describer));
        let mut status = format!(
            "{} {}",
            pattern.unwrap_or_default(),
            self.branch_status(branch, record, depth)
        );
        if let Some(sentence) = better.or_else(|| self.about_best_play(record, depth)) {
            board.show_highlights(&sentence.highlights);
            if self.sidebar.boxed {
                message = message.paragraph(&sentence.text, PLAIN);
            } else {
                // The sentence needs the wider room, so the two change places.
                message = message.paragraph(&status, PLAIN);
                status = sentence.text;
            }
        }
        let list = self.sidebar.boxed.then(|| branch_moves(record, depth));
        ReviewFrame { board, message, list, status }
    }

    /// Returns what the move at `depth` of a branch does, once that is proved.
    fn about_best_play(&self, record: &Record, depth: usize) -> Option<Sentence> {
        let played = record.moves()[depth - 1];
        let advice = Advice::of_move(&record.positions()[depth - 1], played, self.cache)?;
        let highlights =
            Highlight::after_the_move(&advice.facts, played.mark().player(), &self.describer);
        Some(Sentence::new(advice.sentence(&self.describer), highlights))
    }

    fn branch_status(&self, branch: Branch, record: &Record, depth: usize) -> String {
        let goes_on = depth < record.moves().len();
        let onwards = if goes_on { sentences::LINE_GOES_ON } else { sentences::LINE_ENDS };
        let in_the_game = &self.review.game.record().moves()[self.review.step(self.cache)..];
        if branch == Branch::Punishment && in_the_game.starts_with(&record.moves()[..depth]) {
            return format!("As in the game so far. {onwards}");
        }
        let first = move_number(&record.start()) + 1;
        format!("Not the game, but best play from move {first}. {onwards}")
    }

    fn board_at(&self, record: &Record, step: usize) -> BoardWidget {
        let played = step.checked_sub(1).map(|index| record.moves()[index]);
        BoardWidget::new(self.grid, record.positions()[step], played)
    }

    fn coach(&self, comment: Option<&MoveComment>, why: &str) -> MessageBox {
        let Some(mistake) = comment.filter(|it| it.judgement.is_mistake()) else {
            return MessageBox::titled("Coach", self.sidebar)
                .paragraph(why, PLAIN)
                .paragraph_if_room(&self.summary(), FAINT);
        };
        let mut keys = vec![ReviewScreen::RETRY, ReviewScreen::BETTER];
        keys.extend(mistake.punishment.is_some().then_some(ReviewScreen::PUNISHMENT));
        MessageBox::with_banner("A mistake", BAD, self.sidebar)
            .paragraph(why, PLAIN)
            .paragraph_if_room(sentences::FIND_BETTER, GOOD.not_bold())
            .buttons_if_room(&keys)
    }

    fn summary(&self) -> String {
        let record = self.review.game.record();
        let mistakes = self.review.mistakes(self.cache);
        let is_proved = record.positions().iter().all(|at| self.cache.outcome(at).is_some());
        match (mistakes.len(), self.cache.outcome(&record.start()).and_then(Outcome::winner)) {
            _ if record.moves().is_empty() => format!("Verdict: {}.", self.review.game.verdict()),
            _ if !record.positions().iter().all(|at| self.cache.has_searched(at)) => {
                sentences::LOOKING_FOR_MISTAKES.into()
            }
            (1, _) => sentences::ONE_MISTAKE.into(),
            (count @ 2.., _) => sentences::several_mistakes(count),
            _ if !is_proved => sentences::NOT_ALL_JUDGED.into(),
            (_, None) => sentences::NO_MISTAKES.into(),
            (_, Some(winner)) => sentences::no_mistakes_but_won(self.describer.name(winner)),
        }
    }

    /// Returns the game's moves, each with who should win after it.
    fn outlooks(&self, current: usize) -> ClickableList {
        let game = &self.review.game;
        let moves = MoveList { record: game.record() };
        let mistakes = self.review.mistakes(self.cache);
        let start = |step: usize, is_numbered: bool| {
            let mut line = pointed(moves.entry(step, is_numbered), step == current);
            // The entry's last space gives way to the mark.
            line.spans.last_mut().map(|last| last.content.to_mut().pop());
            line + Span::styled(if mistakes.contains(&step) { "?? " } else { "   " }, BAD)
        };
        let room = |is_numbered| {
            usize::from(self.sidebar.inner_width()).saturating_sub(start(1, is_numbered).width())
        };
        // The move's number gives way to a name.
        let is_numbered =
            [Player::One, Player::Two].iter().all(|&it| game.name(it).width() <= room(true));
        let item = |step: usize| {
            let (outlook, style) = self.outlook(step, room(is_numbered));
            ClickableItem::new(
                start(step, is_numbered) + Span::styled(outlook, style),
                Action::Choose(step),
            )
        };
        let items = (1..=game.record().moves().len()).map(item);
        ClickableList::new(items, current - 1).block(titled_block("Who should win"))
    }

    /// Returns how the game ends after `step` moves, with best play from there.
    fn outlook(&self, step: usize, room: usize) -> (String, Style) {
        let game = &self.review.game;
        match self.cache.outcome(&game.record().positions()[step]) {
            Some(Outcome::Win(winner)) => {
                let names = [winner, winner.other()].map(|player| game.name(player));
                let [name, _] = text::cut_apart(names, room);
                (name, theme::player(winner).not_bold())
            }
            Some(Outcome::Draw) => ("draw".into(), PLAIN),
            None => ("?".into(), FAINT),
        }
    }
}

fn branch_moves(record: &Record, depth: usize) -> ClickableList {
    let item = |step| {
        ClickableItem::new(pointed(MoveList { record }.entry(step, true), step == depth), None)
    };
    let items = (1..=record.moves().len()).map(item);
    ClickableList::new(items, depth - 1).block(titled_block("Best play"))
}

/// Returns `entry` with a pointer in place of its first space, if it is the current one.
fn pointed(mut entry: Line<'static>, is_current: bool) -> Line<'static> {
    if is_current {
        let first = &mut entry.spans[0];
        first.content = first.content.replacen(' ', "", 1).into();
        entry.spans.insert(0, Span::styled("▸", STRONG));
    }
    entry
}
