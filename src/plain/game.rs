//! Plays games in line mode, against any seat.

use std::io::{self, IsTerminal};

use anyhow::Result;
use numtac::{Move, Player, Record};

use super::console::{Console, ConsoleInput};
use super::entry::ask_for_move;
use super::events::{name, result, score, show_board, tell, tell_of_unfinished_game};
use super::prompt::{BadAnswer, Dialogue, PromptExit, ask, ask_without_undo, say, yes_or_no};
use super::review::review;
use crate::coach::{Advice, AnalysisCache, MoveDescriber};
use crate::controller::{GameStage, Refusal, Rematch, SearchResult, Undone, analyse_all};
use crate::game::{Game, Permission, Seats, Setup};
use crate::lines::TextLine;
use crate::net::{ConnectionPlan, LinkEvent};
use crate::plain::sentences::{self, GO_ON};
use crate::printable::print_error;

/// Plays this game, or the unfinished one in its place, and those that follow.
pub fn play(setup: Setup, console: Console) -> Result<()> {
    let mut dialogue = GameDialogue::new(console)?;
    let outcome = dialogue.start_or_resume(setup).and_then(|()| dialogue.run());
    super::say_goodbye(outcome, dialogue.console)
}

pub fn play_with_a_friend(plan: ConnectionPlan, mut console: Console) -> Result<()> {
    console.controller.connect(plan);
    let mut dialogue = GameDialogue::new(console)?;
    let outcome = dialogue.run();
    if let Some(warning) = dialogue.console.controller.quit_warning() {
        print_error(warning);
    }
    super::say_goodbye(outcome, dialogue.console)
}

/// The dialogue of one game after another.
struct GameDialogue {
    console: Console,
    /// The seats that the command asked for, while an unfinished game is played first.
    next_seats: Option<Seats>,
}

impl GameDialogue {
    fn new(console: Console) -> io::Result<Self> {
        console.welcome()?;
        Ok(Self { console, next_seats: None })
    }

    fn start_or_resume(&mut self, setup: Setup) -> Result<(), PromptExit> {
        let controller = self.console.controller_now();
        controller.start(setup.clone());
        if !controller.return_to_displaced_game() {
            return Ok(());
        }
        // No game has started after all.
        controller.take_events();
        tell_of_unfinished_game(&self.console)?;
        if ask_without_undo(GO_ON, self, yes_or_no)? {
            self.next_seats = Some(setup.seats).filter(|seats| *seats != Seats::two_people(None));
        } else {
            say(sentences::FIRST_MOVE_REPLACES)?;
            self.console.controller_now().start(setup);
        }
        Ok(())
    }

    fn run(&mut self) -> Result<(), PromptExit> {
        loop {
            self.print_events()?;
            let controller = &self.console.controller;
            let has_asked_again = controller.remote().is_some_and(|remote| remote.wants_again);
            match controller.stage() {
                // Even if nobody is there any more, since the review is asked for at this question.
                GameStage::Over if !has_asked_again => self.offer_rematch()?,
                _ if controller.is_opponent_gone() => return Ok(()),
                GameStage::Turn(player) => self.take_turn(player)?,
                GameStage::Meeting
                | GameStage::Waiting(_)
                | GameStage::Unconfirmed
                | GameStage::Over => self.wait_for_the_other_seat()?,
            }
        }
    }

    fn game(&self) -> &Game {
        self.console.controller.game()
    }

    fn take_turn(&mut self, player: Player) -> Result<(), PromptExit> {
        let position = self.game().position();
        let answer = ask_for_move(&position, &name(self.game(), player), self);
        self.act_on(answer)
    }

    fn act_on(&mut self, answer: Result<Move, PromptExit>) -> Result<(), PromptExit> {
        let outcome = match answer {
            Ok(next) => self.console.controller_now().play(next),
            Err(PromptExit::Resign) => self.console.controller_now().resign(),
            Err(PromptExit::Undo) => return Ok(self.undo()?),
            Err(PromptExit::Outdated) => return Ok(()),
            Err(stop) => return Err(stop),
        };
        if let Err(reason) = outcome {
            say(sentence(&reason))?;
        }
        Ok(())
    }

    fn undo(&mut self) -> io::Result<()> {
        match self.console.controller_now().undo() {
            Ok(Undone::Move(undone)) => {
                say(sentences::took_back(self.describer().describe_move(undone)))?
            }
            Ok(Undone::NewGame) => say(sentences::BACK_IN_UNFINISHED)?,
            Err(reason) => say(sentence(&reason))?,
        }
        if self.game().is_over() { Ok(()) } else { show_board(&self.console) }
    }

