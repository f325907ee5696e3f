//! The command line that does a request's work without the page's limits.

use gagnant::babylon::{Position, Rule};

use crate::games::lay;
use crate::protocol::{FigureKind, Game, Setup, name_of};
use crate::request::Request;

impl Request {
    pub(crate) fn command(&self) -> Option<String> {
        Some(match self {
            Self::ReadPosition { text } => {
                format!("gagnant babylon solve {}", quoted(&text.parse::<Position>().ok()?.to_string()))
            }
            Self::ReadRow { .. } => "gagnant boxes solve --file row.txt".to_owned(),
            Self::Verdict { setup } | Self::Branches { setup, .. } => on_position("solve", setup)?,
            Self::Choose { setup, .. } => on_position("play", setup)?,
            Self::Review { setup } => format!("gagnant {0} review {0}.txt", name_of(setup.game)),
            Self::Card { setup } | Self::Figure { setup, kind: FigureKind::Card, .. } => {
                on_position("prove", setup)?
            }
            Self::Figure { setup, kind: kind @ (FigureKind::Tree | FigureKind::Strategy), shape, .. } => {
                let options = [
                    (*kind == FigureKind::Strategy).then(|| " --strategy".to_owned()),
                    shape.merged.then(|| " --merged".to_owned()),
                    (!shape.symmetry).then(|| " --no-symmetry".to_owned()),
                    shape.depth.map(|depth| format!(" --depth {depth}")),
                ];
                on_position("tree", setup)? + &options.into_iter().flatten().collect::<String>()
            }
            Self::Winners { setup, starts } => {
                let colours = starts.iter().map(Vec::len).max()?;
                let tablets = starts.iter().map(|counts| counts.iter().sum::<u64>()).max()?;
                format!("gagnant babylon table --colours 1..{colours} --tablets 1..{tablets}{}", rules(setup))
            }
            Self::Check { setup, claim } => {
                let ([fewest, most], [least, greatest]) = claim.bounds().ok()?;
                let filter =
                    claim.filter().map(|filter| format!(" --where {}", quoted(filter))).unwrap_or_default();
                let ranges = format!("--colours {fewest}..{most} --tablets {least}..{greatest}");
                format!("gagnant babylon check {} {ranges}{filter}{}", quoted(&claim.formula), rules(setup))
            }
            Self::Audit { setup, strategy, seat } => {
                format!("{} --as {}", on_position(&format!("audit {strategy}"), setup)?, name_of(seat))
            }
            Self::Orders { boxes } => format!("gagnant boxes table --boxes 1..{boxes}"),
            _ => return None,
        })
    }
}

fn on_position(verb: &str, setup: &Setup) -> Option<String> {
    let position = lay(setup).ok()?.shown().position;
    let subject = if setup.game == Game::Babylon { quoted(&position) } else { position };
    Some(format!("gagnant {} {verb} {subject}{}", name_of(setup.game), rules(setup)))
}

fn rules(setup: &Setup) -> String {
    let options = [
        (setup.rule != Rule::default()).then(|| format!(" --rule {}", setup.rule.name())),
        setup.misere.then(|| " --misere".to_owned()),
        (setup.circle && setup.moves.is_empty()).then(|| " --circle".to_owned()),
    ];
    options.into_iter().flatten().collect()
}

/// Double quotes suit every shell. People paste the command into one, and a formula can come from
/// a stranger's link, so only the characters of positions and formulas are kept.
fn quoted(text: &str) -> String {
    let is_safe = |c: char| c.is_ascii_alphanumeric() || " _,()[]+-*/%&|^<>=!".contains(c);
    format!("\"{}\"", text.trim().replace(|c: char| !is_safe(c), " "))
}
