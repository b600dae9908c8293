//! From bytes to text.

use super::error::Fault;

pub const MAX_BYTES: usize = 64 * 1024;

pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes)?,
        // Not UTF-8, so probably a title in a Windows code page. Marks are ASCII in all of them.
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), String::from),
    };
    // Backspace, bell and escape do turn up in text that was copied from a terminal.
    let is_binary = |char| matches!(char, '\0'..='\x06' | '\x0e'..='\x19');
    if text.contains(is_binary) { Err(Fault::Binary) } else { Ok(text) }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Fault> {
    match bytes.as_chunks() {
        (pairs, []) => {
            char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
        }
        _ => None,
    }
    .ok_or(Fault::Binary)
}
