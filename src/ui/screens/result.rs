//! The result screen.

use numtac::{Board, Square};
use ratatui::style::Style;

use crate::app::{App, next_level, replay_remark};
use crate::coach::{Takeaway, Voice};
use crate::game::Game;
use crate::progress::Rung;
use crate::ui::canvas::Canvas;
use crate::ui::font::{Lettering, NARROW, SMALL};
use crate::ui::layout::Layout;
use crate::ui::row::Row;
use crate::ui::text;
use crate::ui::theme::{self, GOOD, STRONG};
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::panel::{Panel, Sidebar};
use crate::ui::widgets::{arithmetic, move_list, scoreboard, status};

/// From the largest to the smallest.
const LETTERINGS: [Lettering; 3] = [SMALL.times(3), SMALL.times(2), SMALL];
const ASCII_LETTERINGS: [Lettering; 3] = [SMALL.times(4), SMALL.times(2), NARROW];
/// What the banner's word leaves to the rest of the sidebar.
const OTHER_ROWS: u16 = 12;
const BUTTONS: usize = 2;

pub fn render(app: &App, layout: &Layout, canvas: &mut Canvas) {
    let game = app.shared.game();
    let sidebar = layout.sidebar;
    let mut board = BoardView::new(layout.grid, game.position(), game.last_move());
    board.win_style = theme::of_the_win(game);
    arithmetic::render(&board, None, layout, canvas);
    let mut banner = banner(game, sidebar);
    let has_new_tick = app.shared.controller.ledger.new_tick(game).is_some();
    if sidebar.boxed {
        let tick = if has_new_tick {
            sidebar.centre(Row::new("✓ New tick!", GOOD))
        } else {
            Row::default()
        };
        banner.rows.push(tick);
        banner.rows.extend(sidebar.buttons(&app.keys()[..BUTTONS]));
    }
    move_list::render_under(
        banner,
        scoreboard::panel(app, game, sidebar),
        game.record(),
        sidebar,
        canvas,
    );
    let wordings = explanations(app, !sidebar.boxed);
    let usual = (
        text::fitting(&wordings, layout.status.as_size()),
        if has_new_tick { GOOD } else { STRONG },
    );
    let (text, style) = status::trouble(app, layout.status).unwrap_or(usual);
    status::render(app, &text, style, layout.status, canvas);
}

/// Who, and what they do: `Bob` and `wins`. A draw has no who.
fn headline(game: &Game) -> (&str, &'static str) {
    match game.winner() {
        Some(winner) if game.name(winner) == "You" => ("You", "win"),
        Some(winner) => (game.name(winner), "wins"),
        None => ("", "Draw"),
    }
}

/// A solid block in the winner's colour, with the name over the word in large letters.
fn banner(game: &Game, sidebar: Sidebar) -> Panel {
    let (who, word) = headline(game);
    let style = game.winner().map_or(STRONG, theme::player);
    let word = word.to_uppercase();
    let fits = |lettering: &Lettering| {
        let size = lettering.size(&word);
        size.width + 2 <= sidebar.inner_width() && size.height + OTHER_ROWS <= sidebar.area.height
    };
    let letterings = if sidebar.ascii { ASCII_LETTERINGS } else { LETTERINGS };
    let lines = match letterings.into_iter().find(fits) {
        Some(lettering) => lettering.draw(&word, lettering.size(&word).height),
        None => vec![word],
    };
    let (style_of_word, width): (Style, _) =
        (if sidebar.boxed { style } else { style.reversed() }, sidebar.inner_width().into());
    let rows =
        lines.iter().map(|line| Row::new(text::centre(line, width), style_of_word)).collect();
    Panel::with_banner(who, style, rows)
}

/// From the fullest to the shortest. The lesson gets a line of its own where there is room.
fn explanations(app: &App, is_brief: bool) -> [String; 3] {
    let game = app.shared.game();
    let (who, word) = headline(game);
    let result = format!("{who} {word}{}.", reason(game)).trim_start().to_owned();
    let replay = app.shared.controller.remote().and_then(replay_remark);
    let opener =
        game.rematch().seats.names().map(|names| format!("{} opens next.", names.both()[0]));
    let offer = about_the_ladder(app);
    let is_urgent = replay.is_some() || offer.is_some();
    let onwards = replay.or(opener).or(offer).unwrap_or_default();
    let lesson = lesson(app, is_brief).unwrap_or_default();
    let most_needed = if is_urgent || lesson.is_empty() { &onwards } else { &lesson };
    [
        format!("{result} {onwards}\n{lesson}"),
        format!("{result} {onwards} {lesson}"),
        format!("{result} {most_needed}"),
    ]
}

/// A new tick, the next level, or that help has cost both.
fn about_the_ladder(app: &App) -> Option<String> {
    let game = app.shared.game();
    let ledger = &app.shared.controller.ledger;
    let offer = next_level(game).map(|level| format!("Ready for {level}? Press n."));
    if let Some(rung) = ledger.new_tick(game) {
        return Some(format!("✓ A new tick for {}! {}", rung.level, offer.unwrap_or_default()));
    }
    let rung = Rung::reached_by(game)?;
    let is_lost = game.had_help && !ledger.progress().results.ladder.contains(&rung);
    if is_lost { Some("With hint, analysis or undo, it earns no tick.".into()) } else { offer }
}

fn reason(game: &Game) -> String {
    let board = *game.position().board();
    let sums: Vec<String> = board.winning_lines().filter_map(|line| sum(&board, line)).collect();
    match game.resigned {
        Some(loser) => format!(": {} resigned", game.name(loser)),
        None if sums.is_empty() => String::new(),
        None => format!(": {}", sums.join(" and ")),
    }
}

fn lesson(app: &App, is_brief: bool) -> Option<String> {
    let game = app.shared.game();
    let takeaway = Takeaway::of(game, &app.shared.knowledge)?;
    let sentence = takeaway.sentence(game, &Voice::of(game).brief_if(is_brief));
    Some(match takeaway {
        Takeaway::Mistake(_) => format!("{sentence} Press a to see why."),
        Takeaway::ResignedTooSoon | Takeaway::Flawless { .. } => sentence,
    })
}

fn sum(board: &Board, line: &[Square]) -> Option<String> {
    let terms: Vec<String> =
        line.iter().filter_map(|&square| Some(board.get(square)?.to_string())).collect();
    Some(format!("{} = {}", terms.join(" + "), board.mode().target()?))
}
