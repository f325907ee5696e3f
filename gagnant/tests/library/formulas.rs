//! The formula language. `python/tests/test_formulas.py` compares it with Python itself.

use gagnant::babylon::{Formula, MoveFormula, Position};
use gagnant::{ErrorKind, Lang, Result};

fn on_543(formula: &str) -> Result<bool> {
    formula.parse::<Formula>()?.holds_for(&[5, 4, 3])
}

fn on(position: &str, formula: &str) -> Result<bool> {
    formula.parse::<Formula>()?.holds(&position.parse()?)
}

#[test]
fn formulas_mean_what_they_do_in_python() {
    for (formula, value) in [
        ("tablets * 100 + colours * 10 + colors", "1233"),
        ("least * 10 + most + min(counts) - max(counts)", "33"),
        ("counts[0] - counts[-1] + counts[-3] * counts[1 == 1]", "22"),
        ("-7 // 2", "-4"),
        ("7 // -2", "-4"),
        ("-7 % 3", "2"),
        ("7 % -3", "-2"),
        ("-2 ** 2", "-4"),
        ("2 ** 3 ** 2", "512"),
        ("0 ** 0", "1"),
        ("10 - 4 - 3", "3"),
        ("1 << 2 + 1", "8"),
        ("1 | 6 ^ 3 & 5", "7"),
        ("tablets & 1 == 0", "1"),
        ("-5 & 3", "3"),
        ("-5 >> 1", "-3"),
        ("-5 >> 10 ** 30", "-1"),
        ("(-1) ** (10 ** 30 + 1)", "-1"),
        ("2 ** 200 // 2 ** 199", "2"),
        ("3 > 2 > 1", "1"),
        ("1 == 2 == 0", "0"),
        ("2 < 1 < 1 // 0", "0"),
        ("0 or 7 or 1 // 0", "7"),
        ("3 and 5", "5"),
        ("colours > 3 and counts[3]", "0"),
        ("not 1 == 2", "1"),
        ("1 or 0 and 0", "1"),
        ("(1 < 2) + (2 < 3)", "2"),
        ("popcount(-11) + abs(-2) + min(4, 2, 3,) + max(1, 9)", "16"),
        ("0b101 + 0o17 + 0xFf + 1_000 + 00", "1275"),
        ("2 ** -2 * 12", "3"),
        ("(-1) ** -3", "-1"),
        ("-2 ** -1 // 1", "-1"),
        ("-2 ** -1 % 2 * 2", "3"),
        ("9 ** 2 ** -1", "3"),
        ("2 ** -1 * 2 ** 54 < 2 ** 53 + 1", "1"),
        ("2 ** 62 + 2 ** 62 - 1 - (1 << 63)", "-1"),
        ("~5 + True + Faux", "-5"),
        ("sum(counts[::-2]) if 4 in counts else 1 // 0", "8"),
        ("[a * b for a, b in zip(counts, counts[1:]) if a > 4][-1]", "20"),
        (
            "[(1, 2) < (1, 2, 0), [1] == (1,), {1} < {1, 2}, {1} >= {2}, range(3) == [0, 1, 2]].count(True)",
            "2",
        ),
        ("sorted([0] * 2 + counts, reverse=True).index(0)", "3"),
        ("max((n for n in counts if n > 5), default=7)", "7"),
        ("sum(i * n for i, n in enumerate(reversed(counts), 1))", "26"),
        ("any(1 // (n - 3) for n in counts[1:])", "1"),
        ("[sum(g) + sum(g) for g in [(n for n in counts)]][0]", "12"),
        ("[sum(g) for g in [(a for _ in [0]) for a in counts]][0]", "3"),
        ("[counts for counts in counts][0]", "5"),
        ("len([n for n in set(counts) if n > 3]) + max(-n for n in set(counts))", "-1"),
        ("somme(trié(ensemble(effectifs) - {plus_petit}, decroissant=Vrai)) + longueur(hauteurs)", "21"),
    ] {
        assert_eq!(on_543(&format!("({formula}) == {value}")), Ok(true), "{formula}");
        assert_eq!(on_543(&format!("({formula}) == {value} + 1")), Ok(false), "{formula}");
    }
}

