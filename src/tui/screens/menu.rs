//! The menu screen. Its choices are its own: they do not follow the game that was last on screen.

use chrono::NaiveDate;
use crossterm::event::KeyCode::Char;
use numtac::{Imported, Level, Mode, Player, Record};
use ratatui::layout::Rect;

use crate::game::{Game, GameKind, Seats, Setup, move_number};
use crate::modes;
use crate::net::Invitation;
use crate::puzzle::{COURSE, Dailies, FIVE, PuzzleRequest};
use crate::save::{Setting, Settings};
use crate::tui::action::{Action, Direction, cycle, next_mode};
use crate::tui::area::{centred, last_line};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{ARROWS, Binding, CONFIRM, HELP, MODE, QUIT, bind};
use crate::tui::layout::PAGE_WIDTH;
use crate::tui::row::Row;
use crate::tui::scene::Scene;
use crate::tui::screens::Screen;
use crate::tui::screens::component::{Component, HelpPage};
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
use crate::tui::widgets::{header, key_bar, status};
use crate::tui::{sentences, text, words};

const SIDE: Binding = bind(&[(Char('s'), Action::SwapSides)], "s", "swap", "play the other side");

const LOGO: &str = include_str!("../../../assets/logo.txt");
const ASCII_LOGO: &str = include_str!("../../../assets/logo-ascii.txt");
/// The columns of either logo that spell "num".
const LOGO_SPLIT: usize = 26;
const ROW_WIDTH: u16 = 48;
const STATUS_ROWS: u16 = 2;
const PAGE_HEIGHT: u16 = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Learn,
    Resume,
    TwoPlayers,
    Computer,
    Puzzles,
    Daily,
    Progress,
    PastGames,
    AnotherMachine,
}

impl MenuItem {
    pub const ALL: [Self; 9] = [
        Self::Learn,
        Self::Resume,
        Self::TwoPlayers,
        Self::Computer,
        Self::Puzzles,
        Self::Daily,
        Self::Progress,
        Self::PastGames,
        Self::AnotherMachine,
    ];
}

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

    /// Left and right change what the row offers, or else the mode.
    fn change(&mut self, direction: Direction, shared: &mut SharedState) {
        let steps = direction.sign();
        let Settings { mode, level, .. } = *shared.settings();
        let places: Vec<usize> = (0..shared.controller.unfinished_games().len()).collect();
        match self.focus {
            MenuItem::Computer => {
                shared.change_setting(Setting::Level(cycle(Level::ALL, level, steps)))
            }
            MenuItem::Resume if places.len() > 1 => {
                self.resume_place = cycle(&places, self.resume_place, steps);
            }
            _ => self.choose_mode(cycle(Mode::ALL, mode, steps), shared),
        }
    }

    /// Resume follows, if that mode has a game.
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
            MenuItem::Daily => Transition::puzzle(PuzzleRequest::Daily(shared.today())),
            MenuItem::Progress => Transition::open(Screen::Progress(ProgressScreen::new(shared))),
            MenuItem::PastGames => {
                Transition::open(Screen::PastGames(PastGamesScreen::new(shared)))
            }
            MenuItem::AnotherMachine => Transition::open(Screen::Lobby(LobbyScreen::default())),
            MenuItem::Learn => Transition::open(Screen::Learn(LearnScreen::new(shared))),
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
            HELP,
            QUIT,
        ]
    }

    fn help(&self, shared: &SharedState) -> HelpPage {
        GameScreen::rules(shared.settings().mode)
    }

    /// A finished game opens in the review. Any other is practice, against the computer from its row.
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
            Action::Names => return self.ask_for_names(shared),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        let page = centred(canvas.area(), PAGE_WIDTH, PAGE_HEIGHT);
        let settings = scene.shared.settings();
        let items = self.items(scene.shared).into_iter().enumerate();
        let mut entries: Vec<Row> = items
            .map(|(index, item)| entry(scene, self, index, item, ROW_WIDTH.min(page.width)))
            .collect();
        // Room for every item, so that the menu stays put when one comes or goes.
        entries.resize(MenuItem::ALL.len(), Row::default());
        let summaries = [words::summary(settings.mode), words::goal(settings.mode)];
        let summary = text::fitting(&summaries, last_line(page).as_size());
        let modes = vec![header::tabs(settings.mode), Row::new(summary, FAINT)];

        let room = usize::from(page.height - 1 - STATUS_ROWS);
        let logo = logo(if scene.theme.ascii { ASCII_LOGO } else { LOGO }, page);
        let mut parts = [logo, modes, entries];
        let height = |parts: &[Vec<Row>]| parts.iter().map(Vec::len).sum::<usize>();
        // In the smallest window the name gives way.
        if height(&parts) > room {
            parts[0].clear();
        }
        // A gap under each part, from the last, as far as there is room.
        let spare = room.saturating_sub(height(&parts));
        for part in parts.iter_mut().rev().take(spare) {
            part.push(Row::default());
        }
        let rows: Vec<Row> = parts.into_iter().flatten().collect();
        let body = centred(
            Rect { height: page.height - 1, ..page },
            page.width,
            rows.len() as u16 + STATUS_ROWS,
        );
        canvas.centre_rows(&rows, Rect { height: body.height - STATUS_ROWS, ..body });
        let below = Rect { y: body.bottom() - STATUS_ROWS, height: STATUS_ROWS, ..body };
        status::render(scene, &description(scene, self), FAINT, below, canvas);
        key_bar::render(scene, last_line(page), canvas);
    }
}

