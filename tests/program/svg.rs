//! A terminal screen as an SVG picture. Blocks and lines are shapes, so no font leaves gaps.

use std::collections::BTreeMap;

use vt100::{Cell, Color, Screen};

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

pub fn draw(screen: &Screen) -> String {
    let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
    let mut shapes: BTreeMap<&str, String> = BTreeMap::new();
    let mut texts = String::new();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let (cell, x, y) =
            (screen.cell(row, column).unwrap(), (column + 1) * WIDTH, (row + 1) * HEIGHT);
        let symbol = cell.contents().chars().next().unwrap_or(' ');
        let filled = rectangles(if cell.inverse() { '█' } else { symbol });
        for (left, top, width, height) in &filled {
            *shapes.entry(ink(cell)).or_default() +=
                &format!("M{} {}h{width}v{height}h-{width}z", x + left, y + top);
        }
        if symbol != ' ' && rectangles(symbol).is_empty() {
            let fill = if cell.inverse() { PAPER } else { ink(cell) };
            let weight = if cell.bold() { " font-weight=\"bold\"" } else { "" };
            let (x, y, code) = (x + WIDTH / 2, y + HEIGHT * 3 / 4, u32::from(symbol));
            texts += &format!("<text x=\"{x}\" y=\"{y}\" fill=\"{fill}\"{weight}>&#{code};</text>");
        }
    }
    let paths: String = shapes
        .iter()
        .map(|(fill, path)| format!("<path fill=\"{fill}\" d=\"{path}\"/>\n"))
        .collect();
    let (width, height) = ((columns + 2) * WIDTH, (rows + 2) * HEIGHT);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" \
         font-size=\"16\" text-anchor=\"middle\">\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"10\" fill=\"{PAPER}\"/>\n{paths}{texts}\n</svg>\n"
    )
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
    let (x, y) = (WIDTH / 2, HEIGHT / 2);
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
