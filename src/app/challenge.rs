//! The screen for finding a move: a retry from the review, or a puzzle.

use crossterm::event::KeyCode::{Char, Right};
use numtac::{Mode, Position};

use super::action::next_mode;
use super::keys::{Binding, CONFIRM, ESCAPE, HELP, Keys, MODE, QUIT, bind};
use super::screen::{Component, Next};
use super::{Action, Help, Lesson, Picker, Screen, Shared, Topic};
use crate::coach::{Challenge, Hint, Stage, Voice};
use crate::controller::{Question, Response};
use crate::progress::Attempt;
use crate::puzzle::Idea;

const LEVELS: Keys = &[
    (Char('+'), Action::HarderPuzzle),
    (Char('='), Action::HarderPuzzle),
    (Char('-'), Action::EasierPuzzle),
];
const HINT: Binding =
    bind(&[(Char('t'), Action::Hint)], "t", "hint", "the idea, the square, the move");
const BACK: Binding = bind(ESCAPE, "Esc", "review", "back to the review");
const UNDO_KEYS: Keys = &[(Char('u'), Action::Undo), (Char('r'), Action::Undo)];
const UNDO: Binding = bind(UNDO_KEYS, "u", "undo", "take your try back");
const STUDY: Binding = bind(UNDO_KEYS, "u", "practise", "try again, though the mark stays");
const NEXT_MOVE: Binding =
    bind(&[(Right, Action::NextMove)], "→", "next move", "see the next move");
const PLAY_ON: Binding =
    bind(&[(Char('p'), Action::PlayOn)], "p", "play on", "play it out against the best defence");
const IDEA: Binding =
    bind(&[(Char('i'), Action::ShowLesson)], "i", "idea", "the lesson for this puzzle");
const SKIP_KEY: Keys = &[(Char('n'), Action::SkipPuzzle)];
const SKIP: Binding = bind(SKIP_KEY, "n", "skip", "another puzzle");
const GO_ON: Binding = bind(SKIP_KEY, "n", "go on", "go on with the five");
const LEVEL: Binding = bind(LEVELS, "+ -", "level", "harder or easier");
const LEAVE: Binding = bind(ESCAPE, "Esc", "leave", "leave the puzzles");
/// Until one of the five has had its try. It is last, since a key bar has better to show.
const NO_HELP: Binding = bind(
    &[(Char('t'), Action::Hint), (Char('n'), Action::SkipPuzzle)],
    "t n",
    "off",
    "off until your one try",
);
const ONE_TRY: &str = "Each of the five gets one try, without hints. Esc leaves it for later.";

pub struct ChallengeScreen {
    pub mode: Mode,
    pub challenge: Challenge,
    pub picker: Picker,
    /// In a retry, with the names that the game had.
    pub voice: Voice,
    /// `None` in a retry.
    pub attempt: Option<Attempt>,
    /// Enter has just led here, so one more is a slip and no move.
    ignores_enter: bool,
}

impl ChallengeScreen {
    pub(super) fn retry(start: Position, voice: Voice) -> Self {
        Self {
            mode: start.mode(),
            challenge: Challenge::new(start),
            picker: Picker::new(),
            voice,
            attempt: None,
            ignores_enter: true,
        }
    }

    pub(super) fn puzzle(attempt: Attempt) -> Self {
        let mode = attempt.request.mode();
        let start = attempt.puzzle.position;
        Self {
            mode,
            challenge: Challenge::new(start),
            picker: Picker::on_an_empty_square(&start),
            voice: Voice::new(mode),
            attempt: Some(attempt),
            ignores_enter: true,
        }
    }

    pub fn stage(&self, shared: &Shared) -> Stage {
        self.challenge.stage(&shared.knowledge)
    }

