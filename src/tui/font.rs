//! Draws large marks and words with half blocks, from the pixel fonts in `assets`.

use ratatui::layout::Size;

/// A font at one size.
#[derive(Clone, Copy)]
pub struct Lettering {
    /// A line of characters, then their pixels: `#` for ink, and a space between glyphs.
    font: &'static str,
    /// The width of a pixel, in cells.
    wide: usize,
    /// The height of a pixel, in half lines.
    tall: usize,
}

pub const LARGE: Lettering = Lettering::new(include_str!("../../assets/font-large.txt"));
pub const SMALL: Lettering = Lettering::new(include_str!("../../assets/font-small.txt"));
/// The smallest lettering that ASCII can draw, since it has no half blocks.
pub const NARROW: Lettering = Lettering { tall: 2, ..SMALL };

impl Lettering {
    const fn new(font: &'static str) -> Self {
        Self { font, wide: 1, tall: 1 }
    }

    pub const fn times(self, scale: usize) -> Self {
        Self { wide: self.wide * scale, tall: self.tall * scale, ..self }
    }

    pub fn size(self, text: &str) -> Size {
        let pixels = self.pixels(text);
        let width = pixels[0].len() * self.wide;
        let height = (pixels.len() * self.tall).div_ceil(2);
        Size::new(width as u16, height as u16)
    }

    /// Returns `text` as `height` lines, centred vertically.
    pub fn draw(self, text: &str, height: u16) -> Vec<String> {
        let Self { wide, tall, .. } = self;
        let pixels = self.pixels(text);
        let height = usize::from(height);
        let mut top = (2 * height).saturating_sub(pixels.len() * tall).div_ceil(2);
        // Pixels of whole lines start on one.
        top -= if tall.is_multiple_of(2) { top % 2 } else { 0 };
        let ink = |x: usize, y: usize| {
            let row = y.checked_sub(top).and_then(|y| pixels.get(y / tall));
            row.is_some_and(|row| row.as_bytes()[x / wide] == b'#')
        };
        let block = |x, line: usize| match (ink(x, 2 * line), ink(x, 2 * line + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        let width = pixels[0].len() * wide;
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
