//! Large marks, drawn with half blocks from the pixel fonts in `assets`.

/// A line of characters, then their pixels: `#` for ink, and a space between glyphs.
#[derive(Clone, Copy)]
pub struct Font(&'static str);

pub const LARGE: Font = Font(include_str!("../../assets/font-large.txt"));
pub const SMALL: Font = Font(include_str!("../../assets/font-small.txt"));

impl Font {
    /// `text` as `height` lines of half blocks, centred vertically, with pixels `scale` wide.
    pub fn draw(self, text: &str, scale: usize, height: usize) -> Vec<String> {
        let pixels = self.pixels(text);
        let top = (2 * height).saturating_sub(pixels.len() * scale).div_ceil(2);
        let ink = |x: usize, y: usize| {
            let row = y.checked_sub(top).and_then(|y| pixels.get(y / scale));
            row.is_some_and(|row| row.as_bytes()[x / scale] == b'#')
        };
        let block = |x, line: usize| match (ink(x, 2 * line), ink(x, 2 * line + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        let width = pixels[0].len() * scale;
        (0..height).map(|line| (0..width).map(|x| block(x, line)).collect()).collect()
    }

    pub fn width(self, text: &str) -> usize {
        self.pixels(text)[0].len()
    }

    fn pixels(self, text: &str) -> Vec<String> {
        let mut lines = self.0.lines();
        let names = lines.next().unwrap_or_default();
        let starts: Vec<usize> = text.chars().filter_map(|name| names.find(name)).collect();
        let glyphs =
            |line: &'static str| starts.iter().filter_map(|&start| line[start..].split(' ').next());
        lines.map(|line| glyphs(line).collect::<Vec<_>>().join(" ")).collect()
    }
}
