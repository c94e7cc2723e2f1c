//! Describes the screen for screen readers, and finds the control that a reader's act is for.
//!
//! A description is gathered in a painting pass of its own, which runs only when someone asks.

use super::host::reader::{Act, Area, Description, Kind, Node, NodeId};
use super::{Control, Id, Input, Label, Point, Rect, Role, Ui};

/// A board or a card.
pub struct Grid<'a> {
    /// It takes the place of a control with this label, if one has been placed.
    pub label: Label<'a>,
    pub rect: Rect,
    pub rows: u32,
    pub columns: u32,
    /// How it is played by keys, if the screen does not say.
    pub keys: &'a str,
    /// Row by row.
    pub cells: Vec<GridCell>,
}

pub struct GridCell {
    /// Its column and row.
    pub at: Point,
    /// It names the row and the column too, since not every system passes those on.
    pub name: String,
    pub rect: Rect,
    /// What a press on it goes to: the grid itself, or a control that the cell then stands for.
    pub control: Option<Id>,
    /// It has the focus whenever the grid has.
    pub is_cursor: bool,
}

/// A screen reader's act, as the scenes get it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deed {
    pub act: Act,
    /// The column and the row, in a grid.
    pub cell: Option<Point>,
    pub(super) control: Id,
}

/// A text, a control or a grid, before it has its number.
struct Part {
    id: Id,
    node: Node,
    cells: Vec<GridCell>,
}

/// The node ids that a part has: its own, and then for each row the row's and its cells'.
struct Numbers {
    id: Id,
    first: NodeId,
    count: u32,
}

#[derive(Default)]
pub(super) struct Describer {
    is_gathering: bool,
    parts: Vec<Part>,
    /// Of the last description. A part that stays keeps them, and so a reader keeps its place.
    numbers: Vec<Numbers>,
    last_number: NodeId,
    /// What focusing each usable node would be.
    deeds: Vec<(NodeId, Deed)>,
}

impl Describer {
    /// What a reader still does to the old screen must not reach the new one.
    pub fn forget_screen(&mut self) {
        self.numbers.clear();
        self.deeds.clear();
    }

    pub fn deed(&self, node: NodeId, act: Act) -> Option<Deed> {
        self.deeds.iter().find(|(id, _)| *id == node).map(|&(_, deed)| Deed { act, ..deed })
    }

    fn number(&mut self, part: &Part, earlier: &mut Vec<Numbers>) -> NodeId {
        let count = match part.node.kind {
            Kind::Grid { rows, columns } => 1 + rows * (1 + columns),
            _ => 1,
        };
        let first = match earlier.iter().position(|it| it.id == part.id && it.count == count) {
            Some(place) => earlier.swap_remove(place).first,
            None => {
                self.last_number += count;
                self.last_number + 1 - count
            }
        };
        self.numbers.push(Numbers { id: part.id, first, count });
        first
    }
}

impl Ui {
    pub fn is_describing(&self) -> bool {
        self.describer.is_gathering && !self.inert
    }

    /// The next pass is gathered for [`Ui::end_description`].
    pub fn begin_description(&mut self) {
        self.describer.is_gathering = true;
    }

    /// What a screen reader does to a control in this pass. A press also comes as its click.
    pub fn deed(&self, control: impl Into<Id>) -> Option<Deed> {
        match self.input() {
            Some(&Input::Reader(deed)) if deed.control == control.into() => Some(deed),
            _ => None,
        }
    }

    /// Puts into words what is only drawn. Unlike a label, it is not read out with the screen.
    pub fn describe_text(&mut self, rect: Rect, text: &str) {
        self.describe_words(rect, text, Kind::Text);
    }

    pub(super) fn describe_words(&mut self, rect: Rect, text: &str, kind: Kind) {
        if self.is_describing() && !text.is_empty() {
            let parts = &self.describer.parts;
            // A control before it may have said the same, as a label and a value.
            if parts.last().is_some_and(|last| {
                last.node.kind == Kind::Button && last.node.name.replacen(':', "", 1) == text
            }) {
                return;
            }
            let place = parts.iter().filter(|part| part.node.kind == kind).count();
            let id = Id::Item(if kind == Kind::Heading { "heading" } else { "text" }, place);
            let node = self.node(kind, text.to_owned(), rect.intersection(self.clip));
            self.describer.parts.push(Part { id, node, cells: Vec::new() });
        }
    }

    pub(super) fn describe_control(&mut self, rect: Rect, control: &Control) {
        let label = control.label.words(self.language);
        let kind = match (control.role, control.is_on, control.amount) {
            (Role::Switch, Some(is_on), _) => Kind::Switch { is_on },
            (Role::Slider, _, Some(amount)) => Kind::Slider(amount),
            (Role::Stepper, _, Some(amount)) => Kind::Number(amount),
            (Role::Stepper, _, None) => Kind::Stepper,
            (Role::TextField, ..) => Kind::TextField,
            (Role::Button | Role::ListItem | Role::Grid | Role::Switch | Role::Slider, ..) => {
                Kind::Button
            }
        };
        let mut node = self.node(kind, label.to_owned(), rect.intersection(self.clip));
        node.is_usable = !control.disabled;
        match kind {
            Kind::Button if control.value.starts_with(&format!("{label}:")) => {
                node.name = control.value.to_owned();
            }
            Kind::Button if !control.value.is_empty() => {
                node.name = format!("{label}: {}", control.value);
            }
            Kind::Switch { .. } => {}
            _ => node.value = control.value.to_owned(),
        }
        // The caption beside a control would say its name twice.
        let parts = &mut self.describer.parts;
        parts.pop_if(|last| last.node.kind == Kind::Text && last.node.name == label);
        parts.push(Part { id: control.label.id, node, cells: Vec::new() });
    }

