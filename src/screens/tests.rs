//! Every screen and dialog, at every size and in every language.

use std::sync::Arc;

use ratatui::layout::Size;

use super::chrome::{self, Banner, Heading};
use super::form::{Field, Form};
use super::list::{List, Row};
use super::*;
use crate::games::Choices;
use crate::model::{Config, Lang, Word};
use crate::service::{Address, Arcade, Login, Proof, Proposal, RosterOptions, Staff};
use crate::term::{Canvas, Hue, Inbox, Look, Nowhere, Painter, Terminal, shortened};

/// Calls `check` with each page, in a lobby that has something in every list.
async fn each_page(mut check: impl FnMut(&str, &mut dyn Page, &Visitor)) {
    let (store, _folder) = crate::store::tests::open();
    let config = Config {
        name: "Escuela San Martín".into(),
        welcome: "Be kind to your rivals.".into(),
        ..Config::default()
    };
    let arcade = Arcade::open(
        Arc::new(config),
        store,
        Address {
            host: "arcade.example.org".into(),
            port: 22,
            fingerprint: String::new(),
        },
    )
    .await
    .unwrap();
    let mut link = Link::new(
        Terminal::default(),
        Inbox::new(1),
        Arc::new(Nowhere),
        Arc::default(),
    );
    let mut visitor = arcade
        .admit(
            &Login::new(&arcade, "ana", [127, 0, 0, 1].into(), Proof::Nothing),
            link.wakeup(),
        )
        .await
        .unwrap();
    let mut entered = false;
    let ui = &mut Ui::new(&mut link, &mut visitor, &mut entered);

    let mut last = None;
    for game in arcade.games() {
        let rival = if game.is_solo() {
            Rival::Nobody
        } else {
            Rival::Local
        };
        check(
            "set-up",
            &mut setup::Menu::new(game, Rival::usual(game)),
            ui.visitor,
        );
        let handle = ui
            .visitor
            .play(
                &Setup::new(game, rival, Choices::new()).unwrap(),
                ui.input_mode(),
            )
            .await
            .unwrap();
        let id = handle.status().id.unwrap();
        let second_window = ui.visitor.resume_match(id, ui.input_mode()).await.unwrap();
        let mut table = table::Table::new(handle, ui.visitor);
        check("table", &mut table, ui.visitor);
        second_window.resign().unwrap();
        while table.stage.ending.is_none() {
            tokio::time::sleep(std::time::Duration::from_millis(5)).await;
            assert!(table.settle(ui).await.is_ok());
        }
        check("result", &mut table, ui.visitor);
        check(
            "help",
            &mut help::Help {
                under: &mut table,
                scroll: 0,
            },
            ui.visitor,
        );
        last = Some(id);
    }
    let game = arcade.games()[0];
    let _live = ui
        .visitor
        .play(
            &Setup::new(game, Rival::Local, Choices::new()).unwrap(),
            ui.input_mode(),
        )
        .await
        .unwrap();
    let handle = ui
        .visitor
        .play(
            &Setup::new(game, Rival::Friend, Choices::new()).unwrap(),
            ui.input_mode(),
        )
        .await
        .unwrap();
    check(
        "waiting",
        &mut waiting::Waiting {
            status: handle.status(),
            handle,
        },
        ui.visitor,
    );
    check(
        "replay",
        &mut replay::ReplayPage::new(ui.visitor.replay(last.unwrap()).await.unwrap(), ui, None),
        ui.visitor,
    );
    check("lobby", &mut lobby::LobbyPage::open(ui).await, ui.visitor);
    check("watch", &mut watch::WatchPage::open(ui), ui.visitor);
    check(
        "leaderboards",
        &mut leaderboards::Leaderboards::open(ui).await,
        ui.visitor,
    );
    check(
        "history",
        &mut history::History::open(ui, None).await,
        ui.visitor,
    );
    classroom_pages(ui, &mut check).await;
    let under = &mut settings::Settings::default();
    check("settings", under, ui.visitor);
    let answers = crate::lobby::PHRASES.into_iter().map(Row::action).collect();
    check(
        "question",
        &mut dialog::Question {
            under,
            words: t::ASK_LEAVE_SOLO.into(),
            answers,
            list: List::default(),
        },
        ui.visitor,
    );
    let fields = [t::FIELD_NAME, t::FIELD_PASSWORD, t::FIELD_REPEAT].map(Field::secret);
    check(
        "form",
        &mut Form::new(under, t::KEEP_ACCOUNT, fields).explained(t::SIGN_UP_EXPLAINED),
        ui.visitor,
    );
}

