//! Following the host's view, as long as it puts nothing in the guest's mouth.

use numtac::Position;

use super::claim::{Overreach, new_move};
use super::series::{guests_name, seats};
use crate::controller::Loss;
use crate::game::{Game, Kind, Name, Seats, Setup};
use crate::net::{Plan, Series, View};
use crate::save::Tally;

pub struct Guest {
    /// The series, once the host has told it.
    pub standing: Option<Tally>,
    name: Name,
    is_unnamed: bool,
    host: Option<Name>,
    /// The games so far, so that a late view cannot bring one back.
    followed: Vec<u64>,
    /// How many moves of the game the host has shown. One more may be on its way there.
    confirmed_moves: usize,
    has_result: bool,
    /// No view has come on this connection yet. The host may have moved on meanwhile.
    is_just_back: bool,
    /// The host has sent the series on this connection, so it is no older release.
    host_takes_receipts: bool,
}

/// Which game a view is of.
enum Subject {
    OnTheBoard,
    /// One that has been left behind. The view has come late.
    Earlier,
    New,
}

impl Guest {
    pub fn new(name: Name) -> Self {
        Self {
            standing: None,
            is_unnamed: name.is(&Plan::unnamed_guest()),
            name,
            host: None,
            followed: Vec::new(),
            confirmed_moves: 0,
            has_result: false,
            is_just_back: false,
            host_takes_receipts: false,
        }
    }

    pub fn has_game(&self) -> bool {
        !self.followed.is_empty()
    }

    /// Whether the host has said how the game ended.
    pub fn has_result(&self) -> bool {
        self.has_result
    }

    pub fn owes_a_receipt(&self) -> bool {
        self.has_result && self.host_takes_receipts
    }

    /// Returns the host's name, which stays what it was at first.
    pub fn meet(&mut self, host: Name) -> Name {
        self.is_just_back = true;
        self.host_takes_receipts = false;
        let host = self.host.get_or_insert(host);
        self.name = guests_name(self.name.clone(), host);
        host.clone()
    }

    /// Returns the seats that `game` has, by the host's word.
    pub fn receive_series(&mut self, series: Series, game: &Game) -> Option<Seats> {
        let Series { wins, losses, draws, guest } = series;
        self.standing = Some(Tally { wins, losses, draws });
        self.host_takes_receipts = true;
        let host = self.host.as_ref()?;
        // A guest without a name may have taken up the game of one who had.
        if self.is_unnamed && !host.is(&guest) {
            self.name = guest;
        }
        let is_current = self.has_game() && !self.is_just_back;
        is_current.then(|| seats(&self.name, game.seats.own_side(), host))
    }

    /// The game as it stands after `view`. `None` if the view is out of date.
    pub fn follow(
        &mut self,
        view: &View,
        game: &Game,
        wants_again: bool,
    ) -> Result<Option<Game>, Overreach> {
        let mut hosts_game = self.as_a_game(view).ok_or(Overreach)?;
        match self.subject_of(view) {
            Subject::OnTheBoard => {
                check_claims(view, game)?;
                if self.is_out_of_date(&hosts_game, game) {
                    return Ok(None);
                }
                self.confirm(&hosts_game);
                add_what_is_on_its_way(&mut hosts_game, game);
            }
            Subject::Earlier => return Ok(None),
            Subject::New if self.may_start(&hosts_game, wants_again) => {
                self.followed.push(view.id);
                self.confirm(&hosts_game);
            }
            Subject::New => return Err(Overreach),
        }
        Ok(Some(hosts_game))
    }

    fn subject_of(&self, view: &View) -> Subject {
        if self.followed.last() == Some(&view.id) {
            Subject::OnTheBoard
        } else if self.followed.contains(&view.id) && !self.is_just_back {
            Subject::Earlier
        } else {
            Subject::New
        }
    }

    pub fn cost_of_leaving(&self, game: &Game, wants_again: bool) -> Option<Loss> {
        let host = self.host.clone()?;
        if self.has_result {
            // The host may have started the next game already.
            (wants_again || self.is_just_back).then_some(Loss::Unfinished(host))
        } else if game.is_over() {
            Some(Loss::UnconfirmedResult(host))
        } else if game.record().moves().len() > self.confirmed_moves {
            Some(Loss::UndeliveredMove(host))
        } else {
            Some(Loss::Unfinished(host))
        }
    }

    /// `None` unless it is a whole game, from the empty board.
    fn as_a_game(&self, view: &View) -> Option<Game> {
        let start = view.record.start();
        if start != Position::new(start.mode()) {
            return None;
        }
        let seats = seats(&self.name, view.side.other(), self.host.as_ref()?);
        let setup = Setup { record: view.record.clone(), seats, kind: Kind::Scored, seed: 0 };
        let mut game = Game::new(view.id, setup);
        if let Some(loser) = view.resigned {
            game.resign(loser);
        }
        Some(game)
    }

    fn is_out_of_date(&self, hosts_game: &Game, own_game: &Game) -> bool {
        if self.has_result {
            return hosts_game.record() != own_game.record()
                || hosts_game.resigned() != own_game.resigned();
        }
        hosts_game.record().moves().len() < self.confirmed_moves
    }

    fn confirm(&mut self, hosts_game: &Game) {
        self.is_just_back = false;
        self.confirmed_moves = hosts_game.record().moves().len();
        self.has_result = hosts_game.is_over();
    }

    /// A guest who has just joined takes the game as it finds it, since it may be coming back to it.
    fn may_start(&self, game: &Game, wants_again: bool) -> bool {
        let own_side = game.seats.own_side();
        let is_untouched = !game.has_move_by(own_side) && game.resigned() != Some(own_side);
        !self.has_game() || (is_untouched && (wants_again || self.is_just_back))
    }
}

/// The host makes no move for the guest, and does not resign for it.
fn check_claims(view: &View, own_game: &Game) -> Result<(), Overreach> {
    new_move(view, own_game)?;
    let blames_the_guest = view.resigned == Some(own_game.seats.own_side());
    if blames_the_guest && own_game.resigned() != view.resigned { Err(Overreach) } else { Ok(()) }
}

/// The guest's move or resignation that the host has not seen. It lapses if the game has ended.
fn add_what_is_on_its_way(hosts_game: &mut Game, own_game: &Game) {
    let confirmed = hosts_game.record().moves().len();
    if let Some(&sent) = own_game.record().moves().get(confirmed) {
        let _ = hosts_game.play(sent);
    }
    if let Some(loser) = own_game.resigned() {
        hosts_game.resign(loser);
    }
}