    /// Call it after the grid's own control has been placed, and only if [`Ui::is_describing`].
    pub fn describe_grid(&mut self, grid: Grid) {
        let Grid { label, rect, rows, columns, keys, mut cells } = grid;
        let rect = rect.intersection(self.clip);
        let name = label.words(self.language).to_owned();
        let mut node = self.node(Kind::Grid { rows, columns }, name, rect);
        node.value = keys.to_owned();
        for cell in &mut cells {
            cell.rect = cell.rect.intersection(rect);
        }
        let parts = &mut self.describer.parts;
        parts.retain(|part| part.id != label.id || !part.cells.is_empty());
        parts.push(Part { id: label.id, node, cells });
    }

    pub fn has_described_grid(&self, id: impl Into<Id>) -> bool {
        let id = id.into();
        self.describer.parts.iter().any(|part| part.id == id && !part.cells.is_empty())
    }

    /// Adds what is drawn on a cell of the latest grid to its name.
    pub fn describe_on_cell(&mut self, at: Point, words: &str) {
        let grid = self.describer.parts.iter_mut().rfind(|part| !part.cells.is_empty());
        if let Some(cell) = grid.and_then(|it| it.cells.iter_mut().find(|cell| cell.at == at))
            && !cell.name.ends_with(words)
        {
            cell.name = format!("{}, {words}", cell.name);
        }
    }

    fn node(&self, kind: Kind, name: String, rect: Rect) -> Node {
        let scale = self.metrics.scale;
        let Rect { x, y, w, h } = if rect.is_empty() { Rect::default() } else { rect };
        let area = Area { x: x * scale, y: y * scale, width: w * scale, height: h * scale };
        let value = String::new();
        Node { id: 0, kind, name, value, area, is_usable: false, children: Vec::new() }
    }

    pub fn end_description(&mut self) -> Description {
        self.describer.is_gathering = false;
        self.describer.deeds.clear();
        let mut earlier = std::mem::take(&mut self.describer.numbers);
        let mut description = Description::default();
        let parts = std::mem::take(&mut self.describer.parts);
        let cells = parts.iter().flat_map(|part| &part.cells);
        let in_cells = Vec::from_iter(cells.filter_map(|cell| cell.control));
        for part in parts {
            if part.cells.is_empty() && in_cells.contains(&part.id) {
                continue;
            }
            let first = self.describer.number(&part, &mut earlier);
            let Part { id, mut node, cells } = part;
            node.id = first;
            if node.is_usable || (!cells.is_empty() && self.is_placed(id)) {
                node.is_usable = true;
                let deed = Deed { act: Act::Focus, cell: None, control: id };
                self.describer.deeds.push((node.id, deed));
                if self.will_focus(id) {
                    description.focus = Some(node.id);
                }
            }
            if let Kind::Grid { columns, .. } = node.kind {
                description.focus =
                    self.add_rows(&mut node, id, columns, cells).or(description.focus);
            }
            description.nodes.push(node);
        }
        description
    }

    /// Returns the cell that has the focus, if one has.
    fn add_rows(
        &mut self,
        grid: &mut Node,
        grid_id: Id,
        columns: u32,
        cells: Vec<GridCell>,
    ) -> Option<NodeId> {
        let mut focused = None;
        for GridCell { at, name, rect, control, is_cursor } in cells {
            let row = at.y as u32;
            let column = at.x as u32;
            let row_id = grid.id + 1 + row * (1 + columns);
            if grid.children.last().is_none_or(|last| last.id != row_id) {
                let node = self.node(Kind::Row { row }, String::new(), Rect::default());
                grid.children.push(Node { id: row_id, ..node });
            }
            let mut node = self.node(Kind::Cell { row, column }, name, rect);
            node.id = row_id + 1 + column;
            if let Some(control) = control.filter(|&it| self.is_placed(it)) {
                node.is_usable = true;
                let deed = Deed { act: Act::Focus, cell: Some(at), control };
                self.describer.deeds.push((node.id, deed));
                let has_own_focus = control != grid_id && self.will_focus(control);
                if has_own_focus || (is_cursor && self.will_focus(grid_id)) {
                    focused = Some(node.id);
                }
            }
            if let Some(row) = grid.children.last_mut() {
                row.area = widened(row.area, node.area);
                row.children.push(node);
            }
        }
        focused
    }
}

/// A row's area, with that of its next cell.
fn widened(row: Area, cell: Area) -> Area {
    if row.width == 0 {
        return cell;
    }
    Area { width: row.width.max(cell.x + cell.width - row.x), ..row }
}
