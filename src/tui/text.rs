//! Fits text into cells. A Chinese character or an emoji takes two, and an accent none.

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::Line;
use textwrap::{Options, WordSplitter};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

const ELLIPSIS: char = '…';

/// Returns `text`, cut short with an ellipsis if it is wider than `cells`.
pub fn cut(text: &str, cells: usize) -> String {
    if text.width() <= cells {
        return text.into();
    }
    format!("{}{ELLIPSIS}", start_of(text, cells.saturating_sub(1)).trim_end())
}

/// Returns `text` in exactly `cells` cells.
pub fn pad(text: &str, cells: usize) -> String {
    let text = cut(text, cells);
    format!("{text}{}", " ".repeat(cells.saturating_sub(text.width())))
}

/// Returns `text` in the middle of exactly `cells` cells.
pub fn centre(text: &str, cells: usize) -> String {
    let text = cut(text, cells);
    pad(&(" ".repeat(cells.saturating_sub(text.width()).div_ceil(2)) + &text), cells)
}

/// Cuts both texts to `cells`. If they would then look the same, their ends are kept instead.
pub fn cut_apart(texts: [&str; 2], cells: usize) -> [String; 2] {
    let starts = texts.map(|text| cut(text, cells));
    if starts[0] == starts[1] { texts.map(|text| cut_start(text, cells)) } else { starts }
}

/// Cuts `text` as [`cut`] does, but keeps its end.
pub fn cut_start(text: &str, cells: usize) -> String {
    let backwards = |text: &str| text.graphemes(true).rev().collect::<String>();
    backwards(&cut(&backwards(text), cells))
}

/// Breaks `text` at its newlines and between words, and inside a word only if that is wider than a line.
fn lines(text: &str, cells: usize) -> Vec<String> {
    let options = Options::new(cells).word_splitter(WordSplitter::NoHyphenation);
    let words_of =
        |paragraph: &str| paragraph.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    let paragraphs = text.lines().map(words_of).filter(|words| !words.is_empty());
    let wrapped: Vec<String> = paragraphs.map(|words| textwrap::fill(&words, &options)).collect();
    wrapped.iter().flat_map(|paragraph| paragraph.lines()).map(String::from).collect()
}

/// Returns `text` as lines of at most `width` cells, in `style`.
pub fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    lines(text, width.into()).into_iter().map(|line| Line::styled(line, style)).collect()
}

/// Returns `height` lines, with `text` on the middle one.
pub fn on_middle_line(text: &str, height: u16) -> Vec<String> {
    (0..height).map(|line| if line == height / 2 { text } else { "" }.into()).collect()
}

/// Removes the last character of `text`, together with its accents.
pub fn erase_last(text: &mut String) {
    text.truncate(text.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
}

/// Returns whether `text`, once wrapped, fits in `room`.
pub fn fits(text: &str, room: Size) -> bool {
    lines(text, room.width.into()).len() <= room.height.into()
}

/// Returns the first of `wordings` that `room` holds, or else the last.
pub fn fitting(wordings: &[String], room: Size) -> String {
    let first = wordings.iter().find(|wording| fits(wording, room));
    first.or(wordings.last()).cloned().unwrap_or_default()
}

/// Returns as many of the sentences of `text` as fit in `room`, but at least one.
pub fn whole_sentences(mut text: &str, room: Size) -> &str {
    while !fits(text, room)
        && let Some(stop) = text.rfind(". ")
    {
        text = &text[..=stop];
    }
    text
}

/// Returns as much of `text` as fits in `cells`.
fn start_of(text: &str, cells: usize) -> &str {
    let mut used = 0;
    let overflow = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += grapheme.width();
        used > cells
    });
    &text[..overflow.map_or(text.len(), |(start, _)| start)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_measured_in_cells() {
        assert_eq!([cut("山田太郎", 6), cut("Zoe\u{308}", 3)], ["山田…", "Zoe\u{308}"]);
        assert_eq!(pad("山田太郎", 6), "山田… ");
        assert_eq!(lines("in /家/保存/夹 now", 7), ["in", "/家/保", "存/夹", "now"]);
        assert_eq!(lines("山田", 1), ["山", "田"]);
    }
}
