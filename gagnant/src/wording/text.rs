//! Text in every language, which remembers the settings that it names.

use std::cell::RefCell;
use std::fmt::{self, Write};

use super::lang::Lang;
use super::setting::Setting;

/// A piece of text that exists in every [`Lang`].
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Text {
    en: Words,
    fr: Words,
}

impl Text {
    /// The text in one language. Settings are spelt as on the command line.
    pub fn get(&self, lang: Lang) -> &str {
        &self.in_lang(lang).plain
    }

    pub(super) fn in_lang(&self, lang: Lang) -> &Words {
        match lang {
            Lang::En => &self.en,
            Lang::Fr => &self.fr,
        }
    }

    /// The settings that the text names.
    #[doc(hidden)]
    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        self.en.settings.iter().map(|&(_, setting)| setting)
    }

    /// The text in one language, cut around its settings.
    #[doc(hidden)]
    pub fn pieces(&self, lang: Lang) -> Vec<Piece> {
        let Words { plain, settings } = self.in_lang(lang);
        let (mut rest, mut done, mut pieces) = (plain.chars(), 0, Vec::new());
        for &(start, setting) in settings {
            pieces
                .extend([Piece::Words(rest.by_ref().take(start - done).collect()), Piece::Setting(setting)]);
            done = start + rest.by_ref().take(setting.option(lang).chars().count()).count();
        }
        pieces.push(Piece::Words(rest.collect()));
        pieces
    }

    /// The same text with a front end's own spelling of each setting.
    #[doc(hidden)]
    #[must_use]
    pub fn respelt(&self, spell: impl Fn(Setting, Lang) -> String) -> Self {
        let respelt = |lang| {
            let words = self.pieces(lang).into_iter().map(|piece| match piece {
                Piece::Words(words) => words,
                Piece::Setting(setting) => spell(setting, lang),
            });
            words.collect::<String>().into()
        };
        Self { en: respelt(Lang::En), fr: respelt(Lang::Fr) }
    }
}

/// A part of a [`Text`] in one language.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Piece {
    /// What every front end says alike.
    Words(String),
    /// What each spells in its own way.
    Setting(Setting),
}

/// Builds a text, giving the French its no-break spaces.
pub fn text(en: impl Into<Words>, fr: impl Into<Words>) -> Text {
    let mut fr: Words = fr.into();
    for plain in [" :", " ;", " ?", " !", " »", "« "] {
        if fr.plain.contains(plain) {
            fr.plain = fr.plain.replace(plain, &plain.replace(' ', "\u{a0}"));
        }
    }
    Text { en: en.into(), fr }
}

/// A text in one language.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Words {
    pub(super) plain: String,
    /// Where each starts, counted in characters, which no-break spaces do not shift.
    pub(super) settings: Vec<(usize, Setting)>,
}

impl From<String> for Words {
    fn from(plain: String) -> Self {
        Self { plain, settings: Vec::new() }
    }
}

/// A sentence that `phrases!` is writing.
#[derive(Default)]
pub struct Draft(RefCell<Words>);

impl Draft {
    /// An argument which, when its turn comes, tells the draft where its settings fall.
    pub fn slot(&self, words: Words) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            for &(start, setting) in &words.settings {
                let mut draft = self.0.borrow_mut();
                let before = draft.plain.chars().count();
                draft.settings.push((before + start, setting));
            }
            f.pad(&words.plain)
        })
    }

    /// Writes the sentence.
    pub fn fill(mut self: &Self, sentence: fmt::Arguments<'_>) -> Words {
        self.write_fmt(sentence).expect("writing to a string cannot fail");
        self.0.take()
    }
}

impl Write for &Draft {
    fn write_str(&mut self, words: &str) -> fmt::Result {
        self.0.borrow_mut().plain.write_str(words)
    }
}

/// What `write` puts in a new string.
pub(crate) fn written(write: impl FnOnce(&mut String) -> fmt::Result) -> String {
    let mut out = String::new();
    write(&mut out).expect("writing to a string cannot fail");
    out
}

/// Without the characters that XML forbids or that would break the line.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}
