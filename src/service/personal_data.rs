//! Everything that is stored about one pupil, for a family that asks. It has no secret, and nobody else's full name.

use std::collections::VecDeque;
use std::sync::Arc;

use serde_json::{Value, json};

use super::base::Base;
use super::collections::Collections;
use super::enrolments::Enrolments;
use super::homework::{self, MarkedHomework};
use super::rights::Staff;
use super::{Result, StoreResult, words};
use crate::games::{CATALOG, Collection, Try};
use crate::model::{Account, Day, Entry, Event, Lang, MatchId, Prefs, Seat, Word};
use crate::store::{AccountDetails, Db, MatchDetails, Recap};
use crate::text::{self, Msg, Phrase, t};

/// How many matches are read at a time.
const BATCH: usize = 50;

/// One thing that is stored, as a program reads it and as a person does.
pub struct StoredFact {
    pub json: Value,
    heading: Msg,
    lines: Vec<Msg>,
}

impl StoredFact {
    pub fn text(&self, lang: Lang) -> String {
        let indented = textwrap::Options::new(78)
            .initial_indent("  ")
            .subsequent_indent("    ");
        let lines = self
            .lines
            .iter()
            .map(|line| textwrap::fill(&line.text(lang), &indented) + "\n");
        format!("{}\n{}", self.heading.text(lang), String::from_iter(lines))
    }
}

pub struct PersonalData {
    base: Arc<Base>,
    enrolments: Arc<Enrolments>,
    collections: Arc<Collections>,
}

impl PersonalData {
    pub(super) fn new(
        base: &Arc<Base>,
        enrolments: &Arc<Enrolments>,
        collections: &Arc<Collections>,
    ) -> Self {
        Self {
            base: base.clone(),
            enrolments: enrolments.clone(),
            collections: collections.clone(),
        }
    }

    /// `name` is a pupil's, or for an admin any account's.
    pub async fn export(&self, staff: &Staff, name: &str, lang: Lang) -> Result<PersonalExport> {
        let account = match self.enrolments.pupil_named(staff, name).await {
            Ok(pupil) => pupil.account,
            Err(refusal) if staff.manages(None) => {
                self.base.account_named(name).await.map_err(|_| refusal)?
            }
            Err(refusal) => return Err(refusal),
        };
        let id = account.id;
        let matches = self.base.read_saved(move |db| db.matches_of(id)).await?;
        staff
            .log(Some(id), format!("export {}", account.name))
            .await;
        Ok(PersonalExport {
            writer: Arc::new(Writer {
                base: self.base.clone(),
                account,
                lang,
                collection: self.collections.up_to_date(id).await.ok(),
            }),
            has_begun: false,
            matches: matches.into(),
        })
    }
}

pub struct PersonalExport {
    writer: Arc<Writer>,
    has_begun: bool,
    matches: VecDeque<MatchId>,
}

impl PersonalExport {
    /// The account first, and then the matches a few at a time. `None` at the end.
    pub async fn next(&mut self) -> Result<Option<Vec<StoredFact>>> {
        let writer = self.writer.clone();
        let base = &self.writer.base;
        if !self.has_begun {
            self.has_begun = true;
            return base
                .read(move |db| writer.all_but_matches(db))
                .await
                .map(Some);
        }
        let batch = Vec::from_iter(self.matches.drain(..BATCH.min(self.matches.len())));
        if batch.is_empty() {
            return Ok(None);
        }
        let read = move |db: &Db| {
            let with_details = |recap: Recap| {
                Ok(writer.played(&recap, db.match_details(recap.id, writer.account.id)?))
            };
            db.recaps_of(&batch)?
                .into_iter()
                .map(with_details)
                .collect()
        };
        base.read(read).await.map(Some)
    }
}

struct Writer {
    base: Arc<Base>,
    account: Account,
    lang: Lang,
    /// `None` if it could not be brought up to date, as on a full disk. The matches that it comes from are all there.
    collection: Option<Collection>,
}

fn listed(label: Phrase, items: impl IntoIterator<Item = String>) -> Msg {
    match Vec::from_iter(items).join(", ") {
        text if text.is_empty() => Msg::labelled(label, t::STORED_NONE),
        text => Msg::labelled(label, text),
    }
}