/// A class, a contest at each of its stages, and the daily puzzles.
async fn classroom_pages(ui: &mut Ui<'_>, check: &mut impl FnMut(&str, &mut dyn Page, &Visitor)) {
    let (host, password) = (Staff::host(ui.visitor.arcade.clone()), "green panda sings");
    ui.visitor.sign_up("ana", password, password).await.unwrap();
    host.import_roster("name,class\nJosé Peña,5B".into(), RosterOptions::default())
        .await
        .unwrap();
    host.admin()
        .unwrap()
        .grant("ana", Some("5B"))
        .await
        .unwrap();
    check(
        "class",
        &mut class::ClassPage::open(ui, None).await.ok().unwrap(),
        ui.visitor,
    );
    check(
        "daily",
        &mut daily::Puzzles::open(ui).await.ok().unwrap(),
        ui.visitor,
    );
    let game = crate::games::find("2048").unwrap();
    let proposal = Proposal {
        game,
        options: game.usual_options(),
        minutes: 5,
        class: None,
        programs: false,
    };
    let hall = host.create_tournament(proposal).await.unwrap();
    ui.visitor.enter(&hall, ui.input_mode()).await.unwrap();
    for running in [Some(true), Some(false), None] {
        check(
            "entrant",
            &mut tournament::EntrantPage::new(&hall),
            ui.visitor,
        );
        check(
            "projector",
            &mut tournament::projector::Projector::open(ui, &hall)
                .await
                .ok()
                .unwrap(),
            ui.visitor,
        );
        let Some(running) = running else { break };
        host.run_tournament(&hall.bulletin().tournament.code, running)
            .await
            .unwrap();
        if let Some(board) = ui.visitor.next_match(&hall, ui.input_mode()).await.unwrap() {
            for slide in ["left", "down", "right", "up"].repeat(5) {
                let _ = board.play(slide.into());
            }
        }
    }
}

fn picture(
    page: &mut dyn Page,
    visitor: &Visitor,
    size: Size,
    lang: Lang,
    banner: Option<&Banner>,
) -> String {
    let (look, mut text) = (Look::usual(lang), String::new());
    Painter::default().frame(size, &look, |buffer| {
        chrome::draw(
            &mut Canvas::new(buffer, look),
            page,
            visitor,
            banner,
            banner.is_some(),
        );
        text = buffer.text();
    });
    text
}

async fn draw_at_every(stride: usize) {
    let banner = Banner(t::PASSWORD_NOT_ACCEPTED.into(), Hue::Teal);
    each_page(|name, page, visitor| {
        for index in (0..4000).step_by(stride) {
            let size = Size::new(1 + index as u16 % 100, 1 + index as u16 / 100);
            let text = picture(
                page,
                visitor,
                size,
                Lang::WORDS[index % 3].0,
                Some(&banner).filter(|_| index % 4 == 0),
            );
            assert!(!text.trim().is_empty(), "{name} is blank at {size}");
        }
    })
    .await;
}

#[tokio::test]
async fn every_screen_draws_at_a_sample_of_sizes() {
    draw_at_every(41).await;
}

#[tokio::test]
#[ignore = "takes a few minutes"]
async fn every_screen_draws_at_every_size_up_to_100_by_40() {
    draw_at_every(1).await;
}

#[tokio::test]
async fn a_phone_shows_every_tab_by_name_and_every_title_whole() {
    each_page(|name, page, visitor| {
        for lang in Lang::all() {
            let phone = picture(page, visitor, Size::new(40, 20), lang, None);
            let top: String = phone.lines().take(2).collect();
            match page.heading() {
                Heading::Tab(_) => {
                    for tab in [t::TAB_PLAY, t::TAB_WATCH, t::TAB_HISTORY, t::TAB_SETTINGS] {
                        assert!(top.contains(&*tab.text(lang)), "{name}: {top}");
                    }
                }
                Heading::Bar(title, _) => assert!(
                    top.contains(shortened(&title.text(lang), 0)),
                    "{name}: {top}"
                ),
            }
        }
    })
    .await;
}

#[tokio::test]
async fn nothing_is_cut_off_at_80_by_24_and_everything_fits_at_40_by_20() {
    let mut cut = Vec::new();
    each_page(|name, page, visitor| {
        for lang in Lang::all() {
            let usual = picture(page, visitor, Size::new(80, 24), lang, None);
            let whole = |row: &&str| {
                !row.replace("ing…", "")
                    .replace("ando…", "")
                    .replace("friend…", "")
                    .replace("rival…", "")
                    .replace("start…", "")
                    .replace("inicio…", "")
                    .replace("início…", "")
                    .contains('…')
            };
            cut.extend(
                usual
                    .lines()
                    .filter(|row| !whole(row))
                    .map(|row| format!("{name}: {row}")),
            );
            assert!(
                !picture(page, visitor, Size::new(40, 20), Lang::En, None)
                    .contains("Make the window"),
                "{name}"
            );
        }
    })
    .await;
    assert!(cut.is_empty(), "{}", cut.join("\n"));
}