fn pasted_record(text: &str) -> anyhow::Result<Record> {
    Ok(Imported::read(text.as_bytes(), None)?.into_record()?)
}

/// `art` in the two players' colours, or the plain name where that does not fit.
fn logo(art: &str, page: Rect) -> Vec<Row> {
    let two_tone = |num: &str, tac: &str| {
        Row::new(num, theme::player(Player::One)).then(tac, theme::player(Player::Two))
    };
    let width = art.lines().map(|line| line.chars().count()).max().unwrap_or_default();
    if page.height < PAGE_HEIGHT || usize::from(page.width) < width {
        return vec![two_tone("n u m ", "t a c")];
    }
    let large = art.lines().map(|line| {
        let cells: Vec<char> = format!("{line:width$}").chars().collect();
        two_tone(&String::from_iter(&cells[..LOGO_SPLIT]), &String::from_iter(&cells[LOGO_SPLIT..]))
    });
    large.collect()
}

/// The label on the left, and on the right what can be changed about it.
fn entry(scene: &Scene, menu: &MenuScreen, index: usize, item: MenuItem, width: u16) -> Row {
    let progress = scene.shared.save_data();
    let settings = &progress.settings;
    let (pointer, style) = if item == menu.focus { ("▸", SELECTED) } else { (" ", PLAIN) };
    let label = format!(" {pointer} {} ", label(item));
    let room = usize::from(width - 1) - label.chars().count();
    let value = |text: &str| Row::new(text::cut(text, room), style).on_click(Action::Choose(index));
    let with_arrows = |text: &str| {
        let arrow = |sign: &str, direction| {
            Row::new(sign, style).on_click(Action::Change(index, direction))
        };
        arrow("◂ ", Direction::Left).join(value(text)).join(arrow(" ▸", Direction::Right))
    };
    let detail = match (item, &settings.names) {
        (MenuItem::Resume, _) => {
            let stage = menu.game_to_resume(scene.shared).map(stage).unwrap_or_default();
            let has_others = scene.shared.controller.unfinished_games().len() > 1;
            if has_others { with_arrows(&stage) } else { value(&stage) }
        }
        (MenuItem::TwoPlayers, Some(names)) => {
            let [first, second] =
                names.both().each_ref().map(|name| text::cut(name.as_str(), (room - 3) / 2));
            value(&format!("{first} & {second}")).on_click(Action::Names)
        }
        (MenuItem::Learn, _) if progress.is_fresh() => {
            let style = if item == menu.focus { style } else { GOOD };
            Row::new("new here? start with this", style).on_click(Action::Choose(index))
        }
        (MenuItem::Learn, _) => {
            let finished = progress.results.puzzles.lessons_finished();
            value(&format!("{finished} of {}", COURSE.len()))
        }
        (MenuItem::Computer, _) => with_arrows(&settings.level.to_string()),
        (MenuItem::Puzzles, _) => {
            value(&format!("rating {}", progress.results.puzzles.rating(settings.mode)))
        }
        (MenuItem::Daily, _) => {
            value(&daily_state(&progress.results.puzzles.dailies, scene.shared.today()))
        }
        (
            MenuItem::TwoPlayers
            | MenuItem::Progress
            | MenuItem::PastGames
            | MenuItem::AnotherMachine,
            _,
        ) => Row::default(),
    };
    let label = text::pad(&label, usize::from(width - 1 - detail.width()));
    Row::new(label, style)
        .on_click(Action::Choose(index))
        .join(detail)
        .then(" ", style)
        .selected_if(item == menu.focus)
}

fn label(item: MenuItem) -> &'static str {
    match item {
        MenuItem::Resume => "Resume",
        MenuItem::TwoPlayers => "Two players",
        MenuItem::Computer => "Play the computer",
        MenuItem::Puzzles => "Puzzles",
        MenuItem::Daily => "Daily five",
        MenuItem::Progress => "Progress",
        MenuItem::PastGames => "Past games",
        MenuItem::AnotherMachine => "Another machine",
        MenuItem::Learn => "Learn",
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

fn description(scene: &Scene, menu: &MenuScreen) -> String {
    let settings = scene.shared.settings();
    match menu.focus {
        MenuItem::Resume => {
            let pairing = menu.game_to_resume(scene.shared).map(|game| words::pairing(&game.seats));
            sentences::about_resume(pairing.unwrap_or_default())
        }
        MenuItem::TwoPlayers if settings.names.is_some() => sentences::ABOUT_A_SERIES.into(),
        MenuItem::TwoPlayers if scene.shared.save_data().is_fresh() => {
            sentences::ABOUT_A_FIRST_GAME.into()
        }
        MenuItem::TwoPlayers => sentences::ABOUT_TWO_PLAYERS.into(),
        MenuItem::Computer => {
            format!("You are {}. {}", words::side(settings.mode, settings.side), strength(settings))
        }
        MenuItem::Puzzles => sentences::ABOUT_PUZZLES.into(),
        MenuItem::Daily => sentences::ABOUT_THE_FIVE.into(),
        MenuItem::Progress => sentences::ABOUT_PROGRESS.into(),
        MenuItem::PastGames => sentences::ABOUT_PAST_GAMES.into(),
        MenuItem::AnotherMachine => sentences::ABOUT_ANOTHER_MACHINE.into(),
        MenuItem::Learn => sentences::ABOUT_LEARN.into(),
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
