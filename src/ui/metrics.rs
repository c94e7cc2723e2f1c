//! From the physical screen to the framebuffer: its scale, its size, and how large a control is.

use super::host::{Screen, ScreenPoint};
use super::{Point, Rect};

/// The sides of a framebuffer, whichever way up it is.
struct Sides {
    short: u32,
    long: u32,
}

/// What every layout is made for.
const ROOMY: Sides = Sides { short: 270, long: 440 };
/// The same for the large interface, where more of the screens scroll.
const TIGHT: Sides = Sides { short: 230, long: 400 };
/// A wide window can be lower still, as in a laptop's browser.
const TIGHT_AND_WIDE: Sides = Sides { short: 210, long: 440 };
/// A screen whose short side has fewer points than this is a phone's.
const PHONE_POINTS: f32 = 500.0;
const FINGER_POINTS: f32 = 44.0;
const LEAST_SQUARE: u32 = 8;
const MAX_SIDE: u32 = 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Metrics {
    /// Physical pixels in one of the framebuffer's.
    pub scale: i32,
    pub full: Rect,
    /// What notches and system bars leave.
    pub safe: Rect,
    /// The least height of a control.
    pub target: i32,
    /// Controls are sized for fingers.
    pub touch: bool,
    /// There is a touch screen, and not only a window as small as a phone.
    pub has_fingers: bool,
    /// The side of a Minesweeper square, if the player has chosen one.
    pub square: Option<i32>,
}

impl Metrics {
    /// `size_step` asks for a smaller (-1) or larger (1) interface, as far as the screen allows.
    /// With squares of `square_points`, the scale is one at which they come out whole and legible.
    pub fn new(
        screen: Screen,
        has_fingers: bool,
        size_step: i8,
        square_points: Option<u8>,
    ) -> Self {
        let [left, top, right, bottom] = screen.insets;
        let free_width = screen.width.saturating_sub(left + right);
        let free_height = screen.height.saturating_sub(top + bottom);
        let short = free_width.min(free_height);
        let long = free_width.max(free_height);
        // The largest scale that leaves a framebuffer of this size.
        let most = |least: Sides| (short / least.short).min(long / least.long).max(1);
        let ratio = screen.pixel_ratio.clamp(0.5, 8.0);
        let is_phone = short as f32 / ratio < PHONE_POINTS;
        let liked = if is_phone {
            (ratio * 1.5) as u32
        } else {
            (short / 320).min(long / 500).max(ratio.round() as u32)
        };
        // A capital is 9 pixels high, so from this scale on it has 9 points.
        let legible = if is_phone || has_fingers { ratio.round() as u32 } else { 1 };
        let legible = legible.clamp(1, most(TIGHT));
        let usual = liked.min(most(ROOMY)).max(legible);
        let step = (usual / 3).max(1);
        let mut scale = match size_step {
            ..0 => (usual - step).max(legible),
            0 => usual,
            _ if free_width > free_height && !is_phone => {
                (usual + step).min(most(TIGHT).max(most(TIGHT_AND_WIDE)))
            }
            _ => (usual + step).min(most(TIGHT)),
        };
        let square = square_points.map(|points| (f32::from(points) * ratio).round() as u32);
        if let Some(square) = square {
            let suits =
                |scale: &u32| square / scale >= LEAST_SQUARE && square % scale <= square / 16;
            scale = (1..=scale).rfind(suits).unwrap_or(1);
        }
        let side = |pixels: u32| pixels.div_ceil(scale).clamp(1, MAX_SIDE) as i32;
        let full = Rect::new(0, 0, side(screen.width), side(screen.height));
        let x = left.div_ceil(scale) as i32;
        let y = top.div_ceil(scale) as i32;
        let end = |pixels: u32, inset: u32| (pixels.saturating_sub(inset) / scale) as i32;
        let safe = Rect::new(x, y, end(screen.width, right) - x, end(screen.height, bottom) - y)
            .intersection(full);
        let touch = has_fingers || is_phone;
        let finger = (FINGER_POINTS * ratio / scale as f32).ceil() as i32;
        Self {
            scale: scale as i32,
            full,
            safe,
            target: if touch { finger.clamp(24, 48) } else { 24 },
            touch,
            has_fingers,
            square: square.map(|pixels| (pixels / scale) as i32),
        }
    }

    pub fn is_wide(&self) -> bool {
        self.safe.w > self.safe.h
    }

    pub(super) fn point(&self, (x, y): ScreenPoint) -> Point {
        let limit = 2.0 * MAX_SIDE as f32;
        let logical =
            |pixels: f32| (pixels / self.scale as f32).floor().clamp(-limit, limit) as i32;
        Point::new(logical(x), logical(y))
    }
}