    /// The keys that lead on from a verdict.
    pub fn ways_on(&self, shared: &Shared) -> Vec<Binding> {
        let enter = |what| bind(CONFIRM, "Enter", what, what);
        let goes_on = self.challenge.position().turn().is_some();
        let mut keys = match self.stage(shared) {
            Stage::Asking | Stage::Waiting if self.awaits_its_one_try() => return Vec::new(),
            Stage::Asking | Stage::Waiting => return vec![HINT],
            Stage::Wrong if self.is_of_the_five() && goes_on => {
                vec![enter(self.what_follows()), STUDY, NEXT_MOVE]
            }
            Stage::Wrong if self.is_of_the_five() => vec![enter(self.what_follows()), STUDY],
            Stage::Wrong if goes_on => vec![enter("try again"), NEXT_MOVE],
            Stage::Wrong | Stage::Slower => vec![enter("try again")],
            Stage::Solved if self.attempt.is_some() => vec![enter(self.what_follows())],
            Stage::Solved | Stage::Ended => vec![enter("to the review")],
        };
        if goes_on && self.attempt.is_none() {
            keys.push(PLAY_ON);
        }
        keys
    }

    /// The position has only just been put to the player, who has aimed at nothing since.
    pub fn is_untouched(&self) -> bool {
        self.ignores_enter
    }

    fn is_of_the_five(&self) -> bool {
        self.attempt.is_some_and(|it| it.is_of_the_five())
    }

    pub fn awaits_its_one_try(&self) -> bool {
        self.attempt.is_some_and(|it| it.awaits_its_one_try())
    }

    fn what_follows(&self) -> &'static str {
        if self.attempt.is_some_and(|it| it.is_last_of_the_five()) {
            "your result"
        } else {
            "next puzzle"
        }
    }

    /// The keys that lead to a lesson or to other puzzles.
    fn puzzle_keys(&self) -> Vec<Binding> {
        match self.attempt {
            None => Vec::new(),
            Some(attempt) if attempt.awaits_its_one_try() => vec![IDEA],
            Some(attempt) if attempt.is_of_the_five() => vec![GO_ON, IDEA],
            Some(_) => vec![SKIP, LEVEL, IDEA, MODE],
        }
    }

    fn another(&self, mode: Mode) -> Next {
        self.attempt.map_or(Next::Back, |attempt| Next::Puzzle(attempt.next_in(mode)))
    }

    fn shifted(&self, step: i8, shared: &mut Shared) -> Next {
        match self.attempt.map(|attempt| attempt.shifted(step)) {
            Some(Ok(request)) => Next::Puzzle(request),
            Some(Err(reason)) => shared.refuse(reason),
            None => Next::Stay,
        }
    }

    fn lesson_of_the_puzzle(&self, shared: &mut Shared) -> Next {
        match self.challenge.tactic(&shared.knowledge) {
            Some(tactic) => {
                let idea = Idea::behind(tactic, self.mode);
                Next::Open(Screen::Lesson(Lesson::for_a_puzzle(idea, self.mode)))
            }
            None => shared.refuse("Wait for the puzzle"),
        }
    }

    /// Counts a puzzle once it is solved or failed.
    fn settle(&mut self, shared: &mut Shared) {
        let challenge = &self.challenge;
        let Some(attempt) = &mut self.attempt else { return };
        shared.controller.follow_puzzle(attempt, challenge, &shared.knowledge);
    }

    /// Aims the picker as far as the hint goes.
    fn show_hint(&mut self, shared: &Shared) {
        let challenge = &self.challenge;
        match (challenge.hint, shared.knowledge.best(&challenge.position())) {
            (Some(Hint::Square), Some((best, _))) => self.picker.cursor = best.square(),
            (Some(Hint::Move), Some((best, _))) => self.picker.aim_at(best),
            _ => {}
        }
    }
}

