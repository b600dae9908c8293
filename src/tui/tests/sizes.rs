//! No screen cuts off a word or a sentence, in any mode, at any size from 40×14 to 120×40.

use std::collections::BTreeMap;

use numtac::{Level, Mode, Player, Position, Solver};
use ratatui::buffer::{Buffer, Cell};
use ratatui::widgets::StatefulWidget;

use super::coaching::sample;
use super::driver::{BEFORE_THE_WIN, Driver};
use super::progress::play_well;
use super::puzzles::solution;
use super::puzzles::{fail, posed, solve};
use super::ratings::rated;
use crate::bot::{Bot, BotCommand, BotFault, BotKind, DEFAULT_TIME_LIMIT, Forfeit};
use crate::coach::Idea;
use crate::controller::{SearchResult, SeatFailure, WorkerMessage};
use crate::game::{GameKind, Name, Names, Seat, Seats, Setup};
use crate::net::{
    ConnectionPlan, GameSnapshot, Key, LinkError, LinkEvent, Peer, PeerMessage, Route,
};
use crate::puzzle::{COURSE, PuzzleFilter, PuzzleRequest};
use crate::tui::app::StartScreen;
use crate::tui::click_map::ClickMap;
use crate::tui::event::AppEvent;
use crate::tui::widgets::clipping;

const WIDTHS: std::ops::RangeInclusive<u16> = 40..=120;
const HEIGHTS: std::ops::RangeInclusive<u16> = 14..=40;
const USUAL_SIZES: [(u16, u16); 2] = [(40, 14), (80, 24)];
/// As long as names can be. Only a name may be shortened, and the alphabet tells these from words.
const LONG_NAMES: [&str; 2] = ["Жозефинна Заславская", "Щербаков Бенедикт Юр"];
const INVITATION: &str = "192.168.100.200:47474 k7m2-qx9p";

/// Draws each screen that it is shown at every `stride`th size, starting elsewhere each time.
struct Inspector {
    stride: usize,
    screens: usize,
    /// The first screen with each flaw.
    flaws: BTreeMap<String, String>,
}

impl Inspector {
    fn inspect(&mut self, driver: &mut Driver) {
        self.screens += 1;
        let all = WIDTHS.flat_map(|width| HEIGHTS.map(move |height| (width, height)));
        let chosen = all.skip(self.screens % self.stride).step_by(self.stride);
        for (index, (width, height)) in USUAL_SIZES.into_iter().chain(chosen).enumerate() {
            driver.app.theme.ascii = (index + self.screens).is_multiple_of(3);
            for flaw in flaws(driver.resize(width, height)) {
                let shown = || format!("{width}×{height}\n{}", driver.screen());
                self.flaws.entry(flaw).or_insert_with(shown);
            }
        }
        driver.app.theme.ascii = false;
        driver.resize(80, 24);
    }

    /// Inspects the screen after each of `keys`.
    fn follow(&mut self, driver: &mut Driver, keys: &str) {
        for key in keys.split_whitespace() {
            self.inspect(driver.press(key));
        }
    }

    fn tour(stride: usize) {
        let mut inspector = Self { stride, screens: 0, flaws: BTreeMap::new() };
        for &mode in Mode::ALL {
            inspector.menu_and_help(mode);
            inspector.games(mode);
            inspector.puzzles(mode);
            for friend in ["Bob", LONG_NAMES[1]] {
                inspector.two_machines(mode, friend);
            }
        }
        inspector.course();
        inspector.dailies_and_ticks();
        inspector.forfeits();
        let report =
            inspector.flaws.iter().map(|(flaw, screen)| format!("FLAW {flaw} at {screen}"));
        assert!(inspector.flaws.is_empty(), "{}", report.collect::<String>());
    }

    fn menu_and_help(&mut self, mode: Mode) {
        let mut driver = menu_of(mode);
        let menu_rows = "Down Right Right Down Down";
        let progress = "Down Enter Down Down Down Down Tab Tab Up Up Up Up Up Up Tab ? Esc Esc";
        let past_games_and_lobby = "Down Enter Esc Down Enter Esc";
        let help = "? l l l l l l Esc";
        for keys in [menu_rows, progress, past_games_and_lobby, help] {
            self.follow(&mut driver, keys);
        }
        let names_and_remarks = "e Enter Esc Enter Tab z w w U ? l l Esc Esc";
        self.follow(&mut menu_of(mode), names_and_remarks);
    }

