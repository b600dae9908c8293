//! What the screens look like, at every size and in every theme.

use numtac::Mark;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use super::dailies::answer;
use super::driver::{BEFORE_THE_WIN, Driver, TODAY};
use crate::tui::action::Action;
use crate::tui::theme::Theme;

fn every_screen() -> Vec<(&'static str, Driver)> {
    let scripts = [
        ("menu", String::new()),
        ("help", "?".into()),
        ("numerical", BEFORE_THE_WIN.into()),
        ("classic", "m Enter 1 4 2 Down".into()),
        ("result", format!("{BEFORE_THE_WIN} 8")),
        ("analysis", format!("{BEFORE_THE_WIN} a")),
        ("review", format!("{BEFORE_THE_WIN} 8 a")),
        ("better_line", format!("{BEFORE_THE_WIN} 8 a b")),
        ("past_games", format!("{BEFORE_THE_WIN} 8 Esc Up Up Up Enter")),
        ("lobby", "Up Up Enter A n n".into()),
        ("retry", format!("{BEFORE_THE_WIN} 8 a Enter Up 3")),
        ("learn", "Up Enter".into()),
        ("lesson", "Up Enter Down Enter".into()),
        ("daily", "Down Down Down Enter".into()),
        ("four_by_four", "Left Enter 1 5 Left 1 2 Up 3 Right Right 1 0 Down 1".into()),
        ("names", "e A n n Enter B".into()),
        ("opponent", "Down Left s".into()),
    ];
    let mut screens: Vec<_> =
        scripts.into_iter().map(|(name, keys)| (name, Driver::after(&keys))).collect();
    let mut five_done = Driver::new();
    answer(five_done.click("Daily five"), "++-+-");
    let mut progress = five_done.relaunched();
    progress.click("Progress");
    screens.extend([("five_done", five_done), ("progress", progress)]);
    screens
}

#[test]
fn snapshots() {
    for (name, mut driver) in every_screen() {
        let screens = [driver.screen(), driver.resize(40, 14).screen()];
        let today = TODAY.to_string();
        let screens = screens.map(|it| it.replace(&today, "YYYY-MM-DD"));
        insta::assert_snapshot!(name, screens.join("\n"));
    }
    let mut driver = Driver::after(BEFORE_THE_WIN);
    driver.app.theme.ascii = true;
    insta::assert_snapshot!("ascii", driver.screen());
}

#[test]
fn every_size_shows_the_game_or_the_notice() {
    let small = (0..=44).flat_map(|width| (0..=16).map(move |height| (width, height)));
    let large = (40..200)
        .step_by(13)
        .flat_map(|width| (14..70).step_by(5).map(move |height| (width, height)));
    let sizes: Vec<(u16, u16)> =
        small.chain(large).chain([(480, 154), (5000, 14), (40, 2000)]).collect();
    for (name, mut driver) in every_screen() {
        for &(width, height) in &sizes {
            driver.app.theme.ascii = width % 2 == 1;
            let screen = driver.resize(width, height).screen();
            let playable = (screen.contains("q quit") || screen.contains("Esc cancel"))
                && !screen.contains("Enlarge");
            assert_eq!(playable, width >= 40 && height >= 14, "{name} at {width}×{height}");
        }
    }
}

#[test]
fn the_plainest_theme_has_no_colour_and_only_ascii() {
    for (name, mut driver) in every_screen() {
        driver.app.theme = Theme { colour: false, ascii: true };
        for cell in driver.buffer().content {
            assert_eq!((cell.fg, cell.bg), (Color::Reset, Color::Reset), "{name}");
            assert!(cell.symbol().is_ascii(), "{name}");
        }
    }
}

/// The bounds of the places where a click picks `number`.
fn piece(driver: &Driver, number: u8) -> Rect {
    let window = &driver.app.window;
    let clicks = driver.clicks();
    let picks = |at: &Position| clicks.action_at(*at) == Some(Action::Pick(Mark::Number(number)));
    let sidebar = Rect { x: window.width / 2, height: window.height * 2 / 3, ..*window };
    let places = sidebar.intersection(*window).positions().filter(picks);
    places.map(|at| Rect::new(at.x, at.y, 1, 1)).reduce(Rect::union).unwrap()
}

#[test]
fn the_pieces_grow_with_the_window_in_ascii_too() {
    for (keys, ascii) in
        [("Enter", false), ("Enter", true), ("Left Enter", false), ("Left Enter", true)]
    {
        let mut driver = Driver::after(keys);
        driver.app.theme.ascii = ascii;
        let [small, usual, large] = [(40, 14), (80, 24), (120, 40)]
            .map(|(width, height)| piece(driver.resize(width, height), 3).height);
        assert!(small < usual && usual < large, "{keys}, ascii {ascii}");
    }
}

#[test]
fn the_pieces_stand_in_columns() {
    let mut driver = Driver::after("Left Enter");
    driver.resize(120, 40);
    assert_eq!(piece(&driver, 13).x, piece(&driver, 1).x);
}

#[test]
fn large_ascii_digits_are_solid_on_the_winning_line_too() {
    let mut driver = Driver::after(BEFORE_THE_WIN);
    driver.app.theme.ascii = true;
    for keys in ["", "8"] {
        let (column, row) = driver.press(keys).find("######   ");
        let is_solid = |x| driver.buffer()[(x, row)].modifier.contains(Modifier::REVERSED);
        assert!(is_solid(column) && !is_solid(column - 1), "{}", driver.screen());
    }
}

#[test]
fn highlights() {
    let mut driver = Driver::after(&format!("w {BEFORE_THE_WIN}"));
    assert!(driver.cell("┏━━━┓").modifier.contains(Modifier::BOLD));
    assert_eq!(driver.cell("needs 8").fg, driver.cell("Player 2").fg);
    assert_ne!(driver.cell("needs 9").fg, driver.cell("Player 2").fg);

    assert_eq!(driver.press("8").cell("= 15").fg, Color::Green);
}

#[test]
fn the_theme_follows_the_environment() {
    for (variables, colour, ascii) in [
        ("", true, false),
        ("NO_COLOR=1", false, false),
        ("NO_COLOR=", true, false),
        ("TERM=linux", true, true),
        ("LANG=C", true, false),
        ("LANG=en_IN", true, false),
        ("LANG=de_DE@euro", true, true),
        ("LANG=nl_NL.utf8", true, false),
        ("LANG=ca_ES.UTF-8@valencia", true, false),
        ("LANG=en_US.UTF-8 LC_ALL=de_DE.ISO-8859-1", true, true),
        ("LANG=ru_RU.KOI8-R LC_CTYPE=C.UTF-8", true, false),
    ] {
        let lookup = |name: &str| {
            variables
                .split(' ')
                .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
        };
        let theme = Theme::detect(false, lookup);
        assert_eq!((theme.colour, theme.ascii), (colour, ascii), "{variables}");
    }
}
