//! A place on the path, which has sixty levels in six chapters.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const COUNT: usize = 60;
    pub const IN_CHAPTER: usize = 10;

    /// From 1.
    pub fn new(number: usize) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=Self::COUNT as u8).map(Self)
    }

    pub fn number(self) -> usize {
        self.0.into()
    }

    /// From 0.
    pub fn index(self) -> usize {
        self.number() - 1
    }

    /// From 0.
    pub fn chapter(self) -> usize {
        self.index() / Self::IN_CHAPTER
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.number() + 1)
    }
}
