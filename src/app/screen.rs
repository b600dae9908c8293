//! What every screen has in common.

use super::keys::Binding;
use super::{
    Action, ChallengeScreen, Copied, GameScreen, Help, Lesson, Lobby, Menu, NameForm, PastGames,
    ResultScreen, Review, Shared, Topic, Waiting,
};
use crate::controller::{Question, Response};
use crate::game::Game;
use crate::net::Plan;

/// Declares the screens once, for the enum and for reaching their [`Component`].
macro_rules! screens {
    ($($name:ident($state:ty),)*) => {
        pub enum Screen {
            $($name($state),)*
        }

        impl Screen {
            pub(super) fn component(&self) -> &dyn Component {
                match self { $(Self::$name(state) => state,)* }
            }

            pub(super) fn component_mut(&mut self) -> &mut dyn Component {
                match self { $(Self::$name(state) => state,)* }
            }
        }
    };
}

screens! {
    Menu(Menu),
    Game(GameScreen),
    Result(ResultScreen),
    Review(Review),
    Challenge(ChallengeScreen),
    Lesson(Lesson),
    PastGames(PastGames),
    Copied(Copied),
    Lobby(Lobby),
    Waiting(Waiting),
    Names(NameForm),
    Help(Help),
}

pub trait Component {
    /// From the most to the least useful: a narrow key bar shows the first few and the last two.
    fn keys(&self, shared: &Shared) -> Vec<Binding>;

    fn update(&mut self, action: Action, shared: &mut Shared) -> Next;

    fn help(&self, shared: &Shared) -> Help {
        Help::new(Topic::Keys, shared.choices().mode, self.keys(shared))
    }

    /// The game on show, for copying.
    fn game(&self) -> Option<Game> {
        None
    }

    /// Whether letters are text here, and not commands.
    fn takes_text(&self) -> bool {
        false
    }

    /// Pasted text above all must not play moves.
    fn paste(&mut self, _text: &str, shared: &mut Shared) -> Next {
        shared.refuse(
            "Pasting works on the menu, where it opens a record or a board. Esc leads there.",
        )
    }

    fn question(&self, _shared: &Shared) -> Option<Question> {
        None
    }

    fn on_response(&mut self, _response: Response, _shared: &mut Shared) -> Next {
        Next::Stay
    }
}

/// Where an action leads.
pub enum Next {
    Stay,
    Menu,
    /// A game that the player chose. Its seats are those of new games from now on.
    Start(Game),
    /// A game that the player only passes, on the way through the modes.
    Visit(Game),
    /// In place of this screen and of those below it.
    Show(Screen),
    /// Over this screen, until [`Next::Back`].
    Open(Screen),
    /// Hosts or joins, and waits for the other side.
    Connect(Plan),
    Back,
    /// Leaves the action to the screen below.
    BackAnd(Action),
}
