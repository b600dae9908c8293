//! Draws the scoreboard.

use numtac::Player;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Row, Table, Widget};

use super::sidebar_block::SidebarBlock;
use crate::controller::Controller;
use crate::save::Tally;
use crate::tui::font::{Lettering, NARROW, SMALL};
use crate::tui::layout::Sidebar;
use crate::tui::text;
use crate::tui::theme::{self, FAINT};

/// The height of a sidebar from which the figures are drawn large.
const LARGE_FROM_HEIGHT: u16 = 30;
const DRAWS_WIDTH: u16 = 7;

/// The scoreboard widget: the two players' series, or else their games since launch.
pub struct Scoreboard<'a> {
    title: &'static str,
    players: [Score<'a>; 2],
    draws: Score<'a>,
    /// The saved score, for the bottom edge. A series has none, since that is what it shows.
    all_time: Option<Tally>,
    sidebar: Sidebar,
}

/// One figure of the scoreboard, with its heading.
struct Score<'a> {
    name: &'a str,
    count: u32,
    style: Style,
}

impl Widget for Scoreboard<'_> {
    /// Renders the scoreboard whole, or not at all.
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.height < self.height() {
            return;
        }
        let block = self.block();
        let table = if self.sidebar.boxed { self.side_by_side() } else { self.stacked() };
        table.column_spacing(0).render(block.inner(area), buf);
        block.render(area, buf);
    }
}

impl<'a> Scoreboard<'a> {
    /// Creates the scoreboard of the controller's game, or returns `None` if that is not scored.
    pub fn new(controller: &'a Controller, sidebar: Sidebar) -> Option<Self> {
        let game = Some(controller.game()).filter(|game| game.is_scored())?;
        let is_series = game.seats.names().is_some();
        let all_time = controller.standing();
        let tally =
            if is_series { all_time } else { controller.saved.since_launch().standing(game) };
        let score = |player: Player, count| Score {
            name: game.name(player),
            count,
            style: theme::player(player),
        };
        let own = game.seats.own_side();
        let mut players = [score(own, tally.wins), score(own.other(), tally.losses)];
        if is_series {
            // Sides swap with every game, but each name keeps its place.
            players.sort_by_key(|score| score.name);
        }
        Some(Self {
            title: if is_series { "Series" } else { "Score" },
            players,
            draws: Score { name: "draws", count: tally.draws, style: FAINT },
            all_time: (controller.saved.is_saved() && !is_series).then_some(all_time),
            sidebar,
        })
    }

    /// Returns the rows that the scoreboard needs, with its box.
    pub fn height(&self) -> u16 {
        let content = if self.sidebar.boxed {
            1 + self.figure_height()
        } else {
            3 + u16::from(self.draws.count > 0)
        };
        self.block().edges() + content
    }

    fn block(&self) -> SidebarBlock {
        let block = SidebarBlock::titled(self.title, self.sidebar);
        let Some(Tally { wins, losses, draws }) = self.all_time else { return block };
        let full = format!(" all time {wins} : {losses}, {draws} drawn ");
        if draws > 0 && full.len() <= self.sidebar.inner_width().into() {
            return block.footer(full);
        }
        block.footer(format!(" all time {wins} : {losses} "))
    }

    /// Returns the table for a boxed sidebar: the names in a row, each over its figure.
    fn side_by_side(&self) -> Table<'static> {
        let [left, right] = &self.players;
        let width = self.column_width();
        let height = self.figure_height();
        let [left_name, right_name] = text::cut_apart([left.name, right.name], width.into());
        let columns = [
            left.column(&left_name, self.lettering(), width, height),
            self.draws.column(self.draws.name, None, DRAWS_WIDTH, height),
            right.column(&right_name, self.lettering(), width, height),
        ];
        let widths = Constraint::from_lengths([width, DRAWS_WIDTH, width]);
        Table::new([Row::new(columns).height(1 + height)], widths)
    }

    /// Returns the table for a narrow sidebar: a gap, and then a row for each figure.
    fn stacked(&self) -> Table<'static> {
        let [first, second] = &self.players;
        let digits = first.count.max(second.count).max(self.draws.count).to_string().len();
        let name_width = usize::from(self.sidebar.inner_width()).saturating_sub(digits + 3);
        let [first_name, second_name] = text::cut_apart([first.name, second.name], name_width);
        let row = |score: &Score, name: &str| {
            let cells = [format!(" {name}"), format!(" {:>digits$}", score.count)];
            Row::new(cells).style(score.style.not_bold())
        };
        let mut rows = vec![row(first, &first_name).top_margin(1), row(second, &second_name)];
        if self.draws.count > 0 {
            rows.push(row(&self.draws, self.draws.name));
        }
        Table::new(rows, [1 + name_width as u16, 1 + digits as u16])
    }

    fn column_width(&self) -> u16 {
        (self.sidebar.inner_width() - DRAWS_WIDTH) / 2
    }

    /// Returns the font for the players' figures, or `None` if there is only room for plain text.
    fn lettering(&self) -> Option<Lettering> {
        let lettering = if self.sidebar.ascii { NARROW } else { SMALL };
        let fits =
            |score: &Score| lettering.size(&score.count.to_string()).width <= self.column_width();
        let is_tall = self.sidebar.area.height >= LARGE_FROM_HEIGHT;
        (is_tall && self.players.iter().all(fits)).then_some(lettering)
    }

    fn figure_height(&self) -> u16 {
        self.lettering().map_or(1, |lettering| lettering.size("0").height)
    }
}

impl Score<'_> {
    /// Returns `heading` over the figure, which is `height` lines tall.
    fn column(
        &self,
        heading: &str,
        lettering: Option<Lettering>,
        width: u16,
        height: u16,
    ) -> Text<'static> {
        let count = self.count.to_string();
        let figure = match lettering {
            Some(lettering) => lettering.draw(&count, height),
            None => text::on_middle_line(&count, height),
        };
        let centred = |line: &str, style| Line::styled(text::centre(line, width.into()), style);
        let mut column = Text::from(centred(heading, self.style.not_bold()));
        column.extend(figure.iter().map(|line| centred(line, self.style)));
        column
    }
}
