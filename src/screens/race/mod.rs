//! A race on the full screen, for racers and for the room: gathering, the board, the lanes, the podium.

mod page;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub use page::RacePage;

use super::display::Racing;
use super::input::next_input;
use super::page::{Blank, Page};
use super::table::TablePage;
use super::ui::Ui;
use super::{Flow, Route, account, dialog, pausing, proposal};
use crate::games::{Deck, Listing};
use crate::lobby::{LiveRace, RaceAction, RaceHandle, RaceStage};
use crate::model::Name;
use crate::service::{Part, words};
use crate::table::TableHandle;
use crate::text::{Code, Msg, t};

/// How long a racer's last board stays up.
const BREATHER: Duration = Duration::from_secs(3);

/// A racer is shown the others' moves with each of their own, and otherwise this often.
const GLANCE: Duration = Duration::from_secs(1);

/// Sets up a race and opens it. Someone who hosts one already goes back to that, or ends it.
pub async fn host(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    class: Option<String>,
    game: &Listing,
    deck: Option<&Deck>,
) -> Flow<Option<Route>> {
    let races = &ui.arcade.races;
    if let Some(own) = races.hosted_by(ui.visitor.account.id) {
        let question = t::YOUR_OPEN_RACE.with("game", words::race(&own.config));
        match dialog::ask(
            ui,
            under,
            question,
            [(false, t::GO_TO_IT), (true, t::END_AND_HOST)],
        )
        .await?
        {
            None => return Ok(None),
            Some(false) => return Ok(Some(route_to(own, ui))),
            Some(true) => {
                let handle = races
                    .attend(ui.me()?, own, Part::Watcher, ui.mode())
                    .await?;
                ui.attempt(races.act(ui.me()?, &handle, RaceAction::End, "").await);
            }
        }
    }
    let Some((proposal, part)) = proposal::race(ui, under, class, game, deck).await? else {
        return Ok(None);
    };
    let opened = races.host(ui.me()?, proposal).await;
    Ok(ui.attempt(opened).map(|live| Route::Race(live, part)))
}

/// Where choosing a race from a list leads. Without a lane, a class's staff watch, and so does the
/// host of a race that has started.
pub fn route_to(live: Arc<LiveRace>, ui: &Ui) -> Route {
    let me = &ui.visitor.account;
    let race = live.race();
    let is_teaching = me.is_staff() && live.config.terms.class.is_some();
    let is_hosting = race.host() == Some(me.id) && race.has_started();
    let watches = race.lane_of(me.id).is_none() && (is_teaching || is_hosting);
    Route::Race(live, if watches { Part::Watcher } else { Part::Racer })
}

/// Asks which race.
pub async fn choose(ui: &mut Ui<'_>) -> Flow {
    let offered = ui
        .arcade
        .races
        .offered(&ui.visitor.account, &ui.arcade.lobby.races.open_ones());
    if offered.is_empty() {
        return Err(Code::NotFound.because(t::NO_RACES).into());
    }
    let answers = offered.into_iter().map(|live| {
        let label = Msg::joined(live.config.code.as_str(), words::race(&live.config));
        (live, label)
    });
    let chosen = dialog::choose(ui, &mut Blank::new(t::RACE), t::WHICH_RACE, answers).await?;
    Ok(chosen.map_or(Route::Back, |live| route_to(live, ui)))
}

/// Leads back if the player would have to sign in, and does not.
pub async fn enter(ui: &mut Ui<'_>, live: Arc<LiveRace>, part: Part) -> Flow {
    let races = &ui.arcade.races;
    if part == Part::Racer
        && races.must_sign_in(&ui.visitor.account, &live)
        && !account::sign_in(
            ui,
            &mut Blank::new(words::race(&live.config)),
            t::SEE_YOUR_SLIP,
        )
        .await?
    {
        return Ok(Route::Back);
    }
    Ok(Route::InRace(
        races.attend(ui.me()?, live, part, ui.mode()).await?,
    ))
}

