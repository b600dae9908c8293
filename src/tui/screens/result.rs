//! Shows the result of a game, and offers the next.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::Char;
use numtac::{Board, Mode, Move, Square};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::coach::{MoveDescriber, Takeaway, next_to_analyse, why_no_tick};
use crate::controller::{Rematch, Remote, SearchRequest, Undone};
use crate::game::{Game, Permission};
use crate::save::{LadderResult, Matchup};
use crate::tui::action::{Action, next_mode};
use crate::tui::click_map::ClickMap;
use crate::tui::keys::{
    ARROWS, Binding, CONFIRM, COPY, ESCAPE, HELP, Keys, MENU, MODE, QUIT, REPLAY, bind,
};
use crate::tui::layout::GameLayout;
use crate::tui::screens::Screen;
use crate::tui::screens::component::{Clip, Component, RenderContext};
use crate::tui::screens::names::NamesScreen;
use crate::tui::screens::review::ReviewScreen;
use crate::tui::sentences::{self, ESC_AGAIN};
use crate::tui::shared::SharedState;
use crate::tui::theme::{self, BAD, GOOD, STRONG};
use crate::tui::transition::Transition;
use crate::tui::widgets::{
    BoardWidget, Header, KeyBar, MoveList, ResultBanner, Scoreboard, StatusLine,
};
use crate::tui::{seat_status, text, words};

/// How long Enter is ignored after the last move: longer than a double press, and than the usual
/// wait before a held key repeats.
const ENTER_GUARD: Duration = Duration::from_millis(700);
/// A time that is longer than the gap between the repeats of a held key.
const REPEAT_GAP: Duration = Duration::from_millis(200);

const NEXT_LEVEL: Binding =
    bind(&[(Char('n'), Action::NextLevel)], "n", "next level", "play the next level");
const NO_NEXT_LEVEL: Binding =
    bind(&[(Char('n'), Action::NextLevel)], "n", "off", "next level, once you have earned it");
const REVIEW: Binding =
    bind(&[(Char('a'), Action::Review)], "a", "review", "what decided the game");
const STEP: Binding = bind(ARROWS, "←→", "step", "step through the game");
const AGAIN: Binding = bind(CONFIRM, "Enter", "replay", "play again");
const SWAP: Binding = bind(&[(Char('s'), Action::SwapSides)], "s", "swap", "replay, sides swapped");

const UNDO_KEY: Keys = &[(Char('u'), Action::Undo)];

/// How many of the first keys are also shown as buttons.
const BUTTONS: usize = 2;

/// The result screen, for the controller's game once that has ended and has been scored.
pub struct ResultScreen {
    enter_works_from: Instant,
}

impl ResultScreen {
    pub fn new(shared: &SharedState) -> Self {
        Self { enter_works_from: shared.now() + ENTER_GUARD }
    }
}

fn ladder_result(shared: &SharedState) -> Option<LadderResult> {
    shared.controller.saved.ladder_result(shared.game())
}

fn go_up_a_level(shared: &mut SharedState) -> Transition {
    let Some(result) = ladder_result(shared) else {
        return Transition::refuse(sentences::NEXT_LEVEL_NEEDS_A_PASS);
    };
    match (result.next(), result) {
        (Some(next), _) => rematch(Rematch::Against(next), shared),
        (None, LadderResult::Helped) => Transition::refuse(sentences::NEXT_LEVEL_NEEDS_NO_HELP),
        (None, LadderResult::Overlooked(_)) => {
            Transition::refuse(sentences::NEXT_LEVEL_NEEDS_A_PASS)
        }
        (None, _) => Transition::refuse(sentences::NO_NEXT_LEVEL),
    }
}

fn review(shared: &SharedState) -> ReviewScreen {
    let game = shared.game().clone();
    match ladder_result(shared) {
        Some(LadderResult::Overlooked(step)) => ReviewScreen::at(game, step),
        _ => ReviewScreen::new(game),
    }
}

/// Returns who waits for whom, once one of two machines has asked for a replay.
pub fn replay_remark(remote: &Remote) -> Option<String> {
    let friend = remote.friend();
    if remote.wants_again {
        Some(sentences::waiting_for_replay(friend))
    } else if remote.friend_wants_again {
        Some(sentences::wants_a_replay(friend))
    } else {
        None
    }
}

fn rematch(rematch: Rematch, shared: &mut SharedState) -> Transition {
    shared.controller.rematch(rematch);
    Transition::Stay
}

