//! Runs the full-screen game.
//!
//! [`event_loop`] feeds events to the [`app`], whose [`screens`] are the states of a state machine.
//! [`transition`] has the ways between them, and [`widgets`] has what they are drawn with.

mod action;
mod app;
mod click_map;
mod event;
mod event_loop;
mod font;
mod keys;
mod layout;
mod move_input;
mod move_values;
mod render;
mod screens;
mod seat_status;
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