    fn offer_rematch(&mut self) -> Result<(), PromptExit> {
        match ask(sentences::ANOTHER_GAME, self, yes_or_no) {
            Ok(true) => {
                let next = self.next_seats.take().map_or(Rematch::FromEmptyBoard, Rematch::Between);
                self.console.controller_now().rematch(next);
            }
            Ok(false) => return Err(PromptExit::Quit),
            Err(PromptExit::Undo) => return Ok(self.undo()?),
            Err(PromptExit::Outdated) => return Ok(()),
            Err(stop) => return Err(stop),
        }
        let controller = &self.console.controller;
        match (controller.remote(), controller.failure()) {
            (_, Some(failure)) if controller.is_opponent_gone() => say(failure)?,
            (Some(remote), _) => say(sentences::waiting_to_agree(remote.friend()))?,
            (None, _) => {}
        }
        Ok(())
    }

    fn wait_for_the_other_seat(&mut self) -> Result<(), PromptExit> {
        if self.console.controller.remote().is_some() {
            let is_in_a_game = matches!(
                self.console.controller.stage(),
                GameStage::Waiting(_) | GameStage::Unconfirmed
            );
            // A script's next lines are for later questions.
            if is_in_a_game && io::stdin().is_terminal() {
                let refuse = |_: &str| Err::<Move, _>(BadAnswer::NotYourTurn);
                let answer = ask("", self, refuse);
                return self.act_on(answer);
            }
            let event = self.console.next_event();
            return self.receive(event);
        }
        // A seat that has failed is asked no more, and that has been said.
        let request = self.console.controller.search_request().ok_or(PromptExit::Quit)?;
        if let SearchResult::Reply(reply) = request.run_blocking(&mut AnalysisCache::default()) {
            self.console.controller_now().receive_reply(reply);
        }
        Ok(())
    }

    fn receive(&mut self, event: LinkEvent) -> Result<(), PromptExit> {
        if let LinkEvent::Failed(error) = event {
            return Err(PromptExit::NoLink(error));
        }
        self.console.controller_now().receive_event(event);
        self.console.dispatch();
        Ok(())
    }

    /// Prints what has happened. That is saved and sent first, so that what has been said stands.
    fn print_events(&mut self) -> io::Result<()> {
        self.console.dispatch();
        for event in self.console.controller.take_events() {
            tell(&event, &self.console)?;
        }
        Ok(())
    }
}

impl Dialogue for GameDialogue {
    /// Waits for an answer. What the other machine does meanwhile is said at once.
    fn read_answer(&mut self) -> Result<Option<TextLine>, PromptExit> {
        let asked_at = (self.game().id, self.console.controller.stage());
        while !self.console.controller.has_events() {
            match self.console.next_input()? {
                ConsoleInput::Line(line) => return Ok(Some(line)),
                ConsoleInput::Event(event) => self.receive(event)?,
            }
        }
        // The question is still open on its line.
        say("")?;
        self.print_events()?;
        let controller = &self.console.controller;
        let has_moved_on = (self.game().id, controller.stage()) != asked_at;

        let is_pointless = controller.is_opponent_gone() && controller.stage() != GameStage::Over;
        if has_moved_on || is_pointless { Err(PromptExit::Outdated) } else { Ok(None) }
    }

    fn describer(&self) -> MoveDescriber {
        self.console.describer()
    }

    fn record(&self) -> &Record {
        self.game().record()
    }

    fn caption(&self) -> Option<String> {
        self.game().is_over().then(|| result(self.game()))
    }

    fn score(&self) -> String {
        score(&self.console)
    }

    fn hint(&mut self) -> String {
        if self.game().is_over() {
            return sentences::NO_HINT_AFTER_THE_END.into();
        }
        if let Err(reason) = self.console.controller_now().mark_as_helped() {
            return sentence(&reason);
        }
        self.console.dispatch();
        let position = self.game().position();
        match Advice::for_a_hint(&position, &analyse_all([&position])) {
            Some(advice) => format!("Hint: {}", advice.hint(&self.describer())),
            None => sentences::NO_HINT_IN_TIME.into(),
        }
    }

    fn review(&mut self) -> String {
        if self.game().is_over() {
            review(self.game(), &self.describer())
        } else if self.game().seats.allow(Permission::Help) {
            sentences::REVIEW_COMES_LATER.into()
        } else {
            sentence(&Refusal::NoHelp)
        }
    }

    fn can_resign(&self) -> bool {
        self.console.controller.can_resign()
    }
}

fn sentence(reason: &Refusal) -> String {
    format!("{reason}.")
}
