//! Shows the menu. Its choices are its own: they do not follow the game that was last on screen.

use chrono::NaiveDate;
use crossterm::event::KeyCode::Char;
use numtac::{Imported, Level, Mode, Player, Record};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::game::{Game, GameKind, Seats, Setup, move_number};
use crate::modes;
use crate::net::Invitation;
use crate::puzzle::{COURSE, Dailies, FIVE, PuzzleRequest};
use crate::save::{Setting, Settings};
use crate::tui::action::{Action, Direction, cycle, next_mode};
use crate::tui::click_map::ClickMap;
use crate::tui::keys::{ARROWS, Binding, CONFIRM, CUES, HELP, MODE, QUIT, bind};
use crate::tui::layout::{PAGE_WIDTH, centred, middle_rows};
use crate::tui::screens::Screen;
use crate::tui::screens::component::{Component, HelpPage, RenderContext};
use crate::tui::screens::game::GameScreen;
use crate::tui::screens::learn::LearnScreen;
use crate::tui::screens::lobby::LobbyScreen;
use crate::tui::screens::names::NamesScreen;
use crate::tui::screens::past::PastGamesScreen;
use crate::tui::screens::progress::ProgressScreen;
use crate::tui::screens::review::ReviewScreen;
use crate::tui::shared::SharedState;
use crate::tui::theme::{self, FAINT, GOOD, PLAIN, SELECTED};
use crate::tui::transition::Transition;
use crate::tui::widgets::{ClickableLine, Header, KeyBar, Label, StatusLine};
use crate::tui::{sentences, text, words};

const SIDE: Binding = bind(&[(Char('s'), Action::SwapSides)], "s", "swap", "play the other side");

const LOGO: &str = include_str!("../../../assets/logo.txt");
const ASCII_LOGO: &str = include_str!("../../../assets/logo-ascii.txt");
/// The columns of either logo that spell "num".
const LOGO_SPLIT: usize = 26;
const ROW_WIDTH: u16 = 48;
/// The rows of the mode switch and of the summary under it.
const MODE_ROWS: u16 = 2;
const STATUS_ROWS: u16 = 2;
/// The most rows that the menu takes. A shorter window gets the small logo.
const PAGE_HEIGHT: u16 = 24;

/// A row of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Learn,
    Resume,
    TwoPlayers,
    Computer,
    Puzzles,
    Run,
    Daily,
    Progress,
    PastGames,
    AnotherMachine,
    Cues,
}

impl MenuItem {
    pub const ALL: [Self; 11] = [
        Self::Learn,
        Self::Resume,
        Self::TwoPlayers,
        Self::Computer,
        Self::Puzzles,
        Self::Run,
        Self::Daily,
        Self::Progress,
        Self::PastGames,
        Self::AnotherMachine,
        Self::Cues,
    ];
}

/// The menu screen.
pub struct MenuScreen {
    pub focus: MenuItem,
    /// Which of the controller's unfinished games Resume shows.
    resume_place: usize,
}

impl MenuScreen {
    pub fn new(shared: &SharedState) -> Self {
        let focus = if !shared.controller.unfinished_games().is_empty() {
            MenuItem::Resume
        } else if shared.settings().against_computer {
            MenuItem::Computer
        } else {
            MenuItem::TwoPlayers
        };
        Self { focus, resume_place: 0 }
    }

    pub fn items(&self, shared: &SharedState) -> Vec<MenuItem> {
        let can_resume = self.game_to_resume(shared).is_some();
        MenuItem::ALL.into_iter().filter(|&item| item != MenuItem::Resume || can_resume).collect()
    }