impl Component for ChallengeScreen {
    fn keys(&self, shared: &Shared) -> Vec<Binding> {
        let is_asking = matches!(self.stage(shared), Stage::Asking | Stage::Waiting);
        let picking =
            |keys: fn(Mode) -> Vec<Binding>| if is_asking { keys(self.mode) } else { Vec::new() };
        let back = if self.attempt.is_some() { LEAVE } else { BACK };
        // After a verdict, a narrow key bar needs its room for the way on.
        let back = if is_asking { back.pinned() } else { back };
        let last = vec![if self.awaits_its_one_try() { NO_HELP } else { UNDO }, HELP, QUIT];
        [
            picking(Picker::main_keys),
            self.ways_on(shared),
            self.puzzle_keys(),
            vec![back],
            picking(Picker::other_keys),
            last,
        ]
        .concat()
    }

    fn help(&self, shared: &Shared) -> Help {
        Help::new(Topic::Keys, self.mode, self.keys(shared))
    }

    fn update(&mut self, action: Action, shared: &mut Shared) -> Next {
        let stage = self.stage(shared);
        let is_of_the_five = self.is_of_the_five();
        if matches!(action, Action::Hint | Action::SkipPuzzle) && self.awaits_its_one_try() {
            return shared.refuse(ONE_TRY);
        }
        match (action, stage, &mut self.challenge) {
            (Action::Back, ..) | (Action::Confirm, Stage::Ended, _) => return Next::Back,
            (Action::SkipPuzzle, ..) | (Action::Confirm, Stage::Solved, _) => {
                return self.another(self.mode);
            }
            (Action::Confirm, Stage::Wrong, _) if is_of_the_five => return self.another(self.mode),
            (Action::HarderPuzzle, ..) => return self.shifted(1, shared),
            (Action::EasierPuzzle, ..) => return self.shifted(-1, shared),
            (Action::NextMode, ..) => return self.another(next_mode(self.mode)),
            (Action::SwitchMode(mode), ..) => return self.another(mode),
            (Action::ShowLesson, ..) => {
                // Enter also closes the lesson.
                self.ignores_enter = true;
                return self.lesson_of_the_puzzle(shared);
            }
            (Action::Undo, _, challenge)
            | (Action::Confirm, Stage::Wrong | Stage::Slower, challenge) => {
                if !challenge.try_again() {
                    return shared.refuse("Nothing to undo");
                }
                shared.knowledge.reopen(&challenge.position());
                self.ignores_enter = action == Action::Confirm;
            }
            (Action::Confirm, Stage::Asking, _) if self.ignores_enter => {
                return shared.remark("Choose your move first: go to a square, or type a digit.");
            }
            (Action::NextMove, Stage::Wrong, challenge) => challenge.show_next_move(),
            (Action::PlayOn, _, challenge) => {
                challenge.play_on();
                self.ignores_enter = false;
            }
            (Action::Hint, Stage::Asking, challenge) => {
                challenge.next_hint();
                self.ignores_enter = false;
                self.show_hint(shared);
            }
            (_, Stage::Waiting, _) if action.places_a_mark() || action == Action::Hint => {
                return shared.refuse("Wait for the answer");
            }
            (_, Stage::Asking | Stage::Waiting, challenge) => {
                match self.picker.update(action, &challenge.position()) {
                    Ok(Some(tried)) => challenge.try_move(tried),
                    Ok(None) => {}
                    Err(error) => return shared.refuse(error.explain(&self.voice)),
                }
                self.ignores_enter = false;
            }
            _ => {}
        }
        self.settle(shared);
        Next::Stay
    }

    fn question(&self, shared: &Shared) -> Option<Question> {
        Question::of_challenge(&self.challenge, &shared.knowledge)
    }

    fn on_response(&mut self, response: Response, shared: &mut Shared) -> Next {
        match (response, &mut self.challenge) {
            (Response::BestMove(best), challenge) => {
                shared.forget_refusal();
                challenge.answer(best);
            }
            _ => self.show_hint(shared),
        }
        self.settle(shared);
        Next::Stay
    }
}