impl Writer {
    fn all_but_matches(&self, db: &Db) -> StoreResult<Vec<StoredFact>> {
        let id = self.account.id;
        let details = db.account_details(id)?;
        let mut all = vec![self.account(&details)];
        all.extend(
            self.collection
                .as_ref()
                .map(|collection| self.collection(collection)),
        );
        for game in CATALOG {
            let Some(rating) = db.rating(id, game)? else {
                continue;
            };
            all.push(StoredFact {
                json: json!({"type": "rating", "game": game.id, "rating": rating.value()}),
                heading: Msg::labelled(
                    Msg::joined(t::BY_RATING, game.title),
                    rating.value().to_string(),
                ),
                lines: Vec::new(),
            });
        }
        all.extend(
            homework::marked(db, id, Day(0))?
                .iter()
                .map(|marked| self.homework(marked)),
        );
        for action in &details.actions {
            let at = self.base.when(action.at);
            all.push(StoredFact {
                json: json!({"type": "log", "at": at, "who": action.who, "action": action.text}),
                heading: Msg::joined(t::STORED_IN_LOG, at),
                lines: vec![Msg::labelled(&action.who, &action.text)],
            });
        }
        Ok(all)
    }

    fn account(&self, details: &AccountDetails) -> StoredFact {
        let Account {
            name,
            admin,
            teacher,
            muted,
            has_password,
            prefs,
            ..
        } = &self.account;
        let AccountDetails {
            student,
            classes,
            tournaments,
            races,
            ..
        } = details;
        let created = self.base.when(details.created);
        let seen = self.base.when(details.seen);
        let keys = Vec::from_iter(
            details
                .keys
                .iter()
                .map(|(key, added)| format!("{key} ({})", self.base.when(*added))),
        );
        let browsers = Vec::from_iter(details.browsers.iter().map(|until| self.base.when(*until)));
        let banned_until = details
            .ban
            .as_ref()
            .and_then(|ban| ban.until)
            .map(|until| self.base.when(until));
        let settings = json!(prefs);
        let defaults = json!(Prefs::default());
        let changed = settings
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(key, value)| defaults.get(key) != Some(value));
        let marks = [
            (*admin, t::MARK_ADMIN),
            (*teacher, t::MARK_TEACHER),
            (*muted, t::MARK_MUTED),
        ];

