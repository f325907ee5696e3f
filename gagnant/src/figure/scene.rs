//! A drawing as a flat list of shapes, which `svg` and `tikz` both render.
//!
//! Lengths are CSS pixels (96 to the inch), from the top left corner, with y going down.

pub(super) use super::label::Align;
use super::label::Label;
use super::paint::Paint;

/// x, then y.
pub(crate) type Point = (f64, f64);

#[derive(Debug, Clone)]
pub(super) enum Shape {
    Rect {
        corner: Point,
        size: Point,
        radius: f64,
        paint: Paint,
    },
    Circle {
        centre: Point,
        radius: f64,
        paint: Paint,
    },
    /// Closed when it is filled.
    Line {
        points: Vec<Point>,
        paint: Paint,
    },
    /// A cubic Bézier curve.
    Curve {
        points: [Point; 4],
        paint: Paint,
    },
    /// `at` is on the baseline.
    Label {
        at: Point,
        label: Label,
    },
}

/// Shapes in the order they are painted. The scene grows right and down to hold what is added.
#[derive(Debug, Clone, Default)]
pub(crate) struct Scene {
    pub(crate) width: f64,
    pub(crate) height: f64,
    pub(super) shapes: Vec<Shape>,
}

impl Scene {
    /// An empty scene that already takes this much room.
    pub(crate) fn blank(width: f64, height: f64) -> Self {
        Self { width, height, shapes: Vec::new() }
    }

    fn reach(&mut self, (x, y): Point) {
        self.width = self.width.max(x);
        self.height = self.height.max(y);
    }

    pub(crate) fn rect(&mut self, corner: Point, size: Point, radius: f64, paint: Paint) {
        self.reach((corner.0 + size.0, corner.1 + size.1));
        self.shapes.push(Shape::Rect { corner, size, radius, paint });
    }

    pub(crate) fn circle(&mut self, centre: Point, radius: f64, paint: Paint) {
        self.reach((centre.0 + radius, centre.1 + radius));
        self.shapes.push(Shape::Circle { centre, radius, paint });
    }

    /// A broken line, or a polygon if `paint` fills.
    pub(crate) fn line(&mut self, points: &[Point], paint: Paint) {
        points.iter().for_each(|&point| self.reach(point));
        self.shapes.push(Shape::Line { points: points.to_vec(), paint });
    }

    pub(crate) fn curve(&mut self, points: [Point; 4], paint: Paint) {
        points.iter().for_each(|&point| self.reach(point));
        self.shapes.push(Shape::Curve { points, paint });
    }

    /// Writes a label whose capitals are centred on the height `y`.
    pub(crate) fn label(&mut self, (x, y): Point, label: Label) {
        let width = label.width();
        self.reach((x + width - label.align.before(width), y + label.line_height() / 2.0));
        self.shapes.push(Shape::Label { at: (x, y + label.size * 0.355), label });
    }

    /// Adds another scene, with its top left corner at `corner`.
    pub(crate) fn place(&mut self, corner: Point, mut part: Self) {
        self.reach((corner.0 + part.width, corner.1 + part.height));
        part.transform(1.0, corner);
        self.shapes.append(&mut part.shapes);
    }

    /// Adds another scene around the point `centre`.
    pub(crate) fn centre(&mut self, centre: Point, part: Self) {
        self.place((centre.0 - part.width / 2.0, centre.1 - part.height / 2.0), part);
    }

    pub(crate) fn scaled(mut self, factor: f64) -> Self {
        self.transform(factor, (0.0, 0.0));
        Self { width: self.width * factor, height: self.height * factor, ..self }
    }

    /// With empty room on each side.
    pub(crate) fn padded(self, across: f64, down: f64) -> Self {
        let mut whole = Self::blank(self.width + 2.0 * across, self.height + 2.0 * down);
        whole.place((across, down), self);
        whole
    }

    /// On a rounded rectangle of its own size.
    pub(crate) fn framed(self, radius: f64, paint: Paint) -> Self {
        let mut whole = Self::default();
        whole.rect((0.0, 0.0), (self.width, self.height), radius, paint);
        whole.place((0.0, 0.0), self);
        whole
    }

    /// The parts side by side.
    pub(crate) fn row(parts: impl IntoIterator<Item = Self>, gap: f64, align: Align) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        let mut whole = Self::blank(0.0, parts.iter().map(|part| part.height).fold(0.0, f64::max));
        let mut x = 0.0;
        for part in parts {
            let corner = (x, align.before(whole.height - part.height));
            x += part.width + gap;
            whole.place(corner, part);
        }
        whole
    }

    /// The parts one under another.
    pub(crate) fn column(parts: impl IntoIterator<Item = Self>, gap: f64, align: Align) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        let mut whole = Self::blank(parts.iter().map(|part| part.width).fold(0.0, f64::max), 0.0);
        let mut y = 0.0;
        for part in parts {
            let corner = (align.before(whole.width - part.width), y);
            y += part.height + gap;
            whole.place(corner, part);
        }
        whole
    }

    /// The parts in as many rows as `width` calls for, aligned within each row.
    pub(crate) fn flow(parts: impl IntoIterator<Item = Self>, width: f64, gap: Point, align: Align) -> Self {
        let mut rows: Vec<Vec<Self>> = Vec::new();
        let mut x = 0.0;
        for part in parts {
            if rows.is_empty() || x + part.width > width {
                rows.push(Vec::new());
                x = 0.0;
            }
            x += part.width + gap.0;
            rows.last_mut().expect("a row was just added").push(part);
        }
        Self::column(rows.into_iter().map(|row| Self::row(row, gap.0, align)), gap.1, Align::Start)
    }

    fn transform(&mut self, factor: f64, shift: Point) {
        let moved = |point: &mut Point| *point = (point.0 * factor + shift.0, point.1 * factor + shift.1);
        for shape in &mut self.shapes {
            match shape {
                Shape::Rect { corner, size, radius, paint } => {
                    moved(corner);
                    *size = (size.0 * factor, size.1 * factor);
                    *radius *= factor;
                    paint.thickness *= factor;
                }
                Shape::Circle { centre, radius, paint } => {
                    moved(centre);
                    *radius *= factor;
                    paint.thickness *= factor;
                }
                Shape::Line { points, paint } => {
                    points.iter_mut().for_each(moved);
                    paint.thickness *= factor;
                }
                Shape::Curve { points, paint } => {
                    points.iter_mut().for_each(moved);
                    paint.thickness *= factor;
                }
                Shape::Label { at, label } => {
                    moved(at);
                    label.size *= factor;
                }
            }
        }
    }
}

impl From<Label> for Scene {
    fn from(label: Label) -> Self {
        let mut scene = Self::default();
        scene.label((label.align.before(label.width()), label.line_height() / 2.0), label);
        scene
    }
}

/// A length as the formats write it: two decimals at most.
pub(super) fn short(length: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (length * 100.0).round() / 100.0 + 0.0
}

impl Label {
    /// Its [lines](Self::lines), one under the other.
    pub(crate) fn wrapped(self, width: f64) -> Scene {
        let align = self.align;
        Scene::column(self.lines(width).into_iter().map(Scene::from), 0.0, align)
    }
}
