//! Points and boxes in framebuffer pixels, and the cuts that layouts are made of.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The larger of the two distances along the axes.
    pub fn reach(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }
}

impl std::ops::Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl std::ops::Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// Its size is never negative, however small the window gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w: w.max(0), h: h.max(0) }
    }

    pub fn right(self) -> i32 {
        self.x + self.w
    }

    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    pub fn is_empty(self) -> bool {
        self.w == 0 || self.h == 0
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn intersection(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    pub fn inset(self, by: i32) -> Self {
        self.pad(by, by)
    }

    pub fn pad(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)
    }

    /// A box of this size with the same centre.
    pub fn centred(self, w: i32, h: i32) -> Self {
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    /// The middle of this box, no larger than the given size.
    pub fn at_most(self, w: i32, h: i32) -> Self {
        self.centred(w.min(self.w), h.min(self.h))
    }

    /// Takes a strip off the top, and then a gap.
    pub fn cut_top(&mut self, h: i32, gap: i32) -> Self {
        let strip = Self::new(self.x, self.y, self.w, h.min(self.h));
        *self = Self::new(self.x, self.y + h + gap, self.w, self.h - h - gap);
        strip
    }

    pub fn cut_bottom(&mut self, h: i32, gap: i32) -> Self {
        let strip = Self::new(self.x, self.y.max(self.bottom() - h), self.w, h.min(self.h));
        self.h = (self.h - h - gap).max(0);
        strip
    }

    pub fn cut_left(&mut self, w: i32, gap: i32) -> Self {
        let strip = Self::new(self.x, self.y, w.min(self.w), self.h);
        *self = Self::new(self.x + w + gap, self.y, self.w - w - gap, self.h);
        strip
    }

    pub fn cut_right(&mut self, w: i32, gap: i32) -> Self {
        let strip = Self::new(self.x.max(self.right() - w), self.y, w.min(self.w), self.h);
        self.w = (self.w - w - gap).max(0);
        strip
    }

    /// One of `count` equal columns.
    pub fn column(self, index: usize, count: usize, gap: i32) -> Self {
        let edge = |index: usize| self.x + (self.w + gap) * index as i32 / count.max(1) as i32;
        Self::new(edge(index), self.y, edge(index + 1) - edge(index) - gap, self.h)
    }

    /// One of `count` equal rows.
    pub fn row(self, index: usize, count: usize, gap: i32) -> Self {
        let edge = |index: usize| self.y + (self.h + gap) * index as i32 / count.max(1) as i32;
        Self::new(self.x, edge(index), self.w, edge(index + 1) - edge(index) - gap)
    }

    pub fn columns<const N: usize>(self, gap: i32) -> [Self; N] {
        std::array::from_fn(|index| self.column(index, N, gap))
    }

    /// One of `count` equal cells, laid in rows of `across`. A short last row is stretched.
    pub fn cell(self, index: usize, count: usize, across: usize, gap: i32) -> Self {
        let row = index / across;
        self.row(row, count.div_ceil(across), gap).column(
            index % across,
            across.min(count - row * across),
            gap,
        )
    }
}
