//! All that drawing may read, beside a screen's own state.

use super::keys::Binding;
use super::shared::SharedState;
use super::theme::Theme;

pub struct Scene<'a> {
    pub shared: &'a SharedState,
    /// Those of the screen on show.
    pub keys: &'a [Binding],
    pub theme: Theme,
}
