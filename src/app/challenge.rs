//! The screen for finding a move: a retry from the review, or a puzzle.

use crossterm::event::KeyCode::{Char, Right};
use numtac::{Mode, Position};

use super::action::next_mode;
use super::keys::{Binding, CONFIRM, ESCAPE, HELP, Keys, MENU, MODE, QUIT, bind};
use super::screen::{Component, Next};
use super::{Action, Help, Lesson, Picker, Screen, Shared, Topic};
use crate::coach::{Challenge, Hint, Stage, Voice};
use crate::controller::{Question, Response};
use crate::progress::{Attempt, Choice};
use crate::puzzle::{Idea, Recipe};

const LEVELS: Keys = &[
    (Char('+'), Action::HarderPuzzle),
    (Char('='), Action::HarderPuzzle),
    (Char('-'), Action::EasierPuzzle),
];
const HINT: Binding =
    bind(&[(Char('t'), Action::Hint)], "t", "hint", "the idea, the square, the move");
const BACK: Binding = bind(ESCAPE, "Esc", "review", "back to the review");
const UNDO: Binding = bind(
    &[(Char('u'), Action::Undo), (Char('r'), Action::Undo)],
    "u",
    "undo",
    "take your try back",
);
const NEXT_MOVE: Binding =
    bind(&[(Right, Action::NextMove)], "→", "next move", "see the next move");
const PLAY_ON: Binding =
    bind(&[(Char('p'), Action::PlayOn)], "p", "play on", "play it out against the best defence");
const FOR_PUZZLES: [Binding; 4] = [
    bind(&[(Char('n'), Action::SkipPuzzle)], "n", "skip", "another puzzle"),
    bind(LEVELS, "+ -", "level", "harder or easier"),
    bind(&[(Char('i'), Action::ShowLesson)], "i", "idea", "the lesson for this puzzle"),
    MODE,
];

pub struct ChallengeScreen {
    pub mode: Mode,
    /// `None` while the puzzle is being made.
    pub challenge: Option<Challenge>,
    pub picker: Picker,
    /// In a retry, with the names that the game had.
    pub voice: Voice,
    /// `None` in a retry.
    pub attempt: Option<Attempt>,
    /// The player asked for no puzzle in particular, so a new level starts with its lesson.
    teaches: bool,
    /// Enter has just led here, so one more is a slip and no move.
    ignores_enter: bool,
}

impl ChallengeScreen {
    pub(super) fn retry(start: Position, voice: Voice) -> Self {
        Self {
            mode: start.mode(),
            challenge: Some(Challenge::new(start)),
            picker: Picker::new(),
            voice,
            attempt: None,
            teaches: false,
            ignores_enter: true,
        }
    }

    pub(super) fn puzzle(attempt: Attempt, teaches: bool) -> Self {
        let mode = attempt.recipe.mode;
        Self {
            mode,
            challenge: None,
            picker: Picker::new(),
            voice: Voice::new(mode),
            attempt: Some(attempt),
            teaches,
            ignores_enter: true,
        }
    }

    pub fn stage(&self, shared: &Shared) -> Stage {
        self.challenge.as_ref().map_or(Stage::Waiting, |it| it.stage(&shared.knowledge))
    }

    /// The keys that lead on from a verdict.
    pub fn ways_on(&self, shared: &Shared) -> Vec<Binding> {
        let enter = |what| bind(CONFIRM, "Enter", what, what);
        let goes_on = self.challenge.as_ref().is_some_and(|it| it.position().turn().is_some());
        let mut keys = match self.stage(shared) {
            Stage::Asking | Stage::Waiting => return vec![HINT],
            Stage::Wrong if goes_on => vec![enter("try again"), NEXT_MOVE],
            Stage::Wrong | Stage::Slower => vec![enter("try again")],
            Stage::Solved if self.attempt.is_some() => vec![enter("next puzzle")],
            Stage::Solved | Stage::Ended => vec![enter("to the review")],
        };
        if goes_on && self.attempt.is_none() {
            keys.push(PLAY_ON);
        }
        keys
    }

    fn another(&self, mode: Mode, steps: i8, shared: &mut Shared) -> Next {
        let Some(attempt) = &self.attempt else { return Next::Back };
        let from =
            if steps == 0 { attempt.next_level(shared.choices()) } else { attempt.recipe.level };
        let recipe = Recipe::new(
            mode,
            from.saturating_add_signed(steps),
            attempt.recipe.seed.wrapping_add(1),
        );
        if steps != 0 && recipe.level == from {
            return shared
                .refuse(format!("There is no level {}", from.saturating_add_signed(steps)));
        }
        if steps != 0 {
            shared.choose(Choice::PuzzleLevel(recipe.level));
        }
        Next::Show(Screen::Challenge(Self::puzzle(Attempt::new(recipe, None), true)))
    }

