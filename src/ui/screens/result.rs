//! The result screen.

use numtac::{Board, Square};
use ratatui::style::Style;

use crate::app::{App, next_level, replay_remark};
use crate::game::Game;
use crate::ui::canvas::Canvas;
use crate::ui::font::{Lettering, NARROW, SMALL};
use crate::ui::layout::Layout;
use crate::ui::row::Row;
use crate::ui::text;
use crate::ui::theme::{self, STRONG};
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
    if sidebar.boxed {
        banner.rows.push(Row::default());
        banner.rows.extend(sidebar.buttons(&app.keys()[..BUTTONS]));
    }
    move_list::render_under(
        banner,
        scoreboard::panel(app, game, sidebar),
        game.record(),
        sidebar,
        canvas,
    );
    let (text, style) = status::trouble(app).unwrap_or((explanation(app), STRONG));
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
    Panel { title: who.into(), banner: Some(style), rows, ..Panel::default() }
}

fn explanation(app: &App) -> String {
    let game = app.shared.game();
    let board = *game.position().board();
    let (who, word) = headline(game);
    let sums: Vec<String> = board.winning_lines().filter_map(|line| sum(&board, line)).collect();
    let reason = if sums.is_empty() { String::new() } else { format!(": {}", sums.join(" and ")) };
    let reason = game.resigned.map_or(reason, |loser| format!(": {} resigned", game.name(loser)));
    let replay =
        app.shared.controller.remote().and_then(replay_remark).map(|news| format!(" {news}"));
    let opener =
        game.rematch().seats.names().map(|names| format!(" {} opens next.", names.both()[0]));
    let offer = next_level(game).map(|level| format!(" Ready for {level}? Press n."));
    format!("{who} {word}{reason}.{}", replay.or(opener).or(offer).unwrap_or_default())
        .trim_start()
        .into()
}

fn sum(board: &Board, line: &[Square]) -> Option<String> {
    let terms: Vec<String> =
        line.iter().filter_map(|&square| Some(board.get(square)?.to_string())).collect();
    Some(format!("{} = {}", terms.join(" + "), board.mode().target()?))
}
