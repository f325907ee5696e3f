//! The page's whole state, as the part of its address after `#`. `docs/page.md` gives the format.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use gagnant::babylon::{Position, Rule, Soluna};
use gagnant::boxes::{Deal, Opponent};
use gagnant::play::Level;
use gagnant::{Error, Player, Result};
use serde::{Deserialize, Serialize};

use crate::babylon::Table;
use crate::setup::{GameName, Setup, Step};
use crate::{boxes, limits, wording as say};

/// It comes last, so that a link which was cut short never passes for a shorter game.
const VERSION: &str = "v=1";
const VIEWS: [&str; 4] = ["play", "train", "analyse", "experiment"];
/// What is typed or chosen in a view. The view checks it, and shows its own errors.
const FIELDS: [&str; 9] =
    ["tab", "card", "formula", "where", "colours", "tablets", "size", "strategy", "seat"];
const HUMAN: &str = "human";

/// A link that the page can open: its start fits the table, and its moves are legal.
///
/// It is read with [`str::parse`] and written with [`ToString::to_string`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    view: String,
    #[serde(flatten)]
    pub(crate) setup: Setup,
    /// How many of the moves are on the table.
    pub(crate) at: usize,
    players: [String; 2],
    /// The index in `players` of the one who moves first.
    starter: usize,
    seed: u32,
    soluna: bool,
    score: Option<[u32; 2]>,
    fields: BTreeMap<String, String>,
}

impl Link {
    fn blank() -> Self {
        Self {
            view: String::new(),
            setup: Setup::default(),
            at: usize::MAX,
            players: [HUMAN, Level::default().name()].map(str::to_owned),
            starter: 0,
            seed: 0,
            soluna: false,
            score: None,
            fields: BTreeMap::new(),
        }
    }

    /// The match before the present round, with the left player as its first.
    pub(crate) fn soluna_match(&self) -> Result<Soluna> {
        let starter = if self.starter == 0 { Player::First } else { Player::Second };
        Soluna::resume(self.score.unwrap_or_default(), starter)
    }

    /// Takes one `name=value`, or returns `None` if the value is damaged.
    fn take(&mut self, name: &str, value: &str) -> Option<()> {
        let flag = || (value == "1").then_some(true);
        match name {
            "start" => self.setup.start = value.to_owned(),
            "rule" => self.setup.rule = value.parse().ok()?,
            "misere" => self.setup.misere = flag()?,
            "circle" => self.setup.circle = flag()?,
            "soluna" => self.soluna = flag()?,
            "moves" => self.setup.moves = value.split('.').map(step).collect::<Option<_>>()?,
            "at" => self.at = usize::from(value.parse::<u16>().ok()?),
            "players" => self.players = pair(value)?,
            "starter" => self.starter = ["1", "2"].iter().position(|side| *side == value)?,
            "seed" => self.seed = value.parse().ok()?,
            "score" => self.score = Some(pair(value)?),
            _ if FIELDS.contains(&name) => drop(self.fields.insert(name.to_owned(), value.to_owned())),
            _ => {
                self.setup.game =
                    [GameName::Babylon, GameName::Boxes].into_iter().find(|game| game.name() == value)?;
                self.view = self.view.is_empty().then(|| name.to_owned())?;
            }
        }
        Some(())
    }

    /// Checks what the parts mean together, and puts them in the form that the page writes.
    fn checked(mut self) -> Result<Self> {
        if self.view.is_empty() {
            return Err(damaged(say::link_lacks_game()));
        }
        let start = Setup { moves: Vec::new(), ..self.setup.clone() };
        let illegal =
            |index: usize, cause: Error| damaged(say::link_illegal_move(index + 1, cause.message().clone()));
        let mut steps = self.setup.moves.iter().enumerate();
        let is_babylon = self.setup.game == GameName::Babylon;
        if is_babylon {
            let mut table = Table::new(&start)?;
            steps.try_for_each(|(index, step)| table.play(step).map_err(|cause| illegal(index, cause)))?;
        } else {
            let mut game = boxes::game(&start)?;
            steps.try_for_each(|(index, step)| {
                boxes::play(&mut game, step).map_err(|cause| illegal(index, cause))
            })?;
            self.setup.start = game.row().to_string();
        }
        for player in self.players.iter_mut().filter(|player| *player != HUMAN) {
            let name =
                if is_babylon { player.parse().map(Level::name) } else { player.parse().map(Opponent::name) };
            *player = name?.to_owned();
        }
        if self.at == usize::MAX {
            self.at = self.setup.moves.len();
        }
        let suits_game =
            if is_babylon { !self.setup.circle } else { self.score.is_none() && self.view != "train" };
        if self.at > self.setup.moves.len() || !suits_game || self.soluna_match()?.winner().is_some() {
            return Err(damaged(say::link_bad_value()));
        }
        Ok(self)
    }
}

