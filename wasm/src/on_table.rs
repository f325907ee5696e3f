//! What the page asks of either game.

use gagnant::Result;
use gagnant::figure::Figure;

use crate::parts::Parts;
use crate::protocol::{Branch, Choice, FigureKind, Review, Table, TreeShape, Verdict};

/// A game under way, whose moves name places on the table.
pub(crate) trait OnTable {
    fn play(&mut self, step: &[usize]) -> Result<()>;
    fn shown(&self) -> Table;
    /// The game as a file.
    fn record(&self) -> String;
    /// The usual name of a computer that can play this game.
    fn computer(&self, name: &str) -> Result<&'static str>;
    fn choose(&self, computer: &str, seed: u64) -> Result<Choice>;
    fn verdict(&self) -> Result<Verdict>;
    /// One branch for each result; if `distinct`, moves that only swap like colours are one.
    fn branches(&self, judged: bool, distinct: bool) -> Result<Vec<Branch>>;
    fn review(&self) -> Result<Review>;
    fn figure(&self, kind: FigureKind, shape: TreeShape, parts: &Parts) -> Result<Figure>;
}