fn undo(shared: &mut SharedState) -> Transition {
    match shared.controller.undo() {
        Ok(Undone::Move(undone)) => Transition::Game { undone: Some(undone) },
        Ok(Undone::NewGame) => Transition::Game { undone: None },
        Err(reason) => Transition::refuse(reason),
    }
}

impl Component for ResultScreen {
    fn keys(&self, shared: &SharedState) -> Vec<Binding> {
        let game = shared.game();
        if !game.seats.allow(Permission::Restart) {
            let leave = bind(ESCAPE, "Esc", "leave", "leave");
            let no_undo = bind(UNDO_KEY, "u", "off", "off against another machine");
            return vec![REPLAY, REVIEW, COPY, leave, STEP, AGAIN, no_undo, HELP, QUIT];
        }
        let seats = if game.seats.are_both_here() { NamesScreen::OPEN } else { SWAP };
        let undo = bind(UNDO_KEY, "u", "undo", "undo, with the score");
        let mut keys = vec![REPLAY, REVIEW, seats, MODE, undo, COPY, MENU.pinned(), STEP, AGAIN];
        if ladder_result(shared).and_then(LadderResult::next).is_some() {
            keys.insert(0, NEXT_LEVEL);
        } else if game.seats.level().is_some() {
            keys.push(NO_NEXT_LEVEL);
        }
        keys.extend([HELP, QUIT]);
        keys
    }

    fn mode(&self, shared: &SharedState) -> Mode {
        shared.game().mode()
    }

    fn to_copy(&self, shared: &SharedState) -> Option<Clip> {
        Some(Clip::record(shared.game().record()))
    }

    /// Starts the review's search, so that the game's takeaway can be named here.
    fn search_request(&self, shared: &SharedState) -> Option<SearchRequest> {
        next_to_analyse(shared.game(), &shared.cache).map(SearchRequest::Analyse)
    }

    fn update(&mut self, action: Action, shared: &mut SharedState) -> Transition {
        let game = shared.game();
        match action {
            Action::Confirm if shared.now() < self.enter_works_from => {
                self.enter_works_from = self.enter_works_from.max(shared.now() + REPEAT_GAP);
                Transition::Stay
            }
            Action::Confirm | Action::Replay => rematch(Rematch::Usual, shared),
            Action::SwapSides => rematch(Rematch::SidesSwapped, shared),
            Action::NextLevel => go_up_a_level(shared),
            Action::Names => Transition::open(Screen::Names(NamesScreen::after(game))),
            Action::Review => Transition::open(Screen::Review(review(shared))),
            Action::Go(direction) => Transition::open(Screen::Review(ReviewScreen::from_the_end(
                game.clone(),
                direction,
            ))),
            Action::Undo => undo(shared),
            Action::NextMode => shared.controller.switch_mode(next_mode(game.mode())).into(),
            Action::SwitchMode(mode) => shared.controller.switch_mode(mode).into(),
            Action::Back if shared.must_confirm_leaving() => Transition::ConfirmLeaving(ESC_AGAIN),
            Action::Back => Transition::Menu,
            _ => Transition::Stay,
        }
    }

    fn render(&self, context: &RenderContext, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let shared = context.shared;
        let game = shared.game();
        let layout = GameLayout::new(area, game.mode(), context.theme.ascii);
        let sidebar = layout.sidebar;
        let has_new_tick = matches!(ladder_result(shared), Some(LadderResult::Passed(_)));

        let label = words::game_label(game);
        Header::new(game.mode(), &label, context.keys).render(layout.header, buf, clicks);
        let mut board = BoardWidget::new(layout.grid, game.position(), game.last_move());
        board.win_style = theme::of_the_win(game);
        let lesson = lesson(shared, !sidebar.boxed).unwrap_or_default();
        let room = layout.status.as_size();
        let explanation = text::fitting(&explanations(shared, &lesson), room);
        let mistake = mistake_of_the_lesson(shared).filter(|_| explanation.contains(&lesson));
        board.cursor = mistake.map(|mistake| (mistake.square(), BAD));
        board.render(layout.board, buf, clicks);

        let banner = ResultBanner::new(game, has_new_tick, &context.keys[..BUTTONS], sidebar);
        let scoreboard = Scoreboard::new(&shared.controller, sidebar);
        let score_height = scoreboard.as_ref().map_or(0, Scoreboard::height);
        let move_list = MoveList { record: game.record() };
        let [banner_area, score_area, moves_area] =
            move_list.areas_under(banner.height(), score_height, sidebar);
        banner.render(banner_area, buf, clicks);
        scoreboard.render(score_area, buf);
        move_list.render(moves_area, buf);

        let (status, style) = seat_status::describe(&shared.controller, room)
            .unwrap_or((explanation, if has_new_tick { GOOD } else { STRONG }));
        StatusLine::new(&status, style, shared).render(layout.status, buf);
        KeyBar(context.keys).render(layout.key_bar, buf, clicks);
    }
}

