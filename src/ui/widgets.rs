//! Buttons and other small parts of a screen.

use super::font::{self, LINE};
use super::space::RIM;
use super::{Art, Colour, Control, Id, Label, Point, Rect, Response, Role, Style, Ui};
use crate::words::Text;

const ICON: i32 = 9;
const ICON_GAP: i32 = 5;
/// Of a button, on both sides of its words together.
const MARGINS: i32 = 10;
const SEGMENTS: [Art; 10] = [
    Art::Segment0,
    Art::Segment1,
    Art::Segment2,
    Art::Segment3,
    Art::Segment4,
    Art::Segment5,
    Art::Segment6,
    Art::Segment7,
    Art::Segment8,
    Art::Segment9,
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ButtonLook {
    #[default]
    Plain,
    Gold,
    /// It stays down while it is the chosen one, or switched on.
    Sunk,
    Disabled,
}

#[derive(Clone, Copy, Debug)]
pub struct Button<'a> {
    control: Control<'a>,
    icon: Option<Art>,
    icon_only: bool,
    /// The words on it, where they are not its label.
    shown: Option<&'a str>,
    may_cut: bool,
    look: ButtonLook,
}

impl<'a> Button<'a> {
    pub fn new(label: impl Into<Label<'a>>) -> Self {
        let control = Control::new(Role::Button, label);
        Self {
            control,
            icon: None,
            icon_only: false,
            shown: None,
            may_cut: false,
            look: ButtonLook::Plain,
        }
    }

    pub fn id(&self) -> Id {
        self.control.label.id
    }

    /// Shown before the label where both fit.
    pub fn icon(self, icon: Art) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Shown in place of the label where that does not fit.
    pub fn symbol(self, icon: Art) -> Self {
        Self { icon_only: true, ..self.icon(icon) }
    }

    /// Shown in place of the label.
    pub fn only(self, icon: Art) -> Self {
        self.symbol(icon).showing("")
    }

    /// Shows other words than the label, such as a value or a shorter form.
    pub fn showing(self, words: &'a str) -> Self {
        Self { shown: Some(words), ..self }
    }

    /// For a screen reader alone.
    pub(super) fn with_value(self, value: &'a str) -> Self {
        Self { control: self.control.with_value(value), ..self }
    }

    /// For a row that is too tight for every button's icon.
    pub(super) fn without_icon(self) -> Self {
        Self { icon: self.icon.filter(|_| self.icon_only), ..self }
    }

    /// See [`Style::may_cut`].
    pub fn may_cut(self) -> Self {
        Self { may_cut: true, ..self }
    }

    /// The thing to do next: gold, and focused at first.
    pub fn primary(self) -> Self {
        self.gold().preferred(true)
    }

    pub fn gold(self) -> Self {
        Self { look: ButtonLook::Gold, ..self }
    }

    pub fn preferred(self, preferred: bool) -> Self {
        Self { control: Control { preferred, ..self.control }, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { control: Control { disabled: !enabled, ..self.control }, ..self }
    }

    pub fn pointer_only(self) -> Self {
        Self { control: Control { pointer_only: true, ..self.control }, ..self }
    }

    pub fn selected(self, is_selected: bool) -> Self {
        if is_selected { Self { look: ButtonLook::Sunk, ..self } } else { self }
    }
}

impl Ui {
    /// Turns a button's frame gold.
    pub const GOLD_FACE: [(Colour, Colour); 3] = [
        (Colour::FACE_LIGHT, Colour::TEXT),
        (Colour::FACE, Colour::GOLD),
        (Colour::FACE_DARK, Colour::GOLD_DARK),
    ];

    pub fn button(&mut self, rect: Rect, button: Button) -> bool {
        self.button_response(rect, button).clicked
    }

