//! Works round crossterm's reading of input.

use std::io;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// The gap within which input counts as one burst. Nobody types that fast.
const SAME_BURST: Duration = Duration::from_millis(8);
/// How long the rest of a sequence may lag behind its Esc. A lone Esc is this late, which nobody feels.
const AFTER_ESCAPE: Duration = Duration::from_millis(40);
/// The fewest keys in a burst that make a paste. Two can be pressed together.
const SHORTEST_PASTE: usize = 3;
/// The longest burst. A longer one is handed on in parts, so that it cannot hold up the keys for
/// ever.
const MAX_BURST_LENGTH: usize = 1 << 18;
/// Returns the events that `first` really stands for. `next` waits for one more, for at most the
/// time given.
///
/// - After Esc Esc, or when a sequence is split after its Esc, crossterm hands on that sequence as
///   keys. The Esc would leave the game, and the digits of a mouse report would play moves.
///   So all of it is dropped.
/// - Where `pastes_are_keys`, as on Windows, it reports no paste, only its characters.
pub fn normalize(
    first: Event,
    pastes_are_keys: bool,
    mut next: impl FnMut(Duration) -> io::Result<Option<Event>>,
) -> io::Result<Vec<Event>> {
    let mut burst = vec![as_meant(first)];
    while burst.len() < MAX_BURST_LENGTH
        && let Some(timeout) = timeout_after(&burst, pastes_are_keys)
        && let Some(event) = next(timeout)?
    {
        burst.push(as_meant(event));
    }
    let text: String = burst.iter().filter_map(typed).collect();
    if pastes_are_keys && text.chars().count() >= SHORTEST_PASTE {
        return Ok(vec![Event::Paste(text)]);
    }
    Ok(match &burst[..] {
        // Option with an arrow key, on macOS.
        [escape, arrow] if is_escape(escape) && is_arrow(arrow) => vec![arrow.clone()],
        _ if !pastes_are_keys && is_a_broken_sequence(&burst) => Vec::new(),
        _ => burst,
    })
}

/// Returns how long to wait for more of the same burst, or `None` if it is complete.
fn timeout_after(burst: &[Event], pastes_are_keys: bool) -> Option<Duration> {
    if pastes_are_keys {
        return typed(&burst[0]).map(|_| SAME_BURST);
    }
    match burst {
        [only] if is_escape(only) => Some(AFTER_ESCAPE),
        // Esc Esc may be followed by a sequence too.
        [first, second] if is_escape(first) && is_escape(second) => Some(SAME_BURST),
        _ if is_a_broken_sequence(burst) => Some(SAME_BURST),
        _ => None,
    }
}

fn is_a_broken_sequence(burst: &[Event]) -> bool {
    let after_escapes = burst.iter().find(|event| !is_escape(event)).and_then(typed);
    burst.len() > 1 && is_escape(&burst[0]) && matches!(after_escapes, Some('[' | 'O'))
}

fn is_escape(event: &Event) -> bool {
    event.as_key_press_event().is_some_and(|key| key.code == KeyCode::Esc)
}

fn is_arrow(event: &Event) -> bool {
    let arrows = [KeyCode::Up, KeyCode::Down, KeyCode::Left, KeyCode::Right];
    event.as_key_press_event().is_some_and(|key| arrows.contains(&key.code))
}

/// Returns the character, if `event` is one being typed.
fn typed(event: &Event) -> Option<char> {
    let key = event.as_key_press_event()?;
    match key.code {
        _ if !(key.modifiers - KeyModifiers::SHIFT).is_empty() => None,
        KeyCode::Char(char) => Some(char),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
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
        normalize(events.next().unwrap(), true, |_| Ok(events.next())).unwrap()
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

    #[test]
    fn on_windows_a_paste_keeps_what_alt_gr_makes() {
        let key = |char| match char {
            '|' => KeyEvent::new(KeyCode::Char(char), KeyModifiers::CONTROL | KeyModifiers::ALT),
            _ => KeyCode::Char(char).into(),
        };
        let board = "|X| |O|";
        assert_eq!(on_windows(board.chars().map(key).collect()), [Event::Paste(board.into())]);
    }

    #[test]
    fn an_esc_right_before_an_arrow_is_the_option_key() {
        let [escape, up] = [KeyCode::Esc, KeyCode::Up].map(|code| Event::Key(code.into()));
        let mut next = Some(up.clone());
        assert_eq!(normalize(escape, false, |_| Ok(next.take())).unwrap(), [up]);
    }

    /// `rest` comes `lag` after an Esc.
    fn after_escape(lag: Duration, rest: &str) -> Vec<Event> {
        let mut keys = rest.chars().map(|char| Event::Key(KeyCode::Char(char).into()));
        let mut lag = Some(lag);
        let next = |timeout| {
            let is_in_time = lag.take().is_none_or(|lag| lag <= timeout);
            Ok(if is_in_time { keys.next() } else { None })
        };
        normalize(Event::Key(KeyCode::Esc.into()), false, next).unwrap()
    }

    #[test]
    fn a_sequence_that_lags_behind_its_esc_is_no_esc() {
        let key = |code: KeyCode| Event::Key(code.into());
        let lag = Duration::from_millis(20);
        for (rest, expected) in [
            ("[A", vec![]),
            ("OD", vec![]),
            ("[3~", vec![]),
            ("[H", vec![]),
            ("[<0;35;10M", vec![]),
            ("", vec![key(KeyCode::Esc)]),
            ("q", vec![key(KeyCode::Esc), key(KeyCode::Char('q'))]),
        ] {
            assert_eq!(after_escape(lag, rest), expected, "{rest}");
        }
        assert_eq!(after_escape(Duration::from_millis(100), "[A"), [key(KeyCode::Esc)]);
    }
}
