//! The chart of everyone's chance to win, as the game went on.

use crate::scenes::faces::Face;
use crate::ui::font::LINE;
use crate::ui::space::{GAP, TIGHT};
use crate::ui::{Art, Colour, Point, Rect, Style, Ui};
use crate::words::Text;

pub struct Chances<'a> {
    pub face: Face,
    /// From 0 to 1.
    pub values: &'a [f64],
}

/// Cuts the chart off the top. Each line ends at its player's face, and the last is drawn thick.
pub fn draw(ui: &mut Ui, area: &mut Rect, lines: &[Chances]) {
    let faces_height = Face::SIDE * lines.len().max(4) as i32;
    let rect = area.cut_top(LINE + faces_height + 3 * GAP, GAP);
    ui.canvas.frame(Art::Well, rect, &[]);
    let mut inside = rect.inset(GAP);
    ui.label(inside.cut_top(LINE, GAP), ui.text(Text::ReviewChances), Style::TEXT.bold());
    let faces = inside.cut_right(Face::SIDE, 3 * GAP);
    let plot = inside.pad(0, TIGHT);
    for y in [plot.y, plot.centre().y, plot.bottom()] {
        ui.canvas.fill(Rect { y, h: 1, ..plot }, Colour::PANEL);
    }
    // Lines often end together at the bottom. The one that was higher on the way gets the upper face.
    let rank = |line: &Chances| (line.values.last().copied(), line.values.iter().sum::<f64>());
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.values.len() > 1) {
        let Chances { face, values } = line;
        let at = |step: usize| {
            Point::new(
                plot.x + plot.w * step as i32 / (values.len() as i32 - 1),
                plot.bottom() - (values[step] * f64::from(plot.h)) as i32,
            )
        };
        let thickness = if index + 1 == lines.len() { 2 } else { 1 };
        for step in 1..values.len() {
            for down in (0..thickness).map(|y| Point::new(0, y)) {
                ui.canvas.line(at(step - 1) + down, at(step) + down, face.colour);
            }
        }
        let is_above = |&(other, it): &(usize, &Chances)| (rank(it), other) > (rank(line), index);
        let above = lines.iter().enumerate().filter(is_above).count();
        let spot = faces.row(above, lines.len(), 0).centred(Face::SIDE, Face::SIDE);
        ui.canvas.line(at(values.len() - 1), Point::new(spot.x, spot.centre().y), face.colour);
        face.draw(ui, spot);
    }
}
