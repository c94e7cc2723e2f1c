//! Squares, and the rectangle that holds them.

/// A place on a board, from `(0, 0)` at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    pub x: u8,
    pub y: u8,
}

impl Square {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// Whether `other` is this square or one of its neighbours.
    pub fn touches(self, other: Self) -> bool {
        self.x.abs_diff(other.x) <= 1 && self.y.abs_diff(other.y) <= 1
    }

    /// In steps to a neighbour.
    pub fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

/// A board's width and height, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    pub const MAX_SIDE: usize = 100;

    pub const fn new(width: usize, height: usize) -> Option<Self> {
        if width == 0 || height == 0 || width > Self::MAX_SIDE || height > Self::MAX_SIDE {
            return None;
        }
        Some(Self { width: width as u8, height: height as u8 })
    }

    pub const fn width(self) -> usize {
        self.width as usize
    }

    pub const fn height(self) -> usize {
        self.height as usize
    }

    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    pub fn centre(self) -> Square {
        Square::new(self.width / 2, self.height / 2)
    }

    /// With its rows as columns.
    pub fn turned(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// A part that is at most so large, around a square.
    pub fn part_around(self, middle: Square, most: Self) -> Part {
        let size = Self { width: self.width.min(most.width), height: self.height.min(most.height) };
        let start =
            |middle: u8, part: u8, whole: u8| middle.saturating_sub(part / 2).min(whole - part);
        let x = start(middle.x, size.width, self.width);
        let y = start(middle.y, size.height, self.height);
        Part { corner: Square::new(x, y), size }
    }

    pub fn contains(self, square: Square) -> bool {
        square.x < self.width && square.y < self.height
    }

    /// A square's place in reading order.
    pub fn index(self, square: Square) -> usize {
        usize::from(square.y) * self.width() + usize::from(square.x)
    }

    /// The inverse of [`Size::index`].
    pub fn square(self, index: usize) -> Square {
        Square::new((index % self.width()) as u8, (index / self.width()) as u8)
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Square::new(x, y)))
    }

    pub fn neighbours(self, square: Square) -> impl Iterator<Item = Square> {
        const STEPS: [(i8, i8); 8] =
            [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        STEPS
            .into_iter()
            .map(move |(dx, dy)| {
                Square::new(square.x.wrapping_add_signed(dx), square.y.wrapping_add_signed(dy))
            })
            .filter(move |&neighbour| self.contains(neighbour))
    }
}

/// A rectangle of a board's squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// The top left one.
    pub corner: Square,
    pub size: Size,
}

impl Part {
    /// Where one of its own squares lies on the board.
    pub fn on_board(self, square: Square) -> Square {
        Square::new(square.x + self.corner.x, square.y + self.corner.y)
    }

    /// As they lie on the board.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.size.squares().map(move |square| self.on_board(square))
    }

    pub fn contains(self, square: Square) -> bool {
        let x = square.x.wrapping_sub(self.corner.x);
        let y = square.y.wrapping_sub(self.corner.y);
        self.size.contains(Square::new(x, y))
    }
}
