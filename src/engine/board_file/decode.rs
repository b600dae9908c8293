//! From bytes to text.

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

/// `None` if the bytes are not text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let encoding = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => UTF_16LE,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
        // The marks are ASCII in every Windows code page, and so a title may come out wrong at worst.
        _ => WINDOWS_1252,
    };
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
    // Backspace, bell and escape do turn up in text that was copied from a terminal.
    let is_binary = |char| matches!(char, '\0'..='\x06' | '\x0e'..='\x19');
    (!text.contains(is_binary)).then(|| text.into_owned())
}
