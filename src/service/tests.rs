//! The services without a front end: who holds which right, and changes that outlive their caller.

use std::pin::pin;
use std::time::Duration;

use futures_util::FutureExt;
use tempfile::TempDir;
use tokio::time::{sleep, timeout};

use super::*;
use crate::games::{self, Choices};
use crate::lobby::{Rival, Setup};
use crate::model::{ClassId, Seat};
use crate::table::InputMode;
use crate::text::{Code, t};

async fn open() -> (Arc<Arcade>, TempDir) {
    let (store, folder) = crate::store::tests::open();
    let arcade = Arcade::open(Arc::default(), store, Address::default());
    (arcade.await.unwrap(), folder)
}

async fn admit(arcade: &Arc<Arcade>, user: &str, proof: Proof) -> Visitor {
    let login = Login::new(arcade, user, [192, 0, 2, 1].into(), proof);
    Visitor::admit(arcade, &login, Arc::default())
        .await
        .unwrap()
}

async fn guest(arcade: &Arc<Arcade>) -> Visitor {
    admit(arcade, "guest", Proof::Nothing).await
}

async fn with_key(arcade: &Arc<Arcade>, name: &str) -> Visitor {
    admit(arcade, name, Proof::Key(format!("key of {name}"))).await
}

fn host(arcade: &Arcade) -> Admin {
    Staff::host(arcade).admin().unwrap()
}

const ROSTER: &[u8] = b"name,class\nMia Holt,5A\nTom Reed,5B\n";

/// Enrols [`ROSTER`], and returns the user names of its pupils.
async fn enrol(arcade: &Arcade) -> [String; 2] {
    let host = host(arcade);
    let import = arcade.rosters.import(
        &host,
        NewPupils::File(ROSTER.into()),
        RosterOptions::default(),
    );
    let slips = import.await.unwrap().added;
    [0, 1].map(|row| slips[row].login.clone().unwrap().0)
}

fn class(arcade: &Arcade, name: &str) -> Option<ClassId> {
    Some(arcade.classes.named(name).ok()?.id)
}

async fn exists(arcade: &Arcade, name: &str) -> bool {
    arcade.account_named(name).await.is_ok()
}

async fn is_logged(arcade: &Arcade, text: &str) -> bool {
    let log = arcade.moderation.log(&host(arcade), 10).await.unwrap();
    log.iter().any(|action| action.text == text)
}

fn drop_after_first_poll(change: impl Future) {
    assert!(change.now_or_never().is_none());
}

async fn eventually(condition: impl AsyncFn() -> bool) {
    let wait = async {
        while !condition().await {
            sleep(Duration::from_millis(5)).await;
        }
    };
    timeout(Duration::from_secs(20), wait).await.unwrap();
}

#[tokio::test]
async fn a_guest_is_no_member_of_an_arcade_for_members() {
    let (arcade, _folder) = open().await;
    let guest = guest(&arcade).await;
    let ana = with_key(&arcade, "ana").await;
    assert!(guest.member().is_ok());

    let host = host(&arcade);
    arcade.access.set_members_only(&host, true).await.unwrap();
    let refusal = Code::Refused.because(t::MEMBERS_ONLY);
    assert_eq!(guest.member().err(), Some(refusal));
    assert!(ana.member().is_ok());
    assert!(with_key(&arcade, "newcomer").await.member().is_err());
}

