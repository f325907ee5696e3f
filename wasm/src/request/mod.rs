//! Every request, and who answers it.

mod command;

use gagnant::babylon::{Colour, Position, Rules, Soluna};
use gagnant::boxes::{Opponent, Strategy};
use gagnant::play::Level;
use gagnant::{Lang, Player, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Link;
use crate::babylon::{self, Claim, Layer, Table};
use crate::boxes::{self, Reading};
use crate::limits::{MOST_BOXES, budget};
use crate::reply::text;
use crate::setup::{FigureKind, GameName, Setup, TreeShape};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Request {
    Catalogue {},
    SolunaStarts {},
    ReadLink { text: String },
    WriteLink { route: Link },
    Table { setup: Setup },
    Record { setup: Setup },
    ReadPosition { text: String },
    WritePosition { stacks: Vec<Layer> },
    ReadRow { text: String, reading: Reading },
    Deal { count: usize, strong: bool, seed: u64 },
    Toss { seed: u64 },
    Round { route: Link },
    FollowCard { setup: Setup, targets: Vec<Position> },
    Choose { setup: Setup, player: String, seed: u64 },
    Branches { setup: Setup, judged: bool, distinct: bool },
    Verdict { setup: Setup },
    Review { setup: Setup },
    Figure { setup: Setup, kind: FigureKind, shape: TreeShape, lang: String },
    Card { setup: Setup },
    Verify { setup: Setup, card: String },
    Winners { setup: Setup, starts: Vec<Vec<u64>> },
    Check { setup: Setup, claim: Claim },
    Audit { setup: Setup, strategy: String, seat: Player },
    Orders { boxes: usize },
}

impl Request {
    pub(crate) fn answer(&self) -> Result<Value> {
        let is_boxes = |setup: &Setup| setup.game == GameName::Boxes;
        Ok(match self {
            Self::Catalogue {} => catalogue(),
            Self::SolunaStarts {} => {
                Soluna::starts(Rules::default(), &budget())?.iter().map(|start| json!(start.counts)).collect()
            }
            Self::ReadLink { text } => json!(text.parse::<Link>()?),
            Self::WriteLink { route } => route.to_string().into(),
            Self::Table { setup } if is_boxes(setup) => boxes::table(&boxes::game(setup)?),
            Self::Table { setup } => Table::new(setup)?.shown(),
            Self::Record { setup } if is_boxes(setup) => boxes::game(setup)?.to_string().into(),
            Self::Record { setup } => Table::new(setup)?.game().to_string().into(),
            Self::ReadPosition { text } => babylon::read_position(text)?,
            Self::WritePosition { stacks } => babylon::write_position(stacks)?.into(),
            Self::ReadRow { text, reading } => reading.read(text)?,
            Self::Deal { count, strong, seed } => boxes::deal(*count, *strong, *seed)?.to_string().into(),
            Self::Toss { seed } => Soluna::default().toss(*seed).to_string().into(),
            Self::Round { route } => round(route)?,
            Self::FollowCard { setup, targets } => babylon::follow_card(setup, targets)?,
            Self::Choose { setup, player, seed } if is_boxes(setup) => {
                boxes::choose(setup, player.parse()?, *seed)?
            }
            Self::Choose { setup, player, seed } => babylon::choose(setup, player.parse()?, *seed)?,
            Self::Branches { setup, judged, .. } if is_boxes(setup) => boxes::branches(setup, *judged)?,
            Self::Branches { setup, judged, distinct } => babylon::branches(setup, *judged, *distinct)?,
            Self::Verdict { setup } if is_boxes(setup) => boxes::verdict(setup)?,
            Self::Verdict { setup } => babylon::verdict(setup)?,
            Self::Review { setup } if is_boxes(setup) => boxes::review(setup)?,
            Self::Review { setup } => babylon::review(setup)?,
            Self::Figure { setup, kind, shape, lang } => {
                let draw = if is_boxes(setup) { boxes::figure } else { babylon::figure };
                draw(setup, *kind, *shape)?.svg(Lang::from_tag(lang).unwrap_or_default()).into()
            }
            Self::Card { setup } => json!({ "targets": babylon::proof(setup)?.targets }),
            Self::Verify { setup, card } => babylon::verify(setup, card)?,
            Self::Winners { setup, starts } => json!(babylon::winners(setup.rules(), starts)?),
            Self::Check { setup, claim } => claim.check(setup.rules())?,
            Self::Audit { setup, strategy, seat } => boxes::audit(setup, strategy.parse()?, *seat)?,
            Self::Orders { boxes } => boxes::orders(*boxes)?,
        })
    }
}

fn catalogue() -> Value {
    let level = |level: &Level| json!({ "name": level.name(), "label": text(&level.label()) });
    let strategy = |&strategy: &Strategy| {
        json!({
            "name": strategy.name(),
            "label": text(&Opponent::Strategy(strategy).label()),
            "description": text(&strategy.description()),
            "deterministic": strategy != Strategy::Random,
        })
    };
    json!({
        "levels": Level::ALL.iter().map(level).collect::<Value>(),
        "strategies": Strategy::ALL.iter().map(strategy).collect::<Value>(),
        "paints": (0..).map_while(Colour::from_index).map(|colour| colour.fill_and_ink().0).collect::<Value>(),
        "roundsToWin": Soluna::ROUNDS_TO_WIN,
        "mostBoxes": MOST_BOXES,
    })
}

/// The match as it stands, with the round on the table counted if it is over.
fn round(link: &Link) -> Result<Value> {
    let mut soluna = link.soluna_match()?;
    let moves = link.setup.moves.iter().take(link.at).cloned().collect();
    if let Some(winner) = Table::new(&Setup { moves, ..link.setup.clone() })?.game().winner() {
        soluna.finish_round(winner);
    }
    let side = |player: Player| usize::from(player == Player::Second);
    Ok(json!({
        "score": soluna.score(),
        "champion": soluna.winner().map(side),
        "nextStarter": side(soluna.seat(Player::First)),
    }))
}
