//! Counts wins, losses and draws.

use std::collections::HashMap;

use numtac::{Mode, Player};

use crate::game::{Game, Names, Opponent, Seats};

/// Results as one side sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn for_opponent(self) -> Self {
        Self { wins: self.losses, losses: self.wins, ..self }
    }

    fn add(&mut self, game: &Game, side: Player, times: i32) {
        let count = match game.winner() {
            Some(winner) if winner == side => &mut self.wins,
            Some(_) => &mut self.losses,
            None => &mut self.draws,
        };
        *count = count.saturating_add_signed(times);
    }
}

/// The games of two named people in one mode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub mode: Mode,
    /// The two names. The first of them opens the next game.
    pub names: Names,
    /// The score, as the first of them sees it.
    pub tally: Tally,
}

impl Series {
    fn with_opener(&self, names: &Names) -> Self {
        let tally =
            if names.open_alike(&self.names) { self.tally } else { self.tally.for_opponent() };
        Self { mode: self.mode, names: names.clone(), tally }
    }
}

/// The all-time scores.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    /// The score against each kind of opponent, as seen from [`Seats::own_side`]. Games of a series
    /// count here too.
    pub by_opponent: HashMap<(Mode, Opponent), Tally>,
    pub series: Vec<Series>,
}

impl Scores {
    pub fn count(&mut self, finished: &Game) {
        self.add(finished, 1);
    }

    pub fn take_back(&mut self, finished: &Game) {
        self.add(finished, -1);
    }

    /// Returns the score between the seats of `game`, as seen from [`Seats::own_side`].
    pub fn standing(&self, game: &Game) -> Tally {
        let Some(names) = game.seats.names() else {
            let pairing = (game.mode(), game.seats.opponent());
            return self.by_opponent.get(&pairing).copied().unwrap_or_default();
        };
        let series = self.series_of(game.mode(), &names).map(|series| series.with_opener(&names));
        let tally = series.map(|series| series.tally).unwrap_or_default();
        if game.seats.own_side() == Player::One { tally } else { tally.for_opponent() }
    }

    /// Returns `seats` for a new game, swapped if their series says that the other person opens.
    pub fn fair_seats(&self, mode: Mode, seats: &Seats) -> Seats {
        let is_due = |names: Names| {
            self.series_of(mode, &names).is_some_and(|it| !it.names.open_alike(&names))
        };
        if seats.names().is_some_and(is_due) { seats.swapped() } else { seats.clone() }
    }

    fn series_of(&self, mode: Mode, names: &Names) -> Option<&Series> {
        self.series.iter().find(|series| series.mode == mode && series.names.are(names))
    }

    fn add(&mut self, game: &Game, times: i32) {
        if !game.is_scored() {
            return;
        }
        let mode = game.mode();
        let pairing = self.by_opponent.entry((mode, game.seats.opponent())).or_default();
        pairing.add(game, game.seats.own_side(), times);

        let Some(names) = game.seats.names() else { return };
        let mut series = match self.series_of(mode, &names) {
            Some(series) => series.with_opener(&names),
            None => Series { mode, names: names.clone(), tally: Tally::default() },
        };
        series.tally.add(game, Player::One, times);
        self.series.retain(|kept| kept.mode != mode || !kept.names.are(&names));
        if !series.tally.is_empty() {
            let opener = if times > 0 { names.swapped() } else { names };
            self.series.push(series.with_opener(&opener));
        }
    }
}
