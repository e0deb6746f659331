//! The admin commands for rosters, classes and tournaments.

use serde_json::json;

use super::files;
use super::tree::{ClassCommand, TournamentCommand};
use crate::commands::parse::game_named;
use crate::commands::{Console, Result, tournaments};
use crate::model::TableCode;
use crate::service::{Address, Enrolment, Newcomer, Staff, to_the_end};
use crate::text::t;

const CUT_HERE: &str = "8< - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - -";

pub(super) async fn roster(
    console: &mut Console<'_>,
    staff: Staff,
    class: Option<String>,
    dry_run: bool,
) -> Result {
    let (file, address) = (files::receive(console).await?, staff.arcade.address.clone());
    let Enrolment {
        added,
        known,
        namesakes,
    } = to_the_end(async move { staff.import_roster(file, class, dry_run).await }).await?;
    for pupil in &added {
        console.print([slip(console, &address, pupil)]).await?;
    }
    for (pupil, first) in namesakes {
        let words = t::SAME_NAME
            .with("row", pupil.row.to_string())
            .with("other", first.to_string());
        console.remark(words.with("name", pupil.student)).await?;
    }
    let summary = if dry_run {
        t::ROSTER_WOULD
    } else {
        t::ROSTER_DID
    };
    console
        .remark(summary.with("n", added.len()).with("known", known))
        .await
}

fn slip(
    console: &Console<'_>,
    address: &Address,
    Newcomer {
        student,
        class,
        login,
        ..
    }: &Newcomer,
) -> String {
    let whose = class
        .iter()
        .fold(student.clone(), |whose, class| format!("{whose} · {class}"));
    let (name, password) = login.clone().unzip();
    if console.json {
        return json!({"student": student, "name": name, "password": password, "class": class})
            .to_string();
    }
    let Some((name, password)) = login else {
        return console.text(t::SLIP_FOR.with("name", whose));
    };
    let steps = t::SLIP
        .with("line", address.ssh("", &format!("{name}@")))
        .with("fingerprint", &address.fingerprint);
    let steps = console.text(steps.with("name", name).with("password", password));
    format!(
        "{}\n\n{steps}\n\n{CUT_HERE}\n",
        console.text(t::SLIP_FOR.with("name", whose))
    )
}

pub(super) async fn class(console: &Console<'_>, staff: Staff, command: ClassCommand) -> Result {
    match command {
        ClassCommand::List => return list(console, &staff).await,
        ClassCommand::Export { class, .. } => {
            return files::export(console, staff.export_class(&class).await?).await;
        }
        ClassCommand::Remove { class } => {
            to_the_end(async move { staff.remove_class(&class).await }).await?
        }
        ClassCommand::Only { class, game } => {
            let game = (game != "all").then(|| game_named(&game)).transpose()?;
            to_the_end(async move { staff.limit_class(&class, game).await }).await?;
        }
    }
    console.done().await
}

async fn list(console: &Console<'_>, staff: &Staff) -> Result {
    let mut rows = Vec::new();
    for class in staff.classes() {
        let (pupils, teachers) = (
            staff.pupils(Some(class.id)).await?.len(),
            staff.teachers(&class).await?,
        );
        let only = class.only().map(|game| game.id);
        let object =
            json!({"class": class.name, "pupils": pupils, "teachers": teachers, "only": only});
        let count = console.text(t::PUPILS.with("n", pupils));
        rows.push((
            object,
            vec![
                class.name,
                count,
                teachers.join(", "),
                only.unwrap_or_default().into(),
            ],
        ));
    }
    console.report(rows, t::NO_CLASSES).await
}

pub(super) async fn tournament(
    console: &Console<'_>,
    staff: Staff,
    command: TournamentCommand,
) -> Result {
    let (code, running) = match command {
        TournamentCommand::Start { code } => (code, true),
        TournamentCommand::End { code } => (code, false),
        TournamentCommand::Create(proposal) => {
            let arcade = staff.arcade.clone();
            let bulletin = to_the_end(async move { staff.create_tournament(proposal).await })
                .await?
                .bulletin();
            if console.json {
                return console
                    .object(tournaments::object(&arcade, &bulletin))
                    .await;
            }
            let words = t::TOURNAMENT_MADE.with("code", bulletin.tournament.code.as_str());
            return console
                .say(words.with("line", arcade.address.ssh("-t ", "")))
                .await;
        }
    };
    to_the_end(async move {
        staff
            .run_tournament(&TableCode::typed(&code), running)
            .await
    })
    .await?;
    console.done().await
}
