//! `gagnant boxes …`: one file a command.

mod arguments;
mod audit;
mod check;
mod contest;
mod draw;
mod moves;
mod play;
mod review;
mod solve;
mod survey;
mod table;
mod tree;

use clap::Subcommand;

use crate::context::Context;
use crate::failure::Outcome;

#[derive(Subcommand)]
pub(crate) enum Command {
    Solve(solve::Arguments),
    Play(play::Arguments),
    Review(review::Arguments),
    Tree(tree::Arguments),
    Draw(draw::Arguments),
    Check(check::Arguments),
    Audit(audit::Arguments),
    #[command(name = "match")]
    Contest(contest::Arguments),
    Table(table::Arguments),
}

impl Command {
    pub(crate) fn run(self, context: &mut Context) -> Outcome {
        match self {
            Self::Solve(arguments) => solve::run(arguments, context),
            Self::Play(arguments) => play::run(arguments, context),
            Self::Review(arguments) => review::run(arguments, context),
            Self::Tree(arguments) => tree::run(arguments, context),
            Self::Draw(arguments) => draw::run(arguments, context),
            Self::Check(arguments) => check::run(arguments, context),
            Self::Audit(arguments) => audit::run(arguments, context),
            Self::Contest(arguments) => contest::run(arguments, context),
            Self::Table(arguments) => table::run(arguments, context),
        }
    }
}
