//! A formula once it is read.

use std::ops::Range;

use super::value::{Kind, Value};
use super::vocabulary::{Vocabulary, names};
use crate::Text;

pub(super) type Span = Range<usize>;

pub(super) struct Program {
    pub(super) source: String,
    pub(super) vocabulary: &'static Vocabulary,
    pub(super) root: Node,
    pub(super) comprehensions: Vec<Comprehension>,
    /// One for each word that is a name, since a `for` comes after the names that it binds.
    pub(super) meanings: Vec<Meaning>,
    pub(super) notes: Vec<Text>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Given(usize),
    Constant(usize),
    Truth(bool),
    /// A variable of the comprehension that is `up` levels out from the innermost.
    Variable {
        up: usize,
        slot: usize,
    },
}

pub(super) struct Node {
    pub(super) span: Span,
    pub(super) expression: Expression,
}

/// Runs of one precedence are flat, so that only nesting makes a formula deep.
pub(super) enum Expression {
    Number(Value),
    /// An index in [`Program::meanings`].
    Name(usize),
    Sign(Sign, Box<Node>),
    Not(Box<Node>),
    Arithmetic(Box<Node>, Vec<(Operator, Span, Node)>),
    Comparisons(Box<Node>, Vec<(Comparison, Span, Node)>),
    /// Gives the first value with this truth, or else the last: `or` with true, `and` with false.
    FirstThatIs(bool, Vec<Node>),
    /// `a if condition else b`, in that order.
    Conditional(Box<[Node; 3]>),
    Items(Kind, Vec<Node>),
    /// An index in [`Program::comprehensions`]. Square or curly brackets are a call around it.
    Generator(usize),
    /// The values given in order, and the one given by the function's keyword.
    Call(Function, Vec<Node>, Option<Box<Node>>),
    Suffixes(Box<Node>, Vec<(Suffix, Span)>),
}

pub(super) enum Suffix {
    Index(Node),
    Slice(Box<[Option<Node>; 3]>),
    Method(Method, Node),
}

pub(super) struct Comprehension {
    pub(super) element: Node,
    pub(super) loops: Vec<Loop>,
    pub(super) variables: usize,
}

/// `for target in source`, with the `if`s that follow.
pub(super) struct Loop {
    pub(super) target: Target,
    pub(super) span: Span,
    pub(super) source: Node,
    pub(super) conditions: Vec<Node>,
}

pub(super) enum Target {
    Slot(usize),
    Several(Vec<Self>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    Plus,
    Minus,
    Invert,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Operator {
    Or,
    Xor,
    And,
    ShiftLeft,
    ShiftRight,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Power,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    NotIn,
}

names! {
    pub(super) enum Function {
        Len = ["len", "longueur"],
        Sum = ["sum", "somme"],
        All = ["all", "tous"],
        Any = ["any", "au_moins_un"],
        Min = ["min"],
        Max = ["max"],
        Abs = ["abs"],
        Popcount = ["popcount", "nombre_de_uns"],
        Set = ["set", "ensemble"],
        Sorted = ["sorted", "trié"],
        List = ["list", "liste"],
        Tuple = ["tuple", "uplet"],
        Range = ["range", "intervalle"],
        Zip = ["zip", "apparier"],
        Enumerate = ["enumerate", "énumérer"],
        Reversed = ["reversed", "renversé"],
    }
}

names! {
    pub(super) enum Method {
        Count = ["count", "compter"],
        Index = ["index", "indice"],
    }
}
