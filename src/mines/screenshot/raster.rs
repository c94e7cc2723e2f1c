//! The picture at several sizes, and colours as the reader compares them.

use crate::job::Pace;
use crate::photo::Photo;
use std::borrow::Cow;
use std::ops::{Add, Mul, Range, Sub};

/// Lightness from 0 to 255, and two tints. Those count for less, since JPEG smears them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Colour {
    pub light: f32,
    pub red: f32,
    pub blue: f32,
}

impl Colour {
    #[inline(always)]
    pub fn length(self) -> f32 {
        self.light.abs() + self.red.abs() + self.blue.abs()
    }

    #[inline(always)]
    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        self.light * other.light + self.red * other.red + self.blue * other.blue
    }

    pub fn mean(colours: &[Self]) -> Self {
        colours.iter().fold(Self::default(), |sum, &it| sum + it) * (1.0 / colours.len() as f32)
    }

    /// The colour that is nearest to them all, which a few odd ones do not move.
    pub fn median(colours: &[Self]) -> Self {
        let mut median = Self::mean(colours);
        for _ in 0..5 {
            let mut sum = Self::default();
            let mut weights = 0.0;
            for &colour in colours {
                let weight = 1.0 / (colour.distance(median) + 1.0);
                sum = sum + colour * weight;
                weights += weight;
            }
            median = sum * (1.0 / weights);
        }
        median
    }
}

impl Add for Colour {
    type Output = Self;

    #[inline(always)]
    fn add(self, to: Self) -> Self {
        Self { light: self.light + to.light, red: self.red + to.red, blue: self.blue + to.blue }
    }
}

impl Sub for Colour {
    type Output = Self;

    #[inline(always)]
    fn sub(self, by: Self) -> Self {
        Self { light: self.light - by.light, red: self.red - by.red, blue: self.blue - by.blue }
    }
}

impl Mul<f32> for Colour {
    type Output = Self;

    #[inline(always)]
    fn mul(self, by: f32) -> Self {
        Self { light: self.light * by, red: self.red * by, blue: self.blue * by }
    }
}

/// A sum of up to 256 pixels, with 16 bits each for red, blue and green, so one addition does all.
#[derive(Clone, Copy, Default)]
pub struct PixelSum(u64);

impl PixelSum {
    const LOW_BYTES: u64 = 0x0000_00ff_00ff_00ff;

    #[inline(always)]
    pub fn of(pixel: [u8; 4]) -> Self {
        let bytes = u64::from(u32::from_le_bytes(pixel));
        Self((bytes | bytes << 24) & Self::LOW_BYTES)
    }

    #[inline(always)]
    pub fn plus(self, other: Self, times: u64) -> Self {
        Self(self.0 + other.0 * times)
    }

    /// The mean of `2 ^ bits` pixels, rounded.
    #[inline(always)]
    pub fn shifted(self, bits: u32) -> Self {
        Self((self.0 + (0x0001_0001_0001 << (bits - 1))) >> bits & Self::LOW_BYTES)
    }

    #[inline(always)]
    fn pixel(self) -> [u8; 4] {
        ((self.0 | self.0 >> 24) as u32).to_le_bytes()
    }

    #[inline(always)]
    pub fn colour(self, share: f32) -> Colour {
        let red = f32::from(self.0 as u16) * share;
        let blue = f32::from((self.0 >> 16) as u16) * share;
        let green = f32::from((self.0 >> 32) as u16) * share;
        let light = 0.3 * red + 0.59 * green + 0.11 * blue;
        Colour { light, red: 0.5 * (red - light), blue: 0.4 * (blue - light) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

impl Axis {
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::Y,
            Self::Y => Self::X,
        }
    }
}

pub struct Raster<'a> {
    pub width: usize,
    pub height: usize,
    /// How many of the photo's pixels one of these is wide.
    pub scale: f32,
    pixels: Cow<'a, [[u8; 4]]>,
}

impl<'a> Raster<'a> {
    /// The photo, and then each half as wide as the one before.
    pub async fn pyramid(photo: &'a Photo, pace: &mut Pace) -> Vec<Self> {
        let mut pyramid = vec![Self {
            width: photo.width as usize,
            height: photo.height as usize,
            scale: 1.0,
            pixels: Cow::Borrowed(photo.rgba.as_chunks().0),
        }];
        while let Some(last) = pyramid.last().filter(|last| last.width.min(last.height) >= 128) {
            pyramid.push(last.halved(pace).await);
        }
        pyramid
    }

    /// The smallest raster that still shows all of a square that is `pitch` wide in the photo.
    pub fn fit_for(pyramid: &[Self], pitch: f32) -> &Self {
        pyramid.iter().rfind(|raster| pitch >= 20.0 * raster.scale).unwrap_or(&pyramid[0])
    }

    async fn halved(&self, pace: &mut Pace) -> Self {
        let width = self.width / 2;
        let height = self.height / 2;
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            let upper = self.row(2 * y).as_chunks::<2>().0;
            let lower = self.row(2 * y + 1).as_chunks::<2>().0;
            let pair = |pair: &[[u8; 4]; 2]| PixelSum::of(pair[0]).plus(PixelSum::of(pair[1]), 1);
            let mean = |(upper, lower)| pair(upper).plus(pair(lower), 1).shifted(2).pixel();
            pixels.extend(upper.iter().zip(lower).map(mean));
            pace.spend(3 * width as u64).await;
        }
        Self { width, height, scale: 2.0 * self.scale, pixels: Cow::Owned(pixels) }
    }

    pub fn area(&self) -> usize {
        self.width * self.height
    }

    pub fn length(&self, axis: Axis) -> usize {
        match axis {
            Axis::X => self.width,
            Axis::Y => self.height,
        }
    }

    #[inline(always)]
    pub fn row(&self, y: usize) -> &[[u8; 4]] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// The mean colour at each step along a band, which is from 1 to 256 pixels across.
    pub fn band(&self, along: Axis, across: Range<usize>) -> Vec<Colour> {
        let share = 1.0 / across.len() as f32;
        let mut sums = vec![PixelSum::default(); self.length(along)];
        match along {
            Axis::X => {
                for y in across {
                    for (sum, &pixel) in sums.iter_mut().zip(self.row(y)) {
                        *sum = sum.plus(PixelSum::of(pixel), 1);
                    }
                }
            }
            Axis::Y => {
                for (y, sum) in sums.iter_mut().enumerate() {
                    for &pixel in &self.row(y)[across.clone()] {
                        *sum = sum.plus(PixelSum::of(pixel), 1);
                    }
                }
            }
        }
        sums.iter().map(|sum| sum.colour(share)).collect()
    }
}
