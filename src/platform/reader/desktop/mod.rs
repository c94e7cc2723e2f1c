//! The window's AccessKit tree. Nothing is described until a screen reader has asked for it.

mod tree;

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod os;

use crate::platform::{host, inbox};
use crate::ui::host::reader::{Act, Description};
use crate::ui::host::{Event, Request, Timed};
use accesskit::{Action, ActionData, ActionHandler, ActionRequest, ActivationHandler, TreeUpdate};
use tree::Tree;

pub struct Reader {
    adapter: os::Adapter,
    tree: Tree,
}

impl Reader {
    /// Called in the first frame.
    pub fn new(title: &'static str) -> Self {
        let mut adapter = os::Adapter::new();
        // A new window takes the focus before the game can hear of that.
        adapter.set_focused(true);
        Self { adapter, tree: Tree::new(title) }
    }

    /// Only a browser tells.
    pub fn wants_less_motion(&self) -> bool {
        false
    }

    /// Called after each frame, with its events and requests.
    pub fn update(
        &mut self,
        events: &[Timed],
        requests: &[Request],
        describe: impl FnOnce() -> Description,
    ) {
        self.adapter.update_if_active(|| {
            let news = requests.iter().filter_map(|request| match request {
                Request::Announce(text) => Some(text.as_str()),
                _ => None,
            });
            self.tree.update(&describe(), Vec::from_iter(news).join("\n"))
        });
        for timed in events {
            match timed.event {
                Event::Foreground => self.adapter.set_focused(true),
                Event::Background => self.adapter.set_focused(false),
                _ => {}
            }
        }
    }
}

/// Takes a screen reader's calls, which may come on any thread.
struct Listener;

impl ActivationHandler for Listener {
    /// The next frame gives the tree.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        host::wake();
        None
    }
}

impl ActionHandler for Listener {
    fn do_action(&mut self, request: ActionRequest) {
        let act = match (request.action, request.data) {
            (Action::Focus | Action::ScrollIntoView, _) => Act::Focus,
            (Action::Click, _) => Act::Press,
            (Action::ShowContextMenu, _) => Act::Mark,
            (Action::Decrement, _) => Act::StepDown,
            (Action::Increment, _) => Act::StepUp,
            (Action::SetValue, Some(ActionData::NumericValue(value))) => {
                Act::Set(value.round() as u32)
            }
            _ => return,
        };
        let node = request.target_node.0.try_into().ok();
        inbox::post(node.map(|node| Event::Reader { node, act }));
    }
}