    fn lesson_of_the_puzzle(&self, shared: &mut Shared) -> Next {
        match self.challenge.as_ref().and_then(|it| it.tactic(&shared.knowledge)) {
            Some(tactic) => self.lesson(Idea::behind(tactic, self.mode)),
            None => shared.refuse("Wait for the puzzle"),
        }
    }

    fn lesson_of_a_new_level(&self, shared: &mut Shared) -> Option<Next> {
        let level = self.attempt.filter(|_| self.teaches)?.recipe.level;
        if shared.choices().lessons_seen.contains(&level) {
            return None;
        }
        shared.choose(Choice::LessonSeen(level));
        Some(self.lesson(Idea::of_level(self.mode, level)))
    }

    fn lesson(&self, idea: Idea) -> Next {
        Next::Open(Screen::Lesson(Lesson::for_a_puzzle(idea, self.mode)))
    }

    /// Counts a puzzle once it is solved or failed.
    fn settle(&mut self, shared: &mut Shared) {
        let Some(challenge) = &self.challenge else { return };
        let Some(attempt) = &mut self.attempt else { return };
        let today = shared.today();
        shared.controller.ledger.follow_puzzle(attempt, challenge, &shared.knowledge, today);
    }

    /// Aims the picker as far as the hint goes.
    fn show_hint(&mut self, shared: &Shared) {
        let Some(challenge) = &self.challenge else { return };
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
        let (others, back) =
            if self.attempt.is_some() { (FOR_PUZZLES.into(), MENU) } else { (Vec::new(), BACK) };
        // After a verdict, a narrow key bar needs its room for the way on.
        let back = if is_asking { back.pinned() } else { back };
        let last = vec![UNDO, HELP, QUIT];
        [
            picking(Picker::main_keys),
            self.ways_on(shared),
            others,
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
        if action != Action::Confirm {
            // Enter also closes the lesson.
            self.ignores_enter = action == Action::ShowLesson;
        }
        match (action, stage, &mut self.challenge) {
            (Action::Back, ..) | (Action::Confirm, Stage::Ended, _) => return Next::Back,
            (Action::SkipPuzzle, ..) | (Action::Confirm, Stage::Solved, _) => {
                return self.another(self.mode, 0, shared);
            }
            (Action::HarderPuzzle, ..) => return self.another(self.mode, 1, shared),
            (Action::EasierPuzzle, ..) => return self.another(self.mode, -1, shared),
            (Action::NextMode, ..) => return self.another(next_mode(self.mode), 0, shared),
            (Action::SwitchMode(mode), ..) => return self.another(mode, 0, shared),
            (Action::ShowLesson, ..) => return self.lesson_of_the_puzzle(shared),
            (Action::Undo, _, Some(challenge))
            | (Action::Confirm, Stage::Wrong | Stage::Slower, Some(challenge)) => {
                if !challenge.try_again() {
                    return shared.refuse("Nothing to undo");
                }
                shared.knowledge.reopen(&challenge.position());
                self.ignores_enter = action == Action::Confirm;
            }
            (Action::Confirm, Stage::Asking, _) if self.ignores_enter => {
                return shared.remark("Choose your move first: go to a square, or type a digit.");
            }
            (Action::NextMove, Stage::Wrong, Some(challenge)) => challenge.show_next_move(),
            (Action::PlayOn, _, Some(challenge)) => challenge.play_on(),
            (Action::Hint, Stage::Asking, Some(challenge)) => {
                challenge.next_hint();
                self.show_hint(shared);
            }
            (_, Stage::Waiting, _) if action.places_a_mark() || action == Action::Hint => {
                return shared.refuse("Wait for the answer");
            }
            (_, Stage::Asking | Stage::Waiting, Some(challenge)) => {
                match self.picker.update(action, &challenge.position()) {
                    Ok(Some(tried)) => challenge.try_move(tried),
                    Ok(None) => {}
                    Err(error) => return shared.refuse(error.explain(&self.voice)),
                }
            }
            _ => {}
        }
        self.settle(shared);
        Next::Stay
    }

    fn question(&self, shared: &Shared) -> Option<Question> {
        match &self.challenge {
            Some(challenge) => Question::of_challenge(challenge, &shared.knowledge),
            None => self.attempt.map(|attempt| Question::Puzzle(attempt.recipe)),
        }
    }

    fn on_response(&mut self, response: Response, shared: &mut Shared) -> Next {
        match (response, &mut self.challenge) {
            (Response::Position(start), None) => {
                shared.knowledge.keep_only(&start);
                self.challenge = Some(Challenge::new(start));
                if let Some(lesson) = self.lesson_of_a_new_level(shared) {
                    return lesson;
                }
            }
            (Response::BestMove(best), Some(challenge)) => {
                shared.forget_refusal();
                challenge.answer(best);
            }
            _ => self.show_hint(shared),
        }
        self.settle(shared);
        Next::Stay
    }
}
