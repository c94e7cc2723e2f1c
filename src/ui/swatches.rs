//! A picture from outside in the framebuffer. It borrows the indices that the palette leaves free.

use super::{Canvas, Colour, Point, Rect};

pub type Rgb = [u8; 3];

/// Colours that share the highest four bits of each channel are treated as one.
const BINS: usize = 1 << 12;
const FREE_INDICES: usize = 256 - Colour::COUNT;

/// The colours that stand best for a picture.
pub struct Swatches {
    colours: Vec<Rgb>,
    /// For each bin, the place of the colour that is nearest to it.
    nearest: Vec<u8>,
}

fn bin_of([red, green, blue]: Rgb) -> usize {
    usize::from(red >> 4) << 8 | usize::from(green >> 4) << 4 | usize::from(blue >> 4)
}

/// The mean of some colours.
#[derive(Clone, Copy, Default)]
pub struct Blend {
    sums: [u32; 3],
    count: u32,
}

impl Blend {
    pub fn add(&mut self, colour: Rgb) {
        self.sums.iter_mut().zip(colour).for_each(|(sum, value)| *sum += u32::from(value));
        self.count += 1;
    }

    pub fn mean(self) -> Rgb {
        self.sums.map(|sum| (sum / self.count.max(1)) as u8)
    }
}

impl Swatches {
    /// Takes, again and again, the colour that is most missed: a common one, or one far from all
    /// that are taken. So a rare digit keeps its colour beside a large background.
    pub fn of(pixels: &[Rgb]) -> Self {
        let mut bins = vec![Blend::default(); BINS];
        for &pixel in pixels {
            bins[bin_of(pixel)].add(pixel);
        }
        let colour_of = |bin: usize| {
            let middle = [bin >> 8, bin >> 4, bin].map(|value| (value << 4 | 8) as u8);
            if bins[bin].count == 0 { middle } else { bins[bin].mean() }
        };
        let means: Vec<Rgb> = (0..BINS).map(colour_of).collect();
        let weights: Vec<u32> = bins.iter().map(|bin| bin.count.isqrt()).collect();
        let mut distances = vec![3 * 256 * 256; BINS];
        let mut swatches = Self { colours: Vec::new(), nearest: vec![0; BINS] };
        for place in 0..FREE_INDICES {
            let missed = |bin: &usize| distances[*bin] * weights[*bin];
            let Some(taken) = (0..BINS).max_by_key(missed).filter(|bin| missed(bin) > 0) else {
                break;
            };
            swatches.colours.push(means[taken]);
            for (bin, mean) in means.iter().enumerate() {
                let apart =
                    |channel: usize| u32::from(mean[channel].abs_diff(means[taken][channel]));
                let distance = apart(0).pow(2) + apart(1).pow(2) + apart(2).pow(2);
                if distance < distances[bin] {
                    distances[bin] = distance;
                    swatches.nearest[bin] = place as u8;
                }
            }
        }
        swatches
    }
}

impl Canvas {
    /// Fills a box with the colour at each point of it. A frame has one picture's colours at most.
    pub fn picture(&mut self, rect: Rect, swatches: &Swatches, colour_at: &dyn Fn(Point) -> Rgb) {
        self.borrowed.clone_from(&swatches.colours);
        let (area, rows) = self.visible(rect);
        for y in rows {
            for (pixel, x) in self.span(area, y).iter_mut().zip(area.x..) {
                let colour = colour_at(Point::new(x, y) - rect.corner());
                *pixel = Colour::COUNT as u8 + swatches.nearest[bin_of(colour)];
            }
        }
    }
}
