//! The review screen.

use crossterm::event::KeyCode::{BackTab, Char, Esc, Tab};
use numtac::{Outcome, Player, Record};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use crate::coach::{
    Advice, AnalysisCache, Highlight, Judgement, MoveComment, MoveDescriber, Sentence,
    first_step_to_show, next_to_analyse,
};
use crate::controller::SearchRequest;
use crate::game::{Game, move_number};
use crate::tui::action::{Action, Direction};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{ARROWS, Binding, CONFIRM, COPY, HELP, Keys, QUIT, REPLAY, bind};
use crate::tui::layout::Layout;
use crate::tui::row::Row;
use crate::tui::scene::Scene;
use crate::tui::screens::Screen;
use crate::tui::screens::component::{Clip, Component};
use crate::tui::screens::puzzle::PuzzleScreen;
use crate::tui::sentences::{self, SEE_BETTER};
use crate::tui::shared::SharedState;
use crate::tui::text;
use crate::tui::theme::{self, BAD, FAINT, GOOD, IMAGINED, PLAIN, STRONG};
use crate::tui::transition::Transition;
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::{arithmetic, move_list, page, status};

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

pub struct ReviewScreen {
    pub game: Game,
    /// The move that the player stepped to. Until then the review goes to the main mistake.
    chosen: Option<usize>,
    /// The branch on the board, and how many of its moves have been played.
    branch: Option<(Branch, usize)>,
    /// Only then is there a next game to play.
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

    pub fn reopened(game: Game) -> Self {
        Self { follows_the_result: false, ..Self::new(game) }
    }

    pub fn from_the_end(game: Game, direction: Direction) -> Self {
        let mut review = Self::new(game);
        review.choose(review.last_step().saturating_add_signed(direction.sign()));
        review
    }

    /// The move on show, counted from 1.
    pub fn step(&self, cache: &AnalysisCache) -> usize {
        self.chosen.unwrap_or_else(|| first_step_to_show(&self.game, cache))
    }

    pub fn comment(&self, cache: &AnalysisCache) -> Option<MoveComment> {
        MoveComment::at(&self.game, self.step(cache), cache)
    }

    /// The steps of the mistakes that have been found so far.
    pub fn mistakes(&self, cache: &AnalysisCache) -> Vec<usize> {
        let is_mistake = |&step: &usize| {
            Judgement::at(&self.game, step, cache).is_some_and(|it| it.is_mistake())
        };
        (1..=self.last_step()).filter(is_mistake).collect()
    }

    /// The branch on the board: all its moves, and how many of them have been played.
    pub fn branch(&self, cache: &AnalysisCache) -> Option<(Branch, Record, usize)> {
        let (branch, depth) = self.branch?;
        Some((branch, self.play_out(branch, cache)?, depth))
    }

    /// `None` if the move on show has no such branch.
    fn play_out(&self, branch: Branch, cache: &AnalysisCache) -> Option<Record> {
        let comment = self.comment(cache).filter(|comment| comment.judgement.is_mistake())?;
        let Judgement { before, best, .. } = comment.judgement;
        match branch {
            Branch::Punishment => comment.punishing_line(cache),
            Branch::Better => Some(cache.best_play_after(before, best)),
        }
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
            Action::Back if self.branch.is_some() => self.branch = None,
            Action::Back => return Transition::Back,
            Action::Replay => return Transition::BackAnd(action),
            _ => {}
        }
        Transition::Stay
    }

    /// The game, and then the branches of the move on show.
    fn search_request(&self, shared: &SharedState) -> Option<SearchRequest> {
        let cache = &shared.cache;
        let branches = [Branch::Punishment, Branch::Better].into_iter();
        let mut ends = branches.filter_map(|branch| Some(self.play_out(branch, cache)?.position()));
        let in_a_branch = || ends.find(|end| !cache.has_searched(end));
        next_to_analyse(&self.game, cache).or_else(in_a_branch).map(SearchRequest::Analyse)
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        let layout = &page::around_the_board(self.game.mode(), "Review", scene, canvas);
        let cache = &scene.shared.cache;
        let describer = MoveDescriber::of(&self.game).brief_if(!layout.sidebar.boxed);
        let painter = Painter { review: self, cache, layout, describer };
        let view = match self.branch(cache) {
            Some((branch, record, depth)) => painter.in_branch(branch, &record, depth),
            None => painter.in_game(),
        };
        arithmetic::render(&view.board, layout, canvas);
        layout.sidebar.render(&view.panels, canvas);
        status::render(scene, &view.status, STRONG, layout.status, canvas);
    }
}

