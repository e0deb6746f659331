//! Background tasks that are started again when they panic, and their record for `status`.

use std::collections::BTreeMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

const REST: Duration = Duration::from_secs(1);
/// A task counts as failing for this long after a panic.
const PROBATION: Duration = Duration::from_mins(1);

#[derive(Clone, Copy, Default)]
pub struct TaskRecord {
    pub restarts: u32,
    last_panic: Option<Instant>,
}

impl TaskRecord {
    pub fn is_failing(&self) -> bool {
        self.last_panic.is_some_and(|at| at.elapsed() < PROBATION)
    }
}

#[derive(Clone, Default)]
pub struct Supervisor(Arc<Mutex<BTreeMap<&'static str, TaskRecord>>>);

impl Supervisor {
    /// Runs `task` on `owner` until it returns. Tasks of one kind share a name and a record.
    pub fn spawn<T, F>(&self, name: &'static str, owner: &T, task: impl Fn(T) -> F + Send + 'static)
    where
        T: Clone + Send + 'static,
        F: Future<Output = ()> + Send,
    {
        let records = self.0.clone();
        records.lock().entry(name).or_default();
        let owner = owner.clone();
        tokio::spawn(async move {
            loop {
                let run = AssertUnwindSafe(task(owner.clone()));
                if run.catch_unwind().await.is_ok() {
                    return;
                }
                tracing::error!("the {name} task failed, and will be started again");
                records.lock().entry(name).and_modify(|record| {
                    record.restarts += 1;
                    record.last_panic = Some(Instant::now());
                });
                sleep(REST).await;
            }
        });
    }

    pub fn records(&self) -> BTreeMap<&'static str, TaskRecord> {
        self.0.lock().clone()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_task_that_panics_is_started_again_and_counts_as_failing_for_a_while() {
        let supervisor = Supervisor::default();
        let starts = Arc::new(AtomicU32::new(0));
        supervisor.spawn("flaky", &starts, async |starts| {
            assert!(starts.fetch_add(1, Ordering::SeqCst) == 2, "on purpose");
        });
        sleep(5 * REST).await;
        let record = supervisor.records()["flaky"];
        assert_eq!((starts.load(Ordering::SeqCst), record.restarts), (3, 2));
        assert!(record.is_failing());
        sleep(PROBATION).await;
        assert!(!record.is_failing());
    }
}
