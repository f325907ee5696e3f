//! Stacks and boxes drawn with characters. Colour only repeats what the letters and marks say.

use anstyle::{Ansi256Color, AnsiColor, Style};
use gagnant::babylon::{Colour, Position, Stack};
use gagnant::boxes::{Shape, State};
use gagnant::internal::Grouped;
use unicode_width::UnicodeWidthStr;

use super::screen::Screen;
use crate::wording::{play as say, shown};

const MARGIN: &str = "  ";
/// A taller stack is drawn with a break in it.
const MOST_TABLETS_DRAWN: u64 = 8;
/// The most bands of stacks, one under another.
const MOST_BANDS_OF_STACKS: usize = 2;
/// Of a longer row only the two ends are drawn.
const MOST_BOXES_DRAWN: usize = 100;
const BOXES_DRAWN_AT_EACH_END: usize = 20;
/// The most different stacks that are written out on a line.
const MOST_GROUPS_WRITTEN: usize = 24;
/// Light backgrounds, on which a black letter is legible: red, blue, yellow and green first.
const TINTS: [u8; 8] = [209, 75, 221, 114, 183, 80, 218, 180];

/// The position in the notation, cut short if it is very long.
pub(crate) fn written(position: &Position) -> String {
    match Position::new(position.groups().iter().copied().take(MOST_GROUPS_WRITTEN)) {
        Ok(beginning) if beginning != *position => format!("{beginning}, …"),
        _ => position.to_string(),
    }
}

/// Each stack with its name under it; or one of each kind, with their number, if they are many.
pub(crate) fn stacks(position: &Position, round: bool, screen: Screen) -> Vec<String> {
    let groups = position.groups();
    let room = |labels: &[(Stack, String)]| {
        let width = labels.iter().map(|(_, label)| label.width()).max().unwrap_or(0).max(3) + 1;
        (width, ((screen.width - MARGIN.len()) / width).max(1))
    };
    let most = MOST_BANDS_OF_STACKS * screen.width;
    let each = groups.iter().flat_map(|&(stack, count)| (0..count).map(move |_| (stack, stack.to_string())));
    let mut columns: Vec<(Stack, String)> = each.take(most).collect();
    let summarised = columns.len() > MOST_BANDS_OF_STACKS * room(&columns).1;
    if summarised {
        let label = |&(stack, count): &(Stack, u64)| {
            (stack, if count == 1 { stack.to_string() } else { format!("{count}×{stack}") })
        };
        columns = groups.iter().take(most).map(label).collect();
    }
    let (width, across) = room(&columns);
    let mut lines = Vec::new();
    for band in columns.chunks(across).take(MOST_BANDS_OF_STACKS) {
        lines.extend((!lines.is_empty()).then(String::new));
        let tallest = band.iter().map(|(stack, _)| stack.height.min(MOST_TABLETS_DRAWN)).max().unwrap_or(1);
        for level in (1..=tallest).rev() {
            let cell =
                |&(stack, _): &(Stack, String)| centred(&tablet(stack, level, round, screen), 3, width);
            lines.push(line(band.iter().map(cell)));
        }
        lines.push(line(band.iter().map(|(_, label)| centred(label, label.width(), width))));
    }
    if summarised {
        let hidden = groups.len().saturating_sub(MOST_BANDS_OF_STACKS * across);
        let size = say::stacks_and_tablets(Grouped(position.stacks()), Grouped(position.tablets()));
        let size = if hidden > 0 { say::kinds_not_drawn(size, Grouped(hidden)) } else { size };
        lines.extend(screen.paragraph(MARGIN.len(), &size));
    }
    lines
}

/// The three characters of a stack at a level, from 1 at the bottom.
fn tablet(stack: Stack, level: u64, round: bool, screen: Screen) -> String {
    let top = stack.height.min(MOST_TABLETS_DRAWN);
    let shaped = |face: char| if round { format!("({face})") } else { format!("[{face}]") };
    match level {
        _ if level > top => "   ".to_owned(),
        _ if level == top => screen.paint(&shaped(stack.colour.letter()), tint(stack.colour)),
        _ if stack.height > top && level == top / 2 => " : ".to_owned(),
        _ => shaped('_'),
    }
}

fn tint(colour: Colour) -> Style {
    Ansi256Color(16).on(Ansi256Color(TINTS[colour.index() % TINTS.len()])).bold()
}

/// The boxes left, under their places. The two that may be taken have `>` and `<` for sides.
pub(crate) fn boxes(state: &State, any_may_be_taken: bool, screen: Screen) -> Vec<String> {
    let (all, left) = (state.row().values(), state.boxes_left());
    let each_end = if left > MOST_BOXES_DRAWN { BOXES_DRAWN_AT_EACH_END } else { left };
    let parts: [Vec<(usize, i64)>; 2] = [
        state.remaining().take(each_end).collect(),
        state.remaining().rev().take(each_end.min(left - each_end)).rev().collect(),
    ];
    // On a line of ordinary length each box stays in its column for the whole game.
    let steady = all.len() <= MOST_BOXES_DRAWN && state.row().shape() == Shape::Line;
    let measured = parts.iter().flatten().map(|(_, value)| value).chain(if steady { all } else { &[] });
    let digits = measured.map(|value| value.to_string().len()).fold(all.len().to_string().len(), usize::max);
    let labels = [say::label_place(), say::label_value()].map(shown);
    let label_width = labels.iter().map(|label| label.width()).max().unwrap_or(0) + 1;
    // Tens are easy to count, and an even number keeps the odd places in the same columns.
    let across = match (screen.width - MARGIN.len() - label_width) / (digits + 3) {
        fitting if fitting >= all.len() => all.len(),
        fitting @ 10.. => fitting / 10 * 10,
        fitting => (fitting / 2 * 2).max(1),
    };
    let ends = if any_may_be_taken { Vec::new() } else { state.legal_places() };
    let cells = |slot: &Option<(usize, i64)>| match *slot {
        None => [(); 2].map(|()| " ".repeat(digits + 3)),
        Some((place, value)) => {
            let lid = if ends.contains(&place) {
                screen.paint(&format!(">{value:>digits$}<"), AnsiColor::Black.on(AnsiColor::BrightYellow))
            } else {
                format!("[{value:>digits$}]")
            };
            [format!(" {place:>digits$}  "), lid + " "]
        }
    };
    let mut lines = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let Some(&(first_place, _)) = part.first() else { continue };
        if index == 1 {
            lines.extend(screen.paragraph(MARGIN.len(), &say::boxes_not_drawn(Grouped(left - 2 * each_end))));
        }
        let gaps = if steady { (first_place - 1) % across } else { 0 };
        let slots: Vec<_> = std::iter::repeat_n(None, gaps).chain(part.iter().copied().map(Some)).collect();
        for band in slots.chunks(across) {
            let [places, values] = [0, 1].map(|tier| {
                let label = format!("{:label_width$}", labels[tier]);
                line([label].into_iter().chain(band.iter().map(|slot| cells(slot)[tier].clone())))
            });
            lines.extend([screen.paint(&places, Style::new().dimmed()), values]);
        }
    }
    lines
}

/// `text`, which takes `own` columns, in a cell that ends with a space.
fn centred(text: &str, own: usize, width: usize) -> String {
    let before = (width - own - 1).div_ceil(2);
    format!("{}{text}{}", " ".repeat(before), " ".repeat(width - own - before))
}

fn line(cells: impl Iterator<Item = String>) -> String {
    format!("{MARGIN}{}", cells.collect::<String>()).trim_end().to_owned()
}
