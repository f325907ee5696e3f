//! `gagnant boxes table`.

use std::io::Write;
use std::ops::RangeInclusive;

use gagnant::boxes::{self, Census};
use gagnant::internal::{Fragment, Grouped};

use crate::columns;
use crate::context::Context;
use crate::failure::Outcome;
use crate::options::{Format, range};
use crate::wording::{boxes as say, general, shown};

#[derive(clap::Args)]
#[command(about = shown(say::about_table()), after_help = shown(say::examples_table()))]
pub(crate) struct Arguments {
    #[arg(long, value_name = shown(general::value_range()), value_parser = range, default_value = "1..10", help = shown(say::help_table_boxes()))]
    boxes: RangeInclusive<u64>,
}

pub(super) fn run(arguments: Arguments, context: &mut Context) -> Outcome {
    let format = context.format(&[Format::Text, Format::Json, Format::Csv])?;
    let [least, most] =
        [arguments.boxes.start(), arguments.boxes.end()].map(|&end| end.try_into().unwrap_or(usize::MAX));
    Census::admit(most, &context.budget)?;

    let lang = context.lang;
    let grouped = |count: u64| Grouped(count).word(lang);
    let header = [
        say::column_boxes(),
        say::column_wins(),
        say::column_draws(),
        say::column_losses(),
        say::column_least(),
        say::column_most(),
    ];
    let header = header.map(shown).to_vec();
    // Lines are written as they come, so the widths allow for the number of orders.
    let mut widest = vec![String::new(); header.len()];
    widest[1..4].fill(grouped((1..=most as u64).product()));
    let widths = columns::widths(&[header.clone(), widest]);
    match format {
        Format::Csv => {
            writeln!(context.out, "boxes,wins,draws,losses,min_margin,max_margin,min_row,max_row")?
        }
        Format::Text => {
            context.out.say(&say::table_heading())?;
            writeln!(context.out)?;
            columns::write_line(&mut context.out, &header, &widths)?;
        }
        _ => {}
    }
    let mut extremes =
        vec![[say::column_boxes(), say::column_least(), say::column_most()].map(shown).to_vec()];
    for size in least..=most {
        context.out.flush()?;
        let census = boxes::census(size, &context.budget)?;
        let Census { boxes, wins, draws, losses, min_margin, max_margin, .. } = census;
        let (min_row, max_row) = (census.min_row(), census.max_row());
        extremes.push(vec![boxes.to_string(), min_row.to_string(), max_row.to_string()]);
        match format {
            Format::Json => context.out.json(&census)?,
            Format::Csv => writeln!(
                context.out,
                "{boxes},{wins},{draws},{losses},{min_margin},{max_margin},{min_row},{max_row}"
            )?,
            _ => {
                let cells = [
                    boxes.to_string(),
                    grouped(wins),
                    grouped(draws),
                    grouped(losses),
                    min_margin.to_string(),
                    max_margin.to_string(),
                ];
                columns::write_line(&mut context.out, &cells, &widths)?;
            }
        }
    }
    if format == Format::Text {
        writeln!(context.out)?;
        context.out.say(&say::extremes_heading())?;
        writeln!(context.out)?;
        columns::write(&mut context.out, &extremes)?;
    }
    Ok(())
}
