//! The full-screen game: a state machine of `screens`, made of `widgets`, on a real `terminal`.

mod action;
mod app;
mod area;
mod canvas;
mod font;
mod frame;
mod keys;
mod layout;
mod picker;
mod row;
mod scene;
mod screen;
mod screens;
mod shared;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod widgets;
mod words;

pub use app::Opening;
pub use terminal::{Launch, run};
pub use theme::Theme;
