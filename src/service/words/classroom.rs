//! The words for pauses, slips, homework and marks.

use crate::games::{Measure, Ranking};
use crate::model::{Account, Day, Lang, WebPath};
use crate::service::homework::weekday_name;
use crate::service::{
    Address, HomeworkTerms, Mark, MarkedHomework, Pause, Slip, Staff, Tournament,
};
use crate::text::{self, Msg, Phrase, t};
use std::time::Duration;

/// What a mark measures in a race that no score decides.
pub const PLACE: Ranking = Ranking::new("place", t::BY_PLACE, Measure::Fewest);

/// The teacher's words, or else the usual ones.
pub fn pause(pause: &Pause) -> Msg {
    if pause.text.is_empty() {
        return t::USUAL_PAUSE_TEXT.into();
    }
    Msg::verbatim(&pause.text)
}

pub fn ask_to_delete(staff: &Staff, account: &Account) -> Msg {
    let question = if staff.shares(account) {
        t::ASK_TAKE_OUT_OF_ALL
    } else {
        t::ASK_DELETE_ACCOUNT
    };
    question.with("name", &account.name)
}

/// What a pupil's slip says: whose it is, and how to sign in unless it is of a dry run.
pub fn slip(address: &Address, slip: &Slip, lang: Lang) -> String {
    let whose = slip
        .class
        .iter()
        .fold(Msg::verbatim(&slip.student), Msg::joined);
    let heading = t::SLIP_FOR.with("name", whose).text(lang);
    let Some((name, password)) = &slip.login else {
        return heading.into();
    };
    let steps = t::SLIP
        .with("line", address.ssh("", &format!("{name}@")))
        .with("fingerprint", &address.fingerprint)
        .with("name", name)
        .with("password", password);
    let mut steps = steps.text(lang).into_owned();
    if let Some(link) = address.link(&WebPath::As(name.clone())) {
        steps = format!("{steps}\n\n{}", t::SLIP_LINK.with("link", link).text(lang));
    }
    format!("{heading}\n\n{steps}\n\n8<{}\n", " -".repeat(36))
}

/// A value of a homework's measure, as in "8 of 10 right" or "500 points".
fn amount(terms: &HomeworkTerms, n: i64) -> Msg {
    match ((terms.game.perfect_score)(&terms.options), terms.game.score) {
        _ if terms.ranking().measure == Measure::Quickest => {
            Msg::verbatim(text::duration(Duration::from_secs(n as u64)))
        }
        (Some(all), _) => t::RIGHT_OF_ALL.with("n", n).with("all", all),
        (None, Some(score)) => score.with("n", n),
        (None, None) => Msg::verbatim(n),
    }
}

pub fn goal(terms: &HomeworkTerms) -> Msg {
    let Some(goal) = terms.goal else {
        return t::GOAL_TO_FINISH.into();
    };
    let phrase = match terms.ranking().measure {
        Measure::Most => return amount(terms, goal),
        Measure::Average => t::GOAL_BY_MEAN,
        _ => t::GOAL_AT_MOST,
    };
    phrase.with("amount", amount(terms, goal))
}

/// The game with its options, and the goal.
pub fn homework(terms: &HomeworkTerms) -> Msg {
    Msg::joined(terms.game.heading(&terms.options), goal(terms))
}

/// With its weekday.
pub fn day(day: Day) -> Msg {
    Msg::spaced(weekday_name(day), day.to_string())
}

pub fn due(due: Day, today: Day) -> Msg {
    match due.date().duration_since(today.date()).as_hours() / 24 {
        ..0 => t::WAS_DUE.with("day", due.to_string()),
        0 => t::DUE_TODAY.into(),
        1 => t::DUE_TOMORROW.into(),
        2..7 => t::DUE_ON.with("day", weekday_name(due)),
        _ => t::DUE_ON.with("day", due.to_string()),
    }
}

/// What a pupil is told as a try begins.
pub fn task(terms: &HomeworkTerms, today: Day) -> Msg {
    t::YOUR_TASK
        .with("goal", goal(terms))
        .with("due", due(terms.due, today))
}

/// What a pupil is told as a try ends.
pub fn homework_so_far(MarkedHomework { homework, mark }: &MarkedHomework) -> Vec<Msg> {
    let terms = &homework.terms;
    let verdict = match mark {
        Mark { done: false, .. } => t::HOMEWORK_NOT_YET.with("goal", goal(terms)),
        Mark { late: true, .. } => t::HOMEWORK_DONE_LATE.into(),
        _ => t::HOMEWORK_DONE.into(),
    };
    [verdict]
        .into_iter()
        .chain(best(&terms.ranking(), *mark))
        .collect()
}

fn best(ranking: &Ranking, mark: Mark) -> Option<Msg> {
    let value = ranking.show(mark.best?);
    let to_play = (Tournament::AVERAGED_BOARDS as usize).saturating_sub(mark.tries);
    Some(match ranking.measure {
        Measure::Average if to_play > 0 => t::MEAN_SO_FAR.with("value", value).with("n", to_play),
        Measure::Average => Msg::labelled(t::MEAN_OF_FIVE, value),
        _ if *ranking == PLACE => Msg::labelled(ranking.label, value),
        _ => Msg::labelled(t::BEST_RESULT, value),
    })
}

/// All that a mark says.
pub fn mark(ranking: &Ranking, mark: Mark) -> Msg {
    if mark.tries == 0 {
        return t::NOT_STARTED.into();
    }
    let mut parts = Vec::from_iter(best(ranking, mark));
    parts.push(t::TRIES.with("n", mark.tries));
    parts.extend(mark.late.then(|| t::MARKS_LATE.into()));
    parts.extend(mark.program.then(|| t::MARKS_BY_PROGRAM.into()));
    parts.into_iter().fold(
        if mark.done {
            t::MARKS_DONE
        } else {
            t::MARKS_NOT_DONE
        }
        .into(),
        Msg::joined,
    )
}

/// A mark in a grid: its number, and the signs that [`t::MARKS_LEGEND`] explains.
pub fn mark_cell(ranking: &Ranking, mark: Mark, lang: Lang) -> String {
    if mark.tries == 0 {
        return "-".into();
    }
    let mut cell = mark.best.map_or("?".into(), |best| {
        ranking.show(best).text(lang).into_owned()
    });
    if *ranking == PLACE {
        cell.insert(0, '#');
    }
    if !mark.done {
        cell = format!("({cell})");
    }
    cell.extend(mark.late.then_some('!'));
    cell.extend(mark.program.then_some('*'));
    cell
}

/// The heading of one of a class's pages.
pub fn class_page(class: &str, title: Phrase) -> Msg {
    Msg::joined(t::CLASS_HEADING.with("class", class), title)
}
