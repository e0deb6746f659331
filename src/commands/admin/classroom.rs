//! The admin commands for rosters, classes and tournaments.

use serde_json::json;

use super::files;
use super::tree::{ClassCommand, TournamentCommand};
use crate::commands::parse::game_named;
use crate::commands::{Console, Result, tournaments};
use crate::model::TableCode;
use crate::service::{Address, RosterOptions, Slip, Staff, uncancellable};
use crate::text::t;

const CUT_HERE: &str = "8< - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - -";

pub(super) async fn roster(
    console: &mut Console<'_>,
    staff: Staff,
    options: RosterOptions,
) -> Result {
    let file = files::receive(console).await?;
    let address = staff.arcade.address.clone();
    let dry_run = options.dry_run;
    let enrolment = uncancellable(async move { staff.import_roster(file, options).await }).await?;
    let slips = &enrolment.added;
    print_slips(console, &address, slips).await?;
    for remark in enrolment.remarks {
        console.remark(remark).await?;
    }
    let summary = if dry_run {
        t::ROSTER_WOULD
    } else {
        t::ROSTER_DID
    };
    let summary = summary
        .with("n", slips.len())
        .with("known", enrolment.known);
    console.remark(summary).await?;
    if dry_run {
        return Ok(());
    }
    let class = match slips.first().and_then(|slip| slip.class.as_ref()) {
        Some(class) => shlex::try_quote(class).unwrap_or_default(),
        None => "C".into(),
    };
    console
        .remark(t::SLIPS_WERE_LOST.with("class", &*class))
        .await
}

async fn new_slips(console: &Console<'_>, staff: Staff, class: Option<String>) -> Result {
    let address = staff.arcade.address.clone();
    let slips = uncancellable(async move { staff.new_slips(class).await }).await?;
    print_slips(console, &address, &slips).await?;
    console.remark(t::SLIPS_MADE.with("n", slips.len())).await
}

async fn print_slips(console: &Console<'_>, address: &Address, slips: &[Slip]) -> Result {
    let written: Vec<_> = slips
        .iter()
        .map(|one| slip(console, address, one))
        .collect();
    console.print_many(written.into_iter()).await
}

fn slip(
    console: &Console<'_>,
    address: &Address,
    Slip {
        student,
        class,
        login,
    }: &Slip,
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

pub(super) async fn class(
    console: &mut Console<'_>,
    staff: Staff,
    command: ClassCommand,
) -> Result {
    match command {
        ClassCommand::List => return list(console, &staff).await,
        ClassCommand::Slips { class } => return new_slips(console, staff, class).await,
        ClassCommand::Export { class, .. } => {
            return files::export(console, staff.export_class(&class).await?).await;
        }
        ClassCommand::Remove { class } => return remove(console, staff, &class).await,
        ClassCommand::Only { class, game } => {
            let game = (game != "all").then(|| game_named(&game)).transpose()?;
            uncancellable(async move { staff.limit_class(&class, game).await }).await?;
        }
    }
    console.done().await
}

async fn remove(console: &mut Console<'_>, staff: Staff, typed: &str) -> Result {
    let class = staff.class_named(typed)?.name;
    let accounts = staff.accounts_of_class(&class).await?.len();
    console
        .confirm(
            t::ASK_REMOVE_CLASS
                .with("class", &class)
                .with("n", accounts),
        )
        .await?;
    let words = t::CLASS_REMOVED.with("class", &class);
    let deleted = uncancellable(async move { staff.remove_class(&class).await }).await?;
    let words = words.with("n", deleted);
    if console.json {
        let message = console.text(words);
        return console
            .object(json!({"type": "done", "message": message, "accounts": deleted}))
            .await;
    }
    console.say(words).await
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
            let bulletin = uncancellable(async move { staff.create_tournament(proposal).await })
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
    uncancellable(async move {
        staff
            .run_tournament(&TableCode::typed(&code), running)
            .await
    })
    .await?;
    console.done().await
}
