//! Defines the events, refusals and warnings that the controller gives a front end.

use numtac::{Move, MoveError, SolveError};
use thiserror::Error;

use crate::bot::Forfeit;
use crate::game::{Ending, Name};
use crate::net::{Invitation, LinkError, ProtocolError};
use crate::puzzle::{HintCost, OutOfRange};

/// Something that has happened to the game, and that a front end should show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameEvent {
    /// There is another game on the board, new or resumed.
    Started,
    Moved(Move),
    /// The game has ended here, and counts once the referee says so too.
    AwaitsReferee,
    /// The game has been scored and saved.
    Ended,
    /// The host is ready for a guest, at any of these invitations.
    Listening(Vec<Invitation>),
    /// An older numtac has sent the code in clear, so there is a new one.
    CodeRenewed,
    /// This friend has brought a finished game that the save lacked.
    Recovered(Name),
    /// The other machine has connected, for the first time or again.
    Connected(Name),
    /// The player may be in another window, and should be called back.
    NeedsAttention,
    /// The other seat cannot move. [`Controller::failure`](super::Controller::failure) says why.
    SeatFailed,
}

/// Why the controller did not do what the player asked. Nothing has changed.
#[derive(Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] MoveError),
    #[error("It is not your turn")]
    NotYourTurn,
    #[error(
        "Hints, cues, analysis and undo are off against a friend on another machine, to keep it fair"
    )]
    NoHelp,
    #[error("The other side has to agree to another game")]
    NoRestart,
    #[error("This game cannot be resigned")]
    NoResigning,
    #[error("Nobody is there any more")]
    OpponentGone,
    #[error("Nothing to undo")]
    NothingToUndo,
    #[error("Nothing to redo")]
    NothingToRedo,
    #[error("Each of these puzzles gets one try, without hints")]
    OneTry,
    #[error("{0}. Ask again to see it")]
    CostlyHint(HintCost),
    #[error("The solution and the analysis come after your try")]
    TryFirst,
    #[error("This is no puzzle")]
    NoPuzzle,
    #[error(transparent)]
    NoSuchPuzzle(#[from] OutOfRange),
}

/// Why the computer, a bot or the other machine has not moved.
#[derive(Debug, PartialEq, Eq, Error)]
pub enum SeatFailure {
    #[error("The computer has no move. {0}.")]
    Computer(SolveError),
    #[error("The bot {}, and forfeits.", .0.fault)]
    Bot(Box<Forfeit>),
    #[error("{0} sent a move that is not theirs to make. It was ignored.")]
    NotTheirMove(Name),
    #[error("{0} has started a new game. The last one never ended here, and is not kept.")]
    GameGone(Name),
    #[error("{0} says that your last game has ended, which was not saved here. This is a new one.")]
    EndedThere(Name),

    #[error("{0} sent {1}. The connection was closed.")]
    Rejected(Name, ProtocolError),
    #[error("The connection to {0} is lost. Connecting again...")]
    HostLost(Name),
    #[error("{1} Trying again; if {0} shows a new code, join with that.")]
    TurnedAway(Name, LinkError),
    #[error("{0} has left. Any unfinished game goes on when you two meet again.")]
    HostLeft(Name),
    #[error("The connection to {0} is lost. To come back: {1}")]
    GuestLost(Name, Invitation),
    #[error("{0} has left. To come back: {1}")]
    GuestLeft(Name, Invitation),
    #[error(transparent)]
    Link(LinkError),
}

impl SeatFailure {
    pub(super) fn ending(&self) -> Option<Ending> {
        match self {
            Self::Bot(forfeit) => {
                Some(Ending::Forfeit { loser: forfeit.player(), cause: forfeit.fault.cause() })
            }
            _ => None,
        }
    }

    pub(super) fn is_final(&self) -> bool {
        matches!(self, Self::HostLeft(_) | Self::Link(_))
    }
}

/// What would be lost if this machine left a game on two machines now. Each names the other person.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum QuitWarning {
    #[error("{0} has not confirmed the result, so it is not kept here until you two meet again.")]
    UnconfirmedResult(Name),
    #[error("Your last move may not have reached {0}.")]
    UndeliveredMove(Name),
    #[error(
        "A game with {0} has not ended here. It goes on when you meet again, if you both save."
    )]
    Unfinished(Name),
    #[error("The result may not have reached {0}.")]
    UndeliveredResult(Name),
}
