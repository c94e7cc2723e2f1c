//! The description as lines of text, which the page makes elements of, and Android its own nodes.
//!
//! The first line is the focused node's id, or 0. Each later line is a node, and comes after its
//! parent. Tabs part its fields:
//!
//! `ID PARENT KIND USABLE X Y WIDTH HEIGHT A B C NAME VALUE`
//!
//! A, B and C are the numbers of its kind, with rows and columns counted from 0.

use crate::platform::bridge::{Message, setting};
use crate::platform::host::send;
use crate::ui::host::reader::{Amount, Area, Description, Kind, Node, NodeId};
use crate::ui::host::{Request, Timed};
use std::fmt::Write;

pub struct Reader;

impl Reader {
    pub fn new(_title: &str) -> Self {
        Self
    }

    pub fn wants_less_motion(&self) -> bool {
        setting("reduced-motion").is_some_and(|value| value == "true")
    }

    /// Announcements go their own way here, as requests.
    pub fn update(&mut self, _: &[Timed], _: &[Request], describe: impl FnOnce() -> Description) {
        if cfg!(target_arch = "wasm32") {
            // A page cannot tell whether a reader is on, so it asks when the player leaves it time.
            send(Message::new("screen-changed", ""));
        } else if setting("screen-reader").is_some_and(|value| value == "true") {
            send_description(&describe());
        }
    }
}

pub fn send_description(description: &Description) {
    let mut text = description.focus.unwrap_or(0).to_string();
    write_nodes(&mut text, 0, &description.nodes);
    send(Message::new("nodes", &text));
}

fn write_nodes(text: &mut String, parent: NodeId, nodes: &[Node]) {
    for node in nodes {
        let (kind, [a, b, c]) = match node.kind {
            Kind::Text => ("text", [0; 3]),
            Kind::Heading => ("heading", [0; 3]),
            Kind::Button => ("button", [0; 3]),
            Kind::Switch { is_on } => ("switch", [is_on.into(), 0, 0]),
            Kind::Stepper => ("stepper", [0; 3]),
            Kind::Number(Amount { now, least, most }) => ("number", [now, least, most]),
            Kind::Slider(Amount { now, least, most }) => ("slider", [now, least, most]),
            Kind::TextField => ("field", [0; 3]),
            Kind::Grid { rows, columns } => ("grid", [rows, columns, 0]),
            Kind::Row { row } => ("row", [row, 0, 0]),
            Kind::Cell { row, column } => ("cell", [row, column, 0]),
        };
        let Area { x, y, width, height } = node.area;
        let usable = u32::from(node.is_usable);
        let _ =
            write!(text, "\n{}\t{parent}\t{kind}\t{usable}\t{x}\t{y}\t{width}\t{height}", node.id);
        let _ = write!(text, "\t{a}\t{b}\t{c}");
        for words in [&node.name, &node.value] {
            text.push('\t');
            text.extend(words.chars().map(|it| if it.is_ascii_control() { ' ' } else { it }));
        }
        write_nodes(text, node.id, &node.children);
    }
}
