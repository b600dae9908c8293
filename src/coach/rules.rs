//! Puts the rules into words.

use numtac::Mode;

/// Returns how to move, how to win, and what else can happen.
pub fn rules(mode: Mode) -> [String; 3] {
    let draw = "A full board without such a line is a draw.".into();
    match mode.target() {
        Some(target) => [
            "Take turns to place one of your numbers. Each is used once.".into(),
            format!(
                "Fill a row, column or diagonal so that it adds up to {target}, and you win, whoever placed its other numbers."
            ),
            draw,
        ],
        None => [
            "Take turns to mark a square.".into(),
            "Three of your own marks in a row, column or diagonal win.".into(),
            draw,
        ],
    }
}