/// Returns the status in three wordings, from the fullest to the shortest. The takeaway gets a line
/// of its own where there is room.
fn explanations(shared: &SharedState, lesson: &str) -> [String; 3] {
    let game = shared.game();
    let (who, word) = words::headline(game);
    let result = format!("{who} {word}{}.", reason(game)).trim_start().to_owned();
    let replay = shared.controller.remote().and_then(replay_remark);
    let opener = game.rematch().seats.names().map(|names| sentences::opens_next(&names.both()[0]));
    let offer = about_the_ladder(shared);
    let is_urgent = replay.is_some() || offer.is_some();
    let was_helped = game.had_help && game.seats.level().is_some();
    let help = was_helped.then(|| sentences::HELPED.into());
    let onwards = replay.or(opener).or(offer).or(help).unwrap_or_default();

    let most_needed = if is_urgent || lesson.is_empty() { &onwards } else { lesson };
    [
        format!("{result} {onwards}\n{lesson}"),
        format!("{result} {onwards} {lesson}"),
        format!("{result} {most_needed}"),
    ]
}

/// Returns what to say of the ladder: a new tick, the next level, or that help has cost both.
fn about_the_ladder(shared: &SharedState) -> Option<String> {
    let game = shared.game();
    let result = ladder_result(shared);
    let offer = result.and_then(LadderResult::next).map(|next| offer(next, game));
    let had_cues = game.had_help && shared.settings().shows_cues && game.seats.level().is_some();
    match result {
        Some(LadderResult::Passed(matchup)) => {
            Some(format!("✓ You have passed {}! {}", matchup.level, offer.unwrap_or_default()))
        }
        Some(LadderResult::Helped) if had_cues => Some(sentences::NO_PASS_WITH_CUES.into()),
        Some(LadderResult::Helped) => Some(sentences::NO_PASS_WITH_HELP.into()),
        _ if had_cues => {
            Some(format!("{} {}", sentences::HELPED_BY_CUES, offer.unwrap_or_default()))
        }
        _ => offer,
    }
}

fn offer(next: Matchup, game: &Game) -> String {
    if next.side == game.seats.own_side() {
        sentences::ready_for(next.level)
    } else {
        sentences::ready_for(format!("{}, as {}", next.level, next.mode.player_name(next.side)))
    }
}

/// Returns the move that [`lesson`] names as a mistake.
fn mistake_of_the_lesson(shared: &SharedState) -> Option<Move> {
    let game = shared.game();
    match (ladder_result(shared), Takeaway::of(game, &shared.cache)) {
        (Some(LadderResult::Overlooked(step)), _) => Some(game.record().moves()[step - 1]),
        (_, Some(Takeaway::Mistake(mistake))) => Some(mistake.played),
        _ => None,
    }
}

fn reason(game: &Game) -> String {
    let board = *game.position().board();
    let sums: Vec<String> = board.winning_lines().filter_map(|line| sum(&board, line)).collect();
    match words::early_ending(game) {
        Some(ending) => format!(": {ending}"),
        None if sums.is_empty() => String::new(),
        None => format!(": {}", sums.join(" and ")),
    }
}

fn lesson(shared: &SharedState, is_brief: bool) -> Option<String> {
    let game = shared.game();
    let describer = MoveDescriber::of(game).brief_if(is_brief);
    if let Some(LadderResult::Overlooked(step)) = ladder_result(shared) {
        return Some(sentences::see_why(why_no_tick(game, step, &describer)));
    }
    let takeaway = Takeaway::of(game, &shared.cache)?;
    let sentence = takeaway.sentence(game, &describer);
    Some(match takeaway {
        Takeaway::Mistake(_) => sentences::see_why(sentence),
        Takeaway::ResignedTooSoon | Takeaway::Flawless { .. } => sentence,
    })
}

fn sum(board: &Board, line: &[Square]) -> Option<String> {
    let terms: Vec<String> =
        line.iter().filter_map(|&square| Some(board.get(square)?.to_string())).collect();
    Some(format!("{} = {}", terms.join(" + "), board.mode().target()?))
}
