//! Who sits on each side, and what to call them.

use std::str::FromStr;

use gagnant::boxes;
use gagnant::{Error, Player, Result, Text};

use super::PlayArguments;
use crate::wording::play as say;

/// A way for the computer to play one of the games.
pub(crate) trait Computer: Clone + Default + FromStr<Err = Error> {
    fn name(&self) -> String;
    fn label(&self) -> Text;

    /// The one that a record names, or `None` for a person.
    fn recorded(who: &str) -> Result<Option<Self>> {
        Ok(who.parse().ok())
    }
}

impl Computer for boxes::Computer {
    fn name(&self) -> String {
        self.to_string()
    }

    fn label(&self) -> Text {
        self.label()
    }

    fn recorded(who: &str) -> Result<Option<Self>> {
        Self::recorded(who)
    }
}

#[derive(Clone)]
enum Seat<C> {
    /// With a name, if the record gave one.
    Human(Option<String>),
    Computer(C),
}

impl<C: Computer> Seat<C> {
    /// A person or the computer, with nothing more said.
    fn plain(who: &str, level: &C) -> Option<Self> {
        match who.trim().to_lowercase().as_str() {
            "human" | "humain" | "me" | "moi" => Some(Self::Human(None)),
            "computer" | "ordinateur" => Some(Self::Computer(level.clone())),
            _ => None,
        }
    }

    fn asked(who: &str, level: &C) -> Result<Self> {
        Self::plain(who, level).map_or_else(|| who.parse().map(Self::Computer), Ok)
    }

    fn recorded(who: &str, level: &C) -> Result<Self> {
        let named =
            || Ok(C::recorded(who)?.map_or_else(|| Self::Human(Some(who.to_owned())), Self::Computer));
        Self::plain(who, level).map_or_else(named, Ok)
    }

    fn is_human(&self) -> bool {
        matches!(self, Self::Human(_))
    }
}

/// What to call a player whom a record names.
pub(super) fn recorded_label(who: &str) -> Text {
    match Seat::recorded(who, &boxes::Computer::default()) {
        Ok(Seat::Computer(computer)) => say::with_remark(say::computer(), computer.label()),
        Ok(Seat::Human(None)) => say::human(),
        Ok(Seat::Human(Some(_))) | Err(_) => say::verbatim(who),
    }
}

pub(super) struct Seats<C> {
    seats: [Seat<C>; 2],
    /// Whether the two have changed places since the first game. They keep their numbers.
    swapped: bool,
}

impl<C: Computer> Seats<C> {
    /// The options come first, then the record. Otherwise a person moves next, against the computer.
    pub(super) fn new(
        arguments: &PlayArguments,
        asked: Option<C>,
        recorded: &[Option<String>; 2],
        to_move: Player,
    ) -> Result<Self> {
        let level: Option<C> = arguments.level.as_deref().map(str::parse).transpose()?.or(asked);
        let usual = level.clone().unwrap_or_default();
        let mut known = [None, None];
        for (side, asked) in [&arguments.first, &arguments.second].into_iter().enumerate() {
            known[side] = match (asked, &recorded[side]) {
                (Some(who), _) => Some(Seat::asked(who, &usual).map_err(|error| {
                    // The hint for a formula is about its fault, and no list of names.
                    let levels = error.hint().filter(|_| who.split_whitespace().count() <= 2).cloned();
                    levels.into_iter().fold(error, |error, levels| error.with_hint(say::who_forms(levels)))
                })?),
                (None, Some(who)) => Some(match Seat::recorded(who, &usual)? {
                    Seat::Computer(own) => Seat::Computer(level.clone().unwrap_or(own)),
                    human => human,
                }),
                (None, None) => None,
            };
        }
        let facing = |other: &Seat<C>| {
            if other.is_human() { Seat::Computer(usual.clone()) } else { Seat::Human(None) }
        };
        let seats = match known {
            [Some(first), Some(second)] => [first, second],
            // `--second human` alone asks for two people: the first is one already.
            [None, Some(second)] if arguments.second.is_some() && level.is_none() => {
                [Seat::Human(None), second]
            }
            [None, Some(second)] => [facing(&second), second],
            [Some(first), None] => [first.clone(), facing(&first)],
            [None, None] if to_move == Player::First => [Seat::Human(None), Seat::Computer(usual)],
            [None, None] => [Seat::Computer(usual), Seat::Human(None)],
        };
        Ok(Self { seats, swapped: false })
    }

    pub(super) fn computer(&self, player: Player) -> Option<C> {
        match &self.seats[player as usize] {
            Seat::Computer(computer) => Some(computer.clone()),
            Seat::Human(_) => None,
        }
    }

    pub(super) fn humans(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_human()).count()
    }

    pub(super) fn swap(&mut self) {
        self.seats.swap(0, 1);
        self.swapped = !self.swapped;
    }

    pub(super) fn name(&self, player: Player) -> Text {
        let number = 1 + (player as usize ^ usize::from(self.swapped));
        match (&self.seats[player as usize], self.humans()) {
            (Seat::Human(Some(name)), _) => say::verbatim(name),
            (Seat::Human(None), 1) => say::you(),
            (Seat::Human(None), _) => say::numbered_player(number),
            (Seat::Computer(_), 1) => say::computer(),
            (Seat::Computer(_), _) => say::numbered_computer(number),
        }
    }

    pub(super) fn names(&self) -> [Text; 2] {
        [Player::First, Player::Second].map(|player| self.name(player))
    }

    /// Who plays first and who second, with the computer's level.
    pub(super) fn introduce(&self) -> Text {
        let [first, second] = [Player::First, Player::Second].map(|player| match self.computer(player) {
            Some(computer) => say::with_remark(self.name(player), computer.label()),
            None => self.name(player),
        });
        say::seats(first, second)
    }

    /// Says that a player has won `prize`: the game, the round or the match.
    pub(super) fn victory(&self, player: Player, prize: Text) -> Text {
        match (&self.seats[player as usize], self.humans()) {
            (Seat::Human(None), 1) => say::you_win(prize),
            (Seat::Computer(_), 1) => say::computer_wins(prize),
            _ => say::wins(self.name(player), prize),
        }
    }

    /// The players as a record names them.
    pub(super) fn recorded(&self) -> [Option<String>; 2] {
        self.seats.clone().map(|seat| match seat {
            Seat::Human(name) => name.or(Some("human".to_owned())),
            Seat::Computer(computer) => Some(computer.name()),
        })
    }
}
