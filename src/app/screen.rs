//! What every screen has in common.

use super::keys::Binding;
use super::{
    Action, ChallengeScreen, Copied, FiveDone, GameScreen, Help, Lesson, Lobby, Menu, NameForm,
    PastGames, ProgressScreen, ResultScreen, Review, Shared, Topic, Waiting,
};
use crate::controller::{Question, Response};
use crate::progress::Request;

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
    FiveDone(FiveDone),
    Progress(ProgressScreen),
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

    fn to_copy(&self, _shared: &Shared) -> Option<Copied> {
        None
    }

    /// Whether letters are text here, and not commands.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether the mouse is left to the terminal, which then selects text with it.
    fn has_text_to_select(&self) -> bool {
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

/// Where an action leads. A game that starts or ends brings up its screen by itself.
pub enum Next {
    Stay,
    Menu,
    /// In place of this screen and of those below it.
    Show(Screen),
    /// Over this screen, until [`Next::Back`].
    Open(Screen),
    /// To the puzzle, after its lesson if that is new to the player.
    Puzzle(Request),
    Back,
    /// Leaves the action to the screen below.
    BackAnd(Action),
}
