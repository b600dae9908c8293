//! Holds the ratatui widgets that screens are made of.
//!
//! The main three are [`BoardWidget`], [`NumberPicker`] and [`Scoreboard`]. A widget that can be
//! clicked is a `StatefulWidget`, with the frame's [`ClickMap`](super::click_map::ClickMap) as its
//! state.

mod board;
mod board_notes;
mod buttons;
mod calendar;
mod clickable_line;
mod clickable_list;
#[cfg(test)]
pub mod clipping;
mod header;
mod key_bar;
mod label;
mod ladder;
mod message_box;
mod move_list;
mod number_picker;
mod piece;
mod result_banner;
mod scoreboard;
mod sidebar_block;
mod skill_chart;
pub mod solved_marks;
mod status_line;
mod text_field;

pub use board::BoardWidget;
pub use board_notes::Note;
pub use calendar::Calendar;
pub use clickable_line::ClickableLine;
pub use clickable_list::{ClickableItem, ClickableList};
pub use header::Header;
pub use key_bar::KeyBar;
pub use label::Label;
pub use ladder::LadderTable;
pub use message_box::MessageBox;
pub use move_list::MoveList;
pub use number_picker::NumberPicker;
pub use result_banner::ResultBanner;
pub use scoreboard::Scoreboard;
pub use sidebar_block::{focus_block, titled_block};
pub use skill_chart::SkillChart;
pub use status_line::StatusLine;
pub use text_field::TextField;
