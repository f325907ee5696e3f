//! What one cell holds.

use super::options::DecimalMark;

const CURRENCIES: [&str; 7] = ["€", "$", "£", "euros", "euro", "eur", "chf"];
/// Units that are not read, but show that the number before them is an amount.
const OTHER_UNITS: &str = "dollar dollars usd pounds gbp francs cent cents centimes cts";
/// What spreadsheets and people write where a number is missing.
const MISSING: &str = "nan na n/a inf infinity null none err abs abs. absent absente ? ... …";
/// Letters that get typed for digits.
const LOOKALIKES: &str = "OoIl";
/// No number is written with more characters than this.
const LONGEST: usize = 400;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Value(i64),
    /// Words, which may be a title, a header or a label.
    Text,
    /// Neither a number nor safe to pass over: `5O`, `#N/A`, a date.
    Mistyped,
    Fraction,
    /// Its mark may set apart thousands, cents or two boxes.
    Ambiguous,
    TooLarge,
    /// A spreadsheet has dropped its last digits.
    Rounded,
}

impl Content {
    /// Whether it is written as a number, usable or not.
    pub(super) fn is_numeric(self) -> bool {
        !matches!(self, Self::Text | Self::Mistyped)
    }

    pub(super) fn of(text: &str, decimal: Option<DecimalMark>) -> Self {
        if let Ok(value) = text.parse() {
            return Self::Value(value);
        }
        let number = (text.len() <= LONGEST).then(|| number(text, decimal)).flatten();
        number.unwrap_or(if is_suspect(text) { Self::Mistyped } else { Self::Text })
    }

    /// For text that fills a cell, where the dash of `- €` is the sign of nothing that follows.
    pub(super) fn of_cell(text: &str, decimal: Option<DecimalMark>) -> Self {
        if is_nil(text) { Self::Value(0) } else { Self::of(text, decimal) }
    }
}

/// White space, and the marks that have no width.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{1a}')
}

/// The spaces that typography puts inside a number.
pub(super) fn is_unbreakable(c: char) -> bool {
    matches!(c, '\u{a0}' | '\u{202f}' | '\u{2009}' | '\u{2007}')
}

pub(super) fn is_currency(word: &str) -> bool {
    CURRENCIES.iter().any(|currency| currency.eq_ignore_ascii_case(word))
}

/// Whether a currency opens a text, and whether one ends it.
pub(super) fn has_currency_at_ends(text: &str) -> [bool; 2] {
    let starts = |name: &&str| text.get(..name.len()).is_some_and(is_currency);
    let ends = |name: &&str| text.get(text.len().wrapping_sub(name.len())..).is_some_and(is_currency);
    [CURRENCIES.iter().any(starts), CURRENCIES.iter().any(ends)]
}

/// Whether this is a minus sign with no number: alone, or before a currency.
pub(super) fn is_minus(text: &str) -> bool {
    text.strip_prefix(|c| plainly(c) == '-').is_some_and(|rest| rest.is_empty() || is_currency(rest))
}

/// Whether this is zero as the accounting format shows it: `- €` or `$ -`.
pub(super) fn is_nil(text: &str) -> bool {
    let (text, is_dash) = (text.trim_matches(is_blank), |c| plainly(c) == '-');
    let unit = text.strip_prefix(is_dash).or_else(|| text.strip_suffix(is_dash));
    unit.is_some_and(|unit| is_currency(unit.trim_matches(is_blank)))
}

/// Whether a word names money, even with a slip of the keyboard such as `eruos`.
fn is_money(word: &str) -> bool {
    let word = word.trim_matches(|c: char| c.is_ascii_punctuation() && c != '$').to_lowercase();
    let strays = word.chars().filter(|&c| !"euros".contains(c)).count();
    let kept = "euros".chars().filter(|&c| word.contains(c)).count();
    let is_near = word.len() <= 6 && word.starts_with('e') && strays <= 1 && kept >= 3;
    is_near || is_currency(&word) || OTHER_UNITS.split(' ').any(|unit| unit == word)
}

pub(super) fn is_priced(text: &str) -> bool {
    text.contains(['€', '$', '£']) || text.split(' ').any(is_money)
}

/// Whether some words hold one number and no more, unlike a date.
pub(super) fn is_amount(text: &str) -> bool {
    let parts = text.split(|c: char| !c.is_numeric() && !is_blank(c) && c != ',' && c != '.');
    parts.filter(|part| part.contains(char::is_numeric)).count() == 1
}

/// Whether `mark` stands between two digits somewhere.
pub(super) fn has_between_digits(text: &str, mark: u8) -> bool {
    text.as_bytes().array_windows().any(|[a, b, c]| *b == mark && a.is_ascii_digit() && c.is_ascii_digit())
}