        let mut lines = vec![
            Msg::labelled(t::MARKS_USER_NAME, name),
            listed(t::FIELD_FULL_NAME, student.clone()),
            listed(t::STORED_CLASSES, classes.clone()),
            t::STORED_TIMES
                .with("created", &created)
                .with("seen", &seen),
            if *has_password {
                t::STORED_PASSWORD
            } else {
                t::STORED_NO_PASSWORD
            }
            .into(),
            listed(t::STORED_KEYS, keys.clone()),
            listed(t::STORED_BROWSERS, browsers.clone()),
            listed(
                t::STORED_SETTINGS,
                changed.map(|(key, value)| format!("{key} = {value}")),
            ),
            listed(
                t::STORED_STATUS,
                marks
                    .iter()
                    .filter(|(holds, _)| *holds)
                    .map(|(_, mark)| mark.text(self.lang).into()),
            ),
            listed(t::STORED_RACES, races.clone()),
            listed(t::STORED_TOURNAMENTS, tournaments.clone()),
        ];
        if details.ban.is_some() {
            lines.push(Msg::labelled(
                t::STORED_BAN,
                banned_until
                    .as_ref()
                    .map_or(t::NO_END.into(), Msg::verbatim),
            ));
        }
        StoredFact {
            json: json!({
                "type": "account", "name": name, "student": student, "classes": classes, "created": created, "seen": seen,
                "has_password": has_password, "keys": keys, "browsers": browsers, "settings": settings, "admin": admin, "teacher": teacher, "muted": muted,
                "banned": details.ban.is_some(), "banned_until": banned_until, "races": races, "tournaments": tournaments,
            }),
            heading: t::STORED_ABOUT.with("name", student.as_ref().unwrap_or(name)),
            lines,
        }
    }

    fn collection(&self, collection: &Collection) -> StoredFact {
        let games = Vec::from_iter(CATALOG);
        let mut awards = collection.awards(&games);
        awards.retain(|award| award.earned.is_some());
        let badges = Vec::from_iter(awards.iter().map(|award| award.badge.id));
        let mut beaten = Vec::new();
        for ladder in collection.ladders(&games) {
            let rungs = ladder.rungs.iter().filter(|(_, beaten)| beaten.is_some());
            beaten.extend(rungs.map(|(level, _)| format!("{} {}", ladder.game.id, level.word())));
        }
        let album = Vec::from_iter(
            collection
                .album()
                .iter()
                .flatten()
                .map(|(element, _)| element.symbol().to_owned()),
        );
        StoredFact {
            json: json!({"type": "collection", "badges": badges, "beaten": beaten, "album": album}),
            heading: t::STORED_COLLECTION.into(),
            lines: vec![
                listed(
                    t::BADGES,
                    awards
                        .iter()
                        .map(|award| award.badge.title.text(self.lang).into()),
                ),
                listed(t::RIVALS, beaten),
                listed(t::ALBUM, album),
            ],
        }
    }

    fn homework(&self, MarkedHomework { homework, mark }: &MarkedHomework) -> StoredFact {
        let terms = &homework.terms;
        StoredFact {
            json: json!({
                "type": "homework", "code": homework.code, "game": terms.game.id, "due": terms.due.to_string(), "goal": terms.goal,
                "done": mark.done, "best": mark.json(&terms.ranking()), "tries": mark.tries, "late": mark.late, "program": mark.program,
            }),
            heading: Msg::joined(
                Msg::labelled(t::HOMEWORK, words::homework(terms)),
                terms.due.to_string(),
            ),
            lines: vec![words::mark(&terms.ranking(), *mark)],
        }
    }

    fn played(&self, recap: &Recap, details: MatchDetails) -> StoredFact {
        let config = &recap.config;
        let players = recap.players();
        let seat = players.seat_of(self.account.id).unwrap_or(Seat::First);
        let started = self.base.when(recap.started);
        let words::RecapWords {
            result,
            with,
            counts,
        } = words::recap(recap, seat, self.lang);
        let result = match recap.reason {
            None => t::STORED_UNFINISHED.into(),
            // Anything short of full marks would read as a failure.
            Some(_) if config.game.keeps_score() && recap.place.is_none() => {
                t::VERDICT_PLAYED.into()
            }
            Some(_) => Msg::verbatim(result),
        };
        let mut lines = vec![Msg::joined(Msg::joined(result, with), counts)];
        if details.program {
            lines.push(t::MARKS_BY_PROGRAM.into());
        }

        let mut answers = Vec::new();
        for Try {
            item,
            asked,
            chosen,
        } in details.tries
        {
            let Some(deck) = config.start.options.deck() else {
                break;
            };
            let Some((item, chosen)) = deck.items.get(item).zip(deck.items.get(chosen)) else {
                continue;
            };
            let [prompt, right, chosen] =
                [asked.shown(item), asked.wanted(item), asked.wanted(chosen)]
                    .map(|side| side.text(self.lang));
            answers.push(json!({"asked": prompt, "right": right, "chosen": chosen}));
            lines.push(
                t::STORED_ANSWER
                    .with("prompt", prompt)
                    .with("chosen", chosen)
                    .with("right", right),
            );
        }

        let timed_move = |entry: Entry| match entry.event {
            Event::Move(mover, notation) if players[mover].account() == Some(self.account.id) => {
                Some(format!(
                    "{notation} ({})",
                    text::to_the_tenth(entry.at.since_start())
                ))
            }
            _ => None,
        };
        lines.push(listed(
            t::STORED_MOVES,
            Entry::parse_all(&details.log).filter_map(timed_move),
        ));
        StoredFact {
            json: json!({
                "type": "match", "match": recap.id, "game": config.game.id, "options": config.start.options.choices(), "kind": config.kind.word(),
                "players": players.labels(self.lang), "started": started, "millis": recap.time.0, "outcome": recap.outcome(), "place": recap.place,
                "homework": config.homework().is_some(), "program": details.program, "answers": answers, "log": details.log,
            }),
            heading: t::STORED_MATCH
                .with("match", recap.id.to_string())
                .with("started", started)
                .with("game", config.heading()),
            lines,
        }
    }
}
