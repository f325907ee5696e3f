//! The state of one evaluation.

use crate::formula::fault::Outcome;
use crate::formula::syntax::{Program, Span};
use crate::formula::value::{Cells, Memory, Value};
use crate::formula::vocabulary::Subject;

/// The variables of one run of a comprehension: where they begin in [`Evaluation::variables`].
/// The entry just before them holds the frame around.
pub(super) type Frame = usize;

/// The frame outside every comprehension, which holds the subject's names once they are computed.
pub(super) const OUTSIDE: Frame = 0;

/// The items still to come.
#[derive(Clone, Copy)]
pub(super) enum Cursor {
    Forward(Cells),
    Backward(Cells),
    Lazy(usize),
}

/// A loop under way.
#[derive(Clone, Copy)]
pub(super) struct OpenLoop {
    pub(super) cursor: Cursor,
    /// For a loop over a set, the fence that stood before it.
    pub(super) outer_fence: Option<usize>,
}

/// A comprehension under way.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) comprehension: usize,
    pub(super) frame: Frame,
    /// Where its loops begin in [`Evaluation::loops`], and how many are open.
    pub(super) first_loop: usize,
    pub(super) open: usize,
    /// Whether it stands directly in the call that reads it, so that nothing else can.
    pub(super) private: bool,
    /// How many of its open loops go over a set, and whether one ever did.
    pub(super) open_sets: usize,
    pub(super) met_set: bool,
    /// Whether its reader has seen enough.
    pub(super) stopping: bool,
}

/// What gives its items once, and only when asked.
#[derive(Clone, Copy)]
pub(super) enum Lazy {
    Generator(Run),
    Reversed(Cursor),
    Enumerate(Cursor, i128),
    /// Its cursors, in [`Evaluation::loops`].
    Zip(usize, usize),
    /// It is computing its next item.
    Busy,
}

/// Kept from one evaluation to the next, which then allocates nothing.
#[derive(Default)]
pub(super) struct Workspace {
    pub(super) memory: Memory,
    variables: Vec<Option<Value>>,
    loops: Vec<OpenLoop>,
    lazies: Vec<Lazy>,
}

pub(super) struct Evaluation<'a> {
    pub(super) program: &'a Program,
    pub(super) subject: &'a dyn Subject,
    pub(super) memory: &'a mut Memory,
    pub(super) variables: &'a mut Vec<Option<Value>>,
    pub(super) loops: &'a mut Vec<OpenLoop>,
    pub(super) lazies: &'a mut Vec<Lazy>,
    /// The lazies before this one are older than the loop over a set that is under way. Which turn
    /// of the loop got which of their items would depend on the set's order.
    pub(super) fence: usize,
    /// The innermost part that failed.
    pub(super) blamed: Option<&'a Span>,
}

impl<'a> Evaluation<'a> {
    pub(super) fn new(program: &'a Program, subject: &'a dyn Subject, workspace: &'a mut Workspace) -> Self {
        let Workspace { memory, variables, loops, lazies } = workspace;
        memory.clear();
        variables.clear();
        variables.resize(program.vocabulary.names.len(), None);
        loops.clear();
        lazies.clear();
        Self { program, subject, memory, variables, loops, lazies, fence: 0, blamed: None }
    }

    /// Puts a fault down to `span`, unless a part of it is already blamed.
    #[inline]
    pub(super) fn blame<T>(&mut self, span: &'a Span, outcome: Outcome<T>) -> Outcome<T> {
        if outcome.is_err() {
            self.blamed.get_or_insert(span);
        }
        outcome
    }

    pub(super) fn new_frame(&mut self, around: Frame, variables: usize) -> Outcome<Frame> {
        self.memory.reserve(1 + variables)?;
        self.variables.push(Some(around.into()));
        let frame = self.variables.len();
        self.variables.resize(frame + variables, None);
        Ok(frame)
    }

    pub(super) fn frame_around(&self, frame: Frame) -> Frame {
        match self.variables[frame - 1] {
            Some(Value::Small(around)) => around as Frame,
            _ => unreachable!("a frame begins with the one around it"),
        }
    }

    pub(super) fn new_lazy(&mut self, lazy: Lazy) -> Outcome<Value> {
        self.memory.reserve(size_of::<Lazy>() / size_of::<Value>())?;
        self.lazies.push(lazy);
        Ok(Value::Lazy(self.lazies.len() - 1))
    }
}
