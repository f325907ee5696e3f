//! A game as the page holds it: a start, and moves that name places on the table.

use gagnant::babylon::{Rule, Rules};
use gagnant::tree::TreeOptions;
use serde::{Deserialize, Serialize};

/// Places on the table, from 0: a stack and the one that it covers, or one box.
pub(crate) type Step = Vec<usize>;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GameName {
    #[default]
    Babylon,
    Boxes,
}

impl GameName {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Babylon => "babylon",
            Self::Boxes => "boxes",
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) game: GameName,
    pub(crate) start: String,
    pub(crate) rule: Rule,
    pub(crate) misere: bool,
    pub(crate) circle: bool,
    pub(crate) moves: Vec<Step>,
}

impl Setup {
    pub(crate) fn rules(&self) -> Rules {
        Rules { rule: self.rule, misere: self.misere }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FigureKind {
    Position,
    Game,
    /// A whole game of best play.
    Line,
    Tree,
    Strategy,
    Card,
}

#[derive(Debug, Clone, Copy, Deserialize)]
pub(crate) struct TreeShape {
    pub(crate) merged: bool,
    pub(crate) symmetry: bool,
    pub(crate) depth: Option<usize>,
    verdicts: bool,
}

impl TreeShape {
    pub(crate) fn options(self, kind: FigureKind) -> TreeOptions {
        let mut options = TreeOptions::default();
        options.strategy = kind == FigureKind::Strategy;
        options.merged = self.merged;
        options.renamings = !self.symmetry;
        options.depth = self.depth;
        options.winners = self.verdicts;
        options.most_nodes = gagnant::tree::Tree::MOST_DRAWN;
        options
    }
}
