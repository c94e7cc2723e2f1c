//! Columns, rows and grids that measure their content.
//!
//! Content is a closure that cuts what it needs off the top of a box. To measure it is to run it
//! once, unseen and deaf, on a box without a bottom.

use super::{Button, Rect, Ui};
use crate::words::Named;

/// The distances between things.
pub mod space {
    /// Between lines that belong together.
    pub const TIGHT: i32 = 2;
    /// Between controls.
    pub const GAP: i32 = 4;
    /// Between groups.
    pub const WIDE: i32 = 8;
    /// From a panel's edge to its content.
    pub const RIM: i32 = 6;
}

/// Taller than any content, so that cutting rows off it never runs out.
pub(super) const ENDLESS: i32 = 1 << 24;

pub type Content<'a> = &'a mut dyn FnMut(&mut Ui, &mut Rect);

/// A button, and what a press on it means.
#[derive(Clone, Copy)]
pub struct Offer<'a, T> {
    pub button: Button<'a>,
    pub meaning: T,
}

impl<'a> Button<'a> {
    pub fn gives<T>(self, meaning: T) -> Offer<'a, T> {
        Offer { button: self, meaning }
    }
}

impl Rect {
    /// Columns that are at least so wide. The narrowest get the spare room, until all are equal.
    pub fn share_out(mut self, least: &[i32], gap: i32) -> Vec<Self> {
        let room = self.w + gap - gap * least.len() as i32;
        let total = |level: i32| least.iter().map(|&width| width.max(level)).sum::<i32>();
        let Some(level) = (0..=room / least.len().max(1) as i32).rfind(|&it| total(it) <= room)
        else {
            return (0..least.len()).map(|index| self.column(index, least.len(), gap)).collect();
        };
        let odd_pixels = room - total(level);
        let widths = least.iter().zip(0..);
        widths
            .map(|(&width, index)| {
                self.cut_left(width.max(level) + i32::from(index < odd_pixels), gap)
            })
            .collect()
    }

    /// Cuts off a grid of `count` equal cells, with as many across as fit.
    pub fn cut_grid(&mut self, count: usize, least_width: i32, height: i32, gap: i32) -> Vec<Self> {
        let most = ((self.w + gap) / (least_width + gap).max(1)).max(1) as usize;
        let rows = count.div_ceil(most);
        let across = count.div_ceil(rows.max(1));
        let mut cells = Vec::new();
        for _ in 0..rows {
            let row = self.cut_top(height, gap);
            cells.extend((0..across).map(|index| row.column(index, across, gap)));
        }
        cells.truncate(count);
        cells
    }
}

/// How many go in each row: as few rows as there is room for, and as even as can be.
fn row_lengths(widths: &[i32], room: i32) -> Vec<usize> {
    let fits = |row: &[i32]| row.iter().sum::<i32>() + space::GAP * (row.len() as i32 - 1) <= room;
    let count = widths.len();
    for rows in 1..count {
        let lengths: Vec<usize> = (0..rows).map(|row| (count + rows - 1 - row) / rows).collect();
        let mut rest = widths;
        if lengths.iter().all(|&length| rest.split_off(..length).is_some_and(fits)) {
            return lengths;
        }
    }
    vec![1; count]
}

impl Ui {
    /// The height of content in this width, without the gap after it. It must hold no scrolling area.
    pub fn measure(&mut self, width: i32, content: Content) -> i32 {
        let mut area = Rect::new(0, 0, width, ENDLESS);
        let was_inert = self.set_inert(true);
        let steppers = self.stepping.placed;
        self.clipped(Rect::default(), &mut |ui| content(ui, &mut area));
        self.stepping.placed = steppers;
        self.set_inert(was_inert);
        (area.y - space::GAP).max(0)
    }

    /// A column in the middle of a box's height.
    pub fn middle(&mut self, rect: Rect, content: Content) {
        let height = self.measure(rect.w, content);
        let mut area = rect;
        area.cut_top((rect.h - height).max(0) / 2, 0);
        content(self, &mut area);
    }

    /// A column that is cut off the bottom.
    pub fn foot(&mut self, area: &mut Rect, content: Content) {
        let height = self.measure(area.w, content);
        if height > 0 {
            content(self, &mut area.cut_bottom(height, space::GAP));
        }
    }

    /// A column on a panel of its own height, cut off the top.
    pub fn card(&mut self, area: &mut Rect, content: Content) {
        let height = self.measure(area.w - 2 * space::RIM, content);
        let mut inside = self.panel(area.cut_top(height + 2 * space::RIM, space::GAP));
        content(self, &mut inside);
    }

    /// Cuts off as many rows as it takes for each button to show its words, and gives their places.
    pub fn place_buttons(&self, area: &mut Rect, buttons: &[Button]) -> Vec<Rect> {
        let least: Vec<i32> = buttons.iter().map(|it| self.least_width(it)).collect();
        let liked: Vec<i32> = buttons.iter().map(|it| self.liked_width(it)).collect();
        let mut places = Vec::new();
        for length in row_lengths(&least, area.w) {
            let row = area.cut_top(self.metrics.target, space::GAP);
            let these = places.len()..places.len() + length;
            let gaps = space::GAP * (length as i32 - 1);
            let has_room = liked[these.clone()].iter().sum::<i32>() + gaps <= row.w;
            let widths = if has_room { &liked[these] } else { &least[these] };
            places.extend(row.share_out(widths, space::GAP));
        }
        places
    }

    /// Rows of buttons, cut off the top. Returns the meaning of the one that was pressed.
    pub fn buttons<T: Copy>(&mut self, area: &mut Rect, offers: &[Offer<T>]) -> Option<T> {
        let buttons: Vec<Button> = offers.iter().map(|offer| offer.button).collect();
        let places = self.place_buttons(area, &buttons);
        let has_icons = buttons.iter().zip(&places).all(|(it, at)| self.liked_width(it) <= at.w);
        let mut pressed = None;
        for (offer, rect) in offers.iter().zip(places) {
            let button = if has_icons { offer.button } else { offer.button.without_icon() };
            if self.button(rect, button) {
                pressed = Some(offer.meaning);
            }
        }
        pressed
    }

    /// The same, cut off the bottom.
    pub fn foot_buttons<T: Copy>(&mut self, area: &mut Rect, offers: &[Offer<T>]) -> Option<T> {
        let mut pressed = None;
        self.foot(area, &mut |ui, area| pressed = ui.buttons(area, offers));
        pressed
    }

    /// Buttons of which one stays down, cut off the top. Returns whether another was chosen.
    pub fn tabs<T: Named + Copy + PartialEq>(
        &mut self,
        area: &mut Rect,
        value: &mut T,
        options: &[T],
    ) -> bool {
        let before = *value;
        let offer =
            |&option: &T| Button::new(option.text()).selected(option == before).gives(option);
        *value = self.buttons(area, &Vec::from_iter(options.iter().map(offer))).unwrap_or(before);
        *value != before
    }
}
