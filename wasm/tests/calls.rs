//! Links, and the places of stacks: the two things that this crate adds to the library.

use gagnant::{ErrorKind, Lang};
use gagnant_wasm::{Link, call};
use serde_json::{Value, json};

/// Links of version 1. Teachers keep them in worksheets, so they must open for ever.
const KEPT: [&str; 5] = [
    "play=babylon&start=4x3&seed=7&moves=1-2.4-5.2-5&at=2&v=1",
    "play=babylon&start=5,4,3&rule=height&misere=1&soluna=1&score=3-1&players=easy-human&starter=2&v=1",
    "play=boxes&start=12+-23+54+9&circle=1&players=human-parity&moves=3.4&v=1",
    "analyse=babylon&start=3A,+3B&card=2A2,+2B%0AA4,+B2&tab=ownCard&v=1",
    "experiment=babylon&start=4x3&formula=tablets+%25+2+%3D%3D+0+%26+1&tab=formula&v=1",
];

fn ask(request: Value) -> Value {
    let mut reply: Value = serde_json::from_str(&call(&request.to_string())).unwrap();
    assert!(reply["failure"].is_null(), "{request} gave {reply}");
    reply["answer"].take()
}

fn babylon(start: &str, moves: &[Value]) -> Value {
    json!({ "game": "babylon", "start": start, "rule": "both", "misere": false, "circle": false, "moves": moves })
}

#[test]
fn links_of_version_one_keep_their_meaning() {
    for text in KEPT {
        assert_eq!(text.parse::<Link>().unwrap().to_string(), text);
    }
    let route = ask(json!({ "readLink": { "text": KEPT[0] } }));
    assert_eq!((&route["moves"], &route["at"]), (&json!([[0, 1], [3, 4], [1, 4]]), &json!(2)));
    assert_eq!(ask(json!({ "table": { "setup": route } }))["position"], "A4, A, B, 3C, 3D");
}

#[test]
fn a_link_may_leave_out_its_start_and_take_the_end_of_a_sentence() {
    let link: Link = "train=babylon&v=1).".parse().unwrap();
    assert_eq!(link.to_string(), "train=babylon&start=3A,+3B,+3C,+3D&v=1");
}

#[test]
fn a_link_cut_anywhere_is_refused() {
    for text in KEPT {
        for end in 0..text.len() {
            assert!(text[..end].parse::<Link>().is_err(), "{}", &text[..end]);
        }
    }
}

#[test]
fn damage_is_named() {
    for (text, expected) in [
        ("play=babylon&v=2", "another version"),
        ("start=4x3&v=1", "names no game"),
        ("play=chess&v=1", "damaged"),
        ("play=babylon&train=babylon&v=1", "damaged"),
        ("train=boxes&v=1", "damaged"),
        ("play=babylon&colour=red&v=1", "unknown"),
        ("play=babylon&seed=1&seed=2&v=1", "twice"),
        ("play=babylon&moves=0-1&v=1", "damaged"),
        ("play=babylon&moves=1-1&v=1", "move 1"),
        ("play=babylon&moves=1-2.1-3&v=1", "move 2"),
        ("play=babylon&moves=1-2.2-4&v=1", "A2"),
        ("play=babylon&moves=1-2&at=2&v=1", "damaged"),
        ("play=babylon&score=4-0&v=1", "damaged"),
        ("play=boxes&start=1+2+3&moves=2&v=1", "move 1"),
    ] {
        let error = text.parse::<Link>().unwrap_err();
        assert!(error.message().get(Lang::En).contains(expected), "{text}: {error}");
    }
}

#[test]
fn links_past_the_limits_are_refused() {
    let long_row = format!("play=boxes&start={}1&v=1", "1+".repeat(500));
    let long_card = format!("train=babylon&card={}&v=1", "A".repeat(200_000));
    for text in
        ["play=babylon&start=4x1000000000000&v=1", "play=babylon&start=121A&v=1", &long_row, &long_card]
    {
        assert_eq!(text.parse::<Link>().unwrap_err().kind(), ErrorKind::Limit);
    }
}

#[test]
fn an_altered_link_is_refused_or_opens_a_table() {
    let mut dice = fastrand::Rng::with_seed(1);
    let noise: Vec<char> = "0129-.,&=%+xAé\u{0}💥".chars().collect();
    let mut opened = 0;
    for round in 0..20_000 {
        let mut letters: Vec<char> = KEPT[round % KEPT.len()].chars().collect();
        for _ in 0..dice.usize(1..4) {
            let at = dice.usize(..letters.len());
            letters.splice(at..at + dice.usize(..2), dice.choice(&noise).copied().filter(|_| dice.bool()));
        }
        if let Ok(link) = String::from_iter(letters).parse::<Link>() {
            assert_eq!(link.to_string().parse::<Link>().as_ref(), Ok(&link));
            ask(json!({ "table": { "setup": link } }));
            opened += 1;
        }
    }
    assert!(opened > 100);
}

#[test]
fn moves_whose_results_only_look_alike_are_listed_apart() {
    let setup = babylon("2A2, 2B, 3C, 3D", &[]);
    let branches = ask(json!({ "branches": { "setup": setup, "judged": false, "distinct": true } }));
    let listed: Vec<&Value> = branches.as_array().unwrap().iter().map(|branch| &branch["short"]).collect();
    assert_eq!(listed, ["A2 → A2", "B → B", "C → C", "B → C", "C → B", "C → D"]);
}

#[test]
fn the_board_offers_the_moves_that_the_library_judges() {
    let mut dice = fastrand::Rng::with_seed(2);
    for _ in 0..30 {
        let mut moves = Vec::new();
        loop {
            let setup = babylon("4,3,2", &moves);
            let table = ask(json!({ "table": { "setup": setup } }));
            let branches = ask(json!({ "branches": { "setup": setup, "judged": true, "distinct": true } }));
            let piles = table["piles"].as_array().unwrap();
            let name = |place: &Value| &piles.iter().find(|pile| pile["place"] == *place).unwrap()["name"];
            let steps: Vec<Value> = (piles.iter())
                .flat_map(|pile| {
                    pile["targets"].as_array().unwrap().iter().map(|to| json!([pile["place"], to]))
                })
                .collect();
            assert_eq!(steps.is_empty(), !table["outcome"].is_null());
            let Some(step) = dice.choice(steps) else { break };

            let pair = json!([name(&step[0]), name(&step[1])]);
            let holds_pair = |branch: &&Value| branch["pairs"].as_array().unwrap().contains(&pair);
            let branch = branches.as_array().unwrap().iter().find(holds_pair).unwrap();
            moves.push(step);
            let review = ask(json!({ "review": { "setup": babylon("4,3,2", &moves) } }));
            assert_eq!(branch["judgement"]["outcome"], review["standings"][moves.len()]["outcome"]);
        }
    }
}

#[test]
fn work_past_a_limit_names_the_command_that_does_it() {
    let claim = json!({ "formula": "tablets > 1\n", "where": "", "colours": "4", "tablets": "90..100" });
    let request = json!({ "check": { "setup": babylon("4x3", &[]), "claim": claim } });
    let reply: Value = serde_json::from_str(&call(&request.to_string())).unwrap();
    assert_eq!(
        reply["failure"]["command"],
        r#"gagnant babylon check "tablets > 1" --colours 4..4 --tablets 90..100"#
    );
}
