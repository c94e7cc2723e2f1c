//! Colours, and figures to paint.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Shader, Stroke,
    Transform,
};

#[derive(Clone, Copy, PartialEq)]
pub struct Rgb(pub [f32; 3]);

pub const BLACK: Rgb = hex(0);
pub const WHITE: Rgb = hex(0xffffff);

pub const fn hex(code: u32) -> Rgb {
    Rgb([(code >> 16) as f32, (code >> 8 & 255) as f32, (code & 255) as f32])
}

impl Rgb {
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|at| self.0[at] + (other.0[at] - self.0[at]) * share))
    }

    pub fn lighter(self, by: f32) -> Self {
        Self(self.0.map(|value| (value + by).clamp(0.0, 255.0)))
    }

    /// Lighter or darker, whichever there is room for.
    pub fn shaded(self, by: f32) -> Self {
        if self.lighter(by).contrast(self) > 0.8 * by.abs() {
            self.lighter(by)
        } else {
            self.lighter(-by)
        }
    }

    pub fn contrast(self, other: Self) -> f32 {
        let [red, green, blue] = [0, 1, 2].map(|at| self.0[at] - other.0[at]);
        let light = 0.3 * red + 0.59 * green + 0.11 * blue;
        light.abs() + 0.25 * (red - light).abs() + 0.15 * (blue - light).abs()
    }

    pub fn color(self) -> Color {
        let [red, green, blue] = self.0.map(|value| value as u8);
        Color::from_rgba8(red, green, blue, 255)
    }
}

/// Paths in their colours, in a square with sides of one.
#[derive(Clone, Default)]
pub struct Figure(pub Vec<(Path, Rgb)>);

impl Figure {
    pub fn add(&mut self, path: Path, colour: Rgb) {
        self.0.push((path, colour));
    }

    pub fn moved(&self, by: Transform) -> Self {
        Self(self.0.iter().map(|(path, colour)| (moved(path, by), *colour)).collect())
    }
}

pub struct Canvas {
    pub pixmap: Pixmap,
    pub is_smooth: bool,
}

impl Canvas {
    pub fn new(width: f32, height: f32, colour: Rgb) -> Self {
        let mut pixmap = Pixmap::new(width as u32, height as u32).expect("a size above zero");
        pixmap.fill(colour.color());
        Self { pixmap, is_smooth: true }
    }

    pub fn shade(&mut self, path: &Path, shader: Shader, place: Transform) {
        let paint = Paint { shader, anti_alias: self.is_smooth, ..Paint::default() };
        self.pixmap.fill_path(path, &paint, FillRule::Winding, place, None);
    }

    pub fn fill(&mut self, path: &Path, colour: Rgb) {
        self.shade(path, Shader::SolidColor(colour.color()), Transform::identity());
    }

    pub fn rectangle(&mut self, x: f32, y: f32, width: f32, height: f32, colour: Rgb) {
        self.fill(&rounded(x, y, width, height, 0.0), colour);
    }

    pub fn figure(&mut self, figure: &Figure, x: f32, y: f32, side: f32) {
        for (path, colour) in &figure.0 {
            let place = Transform::from_row(side, 0.0, 0.0, side, x, y);
            self.shade(path, Shader::SolidColor(colour.color()), place);
        }
    }

    /// The edges of a box, in one colour at the top and the left and in another opposite.
    pub fn bevel(&mut self, area: Rect, depth: f32, near: Rgb, far: Rgb) {
        let [left, top, right, bottom] = [area.left(), area.top(), area.right(), area.bottom()];
        let edge = |corner: [f32; 2], inwards: f32| {
            let inner = [corner[0] + inwards, corner[1] + inwards];
            polygon(&[
                [left, bottom],
                corner,
                [right, top],
                [right - depth, top + depth],
                inner,
                [left + depth, bottom - depth],
            ])
        };
        self.fill(&edge([left, top], depth), near);
        self.fill(&edge([right, bottom], -depth), far);
    }
}

pub fn area(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::from_xywh(x, y, width.max(0.01), height.max(0.01)).expect("a finite box")
}

pub fn moved(path: &Path, by: Transform) -> Path {
    path.clone().transform(by).expect("a finite path")
}

pub fn polyline(points: &[[f32; 2]]) -> PathBuilder {
    let mut path = PathBuilder::new();
    path.move_to(points[0][0], points[0][1]);
    points[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
    path
}

pub fn polygon(points: &[[f32; 2]]) -> Path {
    let mut path = polyline(points);
    path.close();
    path.finish().expect("three points")
}

pub fn rounded(x: f32, y: f32, width: f32, height: f32, radius: f32) -> Path {
    if radius <= 0.0 {
        return PathBuilder::from_rect(area(x, y, width, height));
    }
    let radius = radius.min(width / 2.0).min(height / 2.0);
    let pull = 0.448 * radius;
    let right = x + width;
    let bottom = y + height;
    let mut path = polyline(&[[x + radius, y], [right - radius, y]]);
    path.cubic_to(right - pull, y, right, y + pull, right, y + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - pull, right - pull, bottom, right - radius, bottom);
    path.line_to(x + radius, bottom);
    path.cubic_to(x + pull, bottom, x, bottom - pull, x, bottom - radius);
    path.line_to(x, y + radius);
    path.cubic_to(x, y + pull, x + pull, y, x + radius, y);
    path.close();
    path.finish().expect("a box")
}

pub fn disc(x: f32, y: f32, radius: f32) -> Path {
    PathBuilder::from_circle(x, y, radius).expect("a radius above zero")
}

/// What a pen covers as it follows a path.
pub fn stroked(path: &Path, width: f32, is_round: bool) -> Path {
    let line_cap = if is_round { LineCap::Round } else { LineCap::Square };
    let line_join = if is_round { LineJoin::Round } else { LineJoin::Miter };
    let pen = Stroke { width, line_cap, line_join, miter_limit: 1.5, dash: None };
    path.stroke(&pen, 60.0).unwrap_or_else(|| path.clone())
}

pub fn line(points: &[[f32; 2]], width: f32) -> Path {
    stroked(&polyline(points).finish().expect("two points"), width, false)
}
