//! Makes the catalogue of puzzles: a file for each mode, in the folder that is named.
//!
//! A new `numerical.txt` changes the daily five, and a test says so. Days that have been played keep
//! their marks.

mod difficulty;
mod maker;
mod sampling;

/// The maker names each puzzle's idea with the game's own coach.
#[path = "../../../src"]
#[expect(dead_code, unused_imports, reason = "the game uses the rest")]
mod program {
    pub mod coach;
    pub mod game;
    pub mod modes;
    pub mod printable;
    pub mod puzzle;
}

use std::path::PathBuf;
use std::{env, fs, io};

use numtac::Mode;
use program::{coach, game, modes, printable, puzzle};

fn main() -> io::Result<()> {
    let folder = env::args_os().nth(1).ok_or(io::Error::other("name the folder to write to"))?;
    for &mode in Mode::ALL {
        fs::write(PathBuf::from(&folder).join(format!("{mode}.txt")), maker::make(mode))?;
    }
    Ok(())
}
