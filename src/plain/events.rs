//! Prints the controller's events, in line mode's fixed words.

use std::io::{self, IsTerminal, Write};

use numtac::{Mode, Move, Player};

use super::console::Console;
use super::prompt::say;
use super::speech;
use super::style::BoardStyle;
use crate::coach::counted;
use crate::coach::why_no_tick;
use crate::controller::{Controller, GameEvent, GameStage, SeatFailure};
use crate::game::{Ending, Game, Name, Seat};
use crate::modes;
use crate::net::Invitation;
use crate::plain::sentences;
use crate::printable::{BELL, printable};
use crate::save::LadderResult;

pub fn tell(event: &GameEvent, console: &Console) -> io::Result<()> {
    let controller = &console.controller;
    match event {
        GameEvent::Started => {
            say(console.style.title(&title(controller.game().mode())))?;
            show_board(console)
        }
        // A spoken board begins with its last move.
        GameEvent::Moved(_) if console.style == BoardStyle::Spoken => show_board(console),
        GameEvent::Moved(played) => {
            tell_move(*played, controller.game())?;
            show_board(console)
        }
        GameEvent::Ended => {
            tell_result(console)?;
            tell_of_the_ladder(console)?;
            tell_series(controller)
        }
        GameEvent::Listening(invitations) => invite(invitations),
        GameEvent::CodeRenewed => say(sentences::CODE_RENEWED),
        GameEvent::Recovered(friend) => say(sentences::recovered(friend)),
        GameEvent::Connected(friend) => greet(friend, controller),
        GameEvent::NeedsAttention => ring(),
        GameEvent::AwaitsReferee => say(sentences::WAITING_FOR_CONFIRMATION),
        GameEvent::SeatFailed => {
            tell_failure(controller)?;
            warn_of_leaving(controller)
        }
    }
}

fn tell_failure(controller: &Controller) -> io::Result<()> {
    match controller.failure() {
        Some(SeatFailure::Bot(forfeit)) => forfeit.lines().iter().map(printable).try_for_each(say),
        Some(failure) => say(failure),
        None => Ok(()),
    }
}

pub fn show_board(console: &Console) -> io::Result<()> {
    let controller = &console.controller;
    let game = controller.game();
    let awaits_a_reply = matches!(controller.stage(), GameStage::Waiting(_));
    if console.style == BoardStyle::Spoken && awaits_a_reply {
        // It takes long to hear, and is said with the reply.
        speech::last_move(game.record(), &console.describer()).map(say).transpose()?;
    } else {
        say(console.style.board(game.record(), &console.describer()))?;
    }
    if let GameStage::Waiting(player) = controller.stage()
        && let Some(friend) = game.seats.of(player).name()
    {
        say(sentences::waiting_for(friend))?;
        warn_of_leaving(controller)?;
    }
    Ok(())
}

fn greet(friend: &Name, controller: &Controller) -> io::Result<()> {
    say(sentences::is_here(friend))?;
    let is_new_guest = controller.stage() == GameStage::Meeting;
    if is_new_guest && io::stdin().is_terminal() {
        say(sentences::before_you_leave(friend))?;
    }
    Ok(())
}

/// Says now what leaving would cost, since after Ctrl-C it is too late to warn.
fn warn_of_leaving(controller: &Controller) -> io::Result<()> {
    let is_cut_off = controller.failure().is_some() && !controller.is_opponent_gone();
    match controller.quit_warning() {
        Some(warning) if is_cut_off => say(format!("In case you leave: {warning}")),
        _ => Ok(()),
    }
}

/// Returns a player's name, or else "Player 1" or "Player 2", even in classic and for the computer.
pub fn name(game: &Game, player: Player) -> String {
    match game.seats.of(player).name() {
        Some(name) => name.to_string(),
        None => format!("Player {}", player.number()),
    }
}

fn name_with_kind(game: &Game, player: Player) -> String {
    let name = name(game, player);
    match game.seats.of(player) {
        Seat::Computer(_) => format!("{name} (computer)"),
        Seat::Bot => format!("{name} (bot)"),
        Seat::Person(_) | Seat::Remote(_) => name,
    }
}

