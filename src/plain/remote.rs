//! `numtac host --plain` and `numtac join --plain`.

use std::io;
use std::sync::mpsc::{self, Receiver};

use super::entry::ask_for_move;
use super::game::{announce, coach, say_result, say_series};
use super::prompt::{Coach, Request, Stop, ask_past_undo, say};
use super::saving::Saved;
use crate::controller::Moment;
use crate::game::{Game, NO_HELP};
use crate::net::{Delivery, Event, Network, Plan, Remote};
use crate::progress::Change;

pub fn play_remotely(plan: Plan, saved: Saved) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    let mut network = Network::new(move |delivery| _ = sender.send(delivery));
    network.follow(Some(&plan));
    super::until_goodbye(Table { remote: Remote::new(plan), network, events, saved }.run())
}

struct Table {
    remote: Remote,
    network: Network,
    events: Receiver<Delivery>,
    saved: Saved,
}

impl Table {
    fn run(mut self) -> Result<(), Stop> {
        let mut last_id = None;
        loop {
            let game = self.wait_for(|game| Some(game.id) != last_id)?;
            announce(game.mode())?;
            let game = self.play(game)?;
            say_result(&game)?;
            self.saved.apply(&Change::File(game.clone(), Moment::now().date));
            say_series(&game, &self.saved.progress.results.scores)?;
            if !ask_past_undo(
                "Do you want to play another game? (Y/N) ",
                Coach::new(&|request| coach(&game, request)),
                NO_HELP,
            )? {
                return Ok(());
            }
            last_id = Some(game.id);
            self.remote.ask_again();
            say(&format!("Waiting for {} to agree.", self.remote.other_name()))?;
        }
    }

    fn play(&mut self, mut game: Game) -> Result<Game, Stop> {
        let refuse = |_: Request| NO_HELP.to_owned();
        loop {
            say(&format!("\n{}", game.position().board().drawing()))?;
            if game.is_over() {
                return Ok(game);
            }
            let Some(player) = game.person_to_move() else {
                say(&format!("Waiting for {}.", self.remote.other_name()))?;
                let before = game.last_move();
                game = self.wait_for(|game| game.is_over() || game.person_to_move().is_some())?;
                if let Some(played) = game.last_move().filter(|&played| Some(played) != before) {
                    let name = self.remote.other_name();
                    let at = played.square();
                    say(&format!(
                        "{name} plays {} at row {}, column {}.",
                        played.mark(),
                        at.row(),
                        at.col()
                    ))?;
                }
                continue;
            };
            let answer = ask_for_move(
                &game.position(),
                game.name(player),
                Coach { answer: &refuse, allows_resigning: true },
            );
            // The other side may have resigned meanwhile, and then the move comes too late.
            game = self.wait_for(|_| true)?;
            match answer {
                Ok(next) => _ = game.play(next),
                Err(Stop::Resign) => game.resign(player),
                Err(Stop::Undo) => say(NO_HELP)?,
                Err(stop) => return Err(stop),
            }
            self.remote.game = Some(game.clone());
            self.network.send(&self.remote.take_messages());
        }
    }

    /// Takes in what has happened, and waits on until the game is as wanted.
    fn wait_for(&mut self, is_wanted: impl Fn(&Game) -> bool) -> Result<Game, Stop> {
        loop {
            self.network.send(&self.remote.take_messages());
            let wanted = self.remote.game.clone().filter(&is_wanted);
            let event = match (self.events.try_recv(), wanted) {
                (Ok(event), _) => event,
                (Err(_), Some(game)) => return Ok(game),
                (Err(_), None) if self.remote.is_closed => return Err(Stop::Quit),
                (Err(_), None) => self.events.recv().map_err(io::Error::other)?,
            };
            if let Some(event) = self.network.accept(event) {
                self.hear(event)?;
            }
        }
    }

    fn hear(&mut self, event: Event) -> io::Result<()> {
        let is_greeting = matches!(event, Event::Connected(_));
        match &event {
            Event::Failed(cause) => return Err(io::Error::other(cause.to_string())),
            Event::Listening(invitation) => {
                say(&format!("Waiting for your friend, who runs this:\n{invitation}"))?
            }
            _ => {}
        }
        let scores = &self.saved.progress.results.scores;
        self.remote.hear(event, |mode, seats| scores.fair_seats(mode, seats));
        if is_greeting {
            say(&format!("{} is here. Type resign to give a game up.", self.remote.other_name()))?;
        }
        self.remote.trouble.as_deref().map_or(Ok(()), say)
    }
}
