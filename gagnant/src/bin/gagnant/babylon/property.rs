//! What the commands that take a property share.

use std::str::FromStr;

use clap::Args;
use gagnant::babylon::Property;
use gagnant::play::Level;
use gagnant::{Error, Result, Text};

use crate::output;
use crate::playing::Computer;
use crate::wording::{reasons as say, shown, solving};

#[derive(Args)]
pub(super) struct PropertyArguments {
    #[arg(long, alias = "laisser", value_name = shown(solving::value_formula()), allow_hyphen_values = true, help = shown(say::help_leave()))]
    leave: Option<String>,
    #[arg(long, aliases = ["préférer", "preferer"], value_name = shown(solving::value_formula()), allow_hyphen_values = true, help = shown(say::help_prefer()))]
    prefer: Vec<String>,
}

impl PropertyArguments {
    /// The property, if one is given, after showing its notes.
    pub(super) fn property(&self) -> Result<Option<Property>> {
        let leave = self.leave.as_deref().map(str::parse).transpose()?;
        let property =
            Property::new(leave, self.prefer.iter().map(|wish| wish.parse()).collect::<Result<_>>()?);
        property.notes().for_each(output::note);
        Ok(Some(property).filter(|property| property.leave.is_some() || !property.prefer.is_empty()))
    }
}

pub(super) fn missing() -> Error {
    Error::input(say::no_property()).with_hint(say::give_property())
}

pub(super) fn unused() -> Error {
    Error::input(say::property_unused()).with_hint(say::name_follower())
}

/// How the computer plays: at a level, or by the property that the options give.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Level(Level),
    Property,
}

impl Default for Style {
    fn default() -> Self {
        Self::Level(Level::default())
    }
}

impl FromStr for Style {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.trim().to_lowercase().as_str() {
            "property" | "propriété" | "propriete" => Ok(Self::Property),
            _ => name.parse().map(Self::Level),
        }
    }
}

impl Computer for Style {
    fn name(&self) -> String {
        match self {
            Self::Level(level) => level.name().to_owned(),
            Self::Property => "property".to_owned(),
        }
    }

    fn label(&self) -> Text {
        match self {
            Self::Level(level) => level.label(),
            Self::Property => say::by_property(),
        }
    }
}
