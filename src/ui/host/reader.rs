//! The screen as a screen reader knows it, and what a reader can do to it.

/// Names a node for as long as it stays on its screen. It is never 0.
pub type NodeId = u32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Description {
    /// In reading order.
    pub nodes: Vec<Node>,
    /// Where the keyboard is.
    pub focus: Option<NodeId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub id: NodeId,
    pub kind: Kind,
    pub name: String,
    /// What a stepper, a slider or a text field holds, or how a grid is played by keys.
    pub value: String,
    /// The part that is in sight. It is empty for what is scrolled away, or is only for a reader.
    pub area: Area,
    /// It can be focused and pressed.
    pub is_usable: bool,
    /// A grid's rows, or a row's cells.
    pub children: Vec<Node>,
}

/// In physical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

/// Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    Heading,
    Button,
    Switch {
        is_on: bool,
    },
    /// It steps through words.
    Stepper,
    Number(Amount),
    Slider(Amount),
    TextField,
    /// Of a large one, only the cells around the cursor are there.
    Grid {
        rows: u32,
        columns: u32,
    },
    Row {
        row: u32,
    },
    Cell {
        row: u32,
        column: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub now: u32,
    pub least: u32,
    pub most: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Focus,
    Press,
    /// What a right click or a long press does.
    Mark,
    StepDown,
    StepUp,
    Set(u32),
}
