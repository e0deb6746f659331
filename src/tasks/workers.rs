//! A few threads for heavy work, served in the order of asking and at a low priority, so that
//! the work never delays a frame.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread;

use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

use super::KeyedLock;
use crate::model::AccountId;

type Job = Box<dyn FnOnce() + Send>;

pub struct Workers {
    jobs: mpsc::Sender<Job>,
    accounts: KeyedLock<Option<AccountId>>,
}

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
        Self {
            jobs,
            accounts: KeyedLock::default(),
        }
    }

    /// Like [`Self::run`], but an account has one job in the queue at a time, however many
    /// sessions it has.
    pub async fn run_for<T: Send + 'static>(
        &self,
        account: Option<AccountId>,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let turn = self.accounts.lock(account).await;
        let job = move || {
            let _until_done = turn;
            job()
        };
        self.run(job).await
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
        self.jobs.send(Box::new(job)).await.ok()?;
        answered.await.ok()
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn an_account_with_many_jobs_keeps_another_waiting_for_only_one() {
        let workers = Workers::new("test", 1);
        let order = Arc::new(Mutex::new(Vec::new()));
        let asked = [1, 1, 1, 1, 1, 1, 2].map(|account| {
            let order = order.clone();
            workers.run_for(Some(AccountId(account)), move || order.lock().push(account))
        });
        // No job can finish until all have been asked for.
        let mut all = Box::pin(join_all(asked));
        {
            let _held = order.lock();
            assert!((&mut all).now_or_never().is_none());
        }
        all.await;
        assert_eq!(order.lock()[..2], [1, 2]);
    }
}
