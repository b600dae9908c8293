//! The review screen.

use numtac::{Outcome, Record};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use crate::app::{Action, App, Branch, Review};
use crate::coach::{Advice, Comment, Cue, Knowledge, Sentence, Voice};
use crate::game::move_number;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Layout;
use crate::ui::row::Row;
use crate::ui::theme::{self, BAD, FAINT, GOOD, IMAGINED, PLAIN, STRONG};
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::{arithmetic, move_list, status};
use crate::ui::words;

const SEE_BETTER: &str = " b shows better.";

/// What one view of the review consists of.
struct View {
    board: BoardView,
    panels: Vec<Panel>,
    status: String,
}

pub fn render(app: &App, review: &Review, layout: &Layout, canvas: &mut Canvas) {
    let knowledge = &app.shared.knowledge;
    let voice = Voice::of(&review.game).brief_if(!layout.sidebar.boxed);
    let lesson = Lesson { review, knowledge, layout, voice };
    let view = match review.branch(knowledge) {
        Some((branch, record, depth)) => lesson.in_branch(branch, &record, depth),
        None => lesson.in_game(),
    };
    arithmetic::render(&view.board, None, layout, canvas);
    layout.sidebar.render(&view.panels, canvas);
    status::render(app, &view.status, STRONG, layout.status, canvas);
}

struct Lesson<'a> {
    review: &'a Review,
    knowledge: &'a Knowledge,
    layout: &'a Layout,
    voice: Voice,
}

