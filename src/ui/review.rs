//! The review screen.

use numtac::{Move, Outcome, Player, Value};
use ratatui::style::Style;

use super::board::{BoardView, Note};
use super::canvas::Canvas;
use super::layout::{Grid, Layout};
use super::panel::Panel;
use super::row::{Row, wrap};
use super::theme::{self, BAD, FAINT, GOOD, PLAIN, STRONG};
use super::{line_labels, status};
use crate::app::{Action, App, Review};
use crate::coach::review::{Comment, Turning, comment};
use crate::coach::{Depth, Knowledge};
use crate::game::{Game, move_number};

const MOVE_WIDTH: usize = 10;

pub fn render(app: &App, review: &Review, layout: &Layout, canvas: &mut Canvas) {
    let (game, knowledge) = (&review.game, &app.shared.knowledge);
    let step = review.step(knowledge);
    let position = game.record().positions()[step];
    let comment = comment(&game.record().positions()[step - 1], &position, knowledge);
    let lesson =
        Lesson { game, knowledge, step, comment, turning: review.turning_point(knowledge) };
    let square = lesson.played().square();
    let view = BoardView::new(layout.grid, *position.board(), Some(square));
    BoardView { cursor: Some(square), notes: lesson.notes(&layout.grid), ..view }.render(canvas);
    line_labels::render(&position, app.shared.shows_needs, layout, canvas);

    // A narrow sidebar has little room, so there the status takes the advice that it can hold.
    let (mut headline, mut advice) = (lesson.headline(), lesson.advice(layout.sidebar.is_wide()));
    if !layout.sidebar.is_wide() && advice.len() > 1 {
        let longer = format!("{headline} {}", advice[0].0);
        if wrap(&longer, layout.status.width, PLAIN).len() <= layout.status.height.into() {
            (headline, advice) = (longer, advice.split_off(1));
        }
    }
    status::render(
        app,
        super::row::wrap(&headline, layout.status.width, STRONG),
        layout.status,
        canvas,
    );
    let width = layout.sidebar.inner_width() - 1 - u16::from(layout.sidebar.is_wide());
    let rows = advice
        .iter()
        .flat_map(|(text, style)| wrap(text, width, *style))
        .map(|row| Row::new(" ", PLAIN).join(row));
    let coach = Panel { title: "Coach", rows: rows.collect(), ..Panel::default() };
    let panels =
        if layout.sidebar.is_wide() { vec![coach, lesson.move_list()] } else { vec![coach] };
    layout.sidebar.render(&panels, canvas);
}

struct Lesson<'a> {
    game: &'a Game,
    knowledge: &'a Knowledge,
    step: usize,
    /// On the move at `step`.
    comment: Option<Comment>,
    turning: Turning,
}