    fn games(&mut self, mode: Mode) {
        let [first, second] = LONG_NAMES.map(Name::fixed);
        let names = Names::new(first, second).unwrap();
        let pairings = [
            (Seats::two_people(None), GameKind::Scored),
            (Seats::two_people(Some(&names)), GameKind::Scored),
            (Seats::against(Level::Medium, Player::One), GameKind::Scored),
            (Seats::two_people(None), GameKind::Practice),
        ];
        for (seed, (seats, kind)) in (0..).zip(pairings) {
            let mut driver = menu_of(mode);
            // With nine squares empty, everything is proved at once.
            let start = sample(mode, mode.squares().count() - 9, seed);
            driver.start(&start.to_string(), seats, kind);
            while let Some(position) = driver.position().filter(|it| it.turn().is_some()) {
                self.follow(&mut driver, "t a");
                let next = Solver::new().choose(&position, Level::Easy, seed).unwrap();
                self.inspect(driver.press("a").play(next));
            }
            let copy_and_review = "c Esc a b l Esc p l Esc Tab h h l";
            let retry_and_play_on = "Enter t t t Enter o Enter Enter Enter Enter Esc Esc Esc";
            self.follow(&mut driver, copy_and_review);
            self.follow(&mut driver, retry_and_play_on);
            self.inspect(driver.press("Esc").click("Past games"));
        }
    }

    fn puzzles(&mut self, mode: Mode) {
        let mut driver = menu_of(mode);
        let filter = PuzzleFilter { mode, rating: Some(600), idea: None, seed: Some(0) };
        driver.open(StartScreen::Puzzle(PuzzleRequest::Catalogue(filter)));
        for _ in 0..5 {
            self.follow(&mut driver, "n l l u t t t t Enter b b a l Esc +");
        }
        let mut driver = menu_of(mode);
        rated(&mut driver);
        for _ in 0..4 {
            self.inspect(fail(&mut driver));
            self.inspect(solve(driver.press("Enter")));
            self.inspect(solve(driver.press("+").press("t")));
            self.inspect(driver.press("n"));
        }
        self.follow(driver.press("Esc").click("Progress"), "Tab Up Enter");
        for &idea in Idea::all(mode) {
            let mut driver =
                posed(PuzzleFilter { mode, rating: None, idea: Some(idea), seed: Some(1) });
            self.inspect(&mut driver);
            self.inspect(solve(&mut driver));
        }
    }

    fn course(&mut self) {
        let mut driver = Driver::new();
        self.inspect(driver.click("Learn"));
        driver.press("Enter");
        for _ in COURSE.iter().flat_map(|lesson| lesson.positions) {
            self.inspect(&mut driver);
            self.inspect(fail(&mut driver));
            let first = solution(driver.press("u"));
            self.inspect(driver.play(first));
            self.inspect(solve(&mut driver));
            driver.press("Enter");
        }
        self.inspect(driver.press("Esc").click("Learn"));
    }

    fn dailies_and_ticks(&mut self) {
        let mut driver = Driver::new();
        driver.click("Daily five");
        for try_it in [solve, fail, solve, fail, fail] {
            self.follow(&mut driver, "t l");
            self.inspect(try_it(&mut driver));
            self.inspect(driver.press("Enter"));
        }
        self.follow(&mut driver, "c Esc Esc Down Enter Left Left Enter Esc Esc");
        driver.click("Puzzle run");
        for try_it in [fail, solve, solve, solve, solve, solve, solve, solve, fail, fail] {
            self.inspect(try_it(&mut driver));
            self.inspect(driver.press("Enter"));
        }
        self.follow(&mut driver, "c");
        for keys in ["Down Enter t", "Down Right Enter", "m Down Left Enter"] {
            self.inspect(play_well(&mut Driver::after(keys)));
        }
    }

    fn forfeits(&mut self) {
        let bot = Bot::new(BotCommand::new("bot".as_ref()).unwrap(), DEFAULT_TIME_LIMIT);
        let seats = Seats::facing(None, Player::Two, Seat::Bot);
        for fault in [BotFault::Silent(DEFAULT_TIME_LIMIT), BotFault::NotAMove("thinking".into())] {
            let mut driver = Driver::new();
            driver.thinks = false;
            driver.app.shared.controller.bot = Some(bot.clone());
            self.inspect(driver.open(StartScreen::Game(Setup::new(
                Mode::Numerical4,
                seats.clone(),
                1,
            ))));
            let game = driver.app.shared.game().record().clone();
            let forfeit = Forfeit { game, fault, form: BotKind::Program, errors: Vec::new() };
            let reply = SearchResult::Reply(Err(SeatFailure::Bot(forfeit.into())));
            let answer = WorkerMessage::Finished(driver.app.search_request().unwrap(), reply);
            driver.deliver(vec![AppEvent::Search(answer.into())]);
            self.inspect(driver.shows("and forfeits"));
        }
    }

