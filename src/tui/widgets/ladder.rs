//! Draws the table of the computer's levels.

use numtac::{Level, Mode, Player};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Cell, Row, Table, Widget};

use crate::game::Opponent;
use crate::save::{Matchup, Results};
use crate::tui::theme::{FAINT, GOOD, PLAIN, SELECTED};

const HEADINGS: [&str; 6] = ["", "1st", "2nd", "won", "drawn", "lost"];
const WIDTHS: [u16; 6] = [7, 4, 4, 6, 6, 6];

/// A widget with a row for each opponent: the ticks for going first and second, and the score.
pub struct LadderTable<'a> {
    pub results: &'a Results,
    pub mode: Mode,
    /// The level that Enter would play.
    pub selected: Option<Level>,
}

impl Widget for LadderTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut opponents = Opponent::all();
        // People come after the levels.
        opponents.rotate_left(1);
        let rows = opponents.into_iter().map(|opponent| self.row(opponent));
        let header = Row::new(HEADINGS.map(|it| Line::from(it).right_aligned())).style(FAINT);
        Table::new(rows, WIDTHS).header(header).column_spacing(0).render(area, buf);
    }
}

impl LadderTable<'_> {
    fn row(&self, opponent: Opponent) -> Row<'static> {
        let is_selected = self.selected.map(Opponent::Computer) == Some(opponent);
        let name =
            Cell::new(opponent.to_string()).style(if is_selected { SELECTED } else { PLAIN });
        let scores = &self.results.scores.by_opponent;
        let tally = scores.get(&(self.mode, opponent)).copied().unwrap_or_default();
        let style = if tally.is_empty() { FAINT } else { PLAIN };
        let figure = |count: u32| Cell::new(Line::styled(count.to_string(), style).right_aligned());
        Row::new([
            name,
            self.tick(opponent, Player::One),
            self.tick(opponent, Player::Two),
            figure(tally.wins),
            figure(tally.draws),
            figure(tally.losses),
        ])
    }

    /// Returns a tick if that side has passed the level, a dot if it can, and else a blank.
    fn tick(&self, opponent: Opponent, side: Player) -> Cell<'static> {
        let Opponent::Computer(level) = opponent else { return Cell::new("") };
        let matchup = Matchup { mode: self.mode, side, level };
        match matchup.goal() {
            None => Cell::new(""),
            Some(_) if self.results.ladder.contains(&matchup) => Cell::new("  ✓").style(GOOD),
            Some(_) => Cell::new("  ·").style(FAINT),
        }
    }
}