impl Lesson<'_> {
    fn played(&self) -> Move {
        self.game.record().moves()[self.step - 1]
    }

    fn outcome_after(&self, step: usize) -> Option<Outcome> {
        self.knowledge.outcome(&self.game.record().positions()[step])
    }

    fn is_searching(&self, step: usize) -> bool {
        (step - 1..=step).any(|count| {
            !self.knowledge.has_searched(&self.game.record().positions()[count], Depth::Best)
        })
    }

    fn name_in_sentence(&self, player: Player) -> &str {
        if !self.game.seats.is_here(player) {
            "the computer"
        } else if self.game.is_you(player) {
            "you"
        } else {
            self.game.name(player)
        }
    }

    fn headline(&self) -> String {
        let played = self.played();
        let mover = played.mark().player();
        let owner = match self.name_in_sentence(mover) {
            _ if self.game.is_you(mover) => "your ".into(),
            name if name == played.mark().to_string() => String::new(),
            name => format!("{name}'s "),
        };
        let effect = match self.comment.as_ref().map(|comment| comment.values) {
            Some((had, left)) if left < had => format!("turned a {had} into a {left}"),
            _ if self.game.record().positions()[self.step]
                .outcome()
                .and_then(Outcome::winner)
                .is_some() =>
            {
                "won the game".into()
            }
            Some((Value::Win, _)) => "kept the win".into(),
            Some((Value::Draw, _)) => "held the draw".into(),
            Some((Value::Loss, _)) => "came in a lost position".into(),
            None if self.is_searching(self.step) => "is being worked out".into(),
            None => "could not be judged in time".into(),
        };
        let decisive =
            if self.turning == Turning::At(self.step) { ", deciding the game" } else { "" };
        format!(
            "Move {}: {owner}{played} {effect}{decisive}.",
            move_number(&self.game.record().positions()[self.step])
        )
    }

    fn advice(&self, roomy: bool) -> Vec<(String, Style)> {
        let mut advice = Vec::new();
        if let Some(Comment { reply, sequel, better, .. }) = &self.comment {
            advice.extend(
                reply.iter().map(|(reply, why)| (format!("Reply: {reply} {why}."), BAD.not_bold())),
            );
            advice.extend(sequel.clone().filter(|_| roomy).map(|sequel| (sequel, PLAIN)));
            advice.extend(
                better
                    .iter()
                    .map(|(better, why)| (format!("Better: {better} {why}."), GOOD.not_bold())),
            );
        }
        let place = if self.turning == Turning::NoMistakes { 0 } else { advice.len() };
        advice.splice(place..place, self.summary().map(|summary| (summary, PLAIN)));
        advice
    }

    fn summary(&self) -> Option<String> {
        Some(match (self.turning, self.game.position().outcome().and_then(Outcome::winner)) {
            (Turning::At(step), _) if step == self.step => return None,
            (Turning::At(step), _) => {
                format!(
                    "Move {} decided the game.",
                    move_number(&self.game.record().positions()[step])
                )
            }
            (Turning::NoMistakes, None) => "Nobody made a mistake.".into(),
            (Turning::NoMistakes, Some(winner)) => {
                format!(
                    "Nobody made a mistake: {} could force a win from the start.",
                    self.name_in_sentence(winner)
                )
            }
            (Turning::Unproved(before), _) if self.is_searching(before + 1) => {
                "Looking for the deciding move...".into()
            }
            (Turning::Unproved(before), _) => {
                format!(
                    "No mistake after move {}; earlier moves are unproved.",
                    move_number(&self.game.record().positions()[before + 1])
                )
            }
        })
    }

    fn notes(&self, grid: &Grid) -> Vec<Note> {
        let Some(Comment { reply, better, .. }) = &self.comment else {
            return Vec::new();
        };
        let note = |advised: &Option<(Move, String)>, word: &str, sign: &str, style| {
            let (advised, _) = advised.as_ref()?;
            let text = grid.fitting([
                format!("{word} {}", advised.mark()),
                format!("{}{sign}", advised.mark()),
            ]);
            Some(Note { square: advised.square(), text, style })
        };
        [note(better, "better", "!", GOOD), note(reply, "reply", "←", BAD)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn move_list(&self) -> Panel {
        let row = |(step, played): (usize, &Move)| {
            // No move can improve on best play, so any change of outcome is the mover's loss.
            let outcomes = self.outcome_after(step - 1).zip(self.outcome_after(step));
            let is_mistake = outcomes.is_some_and(|(before, after)| before != after);
            let (outlook, style) = self.outlook(step);
            Row::new(if step == self.step { "▸" } else { " " }, STRONG)
                .then(format!("{:>2}. ", move_number(&self.game.record().positions()[step])), FAINT)
                .then(
                    format!("{played:MOVE_WIDTH$}"),
                    theme::player(played.mark().player()).not_bold(),
                )
                .then(if is_mistake { "?? " } else { "   " }, BAD)
                .then(outlook, style)
                .on_click(Action::Choose(step))
        };
        let rows: Vec<Row> = (1..).zip(self.game.record().moves()).map(row).collect();
        Panel {
            title: "Who wins after each move",
            focus: self.step.min(rows.len() - 1),
            rows,
            ..Panel::default()
        }
    }

    /// How the game ends after `step` moves, with best play from there.
    fn outlook(&self, step: usize) -> (&str, Style) {
        let name = |winner: Player| (self.game.name(winner), theme::player(winner).not_bold());
        match self.outcome_after(step) {
            Some(outcome) => outcome.winner().map_or(("draw", PLAIN), name),
            None => ("unknown", FAINT),
        }
    }
}