#[test]
fn a_wrong_formula_is_refused_at_the_place() {
    for (formula, place, says) in [
        ("", None, "empty"),
        ("tablets % 2 = 0", Some("="), "=="),
        ("tablets / 2", Some("/"), "//"),
        ("least > 1 && most", Some("&&"), "and"),
        ("0 and tables", Some("tables"), "tablets"),
        ("None", Some("None"), "unknown"),
        ("floor(tablets/2) == 6", Some("floor"), "n // 2"),
        ("math.floor(tablets / 2)", Some("floor"), "n // 2"),
        ("moved > 1", Some("moved"), "about a move, and this one is about a position"),
        ("tablets > 1,5", Some(","), "whole"),
        ("least et most", Some("et"), "and"),
        ("1 if least", Some(""), "else"),
        ("least is 3", Some("is"), "=="),
        ("max(by_colour, key=len)", Some("key"), "pairs"),
        ("max(n for n in counts, default=0)", Some(","), "brackets"),
        ("[len(counts) for len in counts]", Some("len"), "another name"),
        ("[n for n in counts] and n", Some("n"), "unknown"),
        ("len", Some("len"), "len([1, 2, 3])"),
        ("counts(0)", Some("counts"), "square brackets"),
        ("counts.sort()", Some("sort"), ".count(x)"),
        ("len(n for n in counts)", Some("len(n for n in counts)"), "needs a list, not a generator"),
        ("heights % 2", Some("heights % 2"), "a list and a number"),
        ("set(by_colour)", Some("set(by_colour)"), "tuple"),
        ("[a for a, b in counts]", Some("a, b"), "not a number"),
        ("2least", Some("2least"), "*"),
        ("007", Some("007"), "not a number"),
        ("1.5", Some("."), "whole"),
        ("1 @ 2", Some("@"), "signs"),
        ("(1 + 2", Some("("), "never closed"),
        ("1 + 2)", Some(")"), "closes nothing"),
        ("1 +", Some(""), "ends"),
        ("1 2", Some("2"), "sign"),
        ("1 == not 2", Some("not"), "brackets"),
        ("counts > 2", Some("counts > 2"), "[0]"),
        ("min(3)", Some("min(3)"), "needs a list"),
        ("abs(1, 2)", Some("abs(1, 2)"), "abs(n)"),
        ("1 + tablets % (least - 3)", Some("tablets % (least - 3)"), "5,4,3, this divides by zero"),
        ("0 ** -1", Some("0 ** -1"), "divides by zero"),
        ("counts[3]", Some("counts[3]"), "the last is [2]"),
        ("counts[-4]", Some("counts[-4]"), "5,4,3"),
        ("1 << -1", Some("1 << -1"), "negative"),
        ("2 ** -1 & 1", Some("2 ** -1 & 1"), "whole"),
    ] {
        let error = on_543(formula).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Input, "{formula}");
        assert_eq!(error.place().map(|place| &place.excerpt[place.span.clone()]), place, "{formula}");
        assert!(error.to_string().contains(says), "{error}");
    }
}

#[test]
fn evaluation_has_limits_and_long_formulas_are_within_them() {
    let nested = |depth: usize| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    for formula in [
        "9 ** 9 ** 9".to_owned(),
        "1 << 10 ** 20".to_owned(),
        "(1 << 16000000) % ((1 << 8000000) - 1)".to_owned(),
        "(1 << 16000000) + ".repeat(2000) + "1",
        "-".repeat(50_000) + "1",
        "1 ** ".repeat(5000) + "1",
        "1 + ".repeat(30_000) + "1",
        nested(101),
        "[".repeat(101) + &"]".repeat(101),
        "0 if 0 else ".repeat(101) + "1",
        "[0] * 10 ** 12".to_owned(),
        "range(10 ** 30)".to_owned(),
        "[1 << 16000000 for _ in range(100)]".to_owned(),
        "all(1 for r in [range(9999)] for a in r for b in r)".to_owned(),
        "all(r.count(0) for r in [range(99999)] for a in r)".to_owned(),
        // Loops nest these deeper than their text, or make them far larger than their memory.
        "sorted(x for x in [0] for _ in range(9999) for x in [[x]])".to_owned(),
        "list([g for g in [[0]] for _ in range(9999) for g in [(x for x in g)]][-1])".to_owned(),
        "list([g for g in [[0]] for _ in range(9999) for g in [zip(g)]][-1])".to_owned(),
        "list([g for g in [[0]] for _ in range(9999) for g in [(max(h) for h in [g])]][-1])".to_owned(),
        "[x == x for x in [0] for _ in range(99) for x in [[x, x]]]".to_owned(),
    ] {
        assert_eq!(on_543(&formula).unwrap_err().kind(), ErrorKind::Limit, "{:.40}", formula);
    }
    let deepest = "0 or 1 and 0 < 1 | 0 ^ 0 & 0 << 0 + 0 * abs(".repeat(100) + "1" + &") ** 1".repeat(100);
    for formula in [nested(100), deepest, "1 + ".repeat(20_000) + "1", "3 ** 100000 % 2".to_owned()] {
        assert_eq!(on_543(&formula), Ok(true));
    }
}

