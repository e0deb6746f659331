//! Results as a file that people edit: exporting it, and taking it back.

mod export;
mod file;
mod plan;

use std::sync::Arc;

use tokio::sync::Mutex;

pub use export::Export;
pub use plan::{Plan, Planned};

use super::base::Base;
use super::classes::Classes;
use super::{Admin, Result, Staff, StoreResult, spreadsheet};
use crate::games::{CATALOG, Listing};
use crate::model::MatchId;
use crate::store::{Correction, Db, Rerating};
use export::ExportedClass;
use file::ScoresFile;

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

pub struct Scores {
    base: Arc<Base>,
    classes: Arc<Classes>,
    /// Held from an import's first look at the results until all that follows from it is settled.
    correcting: Mutex<()>,
}

impl Scores {
    pub(super) async fn open(base: &Arc<Base>, classes: &Arc<Classes>) -> StoreResult<Arc<Self>> {
        let scores = Self {
            base: base.clone(),
            classes: classes.clone(),
            correcting: Mutex::default(),
        };
        // An upgrade, or an import that was cut off, may have left leaderboards to work out.
        scores.settle().await?;
        Ok(Arc::new(scores))
    }

    pub async fn export(&self, admin: &Admin) -> Export {
        admin.log(None, "scores export".into()).await;
        Export::new(&self.base, None)
    }

    pub async fn export_class(&self, staff: &Staff, name: &str) -> Result<Export> {
        let class = self.classes.own_named(staff, name)?;
        let action = format!("class export {}", class.name);
        staff.log(None, action).await;
        let pupils = self.classes.pupils(staff, Some(class.id)).await?;
        Ok(Export::new(
            &self.base,
            Some(ExportedClass { class, pupils }),
        ))
    }

    /// Checks a whole file, and only then makes the changes in it. Returns them.
    pub async fn import(
        self: &Arc<Self>,
        admin: &Admin,
        file: Vec<u8>,
        dry_run: bool,
    ) -> Result<Plan> {
        let change = async move |this: Arc<Self>, admin: Staff| {
            let _one_at_a_time = this.correcting.lock().await;
            let plan = this.plan(file).await?;
            if !dry_run {
                let action = format!("scores import ({} changes)", plan.changes.len());
                admin.log(None, action).await;
                for batch in plan.changes.chunks(BATCH) {
                    this.correct(batch).await?;
                }
                this.settle().await?;
            }
            Ok(plan)
        };
        admin.run(self, change).await
    }

    async fn plan(&self, file: Vec<u8>) -> Result<Plan> {
        let config = &self.base.config;
        let most_rows = (config.limits.import_bytes.count() / SHORTEST_ROW).max(10_000);
        let file = spreadsheet::off_thread(move || ScoresFile::read(file, most_rows)).await?;
        let zone = config.time_zone.clone();
        let plan = move |db: &Db| Ok(plan::plan(db, &zone, &file));
        self.base.store.read_long(plan).await?
    }

    async fn correct(&self, batch: &[Planned]) -> Result {
        let corrections: Vec<_> = batch.iter().map(|row| row.correction.clone()).collect();
        let additions = batch.iter().filter(|planned| planned.id.is_none()).count();
        let mut spare = self.base.lobby.saver.take_match_ids(additions);
        let apply = move |db: &Db| {
            for correction in &corrections {
                db.correct(correction, MatchId(spare))?;
                if let Correction::Add { .. } = correction {
                    spare += 1;
                }
            }
            Ok(())
        };
        self.base.write(apply).await
    }

    pub(super) async fn settle_unless_importing(&self) -> Result {
        if let Ok(_no_import) = self.correcting.try_lock() {
            self.settle().await?;
            if self.base.read(Db::trails_are_due).await? {
                for game in CATALOG.iter().filter(|game| !game.is_solo()) {
                    self.rerate(game).await?;
                }
                self.base.write(Db::note_trails_mended).await?;
            }
        }
        Ok(())
    }

    /// Works out a game's ratings from the start, and mends what is stored of their history.
    async fn rerate(&self, game: &'static Listing) -> StoreResult<Rerating> {
        let store = &self.base.store;
        let mut so_far = store
            .read_long(move |db| db.rerate(game, Rerating::default()))
            .await?;
        for points in std::mem::take(&mut so_far.trail)
            .chunks(10 * BATCH)
            .map(<[_]>::to_vec)
        {
            store.write(move |db| db.mend_trail(&points)).await?;
        }
        Ok(so_far)
    }

    /// Brings ratings and leaderboards in line with corrected results.
    async fn settle(&self) -> StoreResult {
        let store = &self.base.store;
        for game in store.read(Db::games_to_rerate).await? {
            let so_far = self.rerate(game).await?;
            let adopt = move |db: &Db| db.adopt_ratings(game, so_far);
            store.write(adopt).await?;
        }
        while store.write(Db::refresh_stale).await? {}
        self.base.lobby.changes.outdate_results();
        Ok(())
    }
}
