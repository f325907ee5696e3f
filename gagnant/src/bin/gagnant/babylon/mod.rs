//! `gagnant babylon …`: one file a command.

mod arguments;
mod audit;
mod check;
mod draw;
mod explain;
mod map;
mod method;
mod play;
mod positions;
mod property;
mod prove;
mod review;
mod soluna;
mod solve;
mod stats;
mod table;
mod tree;
mod verify;

use clap::Subcommand;

use crate::context::Context;
use crate::failure::Outcome;

#[derive(Subcommand)]
pub(crate) enum Command {
    Solve(solve::Arguments),
    Explain(explain::Arguments),
    Play(play::Arguments),
    Review(review::Arguments),
    Tree(tree::Arguments),
    Draw(draw::Arguments),
    Prove(prove::Arguments),
    Verify(verify::Arguments),
    Audit(audit::Arguments),
    Table(table::Arguments),
    Map(map::Arguments),
    Check(check::Arguments),
    Stats(stats::Arguments),
    Positions(positions::Arguments),
    Soluna(soluna::Arguments),
}

impl Command {
    pub(crate) fn run(self, context: &mut Context) -> Outcome {
        match self {
            Self::Solve(arguments) => solve::run(arguments, context),
            Self::Explain(arguments) => explain::run(arguments, context),
            Self::Play(arguments) => play::run(arguments, context),
            Self::Review(arguments) => review::run(arguments, context),
            Self::Tree(arguments) => tree::run(arguments, context),
            Self::Draw(arguments) => draw::run(arguments, context),
            Self::Prove(arguments) => prove::run(arguments, context),
            Self::Verify(arguments) => verify::run(arguments, context),
            Self::Audit(arguments) => audit::run(arguments, context),
            Self::Table(arguments) => table::run(arguments, context),
            Self::Map(arguments) => map::run(arguments, context),
            Self::Check(arguments) => check::run(arguments, context),
            Self::Stats(arguments) => stats::run(arguments, context),
            Self::Positions(arguments) => positions::run(arguments, context),
            Self::Soluna(arguments) => soluna::run(arguments, context),
        }
    }
}
