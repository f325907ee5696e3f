//! `tree`, `draw`, `prove` and `verify`.

use serde_json::json;

use crate::running::{Run, answer, run, run_with};

fn piped(line: &str, input: impl AsRef<[u8]>) -> Run {
    run_with(line.split_whitespace(), input)
}

#[test]
fn what_prove_writes_is_verified() {
    for game in [
        "4x3",
        "5,4,3",
        "4x3 --misere",
        "3x4 --rule height",
        "3x4 --rule color --misere",
        "A2,B --misere",
        "4x3 --method sweep",
        "6x2 --method search",
    ] {
        for format in ["json", "text"] {
            let proof = run(&format!("babylon prove {game} --format {format}"));
            let checked = piped("babylon verify - --format json", &proof.out);
            assert_eq!(
                (proof.status, checked.status, &checked.json()[0]["valid"]),
                (0, 0, &json!(true)),
                "{game}"
            );
            assert_eq!(checked.json()[0]["winner"], answer(&format!("babylon solve {game}"))["winner"]);
        }
    }
}

#[test]
fn smallest_says_whether_it_is_the_minimum_and_still_writes_when_time_is_up() {
    let proof = answer("babylon prove --smallest --time-limit 10min");
    assert_eq!((proof["targets"].as_array().unwrap().len(), &proof["minimum"]), (12, &json!(true)));
    let stopped = run("babylon prove 4x4 --smallest --time-limit 2s");
    assert!(stopped.status == 0 && stopped.out.contains("a smaller proof may exist"), "{stopped:?}");
}

#[test]
fn verify_exits_with_1_when_false_and_2_when_damaged() {
    let broken = piped("babylon verify - --format json", "3A, 3B\n2A2, 2B\n");
    assert_eq!(broken.status, 1);
    assert_eq!(
        broken.json()[0]["unanswered"],
        json!({"position": "2A2, 2B", "stack": "A2", "onto": "A2", "result": "A4, 2B"})
    );
    assert!(piped("babylon verify - --lang fr", "3A, 3B\n2A2, 2B\n").out.contains("poser A2 sur A2"));
    let proof = run("babylon prove 3,3 --format json").out;
    for (options, input) in
        [("", ""), ("", &proof[..40]), ("", "\0\0\0"), ("--misere", &proof), ("--start 4x3", &proof)]
    {
        let damaged = piped(&format!("babylon verify - {options}"), input);
        assert_eq!((damaged.status, damaged.out.as_str()), (2, ""), "{damaged:?}");
    }
}

#[test]
fn a_card_may_be_in_any_encoding_with_its_start_as_an_option() {
    let card = "\u{feff}Fiche d’Élodie\r\n• 2A₂, 2B\r\n• A₄, B₂\r\n";
    let utf16: Vec<u8> = card.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [card.as_bytes(), &utf16, b"Fiche d\x92\xc9lodie\r\x95 2A2, 2B\r\x95 A4, B2"] {
        let checked = piped("babylon verify - --start 2x3", bytes);
        assert!(checked.status == 0 && checked.err.contains("Fiche d’Élodie"), "{checked:?}");
    }
}

#[test]
fn trees_come_in_every_format() {
    for command in ["babylon tree 2A 2B 2C", "boxes tree 9 -5 8 3", "boxes tree 1 2 3 --circle"] {
        for mode in ["", "--strategy", "--merged", "--no-symmetry", "--depth 0", "--no-winners"] {
            for (format, mark) in [
                ("text", "node"),
                ("json", "\"children\""),
                ("svg", "</svg>"),
                ("dot", "digraph"),
                ("tikz", "tikzpicture"),
            ] {
                let done = run(&format!("{command} {mode} --format {format}"));
                assert!(done.status == 0 && done.out.contains(mark), "{command} {mode} {format}: {done:?}");
            }
        }
    }
    assert_eq!(answer("babylon tree 2A --misere")["winner"], "second");
    assert_eq!(answer("boxes tree 10 100 10")["margin"], -80);
    assert!(!run("babylon tree 3,3 --no-winners --format svg").out.contains("win"));
}

#[test]
fn a_picture_has_a_lower_limit_than_text() {
    let refused = run("babylon tree 4x3 --depth 5 --format svg");
    assert!(refused.status == 3 && refused.err.contains("--depth 4"), "{refused:?}");
    assert_eq!(run("babylon tree 4x3 --depth 5").status, 0);
}

#[test]
fn draw_takes_a_position_a_row_or_a_game() {
    assert!(run("babylon draw A3 B3 B4").out.contains("<title>The Babylon position A3, B4, B3</title>"));
    assert!(run("boxes draw 12 23 54 9 34 45 --line").out.contains("Player 1: 111"));
    let strip = piped("babylon draw --game - --format tikz", "start: 2A, B\nA on A\n");
    assert!(strip.out.contains("No move is left: player 1 wins"), "{strip:?}");
    assert_eq!(piped("babylon draw --game -", "start: A2, B\nA2 on B\n").status, 2);
    assert_eq!(run("babylon draw 4x3 --format csv").status, 2);
}
