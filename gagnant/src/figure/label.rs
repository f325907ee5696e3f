//! One line of text in a drawing, and the room that it takes.

use unicode_width::UnicodeWidthChar;

use super::paint::Rgb;
use crate::babylon::Colour;
use crate::wording::text::printable;

/// The size of an index beside its letter.
pub(super) const INDEX_SCALE: f64 = 0.75;

/// Helvetica's widths from the space to the tilde, in hundredths of the size, rounded up.
/// Arial and Liberation Sans share them, and TeX's sans serif is narrower.
const WIDTHS: [u8; 95] = [
    28, 28, 36, 56, 56, 89, 67, 20, 34, 34, 39, 59, 28, 34, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56,
    28, 28, 59, 59, 59, 56, 102, 67, 67, 73, 73, 67, 62, 78, 73, 28, 50, 67, 56, 84, 73, 78, 67, 78, 73, 67,
    62, 73, 67, 95, 67, 67, 62, 28, 28, 28, 47, 56, 34, 56, 56, 50, 56, 56, 28, 56, 56, 23, 23, 50, 23, 84,
    56, 56, 56, 56, 34, 50, 28, 56, 50, 73, 50, 50, 50, 34, 26, 34, 59,
];

/// Where a label stands on its point, or a part within a wider or taller whole.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Start,
    Middle,
    End,
}

impl Align {
    /// The share of `room` that goes before the thing aligned.
    pub(crate) fn before(self, room: f64) -> f64 {
        match self {
            Self::Start => 0.0,
            Self::Middle => room / 2.0,
            Self::End => room,
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Label {
    pub(super) text: String,
    pub(super) size: f64,
    pub(super) align: Align,
    pub(super) colour: Rgb,
    pub(super) bold: bool,
    indices: bool,
}

impl Label {
    /// Any text, centred and in ink. It is only ever shown as text.
    pub(crate) fn new(text: impl ToString, size: f64) -> Self {
        let text = printable(&text.to_string());
        Self { text, size, align: Align::Middle, colour: Rgb::INK, bold: false, indices: false }
    }

    /// Text in which the digits after a colour's letter are set as an index: `2A₂`.
    pub(crate) fn notation(text: impl ToString, size: f64) -> Self {
        Self { indices: true, ..Self::new(text, size) }
    }

    pub(crate) fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(crate) fn coloured(self, colour: Rgb) -> Self {
        Self { colour, ..self }
    }

    pub(crate) fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// The text in pieces, each with whether it is an index.
    pub(crate) fn runs(&self) -> Vec<(&str, bool)> {
        let mut runs = Vec::new();
        let (mut start, mut in_index, mut after_colour) = (0, false, false);
        for (at, c) in self.text.char_indices() {
            let index = self.indices && c.is_ascii_digit() && (in_index || after_colour);
            if index != in_index {
                runs.push((&self.text[start..at], in_index));
                (start, in_index) = (at, index);
            }
            after_colour = c.is_ascii_uppercase() && Colour::from_letter(c).is_some();
        }
        runs.push((&self.text[start..], in_index));
        runs
    }

    pub(crate) fn width(&self) -> f64 {
        let run = |(text, index): (&str, bool)| {
            text.chars().map(advance).sum::<f64>() * if index { INDEX_SCALE } else { 1.0 }
        };
        self.runs().into_iter().map(run).sum::<f64>() * self.size * if self.bold { 1.1 } else { 1.03 }
    }

    pub(crate) fn line_height(&self) -> f64 {
        self.size * 1.35
    }

    /// The text on as many lines as `width` calls for, broken at spaces.
    pub(super) fn lines(self, width: f64) -> Vec<Self> {
        let with = |text: &str| Self { text: text.to_owned(), ..self };
        let mut lines: Vec<Self> = Vec::new();
        for word in self.text.split(' ') {
            match lines.last_mut() {
                Some(line) if line.width() + with(" ").width() + with(word).width() <= width => {
                    line.text += &format!(" {word}");
                }
                _ => lines.push(with(word)),
            }
        }
        lines
    }
}

fn advance(c: char) -> f64 {
    match c {
        ' '..='~' => f64::from(WIDTHS[c as usize - ' ' as usize]) / 100.0,
        '\u{a0}' | '’' => 0.28,
        'à'..='ÿ' | '×' | '−' | '–' | '€' => 0.6,
        _ => c.width().map_or(0.0, |columns| columns.min(1) as f64),
    }
}