    pub fn game_to_resume<'a>(&self, shared: &'a SharedState) -> Option<&'a Game> {
        shared.controller.unfinished_games().get(self.resume_place).copied()
    }

    /// Changes what the row in focus offers, or else the mode.
    fn change(&mut self, direction: Direction, shared: &mut SharedState) {
        let steps = direction.sign();
        let Settings { mode, level, .. } = *shared.settings();
        let places: Vec<usize> = (0..shared.controller.unfinished_games().len()).collect();
        match self.focus {
            MenuItem::Computer => {
                shared.change_setting(Setting::Level(cycle(Level::ALL, level, steps)))
            }
            MenuItem::Cues => shared.toggle_cues(),
            MenuItem::Resume if places.len() > 1 => {
                self.resume_place = cycle(&places, self.resume_place, steps);
            }
            _ => self.choose_mode(cycle(Mode::ALL, mode, steps), shared),
        }
    }

    /// Switches the menu to `mode`. Resume follows, if that mode has a game.
    fn choose_mode(&mut self, mode: Mode, shared: &mut SharedState) {
        shared.change_setting(Setting::Mode(mode));
        let Some(kept) = shared.save_data().unfinished.in_mode(mode) else { return };
        let unfinished = shared.controller.unfinished_games();
        if let Some(place) = unfinished.iter().position(|game| game.id == kept.id) {
            self.resume_place = place;
        }
    }

    fn activate(&self, shared: &mut SharedState) -> Transition {
        let settings = shared.settings().clone();
        match self.focus {
            MenuItem::Resume => {
                shared.controller.resume(self.resume_place);
                Transition::Stay
            }
            MenuItem::TwoPlayers => Transition::NewGame(Seats::two_people(settings.names.as_ref())),
            MenuItem::Computer => Transition::NewGame(settings.against_the_computer()),
            MenuItem::Puzzles => Transition::puzzle(PuzzleRequest::rated(settings.mode)),
            MenuItem::Run => {
                Transition::puzzle(PuzzleRequest::NewRun { mode: settings.mode, seed: None })
            }
            MenuItem::Daily => Transition::puzzle(PuzzleRequest::daily(shared.today())),
            MenuItem::Progress => Transition::open(Screen::Progress(ProgressScreen::new(shared))),
            MenuItem::PastGames => {
                Transition::open(Screen::PastGames(PastGamesScreen::new(shared)))
            }
            MenuItem::AnotherMachine => Transition::open(Screen::Lobby(LobbyScreen::default())),
            MenuItem::Cues => {
                shared.toggle_cues();
                Transition::Stay
            }
            MenuItem::Learn => Transition::open(Screen::Learn(LearnScreen::default())),
        }
    }

    fn ask_for_names(&mut self, shared: &SharedState) -> Transition {
        self.focus = MenuItem::TwoPlayers;
        let Settings { mode, names, .. } = shared.settings();
        let seats = shared.controller.fair_seats(*mode, &Seats::two_people(names.as_ref()));
        Transition::open(Screen::Names(NamesScreen::new(*mode, seats.names().as_ref())))
    }
}

impl Component for MenuScreen {
    fn keys(&self, _: &SharedState) -> Vec<Binding> {
        vec![
            bind(CONFIRM, "Enter", "start", "start"),
            if self.focus == MenuItem::Computer { SIDE } else { NamesScreen::OPEN },
            bind(ARROWS, "←↑↓→", "choose", "choose and change"),
            MODE,
            CUES,
            HELP,
            QUIT,
        ]
    }

    fn help(&self, shared: &SharedState) -> HelpPage {
        GameScreen::rules(shared.settings().mode)
    }

    /// Opens a pasted game: in the review if it is finished, and otherwise as practice, against the
    /// computer if that row is in focus.
    fn paste(&mut self, text: &str, shared: &mut SharedState) -> Transition {
        if text.parse::<Invitation>().is_ok() {
            return Transition::open(Screen::Lobby(LobbyScreen::with_command(text)));
        }
        let record = match pasted_record(text) {
            Ok(record) => record,
            Err(reason) => return Transition::refuse(sentences::cannot_open(reason)),
        };
        let seats = match record.position().turn() {
            None => {
                let game = Game::anonymous(record);
                return Transition::open(Screen::Review(ReviewScreen::reopened(game)));
            }
            Some(turn) if self.focus == MenuItem::Computer => {
                Seats::against(shared.settings().level, turn)
            }
            Some(_) => Seats::two_people(None),
        };
        let seed = shared.controller.seeds.next_game;
        shared.controller.start(Setup { record, seats, kind: GameKind::Practice, seed });
        Transition::Stay
    }

