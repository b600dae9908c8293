//! Works round crossterm's reading of input. All of that is here.

use std::io;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// Within this, what follows came with what went before. Nobody types that fast.
const SAME_BURST: Duration = Duration::from_millis(8);
/// Two keys can be pressed together; more are a paste.
const SHORTEST_PASTE: usize = 3;
/// A longer burst is handed on in parts, so that it cannot hold up the keys for ever.
const LONGEST_BURST: usize = 1 << 18;
/// After `[M`, an old mouse report has this many characters of any kind.
const OLD_MOUSE_LENGTH: usize = 3;
const PASTE_START: &str = "200~";

/// The events that `first` really stands for. `next` waits so long for one more.
///
/// - After Esc Esc, or when a sequence is split after its Esc, crossterm hands on the rest of that
///   sequence as keys. The digits of a mouse report would play moves.
/// - Where `pastes_are_keys`, as on Windows, it reports no paste, only its characters.
pub fn mend(
    first: Event,
    pastes_are_keys: bool,
    mut next: impl FnMut(Duration) -> io::Result<Option<Event>>,
) -> io::Result<Vec<Event>> {
    let may_be_more =
        typed(&first).is_some_and(|char| pastes_are_keys || matches!(char, '[' | 'O'));
    let mut burst = vec![first];
    while may_be_more
        && burst.len() < LONGEST_BURST
        && let Some(event) = next(SAME_BURST)?
    {
        burst.push(event);
    }
    let text: String = burst.iter().filter_map(typed).collect();
    if pastes_are_keys && text.chars().count() >= SHORTEST_PASTE {
        return Ok(vec![Event::Paste(text)]);
    }
    Ok(without_sequences(&burst).into_iter().map(as_meant).collect())
}

/// The character, if `event` is one being typed.
fn typed(event: &Event) -> Option<char> {
    let key = event
        .as_key_press_event()
        .filter(|key| (key.modifiers - KeyModifiers::SHIFT).is_empty())?;
    match key.code {
        KeyCode::Char(char) => Some(char),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

fn without_sequences(mut rest: &[Event]) -> Vec<Event> {
    let mut kept = Vec::new();
    while let [first, after @ ..] = rest {
        let following = || after.iter().map_while(typed);
        let parameters = || following().take_while(|char| ('0'..='?').contains(char)).count();
        let length = match (typed(first), following().next()) {
            (Some('['), _) if following().take(PASTE_START.len()).eq(PASTE_START.chars()) => {
                kept.push(Event::Paste(
                    after[PASTE_START.len()..].iter().filter_map(typed).collect(),
                ));
                after.len()
            }
            (Some('['), Some('M')) => 1 + OLD_MOUSE_LENGTH,
            (Some('['), Some(_)) if parameters() > 0 => (parameters() + 1).min(following().count()),
            (Some('[' | 'O'), Some('A'..='D')) => 1,
            _ => {
                kept.push(first.clone());
                0
            }
        };
        rest = after.get(length..).unwrap_or_default();
    }
    kept
}

fn as_meant(event: Event) -> Event {
    const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
    let Event::Key(key @ KeyEvent { kind: KeyEventKind::Press, .. }) = event else { return event };
    Event::Key(match (key.modifiers - KeyModifiers::SHIFT, key.code) {
        // The Linux console's Shift-Tab.
        (KeyModifiers::ALT, KeyCode::Tab) => KeyCode::BackTab.into(),
        // Windows reports the character that AltGr made, and Ctrl and Alt with it.
        (ALT_GR, KeyCode::Char(char)) if !char.is_ascii_alphanumeric() => key.code.into(),
        _ => key,
    })
}

/// Changes two settings of crossterm's raw mode.
///
/// - Its parser keeps every byte of an unfinished sequence or paste, Ctrl-C too. As a signal,
///   Ctrl-C does not pass the parser.
/// - After a sequence that it does not know, it reads again and would block there, deaf to a resize.
#[cfg(unix)]
pub fn adjust_raw_mode() {
    use libc::{_POSIX_VDISABLE, ISIG, NOFLSH, STDOUT_FILENO, TCSANOW, VMIN, VQUIT, VSUSP, VTIME};
    // SAFETY: `settings` is plain data, which the first call fills in and the last only reads.
    unsafe {
        let mut settings: libc::termios = std::mem::zeroed();
        if libc::tcgetattr(STDOUT_FILENO, &mut settings) != 0 {
            return;
        }
        settings.c_cc[VMIN] = 0;
        settings.c_cc[VTIME] = 0;
        // Only our own terminal can signal us.
        if libc::tcgetpgrp(STDOUT_FILENO) == libc::getpgrp() {
            settings.c_lflag |= ISIG | NOFLSH;
            settings.c_cc[VQUIT] = _POSIX_VDISABLE;
            settings.c_cc[VSUSP] = _POSIX_VDISABLE;
        }
        libc::tcsetattr(STDOUT_FILENO, TCSANOW, &settings);
    }
}

#[cfg(not(unix))]
pub fn adjust_raw_mode() {}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_windows(keys: Vec<KeyEvent>) -> Vec<Event> {
        let mut events = keys.into_iter().map(Event::Key);
        mend(events.next().unwrap(), true, |_| Ok(events.next())).unwrap()
    }

    #[test]
    fn on_windows_a_burst_is_a_paste_and_alt_gr_types() {
        let pressed = |text: &str| {
            text.chars().map(|char| KeyCode::Char(char).into()).collect::<Vec<KeyEvent>>()
        };
        assert_eq!(on_windows(pressed("5 at 1,1")), [Event::Paste("5 at 1,1".into())]);
        assert_eq!(on_windows(pressed("15")).len(), 2);
        let alt_gr = KeyEvent::new(KeyCode::Char('?'), KeyModifiers::CONTROL | KeyModifiers::ALT);
        assert_eq!(on_windows(vec![alt_gr]), [Event::Key(KeyCode::Char('?').into())]);
    }
}
