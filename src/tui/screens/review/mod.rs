//! Steps through a finished game, and explains its mistakes.

mod view;

use crossterm::event::KeyCode::{BackTab, Char, Esc, Tab};
use numtac::{Mode, Record};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use self::view::{ReviewFrame, ReviewView};
use crate::coach::{
    AnalysisCache, Judgement, MoveComment, MoveDescriber, first_step_to_show, next_to_analyse,
};
use crate::controller::SearchRequest;
use crate::game::Game;
use crate::tui::action::{Action, Direction};
use crate::tui::click_map::ClickMap;
use crate::tui::keys::{ARROWS, Binding, CONFIRM, COPY, HELP, Keys, QUIT, REPLAY, bind};
use crate::tui::layout::GameLayout;
use crate::tui::screens::Screen;
use crate::tui::screens::component::{Clip, Component, RenderContext};
use crate::tui::screens::puzzle::PuzzleScreen;
use crate::tui::sentences;
use crate::tui::shared::SharedState;
use crate::tui::theme::STRONG;
use crate::tui::transition::Transition;
use crate::tui::widgets::{Header, KeyBar, StatusLine};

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

/// The review screen.
pub struct ReviewScreen {
    pub game: Game,
    /// The move that the player stepped to. Until then the review goes to the main mistake.
    chosen: Option<usize>,
    /// The branch on the board, and how many of its moves have been played.
    branch: Option<(Branch, usize)>,
    /// Whether it was opened from the result screen. Only then is there a next game to play.
    follows_the_result: bool,
}

impl ReviewScreen {
    pub const PUNISHMENT: Binding =
        bind(&[(Char('p'), Action::ShowPunishment)], "p", "punishment", "play out the punishment");
    pub const BETTER: Binding =
        bind(&[(Char('b'), Action::ShowBetterLine)], "b", "better", "play out the better move");
    pub const RETRY: Binding = bind(CONFIRM, "Enter", "retry", "find this move yourself");

    pub fn new(game: Game) -> Self {
        Self { game, chosen: None, branch: None, follows_the_result: true }
    }

    /// Opens on the move at `step`, counted from 1.
    pub fn at(game: Game, step: usize) -> Self {
        Self { chosen: Some(step), ..Self::new(game) }
    }

    pub fn reopened(game: Game) -> Self {
        Self { follows_the_result: false, ..Self::new(game) }
    }

    pub fn from_the_end(game: Game, direction: Direction) -> Self {
        let mut review = Self::new(game);
        review.choose(review.last_step().saturating_add_signed(direction.sign()));
        review
    }

    /// Returns the move on show, counted from 1.
    pub fn step(&self, cache: &AnalysisCache) -> usize {
        self.chosen.unwrap_or_else(|| first_step_to_show(&self.game, cache))
    }

    pub fn comment(&self, cache: &AnalysisCache) -> Option<MoveComment> {
        MoveComment::at(&self.game, self.step(cache), cache)
    }

    /// Returns the steps of the mistakes that have been found so far.
    pub fn mistakes(&self, cache: &AnalysisCache) -> Vec<usize> {
        let is_mistake = |&step: &usize| {
            Judgement::at(&self.game, step, cache).is_some_and(|it| it.is_mistake())
        };
        (1..=self.last_step()).filter(is_mistake).collect()
    }

    /// Returns the branch on the board: all its moves, and how many of them have been played.
    pub fn branch(&self, cache: &AnalysisCache) -> Option<(Branch, Record, usize)> {
        let (branch, depth) = self.branch?;
        Some((branch, self.play_out(branch, cache)?, depth))
    }

    /// Returns the moves of `branch`, or `None` if the move on show has no such branch.
    fn play_out(&self, branch: Branch, cache: &AnalysisCache) -> Option<Record> {
        let comment = self.comment(cache).filter(|comment| comment.judgement.is_mistake())?;
        let Judgement { before, best, .. } = comment.judgement;
        match branch {
            Branch::Punishment => comment.punishing_line(cache),
            Branch::Better => Some(cache.best_play_after(before, best)),
        }
    }

    fn is_on_a_mistake(&self, cache: &AnalysisCache) -> bool {
        self.branch.is_none() && self.mistakes(cache).contains(&self.step(cache))
    }

    fn last_step(&self) -> usize {
        self.game.record().moves().len()
    }

    fn choose(&mut self, step: usize) {
        self.chosen = Some(step.max(1).min(self.last_step()));
        self.branch = None;
    }