#[tokio::test]
async fn a_teacher_is_no_admin_and_reaches_only_their_own_class() {
    let (arcade, _folder) = open().await;
    let [own_pupil, other_pupil] = enrol(&arcade).await;
    let teacher = with_key(&arcade, "ana").await;
    assert!(teacher.staff().await.is_err());

    let Arcade {
        moderation,
        classes,
        ..
    } = &*arcade;
    let host = host(&arcade);
    moderation.grant(&host, "ana", Some("5A")).await.unwrap();
    let staff = teacher.staff().await.unwrap();
    assert!(staff.admin().is_err());
    assert!(moderation.account_named(&staff, &own_pupil).await.is_ok());
    assert!(moderation.delete(&staff, &other_pupil).await.is_err());
    assert!(classes.remove(&staff, "5B").await.is_err());
    let pupils = async |name| classes.pupils(&staff, class(&arcade, name)).await.unwrap();
    assert_eq!(pupils("5A").await.len(), 1);
    assert_eq!(pupils("5B").await.len(), 0);

    // Resetting an admin's password would hand over their rights.
    moderation.grant(&host, &own_pupil, None).await.unwrap();
    assert!(moderation.account_named(&staff, &own_pupil).await.is_err());
}

#[tokio::test]
async fn deleting_an_account_outlives_its_caller() {
    let (arcade, _folder) = open().await;
    let ana = with_key(&arcade, "ana").await;
    let me = ana.member().unwrap();
    drop_after_first_poll(arcade.accounts.delete_self(me, &ana.login, "ana", ""));
    eventually(async || !exists(&arcade, "ana").await).await;

    with_key(&arcade, "tom").await;
    drop_after_first_poll(arcade.moderation.delete(&host(&arcade), "tom"));
    eventually(async || is_logged(&arcade, "delete —").await).await;
    assert!(!exists(&arcade, "tom").await);
}

#[tokio::test]
async fn removing_a_class_outlives_its_caller() {
    let (arcade, _folder) = open().await;
    let [removed, kept] = enrol(&arcade).await;
    drop_after_first_poll(arcade.classes.remove(&host(&arcade), "5A"));
    eventually(async || class(&arcade, "5A").is_none()).await;
    assert!(!exists(&arcade, &removed).await);
    assert!(exists(&arcade, &kept).await);
    assert!(is_logged(&arcade, "class remove 5A").await);
}

#[tokio::test]
async fn importing_a_roster_outlives_its_caller() {
    let (arcade, _folder) = open().await;
    let host = host(&arcade);
    let options = RosterOptions::default();
    drop_after_first_poll(
        arcade
            .rosters
            .import(&host, NewPupils::File(ROSTER.into()), options),
    );
    eventually(async || class(&arcade, "5B").is_some()).await;
    assert_eq!(arcade.classes.all_pupils(&host).await.unwrap().len(), 2);
    assert!(is_logged(&arcade, "roster import (2 accounts)").await);
}

/// Until the password is found right nothing has changed, so the caller is dropped just after that.
#[tokio::test]
async fn a_guests_sign_in_hands_over_their_games_even_if_its_caller_is_dropped() {
    let (arcade, _folder) = open().await;
    let password = arcade.moderation.add(&host(&arcade), "ana").await.unwrap();
    let heir = arcade.account_named("ana").await.unwrap().id;
    let mut visitor = guest(&arcade).await;
    let guest_name = visitor.account.name.clone();
    let other_session = Visitor::admit(&arcade, &visitor.login, Arc::default());
    let other_session = other_session.await.unwrap();

    let setup = Setup::new(games::find("2048").unwrap(), Rival::Nobody, Choices::new()).unwrap();
    let play = arcade
        .matches
        .play(visitor.member().unwrap(), &setup, InputMode::Json);
    let mut handle = play.await.unwrap();
    let legal = handle.view.board.legal(Seat::First).unwrap();
    handle.play(legal[0].clone()).unwrap();
    arcade.lobby.saver.flush().await.unwrap();

    {
        let mut sign_in = pin!(visitor.sign_in("ana", &password));
        while !arcade.lobby.presence.is_online(heir) {
            sleep(Duration::from_millis(1)).await;
            assert!((&mut sign_in).now_or_never().is_none());
        }
    }
    eventually(async || other_session.mailbox.ejected().now_or_never().is_some()).await;
    assert!(!exists(&arcade, &guest_name).await);
    let unfinished = arcade.read(move |db| db.unfinished(heir)).await.unwrap();
    assert_eq!(unfinished.len(), 1);
}
