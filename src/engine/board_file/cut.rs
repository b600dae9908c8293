//! One way to divide text into squares, and how firm it is.

use super::glyph::{Grid, Line};

/// How much of a reading stands in the text. Only the firmest readings compete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footing {
    /// Indices above and beside the board confirm each other.
    Indexed,
    /// Every square is written, if only as a blank between separators.
    Written,
    /// Something has been trimmed, or is filler.
    Inferred,
}

impl Footing {
    pub const FIRMEST: Self = Self::Indexed;

    pub fn no_firmer_than(self, limit: Self) -> Self {
        self.max(limit)
    }

    pub fn written_if(is_written: bool) -> Self {
        if is_written { Self::Written } else { Self::Inferred }
    }
}

pub struct Cut {
    pub grid: Grid,
    pub footing: Footing,
}

impl Cut {
    pub fn all(grids: impl IntoIterator<Item = Grid>, footing: Footing) -> Vec<Self> {
        grids.into_iter().map(|grid| Self { grid, footing }).collect()
    }

    /// Whether some square has no character.
    pub fn has_blanks(&self) -> bool {
        self.grid.iter().flatten().any(Line::is_empty)
    }
}
