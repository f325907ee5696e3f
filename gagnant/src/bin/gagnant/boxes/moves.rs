//! A whole game as text.

use std::io::Write;

use gagnant::boxes::{Row, State};

use crate::columns;
use crate::context::Context;
use crate::failure::Outcome;
use crate::wording::{boxes as say, shown};

/// A longer game is shown on a terminal by its start and its end.
const MOST_MOVES_SHOWN: usize = 200;

/// Writes a line for each move: the place taken, then its value and the new total under its player.
pub(super) fn write(context: &mut Context, row: &Row, line: &[usize]) -> Outcome {
    let header = [
        say::column_move(),
        say::column_box(),
        say::column_first(),
        say::column_second(),
        say::column_totals(),
    ];
    let header = header.map(shown).to_vec();
    let values = row.values().iter();
    let digits = |number: i128| "0".repeat(number.to_string().len() + 1);
    let largest = digits(values.clone().map(|value| i128::from(value.unsigned_abs())).max().unwrap_or(0));
    let total = digits(values.map(|value| i128::from(value.unsigned_abs())).sum());
    let count = line.len().to_string();
    let widest = vec![count.clone(), count, largest.clone(), largest, format!("{total} : {total}")];
    let widths = columns::widths(&[header.clone(), widest]);
    columns::write_line(&mut context.out, &header, &widths)?;

    let abridged = context.out.is_terminal() && line.len() > MOST_MOVES_SHOWN;
    let hidden = if abridged { 21..line.len() - 19 } else { 0..0 };
    let mut state = State::new(row.clone());
    for (number, &place) in (1..).zip(line) {
        context.budget.check()?;
        let value = state.take(place)?;
        if number == hidden.start {
            writeln!(context.out, "  …")?;
        } else if !hidden.contains(&number) {
            let mut taken = [value.to_string(), String::new()];
            taken.rotate_left(1 - number % 2);
            let ([first, second], score) = (taken, state.score());
            let totals = format!("{} : {:>2$}", score.first, score.second, total.len() - 1);
            columns::write_line(
                &mut context.out,
                &[number.to_string(), place.to_string(), first, second, totals],
                &widths,
            )?;
        }
    }
    if abridged {
        context.out.say(&say::whole_game_in_a_file())?;
    }
    Ok(())
}
