//! The two seats at the table.

use serde::{Deserialize, Serialize};

/// One of the two players.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// The player about to move in the position or row that was given.
    First,
    /// The other player.
    Second,
}

impl Player {
    /// The other player.
    #[must_use]
    pub fn opponent(self) -> Self {
        Self::first_if(self == Self::Second)
    }

    /// `first` or `second`, as JSON and CSV spell it in every language.
    pub fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }

    pub(crate) fn first_if(condition: bool) -> Self {
        if condition { Self::First } else { Self::Second }
    }
}