    fn two_machines(&mut self, mode: Mode, friend: &'static str) {
        let mut driver = hosting(mode);
        self.inspect(&mut driver);
        self.inspect(receive(&mut driver, LinkEvent::Connected(peer(friend))));
        self.follow(&mut driver, "x Esc t Enter Enter");
        self.inspect(receive(&mut driver, LinkEvent::Lost));
        self.follow(&mut driver, "q Esc x x q Esc r");

        let mut driver = joined(mode, friend);
        self.inspect(&mut driver);
        self.follow(&mut driver, "Enter q Esc x x q Esc l");
        self.inspect(receive(&mut driver, LinkEvent::Lost));
        let code = "k7m2-qx9p".parse().unwrap();
        self.inspect(receive(&mut driver, LinkEvent::TurnedAway(LinkError::WrongCode(code))));
        self.inspect(receive(&mut driver, LinkEvent::Left));
    }
}

fn flaws(driver: &Driver) -> Vec<String> {
    let mut buf = Buffer::empty(driver.app.window);
    let mut flaws =
        clipping::flaws_of(|| driver.app.render(buf.area, &mut buf, &mut ClickMap::default()));
    let lines = buf.content.chunks(buf.area.width.into());
    let text: String =
        lines.flat_map(|cells| cells.iter().map(Cell::symbol).chain([" "])).collect();
    let is_shortened = |word: &&str| {
        word.contains('…') && word.contains(|letter: char| letter.is_ascii_alphabetic())
    };
    flaws.extend(text.split(' ').filter(is_shortened).map(|word| format!("shortened: {word}")));
    flaws
}

fn menu_of(mode: Mode) -> Driver {
    let index = Mode::ALL.iter().position(|&other| other == mode).unwrap();
    let mut driver = Driver::after(&"m ".repeat(index));
    driver.thinks_long = false;
    driver
}

fn receive(driver: &mut Driver, event: LinkEvent) -> &mut Driver {
    driver.deliver(vec![AppEvent::Network(event.into())])
}

fn peer(name: &str) -> Peer {
    Peer { identity: Key([1; 32]), name: name.parse().ok() }
}

fn hosting(mode: Mode) -> Driver {
    let mut driver = Driver::new();
    let route = Route::Host { listen: None, mode, side: Some(Player::One) };
    driver.open(StartScreen::Remote(ConnectionPlan { route, name: "Ann".parse().ok() }));
    receive(&mut driver, LinkEvent::Listening(vec![INVITATION.parse().unwrap()]));
    driver
}

/// As the guest, who is to move first.
fn joined(mode: Mode, host: &'static str) -> Driver {
    let mut driver = Driver::new();
    driver.open(StartScreen::Remote(ConnectionPlan {
        route: Route::Join(INVITATION.parse().unwrap()),
        name: None,
    }));
    receive(&mut driver, LinkEvent::Connected(peer(host)));
    let record = numtac::Record::new(Position::new(mode));
    let id = Driver::after("Enter").game().unwrap().id;
    let snapshot =
        GameSnapshot { id, side: Player::Two, resigned: None, wants_again: false, record };
    receive(&mut driver, LinkEvent::Message(PeerMessage::Snapshot(snapshot)));
    driver
}

#[test]
fn no_text_is_cut_off_at_a_spread_of_sizes() {
    Inspector::tour(401);
}

#[test]
#[ignore = "slow: every screen at 2,187 sizes"]
fn no_text_is_cut_off_at_any_size() {
    Inspector::tour(1);
}

#[test]
fn the_smallest_window_has_what_a_game_on_two_machines_needs() {
    let mut driver = hosting(Mode::Numerical);
    receive(driver.resize(40, 14), LinkEvent::Connected(peer(LONG_NAMES[1])));
    driver.shows("x resign Esc leave");
    receive(&mut driver, LinkEvent::Lost).shows(&format!("numtac join {INVITATION}"));
    driver.press("Enter Esc").shows("Esc again");
}

#[test]
fn the_key_bar_of_a_game_always_has_esc() {
    let mut driver = Driver::after("Enter");
    for width in WIDTHS {
        driver.resize(width, 24).shows("1-9 place").shows("Esc menu");
    }
}

#[test]
fn the_numbers_in_hand_stand_apart_in_the_smallest_window() {
    assert!(Driver::after("Enter").resize(40, 14).screen().contains("[1] 3  5  7  9"));
}

#[test]
fn four_by_four_lists_several_moves_at_the_usual_size() {
    let mut driver = Driver::after("Left Enter 3 Left 2 Up 5 Right 4");
    driver.says("3 at 1,1 2 at 1,0 5 at 0,0 4 at 0,1");
}

#[test]
fn practice_shows_no_score() {
    let mut driver = Driver::new();
    driver.start("classic from XX. / OO. / ...", Seats::two_people(None), GameKind::Practice);
    driver.hides("Score").press("3").shows("X wins").hides("Score");
}

#[test]
fn the_smallest_window_has_a_way_out_and_a_whole_instruction_in_a_retry() {
    let mut driver = Driver::after(&format!("{BEFORE_THE_WIN} 8 a"));
    driver.resize(40, 14).shows("Esc back").press("Enter").shows("Esc review");
    driver.shows("Find a best move. Each try gets its verdict at once.");
}
