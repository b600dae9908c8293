//! Wording that several screens share.

use numtac::Mode;

pub fn mode_title(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "Classic",
        Mode::Numerical4 => "4×4",
        _ => "Numerical",
    }
}

pub fn goal(mode: Mode) -> String {
    match mode.target() {
        Some(target) => format!("Complete a line that adds up to {target}."),
        None => "Get three in a row.".into(),
    }
}
