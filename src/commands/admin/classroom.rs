//! The admin commands for rosters, classes and tournaments.

use super::tree::{ClassCommand, TournamentCommand};
use super::{decks, files};
use crate::commands::json::{self, Message, ReportRow};
use crate::commands::parse::game_named;
use crate::commands::rows::Rows;
use crate::commands::{Console, Result, tournaments};
use crate::service::{Address, Arcade, RosterOptions, Slip, Staff};
use crate::text::{Phrase, t};

const CUT_HERE: &str = "8< - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - -";

pub async fn roster(
    console: &mut Console<'_>,
    arcade: &Arcade,
    staff: &Staff,
    options: RosterOptions,
) -> Result {
    let file = files::receive(console).await?;
    let dry_run = options.dry_run;
    let enrolment = arcade.rosters.import(staff, file, options).await?;
    let slips = &enrolment.added;
    print_slips(console, &arcade.address, slips).await?;
    for remark in enrolment.remarks {
        console.remark(remark).await?;
    }
    let counted = |summary: Phrase| {
        summary
            .with("n", slips.len())
            .with("known", enrolment.known)
    };
    if dry_run {
        return console.remark(counted(t::ROSTER_WOULD)).await;
    }
    console.remark(counted(t::ROSTER_DID)).await?;
    let class = slips.first().and_then(|slip| slip.class.as_deref());
    let class = shlex::try_quote(class.unwrap_or("C")).unwrap_or_default();
    let advice = t::SLIPS_WERE_LOST.with("class", &*class);
    console.remark(advice).await
}

async fn print_slips(console: &Console<'_>, address: &Address, slips: &[Slip]) -> Result {
    let texts = slips.iter().map(|slip| slip_text(console, address, slip));
    console.print(texts.collect()).await
}

fn slip_text(console: &Console, address: &Address, slip: &Slip) -> String {
    let student = &slip.student;
    let login = slip.login.as_ref();
    if console.json {
        return json::line(ReportRow::Slip {
            student,
            name: login.map(|(name, _)| name.as_str()),
            password: login.map(|(_, password)| password.as_str()),
            class: slip.class.as_deref(),
        });
    }
    let heading = console.text(match &slip.class {
        Some(class) => t::SLIP_FOR.with("name", format!("{student} · {class}")),
        None => t::SLIP_FOR.with("name", student),
    });
    let Some((name, password)) = login else {
        return heading;
    };
    let steps = t::SLIP.with("line", address.ssh("", &format!("{name}@")));
    let steps = steps.with("fingerprint", &address.fingerprint);
    let steps = console.text(steps.with("name", name).with("password", password));
    format!("{heading}\n\n{steps}\n\n{CUT_HERE}\n")
}

pub async fn class(
    console: &mut Console<'_>,
    arcade: &Arcade,
    staff: &Staff,
    command: ClassCommand,
) -> Result {
    match command {
        ClassCommand::List => list(console, arcade, staff).await,
        ClassCommand::Slips { class } => {
            let slips = arcade.rosters.new_slips(staff, class).await?;
            print_slips(console, &arcade.address, &slips).await?;
            console.remark(t::SLIPS_MADE.with("n", slips.len())).await
        }
        ClassCommand::Export { class, .. } => {
            files::export(console, arcade.scores.export_class(staff, &class).await?).await
        }
        ClassCommand::Report { class, options } => {
            decks::report(console, arcade, staff, &class, options).await
        }
        ClassCommand::Remove { class } => {
            let class = arcade.classes.own_named(staff, &class)?;
            let counted = |words: Phrase, n: usize| words.with("class", &class.name).with("n", n);
            let accounts = arcade.classes.accounts_of(staff, class.id).await?;
            let question = counted(t::ASK_REMOVE_CLASS, accounts.len());
            console.confirm(question).await?;
            let accounts = arcade.classes.remove(staff, &class.name).await?;
            let words = counted(t::CLASS_REMOVED, accounts);
            let message = console.text(words.clone());
            let object = Message::ClassRemoved { message, accounts };
            console.either(object, words).await
        }
        ClassCommand::Only { class, game } => {
            let game = (game != "all").then(|| game_named(&game)).transpose()?;
            arcade.classes.limit(staff, &class, game).await?;
            console.done().await
        }
    }
}

async fn list(console: &Console<'_>, arcade: &Arcade, staff: &Staff) -> Result {
    let mut rows = Rows::new(console);
    for class in arcade.classes.managed_by(staff) {
        let pupils = arcade.classes.pupils(staff, Some(class.id)).await?.len();
        let teachers = &arcade.classes.teachers(staff, class.id).await?;
        let only = class.only().map(|game| game.id);
        let object = ReportRow::Class {
            class: &class.name,
            pupils,
            teachers,
            only,
        };
        let pupils = console.text(t::PUPILS.with("n", pupils));
        let teachers = teachers.join(", ");
        let cells = [&class.name, &pupils, &teachers, only.unwrap_or_default()];
        rows.add(object, &cells).await;
    }
    rows.print(t::NO_CLASSES).await
}

pub async fn tournament(
    console: &Console<'_>,
    arcade: &Arcade,
    staff: &Staff,
    command: TournamentCommand,
) -> Result {
    let service = &arcade.tournaments;
    match command {
        TournamentCommand::Start { code } => service.set_running(staff, &code, true).await?,
        TournamentCommand::End { code } => service.set_running(staff, &code, false).await?,
        TournamentCommand::Create(proposal) => {
            let view = service.create(staff, proposal).await?.view();
            let words = t::TOURNAMENT_MADE.with("code", view.tournament.code.as_str());
            let words = words.with("line", arcade.address.ssh("-t ", ""));
            let object = tournaments::object(arcade, &view);
            return console.either(object, words).await;
        }
    }
    console.done().await
}
