//! The full-screen game: a state machine of `screens`, made of `widgets`, on a real `terminal`.

mod action;
mod app;
mod area;
mod canvas;
mod event;
mod event_loop;
mod font;
mod frame;
mod keys;
mod layout;
mod move_input;
mod row;
mod scene;
mod screens;
mod sentences;
mod shared;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod transition;
mod widgets;
mod words;
mod worker;

pub use app::StartScreen;
pub use event_loop::run;
pub use theme::Theme;
