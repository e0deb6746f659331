//! Results as a file that people edit: exporting it, and taking it back.

mod plan;

pub use plan::{Plan, Planned};

use super::{Admin, Arcade, Result, spreadsheet};
use crate::model::{Calendar, MatchId, Word};
use crate::store::{Change, Db, Recap, Rerating, SeatRecap};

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

/// Matches in one piece of an export, and changes in one transaction of an import.
const BATCH: usize = 500;

impl Admin {
    /// The start of an export. Excel needs the mark to read accents.
    pub async fn export_header(&self) -> Result<Vec<u8>> {
        self.log("scores export".into()).await?;
        Ok([
            "\u{feff}".as_bytes(),
            &spreadsheet::write([COLUMNS.map(|names| names[0].to_owned())]),
        ]
        .concat())
    }

    /// The next matches of an export, none at its end.
    pub async fn export_after(&self, id: MatchId) -> Result<Vec<Recap>> {
        Ok(self
            .arcade
            .store
            .read(move |db| db.finished_after(id, BATCH as u32))
            .await?)
    }

    /// A match's rows, one per player.
    pub fn export_rows(&self, recap: &Recap) -> Vec<[String; 7]> {
        let (game, options) = (recap.header.game, &recap.header.options);
        let finished = Calendar::at(recap.touched, &self.arcade.config.time_zone)
            .0
            .strftime("%F %T")
            .to_string();
        let row = |seat: &SeatRecap| {
            let verdict = seat.verdict.map_or("", Word::word);
            [
                recap.id.to_string(),
                finished.clone(),
                game.id.into(),
                game.variant(options),
                seat.player.name.clone(),
                verdict.into(),
                seat.score.to_string(),
            ]
        };
        recap.seats.iter().map(row).collect()
    }

    pub fn export_csv(&self, recaps: &[Recap]) -> Vec<u8> {
        spreadsheet::write(recaps.iter().flat_map(|recap| self.export_rows(recap)))
    }

    /// Checks a whole file, and only then makes the changes in it. Returns them.
    pub async fn import(&self, file: Vec<u8>, dry_run: bool) -> Result<Plan> {
        let _one_at_a_time = self.arcade.correcting.lock().await;
        let (store, zone) = (&self.arcade.store, self.arcade.config.time_zone.clone());
        let plan = move |db: &Db| {
            Ok(spreadsheet::read(&file, COLUMNS).and_then(|rows| plan::plan(db, &zone, &rows)))
        };
        let planned = store.read_long(plan).await??;
        if dry_run {
            return Ok(planned);
        }
        self.log(format!("scores import ({} changes)", planned.changes.len()))
            .await?;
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
                    spare += i64::from(matches!(change, Change::Add { .. }));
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
    pub(super) async fn settle_corrections(&self) -> Result<()> {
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