    fn update(&mut self, action: Action, shared: &mut SharedState) -> Transition {
        match action {
            Action::Go(direction) if direction.is_vertical() => {
                self.focus = cycle(&self.items(shared), self.focus, direction.sign());
            }
            Action::Go(direction) => self.change(direction, shared),
            Action::Change(row, direction) => {
                self.focus = self.items(shared)[row];
                self.change(direction, shared);
            }
            Action::Choose(row) => {
                self.focus = self.items(shared)[row];
                return self.activate(shared);
            }
            Action::Confirm => return self.activate(shared),
            Action::NextMode => self.choose_mode(next_mode(shared.settings().mode), shared),
            Action::SwitchMode(mode) => self.choose_mode(mode, shared),
            Action::SwapSides => {
                shared.change_setting(Setting::Side(shared.settings().side.other()))
            }
            Action::ToggleCues => shared.toggle_cues(),
            Action::Names => return self.ask_for_names(shared),
            _ => {}
        }
        Transition::Stay
    }

    fn render(&self, context: &RenderContext, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let page = centred(area, PAGE_WIDTH, PAGE_HEIGHT);
        let [above, key_bar] = Layout::vertical([Fill(1), Length(1)]).areas(page);
        let mode = context.shared.settings().mode;
        let logo = logo(if context.theme.ascii { ASCII_LOGO } else { LOGO }, page);
        let [logo_area, modes, list, status] = areas(above, logo.len() as u16);

        if !logo_area.is_empty() {
            Label::new(Text::from(logo).centered()).render(logo_area, buf);
        }
        let [tabs, summary_area, _] = Layout::vertical([Length(1), Max(1), Fill(1)]).areas(modes);
        Header::mode_tabs(mode).centred().render(tabs, buf, clicks);
        if !summary_area.is_empty() {
            let wordings = [words::summary(mode), words::goal(mode)];
            let summary = text::fitting(&wordings, summary_area.as_size());
            Label::centred(Line::styled(summary, FAINT)).render(summary_area, buf);
        }
        let items = self.items(context.shared);
        let above_the_focus = items.iter().take_while(|&&item| item != self.focus).count();
        let scrolled = (above_the_focus + 1).saturating_sub(list.height.into());
        for ((index, item), row) in items.into_iter().enumerate().skip(scrolled).zip(list.rows()) {
            let entry = entry(context.shared, self, index, item, ROW_WIDTH.min(page.width));
            entry.centred().with_cursor(item == self.focus).render(row, buf, clicks);
        }
        StatusLine::new(&description(context.shared, self), FAINT, context.shared)
            .render(status, buf);
        KeyBar(context.keys).render(key_bar, buf, clicks);
    }
}

fn pasted_record(text: &str) -> anyhow::Result<Record> {
    Ok(Imported::read(text.as_bytes(), None)?.into_record()?)
}

/// Divides `area` between the logo, the mode switch, the items and the status.
fn areas(area: Rect, logo_height: u16) -> [Rect; 4] {
    let room = area.height - STATUS_ROWS;
    // There is room for every item, so that the menu stays put when one comes or goes.
    let all_items = MenuItem::ALL.len() as u16;
    // In a small window the logo gives way, then the summary, and then the list scrolls.
    let logo = if logo_height + MODE_ROWS + all_items <= room { logo_height } else { 0 };
    let modes = if MODE_ROWS + all_items <= room { MODE_ROWS } else { 1 };
    let mut heights = [logo, modes, all_items.min(room - modes)];
    // Each part gets a gap under it, from the last, as far as there is room.
    let spare = room.saturating_sub(heights.iter().sum());
    for height in heights.iter_mut().rev().take(spare.into()) {
        *height += 1;
    }
    let [logo, modes, items] = heights;
    let whole = middle_rows(area, logo + modes + items + STATUS_ROWS);
    Layout::vertical([logo, modes, items, STATUS_ROWS]).areas(whole)
}

