//! The full-screen game: a state machine of `screens`, made of `widgets`, on a real `terminal`.

mod action;
mod app;
mod area;
mod canvas;
mod font;
mod frame;
mod full_screen;
mod keys;
mod layout;
mod move_input;
mod row;
mod scene;
mod screen;
mod screens;
mod sentences;
mod shared;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod widgets;
mod words;
mod worker;

pub use app::StartScreen;
pub use terminal::run;
pub use theme::Theme;
