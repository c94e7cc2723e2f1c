//! The way back from a dialog to the scene that opened it.

use super::Context;
use crate::ui::Ui;
use std::cell::Cell;
use std::rc::Rc;

/// Holds a dialog's answer until the scene's next `tick` takes it. Clones share the answer.
pub struct Reply<T>(Rc<Cell<Option<T>>>);

impl<T> Default for Reply<T> {
    fn default() -> Self {
        Self(Rc::new(Cell::new(None)))
    }
}

impl<T> Clone for Reply<T> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<T> Reply<T> {
    pub fn send(&self, answer: T) {
        self.0.set(Some(answer));
    }

    /// What a question's button does to give this answer.
    pub fn sending(&self, answer: T) -> impl FnOnce(&mut Ui, &mut Context) + use<T> {
        let reply = self.clone();
        move |_, _| reply.send(answer)
    }

    pub fn take(&self) -> Option<T> {
        self.0.take()
    }
}