/// Returns `art` in the two players' colours, or the plain name where that does not fit.
fn logo(art: &str, page: Rect) -> Vec<Line<'static>> {
    let two_tone = |num: String, tac: String| {
        Span::styled(num, theme::player(Player::One))
            + Span::styled(tac, theme::player(Player::Two))
    };
    let width = art.lines().map(|line| line.chars().count()).max().unwrap_or_default();
    if page.height < PAGE_HEIGHT || usize::from(page.width) < width {
        return vec![two_tone("n u m ".into(), "t a c".into())];
    }
    let large = art.lines().map(|line| {
        let cells: Vec<char> = format!("{line:width$}").chars().collect();
        two_tone(String::from_iter(&cells[..LOGO_SPLIT]), String::from_iter(&cells[LOGO_SPLIT..]))
    });
    large.collect()
}

/// Returns an item's row: the label on the left, and on the right what can be changed about it.
fn entry(
    shared: &SharedState,
    menu: &MenuScreen,
    index: usize,
    item: MenuItem,
    width: u16,
) -> ClickableLine {
    let has_focus = item == menu.focus;
    let (pointer, style) = if has_focus { ("▸", SELECTED) } else { (" ", PLAIN) };
    let label = format!(" {pointer} {} ", label(item));
    let room = usize::from(width - 1) - label.chars().count();
    let mut value = Span::styled(text::cut(&value(shared, menu, item, room), room), style);
    if item == MenuItem::Learn && shared.save_data().is_fresh() && !has_focus {
        value.style = GOOD;
    }
    let has_arrows = match item {
        MenuItem::Resume => shared.controller.unfinished_games().len() > 1,
        item => matches!(item, MenuItem::Computer | MenuItem::Cues),
    };
    let mut detail = ClickableLine::default();
    if has_arrows {
        detail.push_clickable(Span::styled("◂ ", style), Action::Change(index, Direction::Left));
    }
    let action = if item == MenuItem::TwoPlayers { Action::Names } else { Action::Choose(index) };
    detail.push_clickable(value, action);
    if has_arrows {
        detail.push_clickable(Span::styled(" ▸", style), Action::Change(index, Direction::Right));
    }
    let label = text::pad(&label, usize::from(width - 1 - detail.width()));
    let mut entry = ClickableLine::default();
    entry.push_clickable(Span::styled(label, style), Action::Choose(index));
    entry.append(detail);
    entry.push(Span::styled(" ", style));
    entry
}

/// Returns what stands on the right of an item's row, where there are `room` cells.
fn value(shared: &SharedState, menu: &MenuScreen, item: MenuItem, room: usize) -> String {
    let settings = shared.settings();
    let puzzles = shared.puzzles();
    match item {
        MenuItem::Resume => menu.game_to_resume(shared).map(stage).unwrap_or_default(),
        MenuItem::TwoPlayers => {
            let Some(names) = &settings.names else { return String::new() };
            let [first, second] =
                names.both().each_ref().map(|name| text::cut(name.as_str(), (room - 3) / 2));
            format!("{first} & {second}")
        }
        MenuItem::Learn if shared.save_data().is_fresh() => "new here? start with this".into(),
        MenuItem::Learn => format!("{} of {}", puzzles.lessons_finished(), COURSE.len()),
        MenuItem::Computer => settings.level.to_string(),
        MenuItem::Puzzles => format!("rating {}", puzzles.rating(settings.mode)),
        MenuItem::Run => puzzles
            .best_runs
            .get(&settings.mode)
            .map(|best| format!("best {best}"))
            .unwrap_or_default(),
        MenuItem::Daily => daily_state(&puzzles.dailies, shared.today()),
        MenuItem::Cues => if settings.shows_cues { "on" } else { "off" }.into(),
        MenuItem::Progress | MenuItem::PastGames | MenuItem::AnotherMachine => String::new(),
    }
}