#[test]
fn the_names_describe_a_position_whatever_its_letters() {
    for position in ["A, 2B2, B, C2, C, D4", "D, 2C2, C, A2, A, B4"] {
        for fact in [
            "(tablets, stacks, colours, least, most) == (13, 7, 4, 1, 3)",
            "heights == hauteurs == [4, 2, 2, 2, 1, 1, 1]",
            "by_colour == par_couleur == [[4], [2, 2, 1], [2, 1], [1]]",
            "counts == [3, 2, 1, 1]",
        ] {
            assert_eq!(on(position, fact), Ok(true), "{fact}");
        }
    }
    let start = "(tablets, stacks, colours, least, most, counts, heights, by_colour) \
                 == (3, 3, 2, 1, 2, [2, 1], [1, 1, 1], [[1, 1], [1]])";
    assert_eq!(
        (on("1,2", start), start.parse::<Formula>().unwrap().holds_for(&[2, 1])),
        (Ok(true), Ok(true))
    );

    let error = on("A2, B", "1 // (stacks - 2)").unwrap_err().to_string();
    assert!(error.starts_with("for the position “A2, B”, this divides by zero"), "{error}");
    let huge = Position::start(&[1 << 58]).unwrap();
    let holds =
        |formula: &str| formula.parse::<Formula>().unwrap().holds(&huge).map_err(|error| error.kind());
    assert_eq!((holds("stacks or heights"), holds("heights")), (Ok(true), Err(ErrorKind::Limit)));
}

#[test]
fn a_formula_about_moves_has_its_own_names() {
    for source in ["même_couleur and déplacée < sur", "meme_couleur and de\u{301}placee < onto"] {
        let formula: MoveFormula = source.parse().unwrap();
        let moves = [(1, 2, true), (2, 1, true), (1, 2, false)];
        assert_eq!(
            moves.map(|(moved, onto, same)| formula.holds(moved, onto, same).unwrap()),
            [true, false, false]
        );
    }
    let error = "moved % (onto - 2)".parse::<MoveFormula>().unwrap().holds(3, 2, false).unwrap_err();
    assert!(error.to_string().contains("height 3 put on one of height 2 and of another colour"), "{error}");
    let error = "piles > 2".parse::<MoveFormula>().unwrap_err().render(Lang::Fr);
    assert!(error.contains("sur une position") && error.contains("déplacée, sur, même_couleur"), "{error}");
}

#[test]
fn whatever_shows_the_order_of_a_set_is_refused() {
    for formula in [
        "list(set(counts))[0]",
        "[n for n in set(counts)] == [3, 4, 5]",
        "list(zip(set(counts), counts))",
        "[a for a, b, c in [set(counts)]]",
        "sum(([n] for n in set(counts)), [])",
        "sorted([{1}, {2}])",
        "any(n == 3 or 1 // 0 for n in set(counts))",
        "sum(x for x in [0] for n in set(counts) for x in [2 * x + n])",
        "[sum(n * any(g) for n in set(counts)) for g in [reversed([1])]]",
        "sum(max(sorted((n, (n for _ in [0])) for n in set(counts)))[1])",
    ] {
        assert_eq!(on_543(formula).unwrap_err().kind(), ErrorKind::Input, "{formula}");
    }
}

#[test]
fn a_caret_that_looks_like_a_power_gets_a_note() {
    let noted = |formula: &str| !formula.parse::<Formula>().unwrap().notes().is_empty();
    for formula in ["tablets^2 > 9", "most == 2 ^ least", "(-1)^tablets > 0", "(n > 1 for n in counts)"] {
        assert!(noted(formula), "{formula}");
    }
    for formula in ["least ^ most", "tablets ^ 1", "least % 2 ^ most % 2", "all(n > 1 for n in counts)"] {
        assert!(!noted(formula), "{formula}");
    }
}
