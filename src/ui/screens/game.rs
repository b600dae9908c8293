//! The game screen.

use numtac::{Move, Player, Position};

use crate::app::{App, GameScreen, Picker};
use crate::coach::{Cue, Voice};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Grid, Layout};
use crate::ui::theme::{self, FAINT, IMAGINED, PLAIN};
use crate::ui::widgets::analysis::Values;
use crate::ui::widgets::board::{BoardView, Hover};
use crate::ui::widgets::panel::{Panel, Sidebar};
use crate::ui::widgets::picker::{Hand, WAITING_ONE};
use crate::ui::widgets::{arithmetic, move_list, scoreboard, status};
use crate::ui::words;

pub fn render(app: &App, play: &GameScreen, layout: &Layout, canvas: &mut Canvas) {
    let game = app.shared.game();
    let position = game.position();
    let knowledge = &app.shared.knowledge;
    let voice = Voice::of(game).brief_if(!layout.sidebar.boxed);
    let picked = play.picked(&app.shared);
    let values = picked.filter(|_| play.shows_analysis).map(|_| Values { position, knowledge });

    let mut board = BoardView::new(layout.grid, position, game.last_move());
    match picked {
        Some(_) => aim(&mut board, &play.picker),
        None => board.cursor = Some((play.picker.cursor, FAINT)),
    }
    if let Some((values, picked)) = values.zip(picked) {
        board.notes = values.notes(picked, &layout.grid);
    }
    if let Some(hint) = &play.hint {
        board.show(&Cue::before_the_move(&hint.facts, hint.best.mark().player(), &voice));
    }
    let shows_needs = app.shared.choices().shows_needs;
    // The analysis names the mover's wins itself, and leaves a lost square blank.
    if shows_needs && values.is_none() {
        board.note_wins();
    }
    let next = if shows_needs && picked.is_some() { play.picker.aimed(&position) } else { None };
    arithmetic::render(&board, next, layout, canvas);

    let mover = position.turn().unwrap_or(Player::One);
    let names = [game.name(mover), game.name(mover.other())];
    let hand = Hand { position, names, picker: picked.map(|_| &play.picker) };
    let sidebar = layout.sidebar;
    let score = scoreboard::panel(app, game, sidebar);
    let top = if game.is_over() { unconfirmed(sidebar) } else { hand.panel(sidebar) };
    move_list::render_under(top, score, game.record(), sidebar, canvas);
    let (prompt, style) = status::trouble(app, layout.status)
        .unwrap_or((prompt(app, play, values, &layout.grid, &voice), PLAIN));
    status::render(app, &prompt, style, layout.status, canvas);
}

/// In the picker's place, until the host has confirmed the end.
fn unconfirmed(sidebar: Sidebar) -> Panel {
    let rows = sidebar.paragraph("The host has the last word.", PLAIN);
    Panel::with_banner("Waiting", IMAGINED, rows)
}

/// Puts the cursor on the board in the mover's colour, with the picked piece over it.
pub fn aim(board: &mut BoardView, picker: &Picker) {
    let Some(mark) = picker.picked(&board.position) else { return };
    let hover = Hover::of(Move::new(picker.cursor, mark));
    board.cursor = Some((picker.cursor, theme::player(mark.player())));
    board.hover =
        Some(if picker.awaits_digit { Hover { text: WAITING_ONE.into(), ..hover } } else { hover });
}

/// What to say while a 1 waits for its second digit.
pub fn digit_prompt(picker: &Picker, position: &Position) -> Option<&'static str> {
    let holds_one = picker.picked(position)?.number() == Some(1);
    picker.awaits_digit.then_some(if holds_one {
        "Type a second digit, or Enter for 1. Backspace cancels."
    } else {
        "Type the second digit. Backspace cancels."
    })
}

fn prompt(
    app: &App,
    play: &GameScreen,
    values: Option<Values>,
    grid: &Grid,
    voice: &Voice,
) -> String {
    let game = app.shared.game();
    let Some(picked) = play.picked(&app.shared) else {
        return match game.seats.opposite().name() {
            Some(other) => format!("Waiting for {other} to move."),
            None => {
                format!("{} is thinking...", words::subject(game, game.seats.own_side().other()))
            }
        };
    };
    let task = match game.mode().target() {
        Some(_) => format!("place an {} number", words::marks(game.mode(), picked.player())),
        None => "mark a square".into(),
    };
    if let Some(prompt) = digit_prompt(&play.picker, &game.position()) {
        return prompt.into();
    }
    match (&play.hint, values, game.last_move()) {
        (Some(hint), ..) => hint.hint(voice),
        _ if play.wants_hint => "Looking for a best move...".into(),
        (_, Some(values), _) => values.status(Move::new(play.picker.cursor, picked), grid, voice),
        (.., Some(reply)) if game.is_you(picked.player()) => {
            format!(
                "{} played {}. Your turn: {task}.",
                words::subject(game, reply.mark().player()),
                voice.play(reply)
            )
        }
        _ if game.is_you(picked.player()) => {
            format!("Your turn: {task}. {}", words::goal(game.mode()))
        }
        _ => format!("{}: {task}. {}", game.name(picked.player()), words::goal(game.mode())),
    }
}
