//! From the game's description to AccessKit's nodes.

use crate::ui::host::reader::{self, Amount, Area, Description, Kind};
use accesskit::{
    Action, Live, Node, NodeId, Rect, Role, TextPosition, TextSelection, TreeId, TreeInfo,
    TreeUpdate,
};

const WINDOW: NodeId = NodeId(0);
// The game's own ids have 32 bits.
const FIRST_NEWS: u64 = 1 << 32;
const FIRST_TEXT_RUN: u64 = 2 << 32;

/// Orca 43, as in Debian 12, knows no announcements. Every Orca speaks the focus's description.
const NEWS_GOES_WITH_FOCUS: bool = cfg!(target_os = "linux");

pub struct Tree {
    title: &'static str,
    /// The latest announcements.
    news: String,
    news_count: u64,
    /// Where the focus was when they came, until it moves.
    news_at: Option<NodeId>,
}

impl Tree {
    pub fn new(title: &'static str) -> Self {
        Self { title, news: String::new(), news_count: 0, news_at: None }
    }

    /// The whole tree. AccessKit finds what has changed.
    pub fn update(&mut self, description: &Description, news: String) -> TreeUpdate {
        let focus = description.focus.map_or(WINDOW, |id| NodeId(id.into()));
        self.news_at.take_if(|at| *at != focus);
        if !news.is_empty() {
            // The same words again must still be a change.
            self.news = if news == self.news { news + " " } else { news };
            self.news_count += 1;
            self.news_at = Some(focus);
        }
        let mut nodes = Vec::new();
        let mut window = Node::new(Role::Window);
        window.set_label(self.title);
        window.set_children(add_nodes(&mut nodes, &description.nodes));
        if !self.news.is_empty() {
            let id = NodeId(FIRST_NEWS + self.news_count);
            window.push_child(id);
            nodes.push((id, self.news_node()));
        }
        nodes.push((WINDOW, window));
        if NEWS_GOES_WITH_FOCUS
            && let Some((_, node)) = nodes.iter_mut().find(|(id, _)| Some(*id) == self.news_at)
        {
            let own = node.description().filter(|own| !own.is_empty());
            let both = own.map_or(self.news.clone(), |own| format!("{}\n{own}", self.news));
            node.set_description(both);
        }
        TreeUpdate { nodes, tree: Some(TreeInfo::new(WINDOW)), tree_id: TreeId::ROOT, focus }
    }

    fn news_node(&self) -> Node {
        let mut node = Node::new(Role::Status);
        node.set_label(self.news.as_str());
        if !NEWS_GOES_WITH_FOCUS {
            node.set_live(Live::Polite);
        }
        node
    }
}

/// Returns the ids of these nodes, without their children's.
fn add_nodes(all: &mut Vec<(NodeId, Node)>, nodes: &[reader::Node]) -> Vec<NodeId> {
    let mut ids = Vec::new();
    for ours in nodes {
        let id = NodeId(ours.id.into());
        let mut node = converted(ours);
        node.set_children(add_nodes(all, &ours.children));
        if ours.kind == Kind::TextField {
            all.push(text_run(&mut node, NodeId(FIRST_TEXT_RUN + id.0), &ours.value));
        }
        all.push((id, node));
        ids.push(id);
    }
    ids
}

fn converted(ours: &reader::Node) -> Node {
    let mut node = Node::new(role_of(ours.kind));
    let Area { x, y, width, height } = ours.area;
    node.set_bounds(Rect::new(x.into(), y.into(), (x + width).into(), (y + height).into()));
    node.set_label(ours.name.as_str());
    match ours.kind {
        Kind::Text => node.set_value(ours.name.as_str()),
        Kind::Heading => node.set_level(1),
        Kind::Button => {}
        Kind::Switch { is_on } => node.set_toggled(is_on.into()),
        // AT-SPI has no value but a number.
        Kind::Stepper => node.set_label(format!("{}: {}", ours.name, ours.value)),
        Kind::Number(amount) | Kind::Slider(amount) => set_amount(&mut node, amount),
        Kind::TextField => node.set_value(ours.value.as_str()),
        Kind::Grid { rows, columns } => {
            node.set_row_count(rows as usize);
            node.set_column_count(columns as usize);
            node.set_description(ours.value.as_str());
        }
        Kind::Row { row } => node.set_row_index(row as usize),
        Kind::Cell { row, column } => {
            node.set_row_index(row as usize);
            node.set_column_index(column as usize);
        }
    }
    let actions = actions_of(ours.kind);
    if ours.is_usable {
        node.add_action(Action::Focus);
        actions.iter().for_each(|&action| node.add_action(action));
    } else if !actions.is_empty() && !matches!(ours.kind, Kind::Cell { .. }) {
        node.set_disabled();
    }
    node
}

fn role_of(kind: Kind) -> Role {
    match kind {
        Kind::Text => Role::Label,
        Kind::Heading => Role::Heading,
        Kind::Button => Role::Button,
        Kind::Switch { .. } => Role::Switch,
        Kind::Stepper | Kind::Number(_) => Role::SpinButton,
        Kind::Slider(_) => Role::Slider,
        Kind::TextField => Role::TextInput,
        Kind::Grid { .. } => Role::Grid,
        Kind::Row { .. } => Role::Row,
        Kind::Cell { .. } => Role::GridCell,
    }
}

fn actions_of(kind: Kind) -> &'static [Action] {
    match kind {
        Kind::Text | Kind::Heading | Kind::Grid { .. } | Kind::Row { .. } => &[],
        Kind::Button | Kind::Switch { .. } | Kind::TextField => &[Action::Click],
        Kind::Stepper => &[Action::Click, Action::Decrement, Action::Increment],
        Kind::Number(_) | Kind::Slider(_) => {
            &[Action::Decrement, Action::Increment, Action::SetValue]
        }
        Kind::Cell { .. } => &[Action::Click, Action::ShowContextMenu],
    }
}

fn set_amount(node: &mut Node, Amount { now, least, most }: Amount) {
    node.set_numeric_value(now.into());
    node.set_min_numeric_value(least.into());
    node.set_max_numeric_value(most.into());
    node.set_numeric_value_step(1.0);
}

/// A field's text can be read only from such a child. The caret is always at its end.
fn text_run(field: &mut Node, id: NodeId, text: &str) -> (NodeId, Node) {
    let lengths = Vec::from_iter(text.chars().map(|letter| letter.len_utf8() as u8));
    let end = TextPosition { node: id, character_index: lengths.len() };
    field.push_child(id);
    field.set_text_selection(TextSelection { anchor: end, focus: end });
    let mut run = Node::new(Role::TextRun);
    run.set_value(text);
    run.set_character_lengths(lengths);
    (id, run)
}
