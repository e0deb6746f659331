//! Running work: fairly, off the threads that draw, again after a panic, or to its end.

mod fairness;
mod supervisor;
mod workers;

use futures_util::FutureExt;

pub use fairness::{KeyedLock, Pacer, PerKey};
pub use supervisor::Supervisor;
pub use workers::Workers;

/// Runs a change of several steps so that it is finished even if its caller is dropped meanwhile.
pub async fn uncancellable<T: Send + 'static>(
    change: impl Future<Output = T> + Send + 'static,
) -> T {
    // Boxed, or tokio's task would be compiled again for each caller.
    match tokio::spawn(change.boxed()).await {
        Ok(value) => value,
        Err(error) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
        // The runtime is stopping, and takes the caller along.
        Err(_) => std::future::pending().await,
    }
}
