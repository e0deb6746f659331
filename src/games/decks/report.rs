//! From many tries, how well each item is known.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Deck, Item, Try};
use crate::model::Lang;
use crate::text::Wording;

/// How often each try was made on one deck.
pub struct DeckTries {
    pub deck: Deck,
    pub counts: HashMap<Try, u32>,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct ItemRecord {
    pub item: Item,
    pub asked: u32,
    pub missed: u32,
    /// The wrong choice that was picked most.
    pub confused_with: Option<Wording>,
}

/// The most missed first. Items that read alike in `lang` are one, whichever decks they were in.
pub fn item_records(all: &[DeckTries], lang: Lang) -> Vec<ItemRecord> {
    let mut asked: HashMap<[&str; 2], (&Item, u32)> = HashMap::new();
    let mut mistakes: HashMap<[&str; 2], HashMap<&str, (&Wording, u32)>> = HashMap::new();
    for DeckTries { deck, counts } in all {
        for (tried, count) in counts {
            let (Some(item), Some(chosen)) =
                (deck.items.get(tried.item), deck.items.get(tried.chosen))
            else {
                continue;
            };
            let key = [item.term.text(lang), item.answer.text(lang)];
            asked.entry(key).or_insert((item, 0)).1 += count;
            if !tried.is_right() {
                let choice = tried.asked.wanted(chosen);
                mistakes
                    .entry(key)
                    .or_default()
                    .entry(choice.text(lang))
                    .or_insert((choice, 0))
                    .1 += count;
            }
        }
    }
    let mut records = Vec::new();
    for (key, (item, asked)) in asked {
        let mistakes = mistakes.remove(&key).unwrap_or_default();
        let commonest = mistakes
            .iter()
            .min_by_key(|(text, (_, count))| (Reverse(*count), **text));
        records.push(ItemRecord {
            item: item.clone(),
            asked,
            missed: mistakes.values().map(|(_, count)| count).sum(),
            confused_with: commonest.map(|(_, (choice, _))| (*choice).clone()),
        });
    }
    records.sort_by_cached_key(
        |ItemRecord {
             item,
             asked,
             missed,
             ..
         }| {
            (
                Reverse(*missed),
                *asked,
                [&item.term, &item.answer].map(|side| side.text(lang).to_owned()),
            )
        },
    );
    records
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::decks::sample;

    fn tried(pairs: &str, tries: &[(&str, u32)]) -> DeckTries {
        DeckTries {
            deck: sample(pairs),
            counts: tries
                .iter()
                .map(|(text, count)| (Try::parse(text).unwrap(), *count))
                .collect(),
        }
    }

    #[test]
    fn an_item_is_counted_across_decks_and_both_ways_round() {
        let all = [
            tried(
                "a=1;b=2;c=3",
                &[("0>0", 5), ("1>0", 1), ("1>2", 2), ("2>2", 1)],
            ),
            tried("z=9;b=2;a=7", &[("1<0", 3), ("1<1", 1), ("2>0", 1)]),
        ];
        let row = |record: &ItemRecord| {
            let [term, answer] =
                [&record.item.term, &record.item.answer].map(|side| side.text(Lang::En));
            format!(
                "{term}={answer} {}/{} {}",
                record.missed,
                record.asked,
                record
                    .confused_with
                    .as_ref()
                    .map_or("-", |side| side.text(Lang::En))
            )
        };
        assert_eq!(
            Vec::from_iter(item_records(&all, Lang::En).iter().map(row)),
            ["b=2 6/7 z", "a=7 1/1 9", "c=3 0/1 -", "a=1 0/5 -"]
        );
    }
}
