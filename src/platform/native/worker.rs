//! A thread that does slow work off the frame.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

/// Does all the tasks that have queued as one batch, and asks for a frame after each batch.
pub struct Worker<Task, Answer> {
    tasks: Sender<Vec<Task>>,
    /// Each answer, with the number of hand-ins that it covers.
    done: Receiver<(usize, Answer)>,
    unanswered: usize,
    answers: Vec<Answer>,
}

impl<Task: Send + 'static, Answer: Send + 'static> Worker<Task, Answer> {
    pub fn new(mut work: impl FnMut(Vec<Task>) -> Answer + Send + 'static) -> Self {
        let (tasks, queue) = channel::<Vec<Task>>();
        let (report, done) = channel();
        std::thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                let batch: Vec<_> = [first].into_iter().chain(queue.try_iter()).collect();
                // No tasks is a task of its own: it must not vanish among others.
                let (empty, full): (Vec<_>, Vec<_>) = batch.into_iter().partition(Vec::is_empty);
                for part in [full, empty].into_iter().filter(|part| !part.is_empty()) {
                    let _ = report.send((part.len(), work(part.into_iter().flatten().collect())));
                }
                crate::platform::host::wake();
            }
        });
        Self { tasks, done, unanswered: 0, answers: Vec::new() }
    }

    pub fn hand(&mut self, tasks: Vec<Task>) {
        self.unanswered += usize::from(self.tasks.send(tasks).is_ok());
    }

    pub fn is_idle(&self) -> bool {
        self.unanswered == 0
    }

    /// The answers that have come since the last call, in order.
    pub fn answers(&mut self) -> Vec<Answer> {
        self.wait(0);
        std::mem::take(&mut self.answers)
    }

    /// Waits until all that was handed in is done, but no longer than `millis`.
    pub fn wait(&mut self, millis: u64) {
        let deadline = Instant::now() + Duration::from_millis(millis);
        while self.unanswered > 0
            && let Ok((count, answer)) =
                self.done.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            self.unanswered -= count;
            self.answers.push(answer);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tasks_that_queue_behind_a_slow_one_are_done_together_and_in_order() {
        let (started, has_started) = channel();
        let (open, gate) = channel::<()>();
        let mut worker = Worker::new(move |tasks: Vec<u8>| {
            let _ = started.send(());
            let _ = gate.recv();
            tasks
        });
        worker.hand(vec![1]);
        has_started.recv().unwrap();
        for tasks in [vec![2, 3], vec![], vec![4]] {
            worker.hand(tasks);
        }
        assert!(worker.answers().is_empty());
        drop(open);
        worker.wait(10_000);
        assert_eq!(worker.answers(), [vec![1], vec![2, 3, 4], vec![]]);
    }
}