fn title(mode: Mode) -> String {
    format!("Starting new {} Tic Tac Toe game", modes::info(mode).family)
}

/// Prints a move, unless it was typed here.
fn tell_move(played: Move, game: &Game) -> io::Result<()> {
    let mark = played.mark();
    if game.seats.is_here(mark.player()) {
        return Ok(());
    }
    let mover = name_with_kind(game, mark.player());
    let square = played.square();
    say(sentences::plays(mover, mark, square.row(), square.col()))
}

fn tell_result(console: &Console) -> io::Result<()> {
    let game = console.controller.game();
    let early_ending = match game.ending() {
        Some(Ending::Resignation { loser }) => Some(format!("{} resigns.", name(game, loser))),
        Some(Ending::Forfeit { loser, .. }) => Some(format!("{} forfeits.", name(game, loser))),
        _ => None,
    };
    if let Some(sentence) = early_ending {
        show_board(console)?;
        say(sentence)?;
    }
    say(result(game))
}

pub fn result(finished: &Game) -> String {
    match finished.winner() {
        None => "It's a tie.".into(),
        Some(winner) if !finished.seats.is_here(winner) => {
            format!("{} wins.", name_with_kind(finished, winner))
        }
        Some(winner) => format!("{} wins. Congrats!", name(finished, winner)),
    }
}

fn tell_of_the_ladder(console: &Console) -> io::Result<()> {
    let controller = &console.controller;
    let saved = &controller.saved;
    let game = controller.game();
    match saved.ladder_result(game).filter(|_| saved.is_saved()) {
        Some(LadderResult::Passed(matchup)) => say(sentences::new_tick(matchup.level)),
        Some(LadderResult::Overlooked(step)) => say(why_no_tick(game, step, &console.describer())),
        _ => Ok(()),
    }
}

fn tell_series(controller: &Controller) -> io::Result<()> {
    let seats = &controller.game().seats;
    let Some(names) = seats.names() else { return Ok(()) };
    let [first, second] = names.both();
    let mut score = controller.standing();
    if seats.own_side() == Player::One {
        score = score.for_opponent();
    }
    say(sentences::series_score(second, score.wins, first, score.losses))
}

/// Returns the score between the two who are playing.
pub fn score(console: &Console) -> String {
    let controller = &console.controller;
    let game = controller.game();
    if !game.is_scored() {
        return sentences::NOT_SCORED.into();
    }
    let heading = if controller.saved.is_saved() { "All-time score" } else { "Score" };
    let score = controller.standing();
    let describer = console.describer();
    let wins = |count: u32, player| {
        format!("{} for {}", counted(count.into(), "win"), describer.name(player))
    };
    let own = game.seats.own_side();
    let ties = counted(score.draws.into(), "tie");
    format!(
        "{heading}: {}, {}, and {ties}.",
        wins(score.wins, own),
        wins(score.losses, own.other())
    )
}

pub fn tell_of_unfinished_game(console: &Console) -> io::Result<()> {
    let game = console.controller.game();
    let [first, second] = [Player::One, Player::Two].map(|player| game.full_name(player));
    say(sentences::unfinished_game(first, second))?;
    say(console.style.board(game.record(), &console.describer()))
}

/// Rings the bell, unless the output is a transcript.
fn ring() -> io::Result<()> {
    let mut out = io::stdout();
    if out.is_terminal() {
        write!(out, "{BELL}")?;
    }
    out.flush()
}

fn invite(invitations: &[Invitation]) -> io::Result<()> {
    let Some((likeliest, others)) = invitations.split_first() else { return Ok(()) };
    say(format!("Waiting for your friend, who runs this:\n{likeliest}"))?;
    if others.is_empty() {
        return Ok(());
    }
    let addresses: Vec<&str> = others.iter().map(|other| other.address.as_str()).collect();
    say(sentences::other_addresses(addresses.join(" and ")))
}
