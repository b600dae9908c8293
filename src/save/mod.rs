//! Saves what outlasts the program.
//!
//! A window applies each [`SaveChange`] to its own copy, and the saver applies it again to whatever the
//! file holds by then. That is how several windows share one file.

mod background;
mod data;
mod file;
mod friends;
mod ladder;
mod results;
mod saver;
mod scores;
mod settings;
mod unfinished;

pub use background::BackgroundSaver;
pub use data::{SaveChange, SaveData};
pub use file::{
    BestRunRow, SaveFolder, ScoreRow, SeriesRow, TickRow, best_run_rows, score_rows, series_rows,
    tick_rows,
};
pub use friends::{Friend, FriendChange, Friends, MAX_UNCONFIRMED, Meeting};
pub use ladder::{Ladder, LadderResult, Matchup};
pub use results::{PastGame, Results};
pub use saver::{SaveError, Saver, causes};
pub use scores::{Scores, Series, Tally};
pub use settings::{Setting, Settings};
pub use unfinished::UnfinishedGames;
