//! Large marks and words, drawn with half blocks from the pixel fonts in `assets`.

use ratatui::layout::Size;

/// A font at one size.
#[derive(Clone, Copy)]
pub struct Lettering {
    /// A line of characters, then their pixels: `#` for ink, and a space between glyphs.
    font: &'static str,
    /// A pixel is this many cells wide, and half as many lines tall.
    scale: usize,
}

pub const LARGE: Lettering =
    Lettering { font: include_str!("../../assets/font-large.txt"), scale: 1 };
pub const SMALL: Lettering =
    Lettering { font: include_str!("../../assets/font-small.txt"), scale: 1 };

impl Lettering {
    pub const fn times(self, scale: usize) -> Self {
        Self { scale, ..self }
    }

    /// Whether every pixel fills whole cells, as ASCII needs.
    pub fn has_no_half_blocks(self) -> bool {
        self.scale.is_multiple_of(2)
    }

    pub fn size(self, text: &str) -> Size {
        let pixels = self.pixels(text);
        let (width, height) =
            (pixels[0].len() * self.scale, (pixels.len() * self.scale).div_ceil(2));
        Size::new(width as u16, height as u16)
    }

    /// `text` as `height` lines, centred vertically.
    pub fn draw(self, text: &str, height: u16) -> Vec<String> {
        let (pixels, scale, height) = (self.pixels(text), self.scale, usize::from(height));
        let mut top = (2 * height).saturating_sub(pixels.len() * scale).div_ceil(2);
        top -= if self.has_no_half_blocks() { top % 2 } else { 0 };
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

    fn pixels(self, text: &str) -> Vec<String> {
        let mut lines = self.font.lines();
        let names = lines.next().unwrap_or_default();
        let starts: Vec<usize> = text.chars().filter_map(|name| names.find(name)).collect();
        let glyphs =
            |line: &'static str| starts.iter().filter_map(|&start| line[start..].split(' ').next());
        lines.map(|line| glyphs(line).collect::<Vec<_>>().join(" ")).collect()
    }
}
