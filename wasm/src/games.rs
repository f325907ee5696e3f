//! Puts either game on the table.

use gagnant::Result;

use crate::on_table::OnTable;
use crate::protocol::{Game, Setup};
use crate::{babylon, boxes};

pub(crate) fn lay(setup: &Setup) -> Result<Box<dyn OnTable>> {
    Ok(match setup.game {
        Game::Babylon => Box::new(babylon::Stacks::new(setup)?),
        Game::Boxes => Box::new(boxes::game(setup)?),
    })
}
