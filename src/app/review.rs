//! The review screen.

use crossterm::event::KeyCode::{BackTab, Char, Esc, Tab};
use numtac::Record;

use super::keys::{ARROWS, Binding, CONFIRM, COPY, HELP, Keys, QUIT, REPLAY, bind};
use super::screen::{Component, Next};
use super::{Action, ChallengeScreen, Copied, Direction, Screen, Shared};
use crate::coach::{Comment, Judgement, Knowledge, Voice, opening_step, unsearched};
use crate::controller::Question;
use crate::game::Game;

const MISTAKES: Keys = &[(Tab, Action::NextMistake), (BackTab, Action::PreviousMistake)];
const BACK: Keys = &[(Esc, Action::Back), (Char('a'), Action::Back)];

/// A line of play that did not happen, from the mistake on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    /// Best play after the mistake.
    Punishment,
    /// Best play in its place.
    Better,
}

pub struct Review {
    pub game: Game,
    /// The move that the player stepped to. Until then the review goes to the main mistake.
    chosen: Option<usize>,
    /// The branch on the board, and how many of its moves have been played.
    branch: Option<(Branch, usize)>,
    /// Only then is there a next game to play.
    follows_the_result: bool,
}

impl Review {
    pub const PUNISHMENT: Binding = bind(
        &[(Char('p'), Action::Follow(Branch::Punishment))],
        "p",
        "punishment",
        "play out the punishment",
    );
    pub const BETTER: Binding = bind(
        &[(Char('b'), Action::Follow(Branch::Better))],
        "b",
        "better",
        "play out the better move",
    );
    pub const RETRY: Binding = bind(CONFIRM, "Enter", "retry", "find this move yourself");

    pub(super) fn new(game: Game) -> Self {
        Self { game, chosen: None, branch: None, follows_the_result: true }
    }

    pub(super) fn reopened(game: Game) -> Self {
        Self { follows_the_result: false, ..Self::new(game) }
    }

    pub(super) fn from_the_end(game: Game, direction: Direction) -> Self {
        let mut review = Self::new(game);
        review.choose(review.last_step().saturating_add_signed(direction.sign()));
        review
    }

    /// The move on show, counted from 1.
    pub fn step(&self, knowledge: &Knowledge) -> usize {
        self.chosen.unwrap_or_else(|| opening_step(&self.game, knowledge))
    }

    pub fn comment(&self, knowledge: &Knowledge) -> Option<Comment> {
        Comment::at(&self.game, self.step(knowledge), knowledge)
    }

    /// The steps of the mistakes that have been found so far.
    pub fn mistakes(&self, knowledge: &Knowledge) -> Vec<usize> {
        let is_mistake = |&step: &usize| {
            Judgement::at(&self.game, step, knowledge).is_some_and(|it| it.is_mistake())
        };
        (1..=self.last_step()).filter(is_mistake).collect()
    }

    /// The branch on the board: all its moves, and how many of them have been played.
    pub fn branch(&self, knowledge: &Knowledge) -> Option<(Branch, Record, usize)> {
        let (branch, depth) = self.branch?;
        Some((branch, self.play_out(branch, knowledge)?, depth))
    }

    /// `None` if the move on show has no such branch.
    fn play_out(&self, branch: Branch, knowledge: &Knowledge) -> Option<Record> {
        let comment = self.comment(knowledge).filter(|comment| comment.judgement.is_mistake())?;
        let Judgement { before, best, .. } = comment.judgement;
        match branch {
            Branch::Punishment => comment.punishing_line(knowledge),
            Branch::Better => Some(knowledge.best_play_after(before, best)),
        }
    }

    fn last_step(&self) -> usize {
        self.game.record().moves().len()
    }

    fn choose(&mut self, step: usize) {
        self.chosen = Some(step.max(1).min(self.last_step()));
        self.branch = None;
    }

    fn go(&mut self, direction: Direction, knowledge: &Knowledge) {
        let Some((branch, record, depth)) = self.branch(knowledge) else {
            return self.choose(self.step(knowledge).saturating_add_signed(direction.sign()));
        };
        let depth = depth.saturating_add_signed(direction.sign()).min(record.moves().len());
        self.branch = (depth > 0).then_some((branch, depth));
    }

    fn follow(&mut self, branch: Branch, shared: &mut Shared) -> Next {
        if self.play_out(branch, &shared.knowledge).is_none() {
            return shared.refuse("This move has no such line. Tab goes to the next mistake.");
        }
        match self.branch {
            Some((followed, _)) if followed == branch => {
                self.go(Direction::Right, &shared.knowledge)
            }
            _ => {
                self.chosen = Some(self.step(&shared.knowledge));
                self.branch = Some((branch, 1));
            }
        }
        Next::Stay
    }

    fn go_to_mistake(&mut self, is_forward: bool, shared: &mut Shared) -> Next {
        let step = self.step(&shared.knowledge);
        let mut mistakes = self.mistakes(&shared.knowledge);
        if !is_forward {
            mistakes.reverse();
        }
        let ahead = mistakes.iter().find(|&&it| it != step && (it > step) == is_forward);
        let Some(&mistake) = ahead.or(mistakes.first()) else {
            return shared.refuse("There is no mistake to go to");
        };
        self.choose(mistake);
        Next::Stay
    }

    fn retry(&mut self, shared: &Shared) -> Next {
        let step = self.step(&shared.knowledge);
        self.chosen = Some(step);
        let start = self.game.record().positions()[step.saturating_sub(1)];
        Next::Open(Screen::Challenge(ChallengeScreen::retry(start, Voice::of(&self.game))))
    }
}

impl Component for Review {
    fn keys(&self, _: &Shared) -> Vec<Binding> {
        let back = if self.branch.is_some() { "back to the game" } else { "back" };
        let if_moved = |binding| (self.last_step() > 0).then_some(binding);
        let keys = [
            if_moved(bind(ARROWS, "←→", "step", "step through the moves")),
            if_moved(Self::BETTER),
            if_moved(Self::PUNISHMENT),
            Some(bind(BACK, "Esc", "back", back).pinned()),
            self.game.record().start().turn().map(|_| Self::RETRY),
            if_moved(bind(MISTAKES, "Tab", "mistake", "the next mistake")),
            Some(COPY),
            self.follows_the_result.then_some(REPLAY),
        ];
        keys.into_iter().flatten().chain([HELP, QUIT]).collect()
    }

    fn to_copy(&self, _: &Shared) -> Option<Copied> {
        Some(Copied::record(self.game.record()))
    }

    fn update(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Go(direction) => self.go(direction, &shared.knowledge),
            Action::Choose(step) => self.choose(step),
            Action::Follow(branch) => return self.follow(branch, shared),
            Action::NextMistake => return self.go_to_mistake(true, shared),
            Action::PreviousMistake => return self.go_to_mistake(false, shared),
            Action::Confirm => return self.retry(shared),
            Action::Back if self.branch.is_some() => self.branch = None,
            Action::Back => return Next::Back,
            Action::Replay => return Next::BackAnd(action),
            _ => {}
        }
        Next::Stay
    }

    /// The game, and then the branches of the move on show.
    fn question(&self, shared: &Shared) -> Option<Question> {
        let knowledge = &shared.knowledge;
        let branches = [Branch::Punishment, Branch::Better].into_iter();
        let mut ends =
            branches.filter_map(|branch| Some(self.play_out(branch, knowledge)?.position()));
        let in_a_branch = || ends.find(|end| !knowledge.has_searched(end));
        unsearched(&self.game, knowledge).or_else(in_a_branch).map(Question::Analyse)
    }
}
