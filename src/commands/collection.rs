//! Badges, rivals and the album, in lines.

use super::json::ReportRow;
use super::rows::Rows;
use super::{Console, Result};
use crate::games::{Collection, Earned};
use crate::model::Word;
use crate::service::{Arcade, Member, words};
use crate::text::t;

async fn of(arcade: &Arcade, me: Member<'_>, name: Option<String>) -> Result<Collection> {
    let whose = arcade.records.whose(me, name.as_deref()).await?;
    Ok(arcade.collections.of(me, whose.id).await?)
}

fn timestamp(earned: Earned) -> String {
    earned.at.timestamp().to_string()
}

pub async fn badges(
    console: &Console<'_>,
    arcade: &Arcade,
    me: Member<'_>,
    name: Option<String>,
) -> Result {
    let mut rows = Rows::new(console);
    for award in of(arcade, me, name).await?.awards(&arcade.games()) {
        let title = console.text(award.badge.title);
        let how = console.text(award.badge.how);
        let object = ReportRow::Badge {
            badge: award.badge.id,
            game: award.game.map(|game| game.id),
            title: &title,
            how: &how,
            earned: award.earned.map(timestamp),
        };
        let state = console.text(words::award(
            &award,
            award.earned.map(|earned| arcade.when(earned.at)),
        ));
        rows.add(object, &[&title, &state, &how]).await;
    }
    rows.print(t::NOTHING_ON).await
}

pub async fn rivals(
    console: &Console<'_>,
    arcade: &Arcade,
    me: Member<'_>,
    name: Option<String>,
) -> Result {
    let mut rows = Rows::new(console);
    for ladder in of(arcade, me, name).await?.ladders(&arcade.games()) {
        for &(level, beaten) in &ladder.rungs {
            let next = ladder.next() == Some(level);
            let character = level.character();
            let object = ReportRow::Rival {
                game: ladder.game.id,
                rival: level.word(),
                name: character.name,
                beaten: beaten.map(timestamp),
                next,
            };
            let state = match beaten {
                Some(_) => console.text(t::RIVAL_BEATEN),
                None if next => console.text(t::RIVAL_NEXT),
                None => String::new(),
            };
            rows.add(
                object,
                &[
                    ladder.game.id,
                    level.word(),
                    character.name,
                    &state,
                    &console.text(character.about),
                ],
            )
            .await;
        }
    }
    rows.print(t::NOTHING_ON).await
}

pub async fn album(console: &Console<'_>, arcade: &Arcade, me: Member<'_>) -> Result {
    let mut rows = Rows::new(console);
    for (element, earned) in of(arcade, me, None).await?.album().unwrap_or_default() {
        let [name, family, fact] = [
            element.name(),
            element.family().name().into(),
            element.fact(),
        ]
        .map(|words| console.text(words));
        let object = ReportRow::Element {
            number: element.number,
            symbol: element.symbol(),
            name: &name,
            family: &family,
            fact: &fact,
            earned: timestamp(earned),
        };
        rows.add(
            object,
            &[
                &element.number.to_string(),
                element.symbol(),
                &name,
                &family,
                &fact,
            ],
        )
        .await;
    }
    rows.print(t::ALBUM_EXPLAINED).await
}
