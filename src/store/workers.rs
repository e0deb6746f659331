//! The threads that run queries, so that SQLite never blocks an async thread.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use parking_lot::Mutex;
use rusqlite::OpenFlags;
use tokio::sync::{mpsc, oneshot};

use super::db::MIGRATIONS;
use super::integrity::{CHECKED_AT_START, check_database};
use super::{Db, Folder, Result, StoreError};

const READERS: usize = 2;
/// Jobs that may queue, and so the most that share one commit.
const QUEUE: usize = 256;
const CHECKPOINT_PATIENCE: Duration = Duration::from_secs(10);

type Read = Box<dyn FnOnce(&Db) + Send>;
/// Runs inside a transaction, unless none could begin. What it returns is told of the commit.
type Write = Box<dyn FnOnce(Result<&Db>) -> Box<dyn FnOnce(Result<()>)> + Send>;

/// Boxed at once, so that what runs it is compiled for each kind of answer and not for each caller.
type Query<T> = Box<dyn FnOnce(&Db) -> Result<T> + Send>;

enum Job {
    Write(Write),
    /// Runs between transactions.
    Alone(Read),
}

#[derive(Clone)]
pub struct Store {
    reads: mpsc::Sender<Read>,
    writes: mpsc::Sender<Job>,
    pub folder: Arc<Folder>,
    zone: TimeZone,
    /// Held through an erasure.
    pub(super) next_erasure: Arc<tokio::sync::Mutex<Instant>>,
}

impl Store {
    pub fn open(folder: Folder, zone: TimeZone) -> anyhow::Result<Self> {
        check_database(folder.path(), CHECKED_AT_START)?;
        // No sooner: beside a damaged database, an old copy may be the only good one.
        folder.rotate_copies();
        let writer = Db::open(&folder, zone.clone(), MIGRATIONS)?;
        let (writes, write_queue) = mpsc::channel(QUEUE);
        let (reads, read_queue) = mpsc::channel::<Read>(QUEUE);
        let store = Self {
            reads,
            writes,
            folder: Arc::new(folder),
            zone,
            next_erasure: Arc::new(Instant::now().into()),
        };
        thread::Builder::new()
            .name("writer".into())
            .spawn(move || write_all(&writer, write_queue))?;

        let read_queue = Arc::new(Mutex::new(read_queue));
        for _ in 0..READERS {
            let db = store.reader()?;
            let queue = read_queue.clone();
            let next = move || queue.lock().blocking_recv();
            thread::Builder::new()
                .name("reader".into())
                .spawn(move || {
                    while let Some(job) = next() {
                        job(&db);
                    }
                })?;
        }
        Ok(store)
    }

    pub(super) fn reader(&self) -> Result<Db> {
        let path = self.folder.file(Folder::DATABASE);
        Db::connect(&path, OpenFlags::SQLITE_OPEN_READ_ONLY, self.zone.clone())
    }

    /// Runs queries on one consistent state of the database.
    pub fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Db) -> Result<T> + Send + 'static,
    ) -> impl Future<Output = Result<T>> {
        self.queue_read(Box::new(job))
    }

    async fn queue_read<T: Send + 'static>(&self, job: Query<T>) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        let job: Read = Box::new(move |db| drop(answer.send(db.atomically(job))));
        self.reads.send(job).await.map_err(stopped)?;
        answered.await.map_err(stopped)?
    }

    /// Runs a long job on a connection of its own, so that it holds up no other reader.
    pub async fn read_long<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Db) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let store = self.clone();
        tokio::task::spawn_blocking(move || job(&store.reader()?))
            .await
            .map_err(stopped)?
    }

    /// Makes a change, all or nothing, and returns once it is on the disk.
    pub fn write<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Db) -> Result<T> + Send + 'static,
    ) -> impl Future<Output = Result<T>> {
        self.queue_write(Box::new(job))
    }

    async fn queue_write<T: Send + 'static>(&self, job: Query<T>) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        let job: Write = Box::new(move |db| {
            let result = db.and_then(|db| db.atomically(job));
            Box::new(move |committed| {
                drop(answer.send(result.and_then(|value| committed.map(|()| value))))
            })
        });
        self.writes.send(Job::Write(job)).await.map_err(stopped)?;
        answered.await.map_err(stopped)?
    }

    /// Makes a change that nobody waits for and that may be lost.
    pub fn write_later(&self, job: impl FnOnce(&Db) -> Result<()> + Send + 'static) {
        let _ = self.writes.try_send(Job::Write(Box::new(move |db| {
            let _ = db.and_then(|db| db.atomically(job));
            Box::new(drop)
        })));
    }

    /// Runs a job on the writer, outside any transaction.
    pub(super) async fn write_alone<T: Send + 'static>(
        &self,
        job: fn(&Db) -> Result<T>,
    ) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        let job = Job::Alone(Box::new(move |db| drop(answer.send(job(db)))));
        self.writes.send(job).await.map_err(stopped)?;
        answered.await.map_err(stopped)?
    }

    /// Empties the write-ahead log into the database's own file. Writes go on while it waits for
    /// a long reader, such as a backup.
    pub(super) async fn checkpoint(&self) -> Result<()> {
        let began = Instant::now();
        while !self.write_alone(Db::checkpoint).await? {
            if began.elapsed() > CHECKPOINT_PATIENCE {
                return Err(StoreError("another reader has the database open".into()));
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        Ok(())
    }

    /// Leaves everything in the database's one file, and lets nothing more be written.
    pub async fn close(&self) -> Result<()> {
        self.write_alone(|db| Ok(db.connection.pragma_update(None, "query_only", true)?))
            .await?;
        self.checkpoint().await
    }
}

fn stopped<E>(_: E) -> StoreError {
    StoreError("its worker has stopped".into())
}

/// The one writer. Whatever queued during a commit shares the next one.
fn write_all(db: &Db, mut queue: mpsc::Receiver<Job>) {
    let mut jobs = Vec::new();
    while queue.blocking_recv_many(&mut jobs, QUEUE) > 0 {
        let mut writes = Vec::new();
        for job in jobs.drain(..) {
            match job {
                Job::Write(write) => writes.push(write),
                Job::Alone(job) => {
                    commit(db, std::mem::take(&mut writes));
                    job(db);
                }
            }
        }
        commit(db, writes);
    }
}

fn commit(db: &Db, writes: Vec<Write>) {
    if writes.is_empty() {
        return;
    }
    let begun = db.run("BEGIN IMMEDIATE", []);
    let open = || begun.clone().and(db.check_in_transaction()).map(|()| db);
    let waiting: Vec<_> = writes.into_iter().map(|write| write(open())).collect();
    let committed = open().and_then(|db| db.run("COMMIT", []));
    if !db.connection.is_autocommit() {
        let _ = db.run("ROLLBACK", []);
    }
    for answer in waiting {
        answer(committed.clone());
    }
}
