//! Text in boxes.

use super::font::{self, CAP, LINE};
use super::host::reader::Kind;
use super::{Colour, Point, Rect, Ui};

/// How far letters such as g and y reach below the capitals.
const TAILS: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    colour: Colour,
    bold: bool,
    scale: i32,
    align: Align,
    may_cut: bool,
}

impl Style {
    pub const TEXT: Self = Self::new(Colour::TEXT);
    pub const DIM: Self = Self::new(Colour::DIM);
    pub const PRINT: Self = Self::new(Colour::PRINT);
    pub const PRINT_DIM: Self = Self::new(Colour::PRINT_DIM);
    pub const HEADING: Self = Self::new(Colour::WHITE).bold();

    pub const fn new(colour: Colour) -> Self {
        Self { colour, bold: false, scale: 1, align: Align::Left, may_cut: false }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// Twice the size, where that fits.
    pub const fn big(self) -> Self {
        Self { scale: 2, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// For players' own text, such as names, which no layout can promise room for.
    pub const fn may_cut(self) -> Self {
        Self { may_cut: true, ..self }
    }

    pub fn line_height(self) -> i32 {
        LINE + CAP * (self.scale - 1)
    }

    pub fn width(self, text: &str) -> i32 {
        font::width(text, self.bold) * self.scale
    }
}

impl Ui {
    /// One line in the middle of the box's height. What is too wide gives up size, then weight,
    /// then its end.
    pub fn label(&mut self, rect: Rect, text: &str, style: Style) {
        let is_heading = style.bold && style.colour == Style::HEADING.colour;
        self.describe_words(rect, text, if is_heading { Kind::Heading } else { Kind::Text });
        if self.shows(rect) {
            self.add_to_transcript(text);
            self.caption(rect, text, style);
        }
    }

    /// A label that belongs to a control, which speaks for itself to a screen reader.
    pub fn caption(&mut self, rect: Rect, text: &str, style: Style) {
        if !self.shows(rect) {
            return;
        }
        let small = Style { scale: 1, ..style };
        let thin = Style { scale: 1, bold: false, ..style };
        let fits =
            |style: &Style| style.width(text) <= rect.w && (style.scale == 1 || rect.h >= 2 * CAP);
        if let Some(style) = [style, small, thin].into_iter().find(fits) {
            return self.line(rect, text, style);
        }
        if !style.may_cut {
            self.note_overflow(text);
        } else if !self.inert {
            self.shortened.push(text.to_owned());
        }
        let room = rect.w - thin.width("…") - 1;
        let start = font::fitting(text, room, false);
        if start.chars().count() < 3 {
            self.line(rect, font::fitting(text, rect.w, false), thin);
        } else {
            self.line(rect, &format!("{}…", start.trim_end()), thin);
        }
    }

    fn line(&mut self, rect: Rect, text: &str, style: Style) {
        let spare = rect.w - style.width(text);
        let x = match style.align {
            Align::Left => 0,
            Align::Centre => spare / 2,
            Align::Right => spare,
        };
        let at = rect.corner() + Point::new(x, (rect.h - CAP * style.scale) / 2);
        let ink = Rect::new(at.x, at.y, style.width(text), CAP * style.scale);
        // At the edge of what scrolls, a line is whole or not there.
        if ink.y < self.clip.y || ink.bottom() + TAILS > self.clip.bottom() {
            return;
        }
        self.note_ink(ink);
        #[cfg(feature = "internals")]
        // A shadow is the same words again.
        if self.written.last().is_none_or(|last| last != text) {
            self.written.push(text.to_owned());
        }
        self.canvas.write(text, at, style.bold, style.scale, style.colour);
    }

    /// One line, cut off the top of `area` with a gap after it. An empty one takes no room.
    pub fn text_line(&mut self, area: &mut Rect, text: &str, style: Style, gap: i32) {
        if !text.is_empty() {
            let style =
                if style.width(text) > area.w { Style { scale: 1, ..style } } else { style };
            self.label(area.cut_top(style.line_height(), gap), text, style);
        }
    }

    /// Wrapped text, cut off the top of `area` with a gap after it.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style, gap: i32) {
        let lines = font::wrap(text, area.w, style.bold);
        let height = lines.len() as i32 * LINE;
        let rect = area.cut_top(height, gap);
        self.describe_text(rect, text);
        if self.shows(Rect { h: height, ..rect }) {
            self.add_to_transcript(text);
            if rect.h < height && !style.may_cut {
                self.note_overflow(text);
            }
            for (line, y) in
                lines.into_iter().zip((rect.y..=rect.bottom() - LINE).step_by(LINE as usize))
            {
                self.line(Rect::new(rect.x, y, rect.w, LINE), line, style);
            }
        }
    }

    /// Wrapped text in the middle of a box.
    pub fn notice(&mut self, rect: Rect, text: &str, style: Style) {
        let height = font::wrap(text, rect.w, style.bold).len() as i32 * LINE;
        self.paragraph(&mut rect.at_most(rect.w, height), text, style.centred(), 0);
    }
}