fn label(item: MenuItem) -> &'static str {
    match item {
        MenuItem::Resume => "Resume",
        MenuItem::TwoPlayers => "Two players",
        MenuItem::Computer => "Play the computer",
        MenuItem::Puzzles => "Puzzles",
        MenuItem::Run => "Puzzle run",
        MenuItem::Daily => "Daily five",
        MenuItem::Progress => "Progress",
        MenuItem::PastGames => "Past games",
        MenuItem::AnotherMachine => "Another machine",
        MenuItem::Learn => "Learn",
        MenuItem::Cues => "Cues",
    }
}

fn daily_state(dailies: &Dailies, today: NaiveDate) -> String {
    let result = dailies.result_of(today);
    match (result.marks.len(), dailies.streak.on(today)) {
        (0, 0) => String::new(),
        (0, streak) => format!("streak {streak}"),
        (FIVE, streak) => format!("{}/{FIVE}, streak {streak}", result.solved()),
        (tried, _) => format!("{} to go", FIVE - tried),
    }
}

fn stage(game: &Game) -> String {
    let mode = modes::info(game.mode()).title;
    if game.is_scored() {
        format!("{mode}, move {}", move_number(&game.position()) + 1)
    } else {
        format!("{mode}, practice")
    }
}

fn description(shared: &SharedState, menu: &MenuScreen) -> String {
    let settings = shared.settings();
    match menu.focus {
        MenuItem::Resume => {
            let pairing = menu.game_to_resume(shared).map(|game| words::pairing(&game.seats));
            sentences::about_resume(pairing.unwrap_or_default())
        }
        MenuItem::TwoPlayers if settings.names.is_some() => sentences::ABOUT_A_SERIES.into(),
        MenuItem::TwoPlayers if shared.save_data().is_fresh() => {
            sentences::ABOUT_A_FIRST_GAME.into()
        }
        MenuItem::TwoPlayers => sentences::ABOUT_TWO_PLAYERS.into(),
        MenuItem::Computer => {
            format!("You are {}. {}", words::side(settings.mode, settings.side), strength(settings))
        }
        MenuItem::Puzzles => sentences::ABOUT_PUZZLES.into(),
        MenuItem::Run => sentences::ABOUT_A_RUN.into(),
        MenuItem::Daily => sentences::ABOUT_THE_FIVE.into(),
        MenuItem::Progress => sentences::ABOUT_PROGRESS.into(),
        MenuItem::PastGames => sentences::ABOUT_PAST_GAMES.into(),
        MenuItem::AnotherMachine => sentences::ABOUT_ANOTHER_MACHINE.into(),
        MenuItem::Learn => sentences::ABOUT_LEARN.into(),
        MenuItem::Cues => sentences::ABOUT_CUES.into(),
    }
}

fn strength(settings: &Settings) -> &'static str {
    match (settings.level, modes::info(settings.mode).best_outcome.winner()) {
        (Level::Easy, _) => sentences::ABOUT_EASY,
        (Level::Medium, _) => sentences::ABOUT_MEDIUM,
        (Level::Hard, _) => sentences::ABOUT_HARD,
        (_, None) => sentences::PERFECT_DRAWS,
        (_, Some(winner)) if winner == settings.side => sentences::PERFECT_CAN_LOSE,
        (_, Some(_)) => sentences::PERFECT_WINS,
    }
}