pub async fn show(ui: &mut Ui<'_>, handle: RaceHandle) -> Flow {
    ui.look_away();
    ui.drop_notice(t::CLASS_HAS_RACE);
    if handle.attendee.lane.is_some() {
        ui.waiting = None;
        if let Some(code) = ui.visitor.account.guest_code.clone() {
            ui.announce(t::GUEST_TICKET.with("code", code));
        }
    }
    let races = &ui.arcade.races;
    let mut page = RacePage::new(handle, ui.arcade);
    loop {
        if let Some(rerun) = races
            .follow_rerun(ui.me()?, &page.handle, ui.mode())
            .await?
        {
            ui.controls.path = rerun.path();
            page = RacePage::new(rerun, ui.arcade);
        }
        ui.following.race(&page.handle.live);
        page.refresh();
        page.handle.check_still_in(&page.race)?;
        page.is_paused = pausing::is_paused(ui.arcade, page.race.config.terms.class);
        if page.race.stage() == RaceStage::Over && page.hardest.is_none() {
            page.hardest = Some(ui.arcade.misses.hardest_in(ui.me()?, &page.handle).await?);
        }
        if !page.has_left_board
            && let Some(table) = races.sit(ui.me()?, &page.handle, ui.mode())
        {
            Box::pin(play(ui, &page.handle, table)).await?;
            page.has_left_board = true;
            continue;
        }
        let Some(input) = next_input(ui, &mut page).await? else {
            continue;
        };
        match page.action_for(input) {
            Some(action) => Box::pin(act(ui, &mut page, action)).await?,
            None if let Some(class) = page.class_to_pause()
                && input.letter() == Some(pausing::KEY) =>
            {
                pausing::toggle(ui, class).await?
            }
            None if input.goes_back() => return Ok(Route::Back),
            None if input.confirms() => page.has_left_board = false,
            None if input.letter() == Some('e') && page.invites_to_race() => {
                let entered = races
                    .attend(ui.me()?, page.handle.live.clone(), Part::Racer, ui.mode())
                    .await;
                if let Some(handle) = ui.attempt(entered) {
                    ui.controls.path = handle.path();
                    page = RacePage::new(handle, ui.arcade);
                }
            }
            None => {}
        }
    }
}

/// Asks for what an action needs, and does it.
async fn act(ui: &mut Ui<'_>, page: &mut RacePage, action: RaceAction) -> Flow<()> {
    let mut name = String::new();
    if action == RaceAction::End
        && !dialog::confirm(ui, page, t::ASK_END_RACE, [t::CANCEL, t::END_RACE]).await?
    {
        return Ok(());
    }
    if action == RaceAction::Remove {
        // By name, since the room may be looking and must not learn who is last.
        let others = page
            .race
            .racers()
            .iter()
            .filter(|racer| racer.player.account != ui.visitor.account.id);
        let mut names = Vec::from_iter(others.map(|racer| racer.player.name.clone()));
        names.sort_by_cached_key(|name| Name::folded(name));
        let answers = names
            .into_iter()
            .map(|name| (Some(name.clone()), Msg::verbatim(name)));
        let Some(Some(chosen)) = dialog::choose(
            ui,
            page,
            t::ASK_REMOVE,
            [(None, t::CANCEL.into())].into_iter().chain(answers),
        )
        .await?
        else {
            return Ok(());
        };
        name = chosen;
    }
    ui.attempt(
        ui.arcade
            .races
            .act(ui.me()?, &page.handle, action, &name)
            .await,
    );
    Ok(())
}

/// Plays until the match has ended or the racer turns to the lanes. The race wakes no racer at a
/// board: in a crowd that would cost more than their keys do.
async fn play(ui: &mut Ui<'_>, handle: &Arc<RaceHandle>, table: TableHandle) -> Flow<()> {
    ui.look_away();
    ui.ring();
    let mut page = TablePage::new(Box::new(table), ui.visitor);
    page.race = Some(handle.clone());
    loop {
        page.catch_up(ui).await?;
        let race = handle.race();
        handle.check_still_in(&race)?;
        if page.has_lingered(ui, BREATHER) || race.rerun().is_some() {
            return Ok(());
        }
        ui.wake_at = ui
            .wake_at
            .into_iter()
            .chain([Instant::now() + GLANCE])
            .min();
        if let Some((ending, index)) = page.display.ending.as_mut().zip(handle.own_index(&race))
            && race.racers()[index].done
        {
            ending.standing = vec![words::place_and_run(&race, index)];
        }
        page.display.racing = handle.own_index(&race).map(|index| Racing { race, index });
        if let Some(input) = page.next_input(ui).await?
            && page.input(ui, input).await?.is_break()
        {
            return Ok(());
        }
    }
}
