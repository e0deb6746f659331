//! A few threads for heavy work, served in the order of asking and at a low priority, so that
//! the work never delays a frame.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread;

use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

type Job = Box<dyn FnOnce() + Send>;

pub struct Workers(mpsc::Sender<Job>);

impl Workers {
    pub fn new(name: &str, threads: usize) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>(threads);
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..threads {
            let queue = queue.clone();
            let next = move || queue.lock().blocking_recv();
            let spawned = thread::Builder::new().name(name.into()).spawn(move || {
                // Only on Linux does this touch one thread and not the whole process.
                #[cfg(target_os = "linux")]
                let _ = rustix::process::nice(10);
                while let Some(job) = next() {
                    let _ = catch_unwind(AssertUnwindSafe(job));
                }
            });
            if let Err(error) = spawned {
                tracing::error!("cannot start a {name} thread: {error}");
            }
        }
        Self(jobs)
    }

    /// `None` if the job panicked. A job that nobody awaits any more is skipped.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let (answer, answered) = oneshot::channel();
        let job = move || {
            if !answer.is_closed() {
                let _ = answer.send(job());
            }
        };
        self.0.send(Box::new(job)).await.ok()?;
        answered.await.ok()
    }
}
