//! Reads the characters that crossterm drops on Windows: Alt codes, and those of two UTF-16 units.

const ALT_KEY: u16 = 0x12;
const FIRST_UNITS: std::ops::Range<u16> = 0xD800..0xDC00;
const SURROGATES: std::ops::Range<u16> = 0xD800..0xE000;

/// A key event of the console.
#[derive(Clone, Copy)]
struct Stroke {
    key: u16,
    is_down: bool,
    unit: u16,
}

impl Stroke {
    /// Returns whether the stroke brings an Alt code, which comes with the release of Alt.
    fn is_an_alt_code(self) -> bool {
        self.key == ALT_KEY && !self.is_down && self.unit != 0
    }

    fn would_be_dropped(self) -> bool {
        self.is_an_alt_code() || SURROGATES.contains(&self.unit)
    }

    /// Returns the character that the stroke completes. `first_unit` holds half a character from
    /// one stroke to the next.
    fn typed(self, first_unit: &mut Option<u16>) -> Option<char> {
        if !self.is_down && !self.is_an_alt_code() {
            return None;
        }
        if FIRST_UNITS.contains(&self.unit) {
            *first_unit = Some(self.unit);
            return None;
        }
        char::decode_utf16(first_unit.take().into_iter().chain([self.unit])).last()?.ok()
    }
}

#[cfg(windows)]
pub use system::Keyboard;

#[cfg(windows)]
mod system {
    use std::fs::File;
    use std::os::windows::io::AsRawHandle;
    use std::time::{Duration, Instant};
    use std::{io, mem};

    use crossterm::event::{self, Event, KeyCode};
    use windows_sys::Win32::System::Console::{
        INPUT_RECORD, KEY_EVENT, PeekConsoleInputW, ReadConsoleInputW,
    };
    use windows_sys::Win32::System::Threading::{INFINITE, WaitForSingleObject};

    use super::Stroke;

    pub struct Keyboard {
        console: File,
        first_unit: Option<u16>,
    }

    impl Keyboard {
        pub fn open() -> io::Result<Self> {
            Ok(Self {
                console: File::options().read(true).write(true).open("CONIN$")?,
                first_unit: None,
            })
        }

        /// Returns the next event. It looks at each record first; given no time to wait, crossterm
        /// then takes just that one.
        pub fn next(&mut self, timeout: Duration) -> io::Result<Option<Event>> {
            let start = Instant::now();
            while self.wait(timeout.saturating_sub(start.elapsed())) {
                match self.take_a_dropped_stroke()? {
                    Some(stroke) => {
                        if let Some(char) = stroke.typed(&mut self.first_unit) {
                            return Ok(Some(Event::Key(KeyCode::Char(char).into())));
                        }
                    }
                    None if event::poll(Duration::ZERO)? => return event::read().map(Some),
                    None => {}
                }
            }
            Ok(None)
        }

        fn wait(&self, time: Duration) -> bool {
            let milliseconds = time.as_millis().try_into().unwrap_or(INFINITE);
            // SAFETY: the handle is open.
            unsafe { WaitForSingleObject(self.console.as_raw_handle(), milliseconds) == 0 }
        }

        fn take_a_dropped_stroke(&self) -> io::Result<Option<Stroke>> {
            let console = self.console.as_raw_handle();
            let mut count = 0;
            // SAFETY: the calls fill in one record, whose union is read as its type says.
            unsafe {
                let mut record: INPUT_RECORD = mem::zeroed();
                if PeekConsoleInputW(console, &mut record, 1, &mut count) == 0 {
                    return Err(io::Error::last_os_error());
                }
                if count == 0 || u32::from(record.EventType) != KEY_EVENT {
                    return Ok(None);
                }
                let key = record.Event.KeyEvent;
                let stroke = Stroke {
                    key: key.wVirtualKeyCode,
                    is_down: key.bKeyDown != 0,
                    unit: key.uChar.UnicodeChar,
                };
                if stroke.would_be_dropped()
                    && ReadConsoleInputW(console, &mut record, 1, &mut count) == 0
                {
                    return Err(io::Error::last_os_error());
                }
                Ok(stroke.would_be_dropped().then_some(stroke))
            }
        }
    }
}

#[test]
fn an_alt_code_and_an_emoji_are_typed_once_however_they_arrive() {
    let alt_code = |unit| Stroke { key: ALT_KEY, is_down: false, unit };
    let key = |unit| [true, false].map(|is_down| Stroke { key: 0, is_down, unit });
    let strokes = [
        &[alt_code(0xE9), alt_code(0xD83D), alt_code(0xDE00)][..],
        &key(0xD83D),
        &key(0xDE00),
        &key(0x61),
    ]
    .concat();
    let mut first_unit = None;
    let dropped = strokes.into_iter().filter(|stroke| stroke.would_be_dropped());
    assert_eq!(
        dropped.filter_map(|stroke| stroke.typed(&mut first_unit)).collect::<String>(),
        "é😀😀"
    );
}