/// What one view of the review consists of.
struct Picture {
    board: BoardView,
    panels: Vec<Panel>,
    status: String,
}

struct Painter<'a> {
    review: &'a ReviewScreen,
    cache: &'a AnalysisCache,
    layout: &'a Layout,
    describer: MoveDescriber,
}

impl Painter<'_> {
    fn board_at(&self, record: &Record, step: usize) -> BoardView {
        let played = step.checked_sub(1).map(|index| record.moves()[index]);
        BoardView::new(self.layout.grid, record.positions()[step], played)
    }

    fn in_game(&self) -> Picture {
        let record = self.review.game.record();
        let step = self.review.step(self.cache);
        let mut board = self.board_at(record, step);
        let comment = self.review.comment(self.cache);
        let is_mistake = comment.as_ref().is_some_and(|it| it.judgement.is_mistake());
        board.cursor =
            board.last_move.map(|square| (square, if is_mistake { BAD } else { STRONG }));
        board.win_style = theme::of_the_win(&self.review.game);
        let why = comment.as_ref().map(|it| it.why(&self.describer)).unwrap_or_default();
        let why = self.layout.sidebar.shown(&why);
        for sentence in why {
            board.show(&sentence.highlights);
        }
        let mut panels = vec![self.coach(comment.as_ref(), why)];
        if self.layout.sidebar.boxed && step > 0 {
            panels.push(self.outlooks(step));
        }
        let Some(comment) = comment else {
            let status = if step == 0 { sentences::NO_MOVES } else { sentences::SEARCHING };
            return Picture { board, panels, status: status.into() };
        };
        let mut status = comment.judgement.headline(&self.describer);
        // A small window has no room for the buttons.
        if is_mistake && !self.layout.sidebar.boxed {
            status += SEE_BETTER;
        }
        Picture { board, panels, status }
    }

    fn coach(&self, comment: Option<&MoveComment>, why: &[Sentence]) -> Panel {
        let sidebar = self.layout.sidebar;
        let rows = sidebar.paragraph(&Sentence::join(why), PLAIN);
        let Some(mistake) = comment.filter(|it| it.judgement.is_mistake()) else {
            let mut panel = Panel { title: "Coach".into(), rows, ..Panel::default() };
            sidebar.add_if_room(&mut panel, sidebar.paragraph(&self.summary(), FAINT));
            return panel;
        };
        let mut panel = Panel::with_banner("A mistake", BAD, rows);
        sidebar.add_if_room(&mut panel, sidebar.paragraph(sentences::FIND_BETTER, GOOD.not_bold()));
        let mut keys = vec![ReviewScreen::RETRY, ReviewScreen::BETTER];
        keys.extend(mistake.punishment.is_some().then_some(ReviewScreen::PUNISHMENT));
        sidebar.add_if_room(&mut panel, sidebar.buttons(&keys));
        panel
    }

    fn summary(&self) -> String {
        let record = self.review.game.record();
        let mistakes = self.review.mistakes(self.cache);
        let is_proved = record.positions().iter().all(|at| self.cache.outcome(at).is_some());
        match (mistakes.len(), self.cache.outcome(&record.start()).and_then(Outcome::winner)) {
            _ if record.moves().is_empty() => format!("Verdict: {}.", self.review.game.verdict()),
            _ if !record.positions().iter().all(|at| self.cache.has_searched(at)) => {
                sentences::LOOKING_FOR_MISTAKES.into()
            }
            (1, _) => sentences::ONE_MISTAKE.into(),
            (count @ 2.., _) => sentences::several_mistakes(count),
            _ if !is_proved => sentences::NOT_ALL_JUDGED.into(),
            (_, None) => sentences::NO_MISTAKES.into(),
            (_, Some(winner)) => sentences::no_mistakes_but_won(self.describer.name(winner)),
        }
    }

    fn outlooks(&self, current: usize) -> Panel {
        let game = &self.review.game;
        let mistakes = self.review.mistakes(self.cache);
        let start = |step: usize, entry: fn(&Record, usize) -> Row| {
            pointed(entry(game.record(), step), step == current)
                .overlap(Row::new(if mistakes.contains(&step) { "?? " } else { "   " }, BAD))
        };
        let room_after = |entry| {
            usize::from(self.layout.sidebar.inner_width().saturating_sub(start(1, entry).width()))
        };
        // The move's number gives way to a name.
        let names_fit = [Player::One, Player::Two]
            .iter()
            .all(|&player| game.name(player).width() <= room_after(move_list::entry));
        let entry = if names_fit { move_list::entry } else { move_list::bare_entry };
        let row = |step: usize| {
            let (outlook, style) = self.outlook(step, room_after(entry));
            start(step, entry).then(outlook, style).on_click(Action::Choose(step))
        };
        let rows: Vec<Row> = (1..=game.record().moves().len()).map(row).collect();
        let title = "Who should win".into();
        Panel { title, focus: Some(current.saturating_sub(1)), rows, ..Panel::default() }
    }

    /// How the game ends after `step` moves, with best play from there.
    fn outlook(&self, step: usize, room: usize) -> (String, Style) {
        let game = &self.review.game;
        match self.cache.outcome(&game.record().positions()[step]) {
            Some(Outcome::Win(winner)) => {
                let names = [winner, winner.other()].map(|player| game.name(player));
                let [name, _] = text::cut_apart(names, room);
                (name, theme::player(winner).not_bold())
            }
            Some(Outcome::Draw) => ("draw".into(), PLAIN),
            None => ("?".into(), FAINT),
        }
    }

    fn in_branch(&self, branch: Branch, record: &Record, depth: usize) -> Picture {
        let mut board = self.board_at(record, depth);
        let sidebar = self.layout.sidebar;
        board.cursor = board.last_move.map(|square| (square, IMAGINED));
        board.win_style = IMAGINED;
        let mut rows = Vec::new();
        let played = record.moves()[depth - 1];
        if let Some(advice) = Advice::of_move(&record.positions()[depth - 1], played, self.cache) {
            board.show(&Highlight::after_the_move(
                &advice.facts,
                played.mark().player(),
                &self.describer,
            ));
            let is_the_better_move = (branch, depth) == (Branch::Better, 1) && sidebar.boxed;
            let comment = self.review.comment(self.cache).filter(|_| is_the_better_move);
            let comparison = comment.and_then(|comment| comment.better(&self.describer));
            rows = sidebar
                .paragraph(&comparison.unwrap_or_else(|| advice.sentence(&self.describer)), PLAIN);
        }
        let title = match branch {
            Branch::Punishment => "Punishment",
            Branch::Better => "Better line",
        };
        let mut panels = vec![Panel::with_banner(title, IMAGINED, rows)];
        panels.extend(sidebar.boxed.then(|| branch_moves(record, depth)));
        let onwards = if depth < record.moves().len() {
            sentences::LINE_GOES_ON
        } else {
            sentences::LINE_ENDS
        };
        let step = self.review.step(self.cache);
        let in_the_game = &self.review.game.record().moves()[step..];
        let status =
            if branch == Branch::Punishment && in_the_game.starts_with(&record.moves()[..depth]) {
                format!("As in the game so far. {onwards}")
            } else {
                let first = move_number(&record.start()) + 1;
                format!("Not the game, but best play from move {first}. {onwards}")
            };
        Picture { board, panels, status }
    }
}

fn branch_moves(record: &Record, depth: usize) -> Panel {
    let rows = (1..=record.moves().len())
        .map(|step| pointed(move_list::entry(record, step), step == depth));
    Panel {
        title: "Best play".into(),
        rows: rows.collect(),
        focus: Some(depth - 1),
        ..Panel::default()
    }
}

fn pointed(entry: Row, is_current: bool) -> Row {
    Row::new(if is_current { "▸" } else { " " }, STRONG).overlap(entry)
}
