//! Stands in for the terminal and the clock.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use numtac::{Level, Move, Position, Solver};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use crate::app::{App, Effect, Game, Screen};
use crate::coach::{Answer, Question, is_small};
use crate::terminal::input;
use crate::ui::{self, Theme};

/// 5 at 1,1; 2 at 1,0; 1 at 0,2; then the cursor on 1,2, where 8 wins.
pub const BEFORE_THE_WIN: &str = "Enter 5 Left 2 Up Right Right 1 Down";
const BETWEEN_KEYS: Duration = Duration::from_millis(50);

pub struct Driver {
    pub app: App,
    pub theme: Theme,
    pub window: Rect,
    pub clock: Instant,
    pub effect: Option<Effect>,
    /// Whether the app's questions are answered after each key.
    pub thinks: bool,
    /// Whether that includes questions that take seconds: proofs early in a 4×4 game.
    pub thinks_long: bool,
}

impl Driver {
    pub fn new() -> Self {
        let clock = Instant::now();
        let theme = Theme { colour: true, ascii: false };
        Self {
            app: App::new(0, clock),
            theme,
            window: Rect::new(0, 0, 80, 24),
            clock,
            effect: None,
            thinks: true,
            thinks_long: true,
        }
    }

    pub fn after(keys: &str) -> Self {
        let mut driver = Self::new();
        driver.press(keys);
        driver
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.window = Rect::new(0, 0, width, height);
        self
    }

    pub fn send(&mut self, event: &Event) -> &mut Self {
        self.clock += BETWEEN_KEYS;
        let action = input::action_for(event, &self.app, self.theme, self.window);
        self.effect = action.and_then(|action| self.app.update(action, self.clock));
        while self.thinks
            && self.app.question().is_some_and(|question| self.thinks_long || is_quick(question))
        {
            let answers = self.answers();
            self.deliver(answers);
        }
        self
    }

    pub fn answers(&self) -> Vec<Answer> {
        let answers = Mutex::new(Vec::new());
        self.app
            .question()
            .unwrap()
            .answer(&Solver::new(), |answer| answers.lock().unwrap().push(answer));
        answers.into_inner().unwrap()
    }

    pub fn deliver(&mut self, answers: Vec<Answer>) -> &mut Self {
        answers.into_iter().for_each(|answer| self.app.receive(answer, self.clock));
        self
    }

    /// Moves the cursor and picks the mark.
    pub fn play(&mut self, next: Move) -> &mut Self {
        let (down, right) = ("j ".repeat(next.square().row()), "l ".repeat(next.square().col()));
        self.press(&format!("h h h k k k {down} {right}"));
        while let Screen::Game(play) = &self.app.screen
            && play.picked() != Some(next.mark())
        {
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
        let mut buf = Buffer::empty(self.window);
        ui::draw(&self.app, self.theme, &mut buf);
        buf
    }

    pub fn screen(&self) -> String {
        let buf = self.buffer();
        let lines = buf.content.chunks(buf.area.width.max(1).into());
        lines
            .map(|cells| {
                cells.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned() + "\n"
            })
            .collect()
    }

    #[track_caller]
    pub fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let found = screen
            .lines()
            .zip(0..)
            .find_map(|(line, row)| Some((line[..line.find(text)?].chars().count() as u16, row)));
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

    pub fn game(&self) -> Option<&Game> {
        match &self.app.screen {
            Screen::Menu(_) => None,
            Screen::Game(play) => Some(&play.game),
            Screen::Result(finished) => Some(&finished.game),
            Screen::Review(review) => Some(&review.finished.game),
        }
    }

    pub fn position(&self) -> Option<Position> {
        self.game().map(Game::position)
    }

    pub fn marks(&self) -> usize {
        self.position().map_or(0, |position| position.board().marks().count())
    }
}

fn is_quick(question: Question) -> bool {
    match question {
        Question::Reply { level, position, .. } => level != Level::Perfect || is_small(&position),
        Question::Analyse { position, .. } => is_small(&position),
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
