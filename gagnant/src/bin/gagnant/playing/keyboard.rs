//! What the players type: moves and commands.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

use gagnant::{Error, Result};

use crate::wording::play as say;

/// The longest line that is read as a move or a command.
const MOST_LINE_BYTES: u64 = 1 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Typed<'a> {
    Nothing,
    Help,
    Hint,
    Moves,
    Undo,
    Review,
    Again,
    Quit,
    /// With the name of a file, which may be empty.
    Save(&'a str),
    Move,
}

impl<'a> Typed<'a> {
    /// Both languages are always understood.
    pub(super) fn of(line: &'a str) -> Self {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (word.to_lowercase().as_str(), rest.trim()) {
            ("save" | "enregistrer" | "sauver" | "sauvegarder", name) => {
                Self::Save(name.trim_matches(['"', '\'']))
            }
            ("", _) => Self::Nothing,
            ("help" | "aide" | "?", "") => Self::Help,
            ("hint" | "h" | "indice" | "i" | "conseil", "") => Self::Hint,
            ("moves" | "m" | "coups" | "c", "") => Self::Moves,
            ("undo" | "u" | "annuler" | "a", "") => Self::Undo,
            ("review" | "analyse" | "analyser", "") => Self::Review,
            ("again" | "new" | "rejouer", "") => Self::Again,
            ("quit" | "q" | "exit" | "quitter", "") => Self::Quit,
            _ => Self::Move,
        }
    }
}

#[derive(Default)]
pub(super) struct Keyboard {
    /// Lines that came together because they end in a bare carriage return.
    waiting: VecDeque<String>,
}

impl Keyboard {
    /// The next line without its surrounding blanks, or nothing at the end of the input.
    pub(super) fn line(&mut self) -> Result<Option<String>> {
        if self.waiting.is_empty() {
            let mut bytes = Vec::new();
            let read = io::stdin().lock().take(MOST_LINE_BYTES).read_until(b'\n', &mut bytes);
            if read.map_err(|cause| Error::reading("-".as_ref(), &cause))? as u64 == MOST_LINE_BYTES {
                return Err(Error::limit(say::line_too_long()));
            }
            // A stray control key is a mistyped move, not a binary file.
            bytes.iter_mut().filter(|byte| **byte == 0).for_each(|byte| *byte = b' ');
            let text =
                gagnant::decode_text(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into());
            self.waiting
                .extend(text.lines().map(|line| line.replace(char::is_control, " ").trim().to_owned()));
        }
        Ok(self.waiting.pop_front())
    }
}