    fn go(&mut self, direction: Direction, cache: &AnalysisCache) {
        let Some((branch, record, depth)) = self.branch(cache) else {
            return self.choose(self.step(cache).saturating_add_signed(direction.sign()));
        };
        let depth = depth.saturating_add_signed(direction.sign()).min(record.moves().len());
        self.branch = (depth > 0).then_some((branch, depth));
    }

    fn follow(&mut self, branch: Branch, shared: &mut SharedState) -> Transition {
        if self.play_out(branch, &shared.cache).is_none() {
            return Transition::refuse(sentences::NO_SUCH_LINE);
        }
        match self.branch {
            Some((followed, _)) if followed == branch => self.go(Direction::Right, &shared.cache),
            _ => {
                self.chosen = Some(self.step(&shared.cache));
                self.branch = Some((branch, 1));
            }
        }
        Transition::Stay
    }

    fn go_to_mistake(&mut self, is_forward: bool, shared: &mut SharedState) -> Transition {
        let step = self.step(&shared.cache);
        let mut mistakes = self.mistakes(&shared.cache);
        if !is_forward {
            mistakes.reverse();
        }
        let ahead = mistakes.iter().find(|&&it| it != step && (it > step) == is_forward);
        let Some(&mistake) = ahead.or(mistakes.first()) else {
            return Transition::refuse(sentences::NO_MISTAKE_TO_GO_TO);
        };
        self.choose(mistake);
        Transition::Stay
    }

    fn retry(&mut self, shared: &SharedState) -> Transition {
        let step = self.step(&shared.cache);
        self.chosen = Some(step);
        let start = self.game.record().positions()[step.saturating_sub(1)];
        Transition::open(Screen::Puzzle(PuzzleScreen::retry(start, MoveDescriber::of(&self.game))))
    }
}

impl Component for ReviewScreen {
    fn keys(&self, _: &SharedState) -> Vec<Binding> {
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

    fn mode(&self, _: &SharedState) -> Mode {
        self.game.mode()
    }

    fn to_copy(&self, _: &SharedState) -> Option<Clip> {
        Some(Clip::record(self.game.record()))
    }

    fn update(&mut self, action: Action, shared: &mut SharedState) -> Transition {
        match action {
            Action::Go(direction) => self.go(direction, &shared.cache),
            Action::Choose(step) => self.choose(step),
            Action::ShowPunishment => return self.follow(Branch::Punishment, shared),
            Action::ShowBetterLine => return self.follow(Branch::Better, shared),
            Action::NextMistake => return self.go_to_mistake(true, shared),
            Action::PreviousMistake => return self.go_to_mistake(false, shared),
            Action::Confirm => return self.retry(shared),
            Action::ChooseSquare(_) if self.is_on_a_mistake(&shared.cache) => {
                return self.retry(shared);
            }
            Action::Back if self.branch.is_some() => self.branch = None,
            Action::Back => return Transition::Back,
            Action::Replay => return Transition::BackAnd(action),
            _ => {}
        }
        Transition::Stay
    }

    /// Asks for the game's positions, and then for the branches of the move on show.
    fn search_request(&self, shared: &SharedState) -> Option<SearchRequest> {
        let cache = &shared.cache;
        let branches = [Branch::Punishment, Branch::Better].into_iter();
        let mut ends = branches.filter_map(|branch| Some(self.play_out(branch, cache)?.position()));
        let in_a_branch = || ends.find(|end| !cache.has_searched(end));
        next_to_analyse(&self.game, cache).or_else(in_a_branch).map(SearchRequest::Analyse)
    }

    fn render(&self, context: &RenderContext, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let cache = &context.shared.cache;
        let layout = GameLayout::new(area, self.game.mode(), context.theme.ascii);
        let view = ReviewView::new(self, cache, &layout);
        let ReviewFrame { board, message, list, status } = match self.branch(cache) {
            Some((branch, record, depth)) => view.in_branch(branch, &record, depth),
            None => view.in_game(),
        };
        Header::new(self.game.mode(), "Review", context.keys).render(layout.header, buf, clicks);
        board.render(layout.board, buf, clicks);
        match list {
            Some(list) => {
                let (message_area, rest) = layout.sidebar.split(message.height());
                message.render(message_area, buf, clicks);
                list.render(rest.area, buf, clicks);
            }
            None => message.render(layout.sidebar.area, buf, clicks),
        }
        StatusLine::new(&status, STRONG, context.shared).render(layout.status, buf);
        KeyBar(context.keys).render(layout.key_bar, buf, clicks);
    }
}