fn damaged(message: gagnant::Text) -> Error {
    Error::input(message).with_hint(say::copy_link_again())
}

fn step(text: &str) -> Option<Step> {
    text.split('-').map(|place| usize::from(place.parse::<u16>().ok()?).checked_sub(1)).collect()
}

fn pair<T: FromStr>(text: &str) -> Option<[T; 2]> {
    let (left, right) = text.split_once('-')?;
    Some([left.parse().ok()?, right.parse().ok()?])
}

impl FromStr for Link {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const NAMES: [&str; 11] = [
            "start", "rule", "misere", "circle", "soluna", "moves", "at", "players", "starter", "seed",
            "score",
        ];
        // A link at the end of a sentence often takes the punctuation with it.
        let text = limits::admit_text(text)?.trim_end_matches(['.', ',', ')', ' ']);
        let (body, last) = text.rsplit_once('&').unwrap_or(("", text));
        if last != VERSION {
            let is_version = last.strip_prefix("v=").is_some_and(|number| number.parse::<u32>().is_ok());
            let newer = || Error::input(say::link_newer()).with_hint(say::get_newer_page());
            return Err(if is_version { newer() } else { damaged(say::link_cut()) }
                .at(text, text.len() - last.len()..text.len()));
        }
        let (mut link, mut seen, mut offset) = (Self::blank(), BTreeSet::new(), 0);
        for part in body.split('&') {
            let fault = |message| damaged(message).at(text, offset..offset + part.len());
            if let Some((name, value)) = form_urlencoded::parse(part.as_bytes()).next() {
                if ![&NAMES[..], &VIEWS, &FIELDS].concat().contains(&&*name) {
                    return Err(fault(say::link_unknown_part()));
                }
                if !seen.insert(name.clone()) {
                    return Err(fault(say::link_repeated_part()));
                }
                link.take(&name, &value).ok_or_else(|| fault(say::link_bad_value()))?;
            }
            offset += part.len() + 1;
        }
        if !seen.contains("start") {
            link.setup.start = match link.setup.game {
                GameName::Babylon => Position::boxed().to_string(),
                GameName::Boxes => Deal::classic().row(link.seed.into()).to_string(),
            };
        }
        link.checked()
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { setup, players, .. } = self;
        let places =
            |step: &Step| step.iter().map(|place| (place + 1).to_string()).collect::<Vec<_>>().join("-");
        let flag = |on: bool| on.then(|| "1".to_owned());
        let parts = [
            (self.view.as_str(), Some(setup.game.name().to_owned())),
            ("start", Some(setup.start.clone())),
            ("rule", (setup.rule != Rule::default()).then(|| setup.rule.name().to_owned())),
            ("misere", flag(setup.misere)),
            ("circle", flag(setup.circle)),
            ("soluna", flag(self.soluna)),
            ("score", self.score.map(|[left, right]| format!("{left}-{right}"))),
            ("players", (*players != Self::blank().players).then(|| players.join("-"))),
            ("starter", (self.starter != 0).then(|| (self.starter + 1).to_string())),
            ("seed", (self.seed != 0).then(|| self.seed.to_string())),
            (
                "moves",
                (!setup.moves.is_empty())
                    .then(|| setup.moves.iter().map(places).collect::<Vec<_>>().join(".")),
            ),
            ("at", (self.at != setup.moves.len()).then(|| self.at.to_string())),
        ];
        let given = parts.iter().filter_map(|(name, value)| Some((*name, value.as_ref()?)));
        for (name, value) in given.chain(self.fields.iter().map(|(name, value)| (name.as_str(), value))) {
            let encoded: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
            write!(f, "{name}={}&", encoded.replace("%2C", ","))?;
        }
        f.write_str(VERSION)
    }
}
