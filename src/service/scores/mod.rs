//! Results as a file that people edit: exporting it, and taking it back.

mod export;
mod file;
mod plan;

pub use export::Export;
pub use plan::{Plan, Planned};

use file::ScoresFile;

use super::{Admin, Arcade, Result, spreadsheet};
use crate::model::MatchId;
use crate::store::{Correction, Db, Rerating, StoreError};

/// Each column's name, then others that an imported file may use.
const COLUMNS: [&[&str]; 7] = [
    &["match", "partida"],
    &["finished", "fecha", "data"],
    &["game", "juego", "jogo"],
    &["variant", "variante"],
    &["player", "jugador", "jogador"],
    &["result", "resultado"],
    &["score", "puntos", "pontos"],
];

/// The bytes in a row of an export, at least. It turns the limit on bytes into one on rows.
const SHORTEST_ROW: usize = 45;

/// Matches in one piece of an export, and changes in one transaction of an import.
const BATCH: usize = 500;

impl Admin {
    /// Checks a whole file, and only then makes the changes in it. Returns them.
    pub async fn import(&self, file: Vec<u8>, dry_run: bool) -> Result<Plan> {
        let _one_at_a_time = self.arcade.correcting.lock().await;
        let (store, zone) = (&self.arcade.store, self.arcade.config.time_zone.clone());
        let most_rows = (self.arcade.config.limits.import_bytes.count() / SHORTEST_ROW).max(10_000);
        let read = move || ScoresFile::read(file, most_rows);
        let file = spreadsheet::off_thread(read).await?;
        let plan = move |db: &Db| Ok(plan::plan(db, &zone, &file));
        let planned = store.read_long(plan).await??;
        if dry_run {
            return Ok(planned);
        }
        self.log(format!("scores import ({} changes)", planned.changes.len()))
            .await;
        for batch in planned.changes.chunks(BATCH) {
            let changes: Vec<_> = batch.iter().map(|planned| planned.change.clone()).collect();
            let first_id = self
                .arcade
                .lobby
                .take_match_ids(batch.iter().filter(|planned| planned.id.is_none()).count());
            let apply = move |db: &Db| {
                let mut spare = first_id;
                for change in &changes {
                    db.correct(change, MatchId(spare))?;
                    spare += i64::from(matches!(change, Correction::Add { .. }));
                }
                Ok(())
            };
            store.write(apply).await?;
        }
        self.arcade.settle_corrections().await?;
        Ok(planned)
    }
}

impl Arcade {
    /// Brings ratings and leaderboards in line with corrected results. The caller holds
    /// `correcting`.
    pub(super) async fn settle_corrections(&self) -> std::result::Result<(), StoreError> {
        for game in self.store.read(|db| db.games_to_rerate()).await? {
            let so_far = self
                .store
                .read_long(move |db| db.rerate(game, Rerating::default()))
                .await?;
            self.store
                .write(move |db| db.adopt_ratings(game, so_far))
                .await?;
        }
        while self.store.write(|db| db.refresh_stale()).await? {}
        self.lobby.results_changed();
        Ok(())
    }
}
