//! Streaming, with its fast path, against reading the whole text cell by cell.

use super::grid::Source;
use super::layout::Form;
use super::plain::{self, MARGIN, Separators};
use super::*;
use crate::boxes::solve;
use crate::decode_text;

/// Mostly a value of at most `bits` bits.
fn any_value(random: &mut fastrand::Rng, bits: u32) -> i64 {
    const EDGES: [i64; 8] = [i64::MIN, i64::MAX, 0, 9999, -9999, 10_000, 100_000_000, -10_i64.pow(16)];
    match random.u8(..20) {
        0 => EDGES[random.usize(..EDGES.len())],
        _ => random.i64(..) >> random.u32(64 - bits..64),
    }
}

fn list(random: &mut fastrand::Rng, separator: &str, length: usize) -> Vec<String> {
    let wrap = separator == " " && random.bool();
    // Crowded short numbers take a path of their own.
    let bits = [4, 16, 64][random.usize(..3)];
    let item =
        |index| any_value(random, bits).to_string() + if wrap && index % 3 == 2 { "\n" } else { separator };
    (0..length).map(item).collect()
}

#[test]
fn a_long_list_reads_the_same_in_chunks_as_whole() {
    const SEPARATORS: [&str; 9] = [" ", "\n", "\r\n", "\r", ",", ", ", ";", "\t", " € "];
    const FLAWS: [&str; 12] = [
        "5O",
        "-",
        "1-2",
        "--3",
        "2.5",
        "9223372036854775808",
        "−7",
        "12.0",
        "+4",
        "0000000000000000000007",
        "é",
        "\0",
    ];
    let (mut random, budget) = (fastrand::Rng::with_seed(5), Budget::default().with_threads(2));
    let mut outcomes = [0; 2];
    for _ in 0..600 {
        let separator = SEPARATORS[random.usize(..SEPARATORS.len())];
        let length = random.usize(150..500);
        let mut items = list(&mut random, separator, length);
        let late = random.usize(120..length - 1);
        match random.u8(..5) {
            0 | 1 => items[late] = FLAWS[random.usize(..FLAWS.len())].to_owned() + separator,
            2 => items[late] += separator,
            _ => {}
        }
        let text = match random.u8(..5) {
            0 => format!("{length}\n{}", items.concat()),
            1 => format!("Title\n\n{}", items.concat()),
            2 => format!("[{}]\n", items.concat()),
            _ => items.concat(),
        };
        let (reader, chunk_size) = (RowReader::default(), random.usize(200..330));
        let whole = reader.gather::<Vec<i64>>(text.as_bytes(), CHUNK_SIZE, &budget);
        let chunked = reader.gather::<Vec<i64>>(text.as_bytes(), chunk_size, &budget);
        // An excerpt stops at the edge of its chunk.
        let fault = |error: Error| (error.message().clone(), error.line());
        assert_eq!(
            chunked.map_err(fault),
            whole.clone().map_err(fault),
            "{text:?} in chunks of {chunk_size}"
        );
        outcomes[usize::from(whole.is_ok())] += 1;
        if let Ok((values, _)) = whole {
            let (digest, _) = reader.gather::<Digest>(text.as_bytes(), chunk_size, &budget).unwrap();
            let held = solve(&Row::new(values).unwrap(), &budget).unwrap();
            assert_eq!(digest.solution(Shape::Line, digest.openings()), held);
        }
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}

#[test]
fn the_fast_path_takes_plain_lists_and_never_differs_from_the_cells() {
    let mut random = fastrand::Rng::with_seed(6);
    let loose = Source::Loose { tight_commas: false };
    let cases = [
        (" ", loose),
        ("\r\n", loose),
        (",", Source::Delimited(b',')),
        ("; ", Source::Delimited(b';')),
        ("\t", Source::Delimited(b'\t')),
    ];
    for round in 0..5000 {
        let (separator, source) = cases[round % cases.len()];
        let length = random.usize(1..80);
        let mut text = list(&mut random, separator, length).concat().into_bytes();
        let spoilt = random.bool();
        if spoilt {
            text.insert(random.usize(..text.len()), random.choice(*b"09-,; \t\r\n.:/").unwrap());
        }
        let padded = [&[b'\n'; MARGIN], &text[..], &[b'\n'; MARGIN]].concat();
        let separators = Separators::new(source, Form::Wrapped);
        let fast = plain::read::<Vec<i64>>(&padded, separators);
        assert_eq!(fast, plain::read_portably(&padded, separators));
        let Some(fast) = fast else {
            assert!(spoilt, "{}", text.escape_ascii());
            continue;
        };
        let text = decode_text(&text).unwrap();
        let (grid, mut values) = (cells::Dialect { source, decimal: None }.grid(&text), Vec::new());
        grid.lines().into_iter().for_each(|line| grid.read_across(line, &mut values).unwrap());
        assert_eq!(fast, (values, text.matches('\n').count()), "{text:?}");
    }
}
