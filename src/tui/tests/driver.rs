//! Runs the event loop's own step, and stands in for the terminal, the threads and the clock.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use chrono::NaiveDate;
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use numtac::{Mode, Move, Position, Record, is_small};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::coach::{MoveDescriber, PuzzleJudge};
use crate::controller::{Controller, SearchRequest, Seeds, Timestamp};
use crate::game::{Game, GameKind, Seats, Setup};
use crate::save::{SaveChange, SaveData};
use crate::tui::app::{App, Effect, StartScreen};
use crate::tui::click_map::ClickMap;
use crate::tui::event::AppEvent;
use ratatui::widgets::StatefulWidget;

use crate::tui::screens::{PuzzleScreen, Screen};
use crate::tui::theme::Theme;
use crate::tui::worker::{Job, Worker};

/// 5 at 1,1; 2 at 1,0; 1 at 0,2; then the cursor on 1,2, where 8 wins.
pub const BEFORE_THE_WIN: &str = "Enter 5 Left 2 Up Right Right 1 Down";
pub const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 11).unwrap();
const BETWEEN_KEYS: Duration = Duration::from_millis(50);

pub struct Driver {
    pub app: App,
    worker: Worker,
    /// The jobs that have been started and have not run yet.
    jobs: Receiver<Job>,
    /// What the saver would have been given.
    pub changes: Vec<SaveChange>,
    pub clock: Instant,
    pub date: NaiveDate,
    /// Tells this launch's games from those of others.
    launch: u64,
    pub effect: Option<Effect>,
    /// Whether the jobs are run after each key.
    pub thinks: bool,
    /// Whether that includes the slow ones, early in a 4×4 game.
    pub thinks_long: bool,
}

impl Driver {
    pub fn new() -> Self {
        Self::launched(None, 0)
    }

    pub fn launched(saved: Option<SaveData>, launch: u64) -> Self {
        let clock = Instant::now();
        let (started, jobs) = mpsc::channel();
        let worker = Worker::new(move |job| started.send(job).map_err(std::io::Error::other));
        let theme = Theme { colour: true, ascii: false };
        let now = Timestamp { instant: clock, date: TODAY };
        let app = App::new(Controller::new(saved, Seeds::new(1, launch), now), theme);
        let mut driver = Self {
            app,
            worker,
            jobs,
            changes: Vec::new(),
            clock,
            date: TODAY,
            launch,
            effect: None,
            thinks: true,
            thinks_long: true,
        };
        driver.resize(80, 24);
        driver
    }

    pub fn after(keys: &str) -> Self {
        let mut driver = Self::new();
        driver.press(keys);
        driver
    }

    /// As a new launch would find things.
    pub fn relaunched(&self) -> Self {
        Self::launched(Some(self.app.shared.save_data().clone()), self.launch + 1)
    }

    /// As `numtac play` does.
    pub fn start(&mut self, position: &str, seats: Seats, kind: GameKind) -> &mut Self {
        let record = Record::new(position.parse().unwrap());
        self.open(StartScreen::Game(Setup { record, seats, kind, seed: 1 }))
    }

    pub fn open(&mut self, start_screen: StartScreen) -> &mut Self {
        self.app.open(start_screen);
        self.deliver(Vec::new())
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.app.window = Rect::new(0, 0, width, height);
        self
    }

    pub fn send(&mut self, event: &Event) -> &mut Self {
        self.clock += BETWEEN_KEYS;
        self.deliver(vec![AppEvent::Input(event.clone())])
    }

    /// The messages for `keys`, to be delivered with others in one batch.
    pub fn typed(&self, keys: &str) -> Vec<AppEvent> {
        keys.split_whitespace().map(|name| AppEvent::Input(Event::Key(key(name)))).collect()
    }

    /// Runs the waiting jobs, and returns what they report.
    pub fn answers(&self) -> Vec<AppEvent> {
        let answers = Mutex::new(Vec::new());

        for job in self.jobs.try_iter().filter(|job| self.thinks_long || is_quick(&job.request)) {
            job.run(|answer| answers.lock().unwrap().push(AppEvent::Search(answer.into())));
        }
        answers.into_inner().unwrap()
    }

    pub fn deliver(&mut self, batch: Vec<AppEvent>) -> &mut Self {
        self.start_search();
        let time = Timestamp { instant: self.clock, date: self.date };
        for event in batch {
            self.effect = self.app.update(event, time);
            self.start_search();
        }
        self.changes.extend(self.app.shared.controller.saved.take_changes());
        let answers = if self.thinks { self.answers() } else { Vec::new() };
        if answers.is_empty() { self } else { self.deliver(answers) }
    }

    fn start_search(&mut self) {
        self.worker.work_on(self.app.search_request()).unwrap();
    }

    /// Moves the cursor and picks the mark.
    pub fn play(&mut self, next: Move) -> &mut Self {
        let down = "j ".repeat(next.square().row());
        let right = "l ".repeat(next.square().col());
        self.press(&format!("h h h k k k {down} {right}"));
        while self.picked() != next.mark().to_string() {
            self.press("Tab");
        }
        self.press("Enter")
    }