impl Lesson<'_> {
    fn board_at(&self, record: &Record, step: usize) -> BoardView {
        let played = step.checked_sub(1).map(|index| record.moves()[index]);
        BoardView::new(self.layout.grid, record.positions()[step], played)
    }

    fn in_game(&self) -> View {
        let record = self.review.game.record();
        let step = self.review.step(self.knowledge);
        let mut board = self.board_at(record, step);
        let comment = self.review.comment(self.knowledge);
        let is_mistake = comment.as_ref().is_some_and(|it| it.judgement.is_mistake());
        board.cursor =
            board.last_move.map(|square| (square, if is_mistake { BAD } else { STRONG }));
        board.win_style = theme::of_the_win(&self.review.game);
        let why = comment.as_ref().map(|it| it.why(&self.voice)).unwrap_or_default();
        let why = self.layout.sidebar.shown(&why);
        for sentence in why {
            board.show(&sentence.cues);
        }
        let mut panels = vec![self.coach(comment.as_ref(), why)];
        if self.layout.sidebar.boxed && step > 0 {
            panels.push(self.outlooks(step));
        }
        let Some(comment) = comment else {
            let status = if step == 0 { "No move has been played." } else { "Searching..." };
            return View { board, panels, status: status.into() };
        };
        let mut status = comment.judgement.headline(&self.voice);
        // A small window has no room for the better move, nor for its button.
        if is_mistake && !self.layout.sidebar.boxed {
            status += SEE_BETTER;
        }
        View { board, panels, status }
    }

    fn coach(&self, comment: Option<&Comment>, why: &[Sentence]) -> Panel {
        let sidebar = self.layout.sidebar;
        let rows = sidebar.paragraph(&Sentence::join(why), PLAIN);
        let Some(mistake) = comment.filter(|it| it.judgement.is_mistake()) else {
            let mut panel = Panel { title: "Coach".into(), rows, ..Panel::default() };
            sidebar.add_if_room(&mut panel, sidebar.paragraph(&self.summary(), FAINT));
            return panel;
        };
        let mut panel = Panel::with_banner("A mistake", BAD, rows);
        if let Some(better) = mistake.better(&self.voice) {
            sidebar.add_if_room(&mut panel, sidebar.paragraph(&better, GOOD.not_bold()));
        }
        let mut keys = vec![Review::BETTER, Review::RETRY];
        if mistake.punishment.is_some() {
            keys.insert(0, Review::PUNISHMENT);
        }
        sidebar.add_if_room(&mut panel, sidebar.buttons(&keys));
        panel
    }

    fn summary(&self) -> String {
        let record = self.review.game.record();
        let mistakes = self.review.mistakes(self.knowledge);
        let is_proved = record.positions().iter().all(|at| self.knowledge.outcome(at).is_some());
        match (mistakes.len(), self.knowledge.outcome(&record.start()).and_then(Outcome::winner)) {
            _ if record.moves().is_empty() => format!("Verdict: {}.", self.review.game.verdict()),
            _ if !record.positions().iter().all(|at| self.knowledge.has_searched(at)) => {
                "Looking for mistakes...".into()
            }
            (1, _) => "This game has one mistake. Tab goes to it.".into(),
            (count @ 2.., _) => format!("This game has {count} mistakes. Tab goes to the next."),
            _ if !is_proved => "Not every move could be judged in time.".into(),
            (_, None) => "Nobody made a mistake.".into(),
            (_, Some(winner)) => format!(
                "Nobody made a mistake: {} could force a win from the start.",
                self.voice.name(winner)
            ),
        }
    }

    fn outlooks(&self, current: usize) -> Panel {
        let game = &self.review.game;
        let mistakes = self.review.mistakes(self.knowledge);
        let row = |step: usize| {
            let start = pointed(move_list::entry(game.record(), step), step == current)
                .overlap(Row::new(if mistakes.contains(&step) { "?? " } else { "   " }, BAD));
            let room = usize::from(self.layout.sidebar.inner_width().saturating_sub(start.width()));
            let (outlook, style) = self.outlook(step, room);
            start.then(outlook, style).on_click(Action::Choose(step))
        };
        let rows: Vec<Row> = (1..=game.record().moves().len()).map(row).collect();
        let title = "Who should win".into();
        Panel { title, focus: Some(current.saturating_sub(1)), rows, ..Panel::default() }
    }

    /// How the game ends after `step` moves, with best play from there.
    fn outlook(&self, step: usize, room: usize) -> (String, Style) {
        let game = &self.review.game;
        match self.knowledge.outcome(&game.record().positions()[step]) {
            Some(Outcome::Win(winner)) => {
                let fits = |player| game.name(player).width() <= room;
                let who = if fits(winner) && fits(winner.other()) {
                    game.name(winner)
                } else {
                    words::turn(winner)
                };
                (who.into(), theme::player(winner).not_bold())
            }
            Some(Outcome::Draw) => ("draw".into(), PLAIN),
            None => ("?".into(), FAINT),
        }
    }

    fn in_branch(&self, branch: Branch, record: &Record, depth: usize) -> View {
        let mut board = self.board_at(record, depth);
        let sidebar = self.layout.sidebar;
        board.cursor = board.last_move.map(|square| (square, IMAGINED));
        board.win_style = IMAGINED;
        let mut rows = Vec::new();
        let played = record.moves()[depth - 1];
        if let Some(advice) =
            Advice::of_move(&record.positions()[depth - 1], played, self.knowledge)
        {
            board.show(&Cue::after_the_move(&advice.facts, played.mark().player(), &self.voice));
            rows = sidebar.paragraph(&advice.sentence(&self.voice), PLAIN);
        }
        let title = match branch {
            Branch::Punishment => "Punishment",
            Branch::Better => "Better line",
        };
        let mut panels = vec![Panel::with_banner(title, IMAGINED, rows)];
        panels.extend(sidebar.boxed.then(|| branch_moves(record, depth)));
        let onwards = if depth < record.moves().len() {
            "→ plays on, Esc goes back."
        } else {
            "Esc goes back."
        };
        let step = self.review.step(self.knowledge);
        let in_the_game = &self.review.game.record().moves()[step..];
        let status =
            if branch == Branch::Punishment && in_the_game.starts_with(&record.moves()[..depth]) {
                format!("As in the game so far. {onwards}")
            } else {
                let first = move_number(&record.start()) + 1;
                format!("Not the game, but best play from move {first}. {onwards}")
            };
        View { board, panels, status }
    }
}

fn branch_moves(record: &Record, depth: usize) -> Panel {
    let rows = (1..=record.moves().len())
        .map(|step| pointed(move_list::entry(record, step), step == depth));
    Panel {
        title: "Best play".into(),
        rows: rows.collect(),
        focus: Some(depth - 1),
        ..Panel::default()
    }
}

fn pointed(entry: Row, is_current: bool) -> Row {
    Row::new(if is_current { "▸" } else { " " }, STRONG).overlap(entry)
}