fn plainly(c: char) -> char {
    match c {
        '−' | '–' | '‑' | '‐' | '‒' | '－' => '-',
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        '’' => '\'',
        _ if is_blank(c) => ' ',
        _ => c.to_ascii_lowercase(),
    }
}

fn number(text: &str, decimal: Option<DecimalMark>) -> Option<Content> {
    let plain: String = text.chars().map(plainly).collect();
    // French writes 12.50 as `12 € 50`.
    if let Some((euros, cents)) = CURRENCIES.iter().find_map(|currency| plain.split_once(currency))
        && let (euros, cents) = (euros.trim(), cents.trim())
        && (euros.ends_with(|c: char| c.is_ascii_digit()) && cents.len() == 2 && is_digits(cents))
    {
        return number(euros, decimal).map(|whole| if cents == "00" { whole } else { Content::Fraction });
    }
    let (mut sign, mut rest) = signed(plain.trim());
    if let Some(after) = CURRENCIES.iter().find_map(|currency| rest.strip_prefix(currency)) {
        rest = after.trim_start();
        if sign.is_empty() {
            (sign, rest) = signed(rest);
        }
    } else if let Some(before) = CURRENCIES.iter().find_map(|currency| rest.strip_suffix(currency)) {
        rest = before.trim_end();
    }
    let (mantissa, exponent) = rest.split_once('e').map_or((rest, None), |(it, power)| (it, Some(power)));
    let exponent = exponent.map(str::parse::<i16>).transpose().ok()?;
    let (mut whole, mut cents) = (mantissa, "");
    if let Some(at) = mantissa.rfind([',', '.']) {
        let mark = &mantissa[at..=at];
        let written = if mark == "," { DecimalMark::Comma } else { DecimalMark::Point };
        if exponent.is_some() || !is_grouped(mantissa, mark) || decimal == Some(written) {
            (whole, cents) = (&mantissa[..at], &mantissa[at + 1..]);
            if whole.contains(mark) || (mark == "," && (whole.is_empty() || cents.is_empty())) {
                return None;
            }
        } else if decimal.is_none() {
            return Some(Content::Ambiguous);
        }
    }
    let is_whole = is_digits(whole) || [" ", ",", ".", "'"].iter().any(|mark| is_grouped(whole, mark));
    if !is_whole || !is_digits(cents) || whole.len() + cents.len() == 0 {
        return None;
    }
    let digits: String = whole.chars().filter(char::is_ascii_digit).chain(cents.chars()).collect();
    let zeros = i32::from(exponent.unwrap_or(0)) - cents.len() as i32;
    // Spreadsheets write 123456789012 as 1.23457E+11.
    if exponent >= Some(11) && zeros > 0 && !cents.is_empty() {
        return Some(Content::Rounded);
    }
    let (kept, dropped) = digits.split_at(digits.len().saturating_sub(zeros.min(0).unsigned_abs() as usize));
    let padding = "0".repeat(zeros.clamp(0, 20) as usize);
    let whole = format!("{sign}0{kept}{padding}").parse().map_or(Content::TooLarge, Content::Value);
    Some(if dropped.bytes().all(|digit| digit == b'0') { whole } else { Content::Fraction })
}

fn signed(text: &str) -> (&str, &str) {
    text.split_at(usize::from(text.starts_with(['-', '+'])))
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether these are digits with their thousands set apart by `mark`.
fn is_grouped(text: &str, mark: &str) -> bool {
    let Some((first, rest)) = text.split_once(mark) else { return false };
    let opens = (1..=3).contains(&first.len()) && is_digits(first) && !first.starts_with('0');
    opens && rest.split(mark).all(|group| group.len() == 3 && is_digits(group))
}

/// Whether this is how a spreadsheet shows a formula that failed.
pub(super) fn is_error_code(text: &str) -> bool {
    let is_code = text.starts_with('#') && text.ends_with(['!', '?']) && !text.contains(' ');
    is_code || text == "#N/A" || text.starts_with("Err:")
}

/// Whether something that is no number was probably meant to be one.
fn is_suspect(text: &str) -> bool {
    let bare = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let is_missing = |word: &str| word.eq_ignore_ascii_case(text) || word.eq_ignore_ascii_case(bare);
    let is_lookalike = !bare.is_empty() && bare.chars().all(|c| !c.is_alphabetic() || LOOKALIKES.contains(c));
    let is_word = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() >= 3 && !is_money(word);
    let is_spoilt = bare.starts_with(char::is_numeric) && !bare.split(is_blank).skip(1).any(is_word);
    is_error_code(text) || MISSING.split(' ').any(is_missing) || is_minus(text) || is_lookalike || is_spoilt
}
