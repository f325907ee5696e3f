//! The arguments that Babylon's commands share.

use clap::Args;
use gagnant::babylon::{Position, Rule, Rules};

use crate::input;
use crate::wording::general as say;
use crate::wording::shown;

#[derive(Args)]
pub(super) struct RulesArguments {
    #[arg(long, value_name = "both|colour|height", help = shown(say::help_rule()))]
    rule: Option<Rule>,
    #[arg(long, alias = "misère", help = shown(say::help_misere()))]
    misere: bool,
}

impl RulesArguments {
    pub(super) fn rules(&self) -> Rules {
        Rules { rule: self.rule.unwrap_or_default(), misere: self.misere }
    }
}

#[derive(Args)]
pub(super) struct PositionArguments {
    #[arg(id = "position", value_name = "POSITION", allow_negative_numbers = true, help = shown(say::help_position()))]
    words: Vec<String>,
}

impl PositionArguments {
    /// The position typed, in one shell word or several; the boxed game if there is none.
    pub(super) fn position(&self) -> gagnant::Result<Position> {
        match &self.words[..] {
            [] => Ok(Position::boxed()),
            [only] if only == "-" => input::read_text(only.as_ref())?.parse(),
            words => words.join(" ").parse(),
        }
    }
}
