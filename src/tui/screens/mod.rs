//! Lists the screens, which are the states of the state machine.
//!
//! Each has a file with its state, its keys and its drawing. [`super::transition`] has the ways
//! between them.

mod analysis;
mod component;
mod copied;
mod game;
mod help;
mod learn;
mod lobby;
mod menu;
mod names;
mod past;
mod progress;
mod puzzle;
mod result;
mod review;
mod set_result;

pub use analysis::AnalysisScreen;
pub use component::{Component, RenderContext};
pub use copied::CopiedScreen;
pub use game::GameScreen;
pub use help::HelpScreen;
pub use learn::LearnScreen;
pub use lobby::{LobbyScreen, WaitingScreen};
pub use menu::MenuScreen;
pub use names::NamesScreen;
pub use past::PastGamesScreen;
pub use progress::ProgressScreen;
pub use puzzle::PuzzleScreen;
pub use result::{ResultScreen, replay_remark};
pub use review::ReviewScreen;
pub use set_result::SetResultScreen;

/// One state of the app. The first three are the main loop of play, and the others open over them.
pub enum Screen {
    Menu(MenuScreen),
    Game(GameScreen),
    Result(ResultScreen),
    Analysis(AnalysisScreen),
    Copied(CopiedScreen),
    SetResult(SetResultScreen),
    Help(HelpScreen),
    Learn(LearnScreen),
    Lobby(LobbyScreen),
    Names(NamesScreen),
    PastGames(PastGamesScreen),
    Progress(ProgressScreen),
    Puzzle(PuzzleScreen),
    Review(ReviewScreen),
    Waiting(WaitingScreen),
}

impl Screen {
    /// Returns the screen's own keys and drawing.
    pub fn component(&self) -> &dyn Component {
        match self {
            Self::Menu(screen) => screen,
            Self::Game(screen) => screen,
            Self::Result(screen) => screen,
            Self::Analysis(screen) => screen,
            Self::Copied(screen) => screen,
            Self::SetResult(screen) => screen,
            Self::Help(screen) => screen,
            Self::Learn(screen) => screen,
            Self::Lobby(screen) => screen,
            Self::Names(screen) => screen,
            Self::PastGames(screen) => screen,
            Self::Progress(screen) => screen,
            Self::Puzzle(screen) => screen,
            Self::Review(screen) => screen,
            Self::Waiting(screen) => screen,
        }
    }

    pub fn component_mut(&mut self) -> &mut dyn Component {
        match self {
            Self::Menu(screen) => screen,
            Self::Game(screen) => screen,
            Self::Result(screen) => screen,
            Self::Analysis(screen) => screen,
            Self::Copied(screen) => screen,
            Self::SetResult(screen) => screen,
            Self::Help(screen) => screen,
            Self::Learn(screen) => screen,
            Self::Lobby(screen) => screen,
            Self::Names(screen) => screen,
            Self::PastGames(screen) => screen,
            Self::Progress(screen) => screen,
            Self::Puzzle(screen) => screen,
            Self::Review(screen) => screen,
            Self::Waiting(screen) => screen,
        }
    }
}
