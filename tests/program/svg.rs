//! A terminal screen as an SVG picture. Blocks and lines are shapes, so no font leaves gaps.

use std::collections::BTreeMap;

use vt100::{Cell, Color, Screen};

use crate::support::pty::{COLUMNS, ROWS};

const SECONDS_PER_FRAME: f64 = 1.4;
const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;
const PAPER: &str = "#16181d";
const INK: &str = "#d8dbe2";
/// The characters with an arm to the left, to the right, up and down: thin, then thick.
const ARMS: [(&str, &str); 4] = [
    ("─╮╯┐┘┤┬┴┼┨┰┸┮┶┾╀╁╂╄╆╊┦┧┺┲", "━┓┛┫┳┻╋┥┯┷┭┵┽┿╃╅╇╈╉┩┪┹┱"),
    ("─╭╰┌└├┬┴┼┠┰┸┭┵┽╀╁╂╃╅╉┞┟┹┱", "━┏┗┣┳┻╋┝┯┷┮┶┾┿╄╆╇╈╊┡┢┺┲"),
    ("│╰╯└┘├┤┴┼┝┥┷┵┶┽┾┿╁╅╆╈┟┧┢┪", "┃┗┛┣┫┻╋┠┨┸╀╂╃╄╇╉╊┞┦┡┩┹┺"),
    ("│╭╮┌┐├┤┬┼┝┥┯┭┮┽┾┿╀╃╄╇┞┦┡┩", "┃┏┓┣┫┳╋┠┨┰╁╂╅╆╈╉╊┟┧┢┪┱┲"),
];

/// One frame stands still. Several play in turn, with a longer look at the last, which is also
/// what a viewer without animation shows.
pub fn picture(frames: &[String]) -> String {
    let seconds = SECONDS_PER_FRAME * (frames.len() + 1) as f64;
    let share = |frame: usize| frame as f64 / (frames.len() + 1) as f64;
    let group = |(index, frame): (usize, &String)| {
        let is_last = index + 1 == frames.len();
        let start = share(index);
        let end = if is_last { 1.0 } else { share(index + 1) };
        let animation = format!(
            "<animate attributeName=\"opacity\" calcMode=\"discrete\" values=\"0;1;0\" \
             keyTimes=\"0;{start:.3};{end:.3}\" dur=\"{seconds:.1}s\" repeatCount=\"indefinite\"/>"
        );
        let animation = if frames.len() > 1 { animation.as_str() } else { "" };
        format!("<g opacity=\"{}\">{animation}\n{frame}</g>\n", u8::from(is_last))
    };
    let groups: String = frames.iter().enumerate().map(group).collect();
    let width = (COLUMNS + 2) * WIDTH;
    let height = (ROWS + 2) * HEIGHT;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" \
         font-size=\"16\" text-anchor=\"middle\">\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"10\" fill=\"{PAPER}\"/>\n{groups}</svg>\n"
    )
}

pub fn frame(screen: &Screen) -> String {
    let mut shapes: BTreeMap<&str, String> = BTreeMap::new();
    let mut texts = String::new();
    for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
        let cell = screen.cell(row, column).unwrap();
        let x = (column + 1) * WIDTH;
        let y = (row + 1) * HEIGHT;
        let symbol = cell.contents().chars().next().unwrap_or(' ');
        let filled = rectangles(if cell.inverse() { inverse(symbol) } else { symbol });
        for (left, top, width, height) in &filled {
            *shapes.entry(ink(cell)).or_default() +=
                &format!("M{} {}h{width}v{height}h-{width}z", x + left, y + top);
        }
        if symbol != ' ' && rectangles(symbol).is_empty() {
            let fill = if cell.inverse() { PAPER } else { ink(cell) };
            let weight = if cell.bold() { " font-weight=\"bold\"" } else { "" };
            let x = x + WIDTH / 2;
            let y = y + HEIGHT * 3 / 4;
            let code = u32::from(symbol);
            texts += &format!("<text x=\"{x}\" y=\"{y}\" fill=\"{fill}\"{weight}>&#{code};</text>");
        }
    }
    let paths: String = shapes
        .iter()
        .map(|(fill, path)| format!("<path fill=\"{fill}\" d=\"{path}\"/>\n"))
        .collect();
    format!("{paths}{texts}\n")
}

/// The shape that is inked when `symbol` is shown in reverse.
fn inverse(symbol: char) -> char {
    match symbol {
        '█' => ' ',
        '▀' => '▄',
        '▄' => '▀',
        _ => '█',
    }
}

fn ink(cell: &Cell) -> &'static str {
    match (cell.fgcolor(), cell.dim()) {
        (Color::Idx(1), _) => "#f2686b",
        (Color::Idx(2), _) => "#4cd68c",
        (Color::Idx(3), _) => "#e5c46b",
        (Color::Idx(5), false) => "#dd7be0",
        (Color::Idx(5), true) => "#7a4a7e",
        (Color::Idx(6), false) => "#3fc1e0",
        (Color::Idx(6), true) => "#2b6c7e",
        (_, false) => INK,
        (_, true) => "#7c818c",
    }
}

/// Left, top, width and height within the cell.
fn rectangles(symbol: char) -> Vec<(u16, u16, u16, u16)> {
    let x = WIDTH / 2;
    let y = HEIGHT / 2;
    let arm = |(direction, (thin, thick)): (usize, (&str, &str))| {
        let bulge = u16::from(thick.contains(symbol));
        let across = 1 + 2 * bulge;
        let arms = [
            (0, y - bulge, x + 1 + bulge, across),
            (x - bulge, y - bulge, x + bulge, across),
            (x - bulge, 0, across, y + 1 + bulge),
            (x - bulge, y - bulge, across, y + bulge),
        ];
        (bulge == 1 || thin.contains(symbol)).then_some(arms[direction])
    };
    match symbol {
        '█' => vec![(0, 0, WIDTH, HEIGHT)],
        '▀' => vec![(0, 0, WIDTH, y)],
        '▄' => vec![(0, y, WIDTH, y)],
        _ => ARMS.into_iter().enumerate().filter_map(arm).collect(),
    }
}
