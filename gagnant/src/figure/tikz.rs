//! A scene as a TikZ picture that needs no other package and no TikZ library.

use std::collections::BTreeSet;
use std::fmt::{Result, Write};

use super::label::Label;
use super::paint::{Paint, Rgb};
use super::scene::{Align, Point, Scene, Shape, short};

const POINTS_PER_PIXEL: f64 = 0.75;
/// TeX has no length above 16,383 points, and TikZ adds lengths together.
const LONGEST_SIDE: f64 = 5000.0;
/// Text is set at this size, which every font has, and then scaled.
const FONT_SIZE: f64 = 10.0;

pub(super) fn write(out: &mut String, scene: Scene) -> Result {
    let unit = POINTS_PER_PIXEL.min(LONGEST_SIDE / scene.width.max(scene.height));
    let scene = scene.scaled(unit);
    let (width, height) = (scene.width.ceil(), scene.height.ceil());
    writeln!(out, r"% \usepackage{{tikz}}")?;
    writeln!(out, r"\begingroup")?;
    for colour in colours(&scene) {
        let [_, red, green, blue] = colour.0.to_be_bytes();
        writeln!(out, r"\definecolor{{g{colour}}}{{RGB}}{{{red},{green},{blue}}}%")?;
    }
    writeln!(
        out,
        r"\pgfmathsetmacro\gagnantscale{{min(1, 0.99*\linewidth/{width}, 0.9*\textheight/{height})}}%"
    )?;
    writeln!(out, r"\noindent\scalebox{{\gagnantscale}}{{%")?;
    writeln!(
        out,
        "\\begin{{tikzpicture}}[x=1pt, y=-1pt, line join=round, inner sep=0pt, outer sep=0pt,\n  \
         font=\\sffamily\\fontsize{{{FONT_SIZE}}}{{12}}\\selectfont]"
    )?;
    writeln!(out, r"\useasboundingbox (0,0) rectangle ({width},{height});")?;
    for shape in &scene.shapes {
        match shape {
            Shape::Rect { corner, size, radius, paint } => {
                let rounded = match short(*radius) {
                    0.0 => String::new(),
                    radius => format!(", rounded corners={radius}pt"),
                };
                let (from, to) = (point(*corner), point((corner.0 + size.0, corner.1 + size.1)));
                writeln!(out, r"\path[{}{rounded}] {from} rectangle {to};", options(*paint))?;
            }
            Shape::Circle { centre, radius, paint } => {
                let (centre, radius) = (point(*centre), short(*radius));
                writeln!(out, r"\path[{}] {centre} circle[radius={radius}pt];", options(*paint))?;
            }
            Shape::Line { points, paint } => {
                let closing = paint.fill.map(|_| "cycle".to_owned());
                let stops: Vec<String> = points.iter().copied().map(point).chain(closing).collect();
                writeln!(out, r"\path[{}] {};", options(*paint), stops.join(" -- "))?;
            }
            Shape::Curve { points, paint } => {
                let [from, out_of, into, to] = points.map(point);
                writeln!(out, r"\path[{}] {from} .. controls {out_of} and {into} .. {to};", options(*paint))?;
            }
            Shape::Label { at, label } => node(out, *at, label)?,
        }
    }
    writeln!(out, "\\end{{tikzpicture}}}}%\n\\endgroup")
}

fn colours(scene: &Scene) -> BTreeSet<Rgb> {
    let of = |shape: &Shape| match shape {
        Shape::Rect { paint, .. }
        | Shape::Circle { paint, .. }
        | Shape::Line { paint, .. }
        | Shape::Curve { paint, .. } => [paint.fill, paint.stroke],
        Shape::Label { label, .. } => [Some(label.colour), None],
    };
    scene.shapes.iter().flat_map(of).flatten().collect()
}

fn point((x, y): Point) -> String {
    format!("({},{})", short(x), short(y))
}

fn options(paint: Paint) -> String {
    let dash = short(paint.dash());
    let options = [
        paint.fill.map(|fill| format!("fill=g{fill}")),
        paint.stroke.map(|stroke| format!("draw=g{stroke}, line width={}pt", short(paint.thickness))),
        paint.dashed.then(|| format!("dash pattern=on {dash}pt off {dash}pt")),
    ];
    options.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn node(out: &mut String, at: Point, label: &Label) -> Result {
    let anchor = match label.align {
        Align::Start => "base west",
        Align::Middle => "base",
        Align::End => "base east",
    };
    let (colour, scale, at) = (label.colour, label.size / FONT_SIZE, point(at));
    write!(out, r"\node[anchor={anchor}, text=g{colour}, scale={scale:.3}] at {at} {{")?;
    if label.bold {
        out.push_str(r"\bfseries ");
    }
    for (run, index) in label.runs() {
        if index {
            write!(out, r"\textsubscript{{{run}}}")?;
        } else {
            run.chars().for_each(|c| escape(out, c));
        }
    }
    writeln!(out, "}};")
}

/// Writes a character so that it prints as itself under pdfLaTeX's default font encoding, or as a
/// question mark if that has no such character.
fn escape(out: &mut String, c: char) {
    let command = match c {
        '#' | '$' | '%' | '&' | '_' => return out.extend(['\\', c]),
        '{' => r"$\{$",
        '}' => r"$\}$",
        '\\' => r"$\backslash$",
        '^' => r"\textasciicircum{}",
        '~' => r"\textasciitilde{}",
        '<' => r"$<$",
        '>' => r"$>$",
        '|' => r"$\vert$",
        '"' => "''",
        '`' => r"\textasciigrave{}",
        '-' => "-{}",
        '\u{a0}' | '\u{202f}' => "~",
        '«' => r"$\scriptstyle\ll$",
        '»' => r"$\scriptstyle\gg$",
        '−' => r"\textendash{}",
        '×' => r"\texttimes{}",
        '→' => r"$\rightarrow$",
        '≤' => r"$\leq$",
        '≥' => r"$\geq$",
        'Ð' | 'Þ' | 'ð' | 'þ' => "?",
        ' '..='~' | 'À'..='ÿ' | 'Œ' | 'œ' | '‘' | '’' | '“' | '”' | '–' | '—' | '…' | '€' | '°' | '·' =>
        {
            return out.push(c);
        }
        _ => "?",
    };
    out.push_str(command);
}
