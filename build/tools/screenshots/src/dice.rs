//! Random choices.

use crate::canvas::Rgb;
use pipsweeper::internals::chance::Chance;

pub struct Dice(Chance);

impl Dice {
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Chance::new(Chance::stream(seed, stream).next_u64()))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound as u32) as usize
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.below(1 << 20) as f32 / (1 << 20) as f32
    }

    pub fn around_zero(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    /// Zero, but one time in `times` between `low` and `high`.
    pub fn seldom(&mut self, times: usize, low: f32, high: f32) -> f32 {
        if self.one_in(times) { self.between(low, high) } else { 0.0 }
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Greys, tinted greys and full colours.
    pub fn colour(&mut self) -> Rgb {
        let grey = Rgb([self.between(0.0, 255.0); 3]);
        let any = Rgb([(); 3].map(|()| self.between(-60.0, 315.0).clamp(0.0, 255.0)));
        grey.towards(any, self.pick(&[0.0, 0.2, 0.5, 1.0, 1.0]))
    }

    /// `wish`, or another colour if that cannot be seen on `ground`.
    pub fn visible(&mut self, mut wish: Rgb, ground: Rgb, contrast: f32) -> Rgb {
        while wish.contrast(ground) < contrast {
            wish = self.colour();
        }
        wish
    }

    pub fn colour_on(&mut self, ground: Rgb, contrast: f32) -> Rgb {
        self.visible(ground, ground, contrast)
    }
}
