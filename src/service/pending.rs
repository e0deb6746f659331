//! An answer that a session need not wait for.

use std::time::Duration;

use tokio::sync::oneshot;

use super::{Member, Result};

/// Work that wakes its session when it is done, and stops if this is dropped.
pub struct Pending<T>(Option<oneshot::Receiver<Result<T>>>);

impl<T: Send + 'static> Pending<T> {
    pub(super) fn start(
        me: Member,
        work: impl Future<Output = Result<T>> + Send + 'static,
    ) -> Self {
        let (mut answer, answered) = oneshot::channel();
        let wakeup = me.wakeup.clone();
        tokio::spawn(async move {
            let result = tokio::select! {
                result = work => result,
                () = answer.closed() => return,
            };
            let _ = answer.send(result);
            wakeup.notify_one();
        });
        Self(Some(answered))
    }

    /// The answer, once only, if it is ready.
    pub fn take(&mut self) -> Option<Result<T>> {
        let result = self.0.as_mut()?.try_recv().ok()?;
        self.0 = None;
        Some(result)
    }

    /// Like [`Self::take`], with a wait of up to `patience`.
    pub async fn take_within(&mut self, patience: Duration) -> Option<Result<T>> {
        let result = tokio::time::timeout(patience, self.0.as_mut()?)
            .await
            .ok()?;
        self.0 = None;
        result.ok()
    }
}
