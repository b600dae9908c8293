use chrono::NaiveDate;
use crossterm::event::KeyCode;
use numtac::{Mark, Mode, Square};

use crate::coach::Idea;

/// What the player asked for, whether by key or by mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    Digit(u8),
    Erase,
    NextNumber,
    PreviousNumber,
    /// A click on this number in the picker.
    Pick(Mark),
    Confirm,
    /// A click on this square.
    ChooseSquare(Square),
    /// A click on this row of a list.
    Choose(usize),
    /// A click on an arrow in this row.
    Change(usize, Direction),
    ChooseDay(NaiveDate),
    ChooseIdea(Idea),
    /// A click on the puzzle with this index in a list.
    ChoosePuzzle(usize),
    NextPart,
    PreviousPart,
    Type(char),
    NextField,
    Restart,
    Replay,
    NextMode,
    SwitchMode(Mode),
    Undo,
    Redo,
    ToggleCues,
    Hint,
    ToggleAnalysis,
    Review,
    ShowPunishment,
    ShowBetterLine,
    NextMistake,
    PreviousMistake,
    /// Shows one more move of best play.
    NextMove,
    /// Plays on to the end of the game, as practice.
    PlayOn,
    SkipPuzzle,
    HarderPuzzle,
    EasierPuzzle,
    /// Starts a game against the computer's next level.
    NextLevel,
    SwapSides,
    Names,
    Copy,
    Resign,
    NextAddress,
    Back,
    Help,
    Repaint,
    Suspend,
    Quit,
    /// A click on this key in the help, which presses it on the screen below.
    Press(KeyCode),
    /// A key that has no meaning on this screen.
    Unbound(KeyCode),
}

impl Action {
    pub fn places_a_mark(self) -> bool {
        matches!(self, Self::Digit(_) | Self::Confirm | Self::ChooseSquare(_))
    }
}

/// The direction of an arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// Returns -1 towards the top or the left, and 1 the other way.
    pub fn sign(self) -> isize {
        match self {
            Self::Left | Self::Up => -1,
            Self::Right | Self::Down => 1,
        }
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}

/// Returns the option `steps` places after `current`, wrapping round.
pub fn cycle<T: Copy + PartialEq>(options: &[T], current: T, steps: isize) -> T {
    let Some(index) = options.iter().position(|&option| option == current) else {
        return current;
    };
    options[(index as isize + steps).rem_euclid(options.len() as isize) as usize]
}

pub fn next_mode(mode: Mode) -> Mode {
    cycle(Mode::ALL, mode, 1)
}