    fn words_on<'a>(&self, button: &Button<'a>) -> &'a str {
        button.shown.unwrap_or(button.control.label.words(self.language))
    }

    /// The width in which a button's words can be read. A player's own words may be cut.
    pub fn least_width(&self, button: &Button) -> i32 {
        let words = font::width(self.words_on(button), true) + MARGINS;
        let most = if button.may_cut { 4 * self.metrics.target } else { words };
        words.min(most).max(self.metrics.target)
    }

    /// The width in which a button has bold words and its icon.
    pub fn liked_width(&self, button: &Button) -> i32 {
        let icon = if button.icon.is_some() { ICON + ICON_GAP } else { 0 };
        (icon + font::width(self.words_on(button), true) + MARGINS).max(self.metrics.target)
    }

    pub(super) fn button_response(&mut self, rect: Rect, button: Button) -> Response {
        let value = match button.shown {
            _ if button.look == ButtonLook::Sunk => self.text(Text::ControlSelected),
            Some(shown) if !button.control.label.words(self.language).contains(shown) => shown,
            _ => button.control.value,
        };
        let response = self.interact(rect, button.control.with_value(value));
        if self.shows(rect) {
            let look = if button.control.disabled { ButtonLook::Disabled } else { button.look };
            let (face, colour) = self.button_face(rect, look, response);
            self.button_content(face, button, colour);
        }
        response
    }

    /// Draws an empty button, and returns the room on it and the colour that reads well there.
    pub fn button_face(
        &mut self,
        rect: Rect,
        look: ButtonLook,
        response: Response,
    ) -> (Rect, Colour) {
        use Colour as C;
        let [light, face, dark, print] = match (look, response.hovered) {
            (ButtonLook::Disabled, _) => [C::PANEL, C::PANEL, C::BACK, C::DIM],
            (ButtonLook::Sunk, _) => [C::WHITE, C::SKY, C::PANEL_LIGHT, C::INK],
            (ButtonLook::Gold, false) => [C::TEXT, C::GOLD, C::GOLD_DARK, C::INK],
            (ButtonLook::Gold, true) => [C::WHITE, C::TEXT, C::GOLD, C::INK],
            (ButtonLook::Plain, false) => [C::FACE_LIGHT, C::FACE, C::FACE_DARK, C::PRINT],
            (ButtonLook::Plain, true) => [C::WHITE, C::FACE_LIGHT, C::FACE_DARK, C::PRINT],
        };
        let is_down = response.pressed || look == ButtonLook::Sunk;
        let tint = [(C::FACE_LIGHT, light), (C::FACE, face), (C::FACE_DARK, dark)];
        self.ring(rect, response);
        self.canvas.frame(if is_down { Art::Pressed } else { Art::Button }, rect, &tint);
        (rect.pad(3, 2).moved(0, i32::from(is_down)), print)
    }

    /// The focus ring, drawn before the control that it surrounds.
    pub fn ring(&mut self, rect: Rect, response: Response) {
        if response.ringed {
            self.canvas.frame(Art::Ring, rect.inset(-2), &[]);
        }
    }

    fn button_content(&mut self, face: Rect, button: Button, colour: Colour) {
        let label = self.words_on(&button);
        let style =
            if button.control.disabled { Style::new(colour) } else { Style::new(colour).bold() };
        let style = if button.may_cut { style.may_cut() } else { style };
        let with_icon = ICON + ICON_GAP + font::width(label, !button.control.disabled);
        let has_room_for_words = !label.is_empty() && face.w > font::width(label, false).max(40);
        match button.icon {
            Some(icon) if with_icon + 2 <= face.w && !label.is_empty() => {
                let mut content = face.centred(with_icon, face.h);
                self.canvas.icon(icon, content.cut_left(ICON, ICON_GAP), 1, colour);
                self.caption(content, label, style);
            }
            Some(icon) if button.icon_only && !has_room_for_words => {
                self.canvas.icon(icon, face, if face.h.min(face.w) >= 27 { 2 } else { 1 }, colour)
            }
            _ => match font::wrap(label, face.w, false)[..] {
                [first, second] if face.h >= 2 * LINE && label.contains(' ') => {
                    let lines = face.centred(face.w, 2 * LINE);
                    self.caption(lines.row(0, 2, 0), first, style.centred());
                    self.caption(lines.row(1, 2, 0), second, style.centred());
                }
                _ => self.caption(face, label, style.centred()),
            },
        }
    }

    /// A line of a list on paper, whose contents the caller draws.
    pub fn list_row(&mut self, rect: Rect, control: Control, ground: Colour) -> bool {
        let response = self.interact(rect, control);
        let is_lit = response.hovered || response.pressed || response.ringed;
        self.canvas.fill(rect, if is_lit { Colour::NOTE_TINT } else { ground });
        self.canvas.fill(Rect::new(rect.x, rect.bottom() - 1, rect.w, 1), Colour::PAPER_LINE);
        if response.ringed || response.pressed {
            self.canvas.outline(rect, 1, Colour::PRINT);
        }
        response.clicked
    }

    /// Draws a panel, and returns the room inside.
    pub fn panel(&mut self, rect: Rect) -> Rect {
        self.canvas.frame(Art::Panel, rect, &[]);
        rect.inset(RIM)
    }

    /// Draws a sheet of paper, and returns the room on it.
    pub fn paper(&mut self, rect: Rect) -> Rect {
        self.canvas.frame(Art::Paper, rect, &[]);
        rect.inset(2)
    }

    /// A bar that is `share` full.
    pub fn bar(&mut self, rect: Rect, share: f32, colour: Colour) {
        self.canvas.frame(Art::Well, rect, &[]);
        let inside = rect.inset(2);
        self.canvas
            .fill(Rect { w: (inside.w as f32 * share.clamp(0.0, 1.0)) as i32, ..inside }, colour);
    }

    /// The width of a [`Ui::counter`] that shows this number.
    pub fn counter_width(number: i32) -> i32 {
        13 * format!("{number:03}").len() as i32 + 4
    }

    /// A number in segment digits, three at the least.
    pub fn counter(&mut self, rect: Rect, number: i32) {
        let rect = rect.centred(Self::counter_width(number), 27);
        if !self.shows(rect) {
            return;
        }
        self.note_ink(rect);
        self.canvas.frame(Art::Well, rect, &[(Colour::BACK, Colour::INK)]);
        for (digit, place) in format!("{number:03}").chars().zip(0..) {
            let art = digit
                .to_digit(10)
                .map_or(Art::SegmentMinus, |digit| SEGMENTS[digit as usize])
                .sprite();
            self.canvas.blit(
                art,
                rect.corner() + Point::new(3 + 13 * place, 3),
                1,
                &[(Colour::RED_DARK, Colour::BACK)],
            );
        }
    }
}
