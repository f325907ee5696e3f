//! `gagnant boxes tree`.

use gagnant::tree::Tree;

use super::arguments::RowArguments;
use crate::context::Context;
use crate::failure::Outcome;
use crate::figures::TreeArguments;
use crate::wording::{explaining as say, shown};

#[derive(clap::Args)]
#[command(about = shown(say::about_boxes_tree()), after_help = shown(say::examples_boxes_tree()))]
pub(crate) struct Arguments {
    #[command(flatten)]
    tree: TreeArguments,
    #[command(flatten)]
    row: RowArguments,
}

pub(super) fn run(arguments: Arguments, context: &mut Context) -> Outcome {
    arguments
        .tree
        .write(false, context, |options, budget| Tree::boxes(&arguments.row.row(budget)?, options, budget))
}
