//! The admin commands for rosters, classes and tournaments.

use super::tree::{ClassCommand, TournamentCommand};
use super::{decks, files, homework};
use crate::commands::json::{self, Message, ReportRow};
use crate::commands::parse::game_named;
use crate::commands::rows::Rows;
use crate::commands::{Console, Result, tournaments};
use crate::service::{Address, Arcade, NewPupils, RosterOptions, Slip, Staff, words};
use crate::text::{Phrase, t};

pub async fn roster(
    console: &mut Console<'_>,
    arcade: &Arcade,
    staff: &Staff,
    options: RosterOptions,
) -> Result {
    let file = files::receive(console).await?;
    let RosterOptions {
        dry_run,
        keep_accounts,
        ..
    } = options;
    let enrolment = arcade
        .rosters
        .import(staff, NewPupils::File(file), options)
        .await?;
    let slips = &enrolment.added;
    print_slips(console, &arcade.address, slips).await?;
    for remark in enrolment.remarks {
        console.remark(remark).await?;
    }
    let namesakes = &enrolment.from_other_classes;
    if !namesakes.is_empty() {
        let remark = if keep_accounts {
            t::KEEP_THEIR_ACCOUNTS
        } else {
            t::NAMESAKES_GET_ACCOUNTS
        };
        console
            .remark(remark.with("names", namesakes.join("; ")))
            .await?;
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
    words::slip(address, slip, console.lang)
}

pub async fn class(
    console: &mut Console<'_>,
    arcade: &Arcade,
    staff: &Staff,
    command: ClassCommand,
) -> Result {
    let Arcade {
        classes,
        enrolments,
        ..
    } = arcade;
    match command {
        ClassCommand::List => list(console, arcade, staff).await,
        ClassCommand::Create { class } => {
            classes.create(staff, &class).await?;
            console.done().await
        }
        ClassCommand::Rename { class, new } => {
            classes.rename(staff, &class, &new).await?;
            console.done().await
        }
        ClassCommand::Add { class, name } => {
            enrolments.add(staff, &class, &name).await?;
            console.done().await
        }
        ClassCommand::Drop { class, name } => {
            let pupil = enrolments.drop_from(staff, &class, &name).await?;
            if pupil.classes.is_empty() {
                return console
                    .sentence("done", t::LEFT_IN_NO_CLASS.with("name", pupil.name))
                    .await;
            }
            console.done().await
        }
        ClassCommand::Move { name, from, to } => {
            enrolments.move_pupil(staff, &name, &from, &to).await?;
            console.done().await
        }
        ClassCommand::FullName { name, text } => {
            enrolments
                .set_full_name(staff, &name, &text.join(" "))
                .await?;
            console.done().await
        }
        ClassCommand::Pause { class, text } => {
            classes.pause(staff, &class, &text.join(" ")).await?;
            console.done().await
        }
        ClassCommand::Marks { class, format, .. } => {
            homework::marks(console, arcade, staff, &class, format).await
        }
        ClassCommand::Unpause { class } => {
            classes.unpause(staff, &class).await?;
            console.done().await
        }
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
        let paused = arcade.lobby.pauses.of_class(class.id).is_some();
        let object = ReportRow::Class {
            class: &class.name,
            pupils,
            teachers,
            only,
            paused,
        };
        let pupils = console.text(t::PUPILS.with("n", pupils));
        let teachers = teachers.join(", ");
        let paused = if paused {
            console.text(t::PAUSED)
        } else {
            String::new()
        };
        let cells = [
            &class.name,
            &pupils,
            &teachers,
            only.unwrap_or_default(),
            &paused,
        ];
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
            let words = match arcade.address.link_to_join(&view.tournament.code) {
                Some(link) => t::TOURNAMENT_HAS_LINK
                    .with("made", words)
                    .with("link", link),
                None => words,
            };
            let object = tournaments::object(arcade, &view);
            return console.either(object, words).await;
        }
    }
    console.done().await
}