    /// Keys by name, separated by spaces. `C-` is Ctrl and `M-` is Alt.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        keys.split_whitespace().fold(self, |driver, name| driver.send(&Event::Key(key(name))))
    }

    pub fn click_at(&mut self, column: u16, row: u16) -> &mut Self {
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.send(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let (column, row) = self.find(text);
        self.click_at(column, row)
    }

    pub fn buffer(&self) -> Buffer {
        self.app.frame().0
    }

    /// What a click does on each part of the screen.
    pub fn clicks(&self) -> ClickMap {
        let mut clicks = ClickMap::default();
        self.app.render(self.app.window, &mut Buffer::empty(self.app.window), &mut clicks);
        clicks
    }

    pub fn screen(&self) -> String {
        let buf = self.buffer();
        let lines = buf.content.chunks(buf.area.width.max(1).into());
        lines
            .map(|cells| {
                // A wide character covers the cell after it.
                let mut line = String::new();
                let mut covered = false;
                for cell in cells {
                    if !covered {
                        line += cell.symbol();
                    }
                    covered = cell.symbol().width() > 1;
                }
                line.trim_end().to_owned() + "\n"
            })
            .collect()
    }

    #[track_caller]
    pub fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let found = screen
            .lines()
            .zip(0..)
            .find_map(|(line, row)| Some((line[..line.find(text)?].width() as u16, row)));
        found.unwrap_or_else(|| panic!("no {text:?} on\n{screen}"))
    }

    #[track_caller]
    pub fn cell(&self, text: &str) -> Cell {
        self.buffer()[self.find(text)].clone()
    }

    /// Any run of spaces matches any other.
    pub fn has(&self, text: &str) -> bool {
        self.screen().split_whitespace().collect::<Vec<_>>().join(" ").contains(text)
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.has(text), "no {text:?} on\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn hides(&mut self, text: &str) -> &mut Self {
        assert!(!self.has(text), "{text:?} on\n{}", self.screen());
        self
    }

    /// The two figures of the scoreboard, left and right.
    #[track_caller]
    pub fn scores(&mut self, expected: [u32; 2]) -> &mut Self {
        let (column, row) = self.find(" draws ");
        let line: String = self
            .screen()
            .lines()
            .nth(usize::from(row) + 1)
            .unwrap()
            .chars()
            .skip(usize::from(column) - 10)
            .collect();
        let figures: Vec<u32> =
            line.split([' ', '│']).filter_map(|word| word.parse().ok()).collect();
        assert_eq!([figures[0], figures[2]], expected, "\n{}", self.screen());
        self
    }

    /// The mark that Enter would place.
    pub fn picked(&self) -> String {
        let input = match &self.app.screen {
            Screen::Game(game) => game.input,
            _ => self.puzzle_screen().input,
        };

        input.picked(&self.position().unwrap()).unwrap().to_string()
    }

    /// What is drawn inside a square of the 3×3 board at 80×24.
    pub fn square(&self, row: usize, col: usize) -> String {
        let screen = self.screen();
        let lines = screen.lines().skip(3 + 6 * row).take(5);
        let inside: Vec<String> =
            lines.map(|line| line.chars().skip(3 + 12 * col).take(11).collect()).collect();
        inside.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The sidebar's text at 80×24, read on from line to line.
    #[track_caller]
    pub fn says(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let side: Vec<String> =
            screen.lines().map(|line| line.chars().skip(46).collect()).collect();
        let side =
            side.join(" ").replace('│', " ").split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(side.contains(text), "no {text:?} beside the board on\n{screen}");
        self
    }

    pub fn game(&self) -> Option<&Game> {
        match &self.app.screen {
            Screen::Game(_) | Screen::Result(_) => Some(self.app.shared.game()),
            Screen::Review(review) => Some(&review.game),
            _ => None,
        }
    }

    pub fn position(&self) -> Option<Position> {
        match &self.app.screen {
            Screen::Puzzle(puzzle) => Some(puzzle.driver.judge.position()),
            _ => self.game().map(Game::position),
        }
    }

    fn puzzle_screen(&self) -> &PuzzleScreen {
        let Screen::Puzzle(puzzle) = &self.app.screen else {
            panic!("no puzzle on\n{}", self.screen())
        };
        puzzle
    }

    pub fn judge(&self) -> &PuzzleJudge {
        &self.puzzle_screen().driver.judge
    }

    pub fn marks(&self) -> usize {
        self.position().map_or(0, |position| position.board().marks().count())
    }
}

fn is_quick(request: &SearchRequest) -> bool {
    match *request {
        SearchRequest::Reply { level, position, .. } => {
            level != numtac::Level::Perfect || is_small(&position)
        }
        SearchRequest::Analyse(position) | SearchRequest::BestMove(position) => is_small(&position),
        SearchRequest::BotMove(..) => true,
    }
}

fn key(name: &str) -> KeyEvent {
    let code = match name.split_at_checked(2) {
        Some(("C-", rest)) => return KeyEvent::new(key(rest).code, KeyModifiers::CONTROL),
        Some(("M-", rest)) => return KeyEvent::new(key(rest).code, KeyModifiers::ALT),
        _ => match name {
            "Enter" => KeyCode::Enter,
            "Esc" => KeyCode::Esc,
            "Tab" => KeyCode::Tab,
            "BackTab" => KeyCode::BackTab,
            "Backspace" => KeyCode::Backspace,
            "Space" => KeyCode::Char(' '),
            "Left" => KeyCode::Left,
            "Right" => KeyCode::Right,
            "Up" => KeyCode::Up,
            "Down" => KeyCode::Down,
            _ => KeyCode::Char(name.parse().unwrap()),
        },
    };
    code.into()
}

/// Returns a 3×3 move as the sentences name it.
pub fn in_words(played: Move) -> String {
    MoveDescriber::new(Mode::Numerical).describe_move(played)
}
