//! The admin commands for decks, and the report of what a class misses.

use super::files;
use super::tree::{DeckCommand, ReportOptions};
use crate::commands::json::{self, Message, ReportRow};
use crate::commands::parse::choose;
use crate::commands::rows::Rows;
use crate::commands::{Console, Result};
use crate::games::Deck;
use crate::model::Period;
use crate::service::{Arcade, MissFilter, Staff, deck_as_csv, words};
use crate::term::Stream;
use crate::text::{Code, Msg, t};

pub async fn run(
    console: &mut Console<'_>,
    arcade: &Arcade,
    staff: &Staff,
    command: DeckCommand,
) -> Result {
    let decks = &arcade.decks;
    match command {
        DeckCommand::Import {
            name,
            class,
            dry_run,
            ..
        } => import(console, arcade, staff, &name, class, dry_run).await,
        DeckCommand::Export { name, class, .. } => {
            let deck = decks.find(staff, &name, class.as_deref())?;
            if console.json {
                return print_items(console, &deck).await;
            }
            Ok(console
                .link
                .write(Stream::Out, deck_as_csv(&deck, console.lang))
                .await?)
        }
        DeckCommand::Remove { name, class } => {
            let deck = decks.find(staff, &name, class.as_deref())?;
            console
                .confirm(t::ASK_REMOVE_DECK.with("deck", &deck.name))
                .await?;
            decks.remove(staff, &deck).await?;
            console.done().await
        }
    }
}

async fn import(
    console: &mut Console<'_>,
    arcade: &Arcade,
    staff: &Staff,
    name: &str,
    class: Option<String>,
    dry_run: bool,
) -> Result {
    let decks = &arcade.decks;
    let file = files::receive(console).await?;
    let owner = arcade.classes.meant_by(staff, class)?;
    let name = decks.check_name(name)?;
    let reading = decks.read(staff, file, Vec::new()).await?;
    let deck = decks.draft(&name, owner, reading.items)?;
    let mut remarks = reading.remarks;
    remarks.extend(
        decks
            .namesake(&name, owner)
            .map(|old| t::DECK_REPLACES.with("items", t::ITEMS.with("n", old.items.len()))),
    );
    remarks.extend(words::too_small_for(&deck, &arcade.games()));
    if dry_run {
        print_items(console, &deck).await?;
    } else {
        decks.save(staff, &deck, None).await?;
    }
    for remark in &remarks {
        console.remark(remark.clone()).await?;
    }
    let class = arcade.classes.name_of(owner);
    let summary = if dry_run { t::DECK_WOULD } else { t::DECK_DID };
    let whose = class
        .as_ref()
        .map_or(t::DECK_FOR_EVERYBODY.into(), |class| {
            t::DECK_FOR_CLASS.with("class", class)
        });
    let summary = summary
        .with("deck", &name)
        .with("items", t::ITEMS.with("n", deck.items.len()))
        .with("whose", whose);
    let object = Message::DeckImported {
        name,
        items: deck.items.len(),
        class,
        dry_run,
        remarks: remarks
            .into_iter()
            .map(|remark| console.text(remark))
            .collect(),
    };
    console.either(object, summary).await
}

async fn print_items(console: &Console<'_>, deck: &Deck) -> Result {
    let mut rows = Rows::new(console);
    for item in &deck.items {
        let [term, answer] = [&item.term, &item.answer].map(|side| side.text(console.lang));
        rows.add(ReportRow::Item { term, answer }, &[term, answer])
            .await;
    }
    rows.print(t::DECK_IS_EMPTY).await
}

pub async fn report(
    console: &Console<'_>,
    arcade: &Arcade,
    staff: &Staff,
    class: &str,
    options: ReportOptions,
) -> Result {
    let class = arcade.classes.own_named(staff, class)?.id;
    let mut filter = MissFilter {
        class,
        pupil: None,
        deck: options.deck,
        period: options
            .period
            .map_or(Ok(Period::All), |typed| choose("period", &typed))?,
    };
    if let Some(name) = options.pupil {
        let account = arcade.moderation.account_named(staff, &name).await?;
        if !account.is_in(class) {
            return Err(Code::NotFound
                .because(t::NO_SUCH_PLAYER.with("name", name))
                .into());
        }
        filter.pupil = Some(account.id);
    }
    let mut rows = Rows::new(console);
    for record in arcade
        .misses
        .report_as_typed(staff, &filter, console.lang)
        .await?
        .records
    {
        let count = console.text(
            t::MISSED_OF
                .with("missed", record.missed)
                .with("asked", record.asked),
        );
        let item = words::confusion(&record)
            .into_iter()
            .fold(words::item(&record.item), Msg::joined);
        rows.add(
            json::Missed::of(&record, console.lang),
            &[&count, &console.text(item)],
        )
        .await;
    }
    rows.print(t::NOTHING_ASKED).await
}
