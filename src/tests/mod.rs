//! The full-screen game, tested as it is used: keys and clicks in, screen out.

mod chaos;
mod driver;
mod playing;
mod screens;
