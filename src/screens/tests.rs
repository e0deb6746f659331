//! Every screen and dialog, at every size and in every language.

use std::sync::Arc;
use std::time::{Duration, Instant};

use proptest::prelude::*;
use ratatui::layout::Size;

use super::chrome::{self, Banner, Banners};
use super::form::{Field, Form};
use super::list::Row;
use super::*;
use crate::games::{Choices, Options, RaceProgress};
use crate::lobby::Setup;
use crate::model::{AccountId, Config, Lang, Limits, Player, Theme, Word, now};
use crate::service::{
    Address, Arcade, Class, HomeworkTerms, Login, NewPupils, Proof, Proposal, RosterOptions, Slip,
    Staff,
};
use crate::table::{Action, PHRASES};
use crate::term::tests::{FRAMES_CHECKED, text_of};
use crate::term::{Device, DiscardedOutput, Hue, Inbox, Look, Terminal, shortened};
use crate::text::{Msg, t};

/// Looks at a page that has this name.
trait Check: FnMut(&str, &mut dyn Page, &Visitor) {}

impl<T: FnMut(&str, &mut dyn Page, &Visitor)> Check for T {}

async fn play(ui: &Ui<'_>, game: &'static Listing, rival: Rival) -> Flow<Box<TableHandle>> {
    let setup = Setup::new(game, rival, Choices::new())?;
    let handle = ui.arcade.matches.play(ui.me()?, &setup, ui.mode()).await?;
    Ok(Box::new(handle))
}

/// Calls `check` with each page, in a lobby that has something in every list.
async fn each_page(mut check: impl FnMut(&str, &mut dyn Page, &Visitor)) {
    let (store, _folder) = crate::store::tests::open();
    let config = Config {
        name: "Escuela San Martín".into(),
        welcome: "Be kind to your rivals.".into(),
        ..Config::default()
    };
    let address = Address {
        host: "arcade.example.org".into(),
        port: 22,
        web: Some("https://arcade.example.org".into()),
        ..Address::default()
    };
    let arcade = Arcade::open(Arc::new(config), store, address)
        .await
        .unwrap();
    let output = Arc::new(DiscardedOutput);
    let mut link = Link::new(Terminal::default(), Inbox::new(1), output, Arc::default());
    let login = Login::new(&arcade, "ana", [127, 0, 0, 1].into(), Proof::Nothing);
    let mut visitor = Visitor::admit(&arcade, &login, link.wakeup())
        .await
        .unwrap();
    let mut entered = false;
    let ui = &mut Ui::new(&mut link, &arcade, &mut visitor, &mut entered);
    assert!(game_pages(ui, &mut check).await.is_ok());
    assert!(lobby_pages(ui, &mut check).await.is_ok());
    assert!(classroom_pages(ui, &mut check).await.is_ok());
    assert!(race_pages(ui, &mut check).await.is_ok());
    let under = &mut settings::Settings::default();
    check("settings", under, ui.visitor);
    let mut question = dialog::Question::new(under, t::ASK_LEAVE_SOLO);
    question.answers = PHRASES.into_iter().map(Row::action).collect();
    check("question", &mut question, ui.visitor);
    let fields = [t::FIELD_NAME, t::FIELD_PASSWORD, t::FIELD_REPEAT].map(Field::secret);
    let mut form = Form::new(under, t::KEEP_ACCOUNT, fields).explained(t::SIGN_UP_EXPLAINED);
    check("form", &mut form, ui.visitor);
}

async fn game_pages(ui: &mut Ui<'_>, check: &mut impl Check) -> Flow<()> {
    for game in ui.arcade.games() {
        let mut page = setup::SetupPage::new(ui, game, Rival::usual(game));
        check("set-up", &mut page, ui.visitor);
        let rival = if game.is_solo() {
            Rival::Nobody
        } else {
            Rival::Local
        };
        let mut page = table::TablePage::new(play(ui, game, rival).await?, ui.visitor);
        check("table", &mut page, ui.visitor);
        page.catch_up(ui).await?;
        check("first rules", &mut page, ui.visitor);
        page.handle.act(Action::Resign)?;
        while page.display.ending.is_none() {
            tokio::time::sleep(Duration::from_millis(5)).await;
            page.catch_up(ui).await?;
        }
        check("result", &mut page, ui.visitor);
        let id = page.handle.view.status.id.unwrap();
        let under = &mut page;
        check("help", &mut help::Help { under, scroll: 0 }, ui.visitor);
        let played = ui.arcade.records.replay(ui.me()?, id).await?;
        if Some(&game) == ui.arcade.games().first() {
            let mut page = coach::CoachPage::new(played.clone(), ui)?;
            page.take(
                ui.arcade
                    .coach
                    .review(ui.me()?, &played)
                    .await?
                    .take_within(Duration::MAX)
                    .await
                    .unwrap()?,
            );
            check("coach", &mut page, ui.visitor);
        }
        if Some(&game) == ui.arcade.games().last() {
            check(
                "replay",
                &mut replay::ReplayPage::new(played, ui)?,
                ui.visitor,
            );
        }
    }
    Ok(())
}

async fn lobby_pages(ui: &mut Ui<'_>, check: &mut impl Check) -> Flow<()> {
    let game = ui.arcade.games()[0];
    let _live = play(ui, game, Rival::Local).await?;
    let mut waiting = table::waiting::Waiting(play(ui, game, Rival::Friend).await?);
    check("waiting", &mut waiting, ui.visitor);
    check("lobby", &mut lobby::LobbyPage::open(ui).await?, ui.visitor);
    check("watch", &mut watch::WatchPage::open(ui), ui.visitor);
    let mut page = leaderboards::Leaderboards::new(ui);
    page.catch_up(ui).await?;
    check("leaderboards", &mut page, ui.visitor);
    let mut profile = profile::Profile::open(ui, None).await?;
    check("profile", &mut profile, ui.visitor);
    check(
        "rivals",
        &mut profile::rivals::RivalsPage::new(&profile),
        ui.visitor,
    );
    check(
        "badges",
        &mut profile::badges::BadgesPage::new(&profile, None),
        ui.visitor,
    );
    check(
        "album",
        &mut profile::album::AlbumPage::new(&profile),
        ui.visitor,
    );
    let mut page = profile::history::History::open(ui, ui.visitor.account.clone()).await?;
    page.read_more(ui).await?;
    check("history", &mut page, ui.visitor);
    Ok(())
}

/// The pages for slips, homework, marks and a pause.
async fn homework_pages(ui: &mut Ui<'_>, class: &Class, check: &mut impl Check) -> Flow<()> {
    let arcade = ui.arcade;
    let host = Staff::host(arcade);
    let options = RosterOptions {
        class: Some(class.name.clone()),
        dry_run: true,
        ..RosterOptions::default()
    };
    let mut found = arcade
        .rosters
        .import(
            &host,
            NewPupils::File("name\nMia Holt\nTotal".into()),
            options,
        )
        .await?;
    let slips = std::mem::take(&mut found.added)
        .into_iter()
        .map(|slip| Slip {
            login: Some(("Koala42".into(), "green-panda-42".into())),
            ..slip
        });
    check(
        "slips",
        &mut class::slips::SlipsPage::slips(class, slips.collect(), "ssh USER@arcade".into()),
        ui.visitor,
    );
    check(
        "preview",
        &mut class::slips::SlipsPage::preview(class, found),
        ui.visitor,
    );
    for game in crate::games::CATALOG
        .iter()
        .filter_map(crate::games::Listing::solo)
    {
        let terms = HomeworkTerms {
            game,
            options: game.usual_options(),
            due: arcade.today(),
            goal: Some(5),
        };
        arcade.homework.set(&host, &class.name, terms).await?;
    }
    check(
        "class homework",
        &mut class::homework::ClassHomeworkPage::open(ui, class.clone()).await?,
        ui.visitor,
    );
    check(
        "marks",
        &mut class::marks::MarksPage::open(ui, class, None).await?,
        ui.visitor,
    );
    check(
        "homework",
        &mut homework::HomeworkPage::open(ui).await?,
        ui.visitor,
    );
    for words in [
        "Stop",
        "Pencils down, and look at the board",
        &"long ".repeat(32),
    ] {
        check("cover", &mut cover::Cover(Msg::verbatim(words)), ui.visitor);
    }
    Ok(())
}

/// A class, the daily puzzles, and a contest at each of its stages.
async fn classroom_pages(ui: &mut Ui<'_>, check: &mut impl Check) -> Flow<()> {
    let arcade = ui.arcade;
    let host = Staff::host(arcade);
    let password = "green panda sings";
    ui.visitor.sign_up("ana", password, password).await?;
    let roster = NewPupils::File("name,class\nJosé Peña,5B".into());
    arcade
        .rosters
        .import(&host, roster, RosterOptions::default())
        .await?;
    arcade
        .moderation
        .grant(&host.admin()?, "ana", Some("5B"))
        .await?;

    let class = arcade.classes.all().remove(0);
    let mut page = class::decks::DecksPage::open(ui, class.clone(), None).await?;
    check("new deck", &mut page, ui.visitor);
    let mut page = class::decks::DecksPage::open(ui, class.clone(), Some("ions")).await?;
    check("decks", &mut page, ui.visitor);
    check(
        "misses",
        &mut class::misses::MissesPage::open(ui, &class, Vec::new()).await?,
        ui.visitor,
    );
    let heading = || t::OPTION_DECK.into();
    check(
        "paste",
        &mut class::paste::PastePage::new(heading(), t::HOW_TO_PASTE),
        ui.visitor,
    );
    check(
        "periodic table",
        &mut class::periodic_table::PeriodicTable::new(
            heading(),
            crate::games::Element::all().take(20),
        ),
        ui.visitor,
    );
    check(
        "class",
        &mut class::ClassPage::open(ui, &class).await?,
        ui.visitor,
    );
    homework_pages(ui, &class, check).await?;
    check("daily", &mut daily::DailyPage::open(ui).await?, ui.visitor);
    let game = crate::games::find("2048").unwrap();
    let proposal = Proposal {
        game,
        options: game.usual_options(),
        minutes: 5,
        class: None,
        programs: false,
    };
    let service = &arcade.tournaments;
    let live = service.create(&host, proposal).await?;
    let code = live.view().tournament.code.clone();
    service.enter(ui.me()?, &live, ui.mode()).await?;
    for running in [Some(true), Some(false), None] {
        check(
            "entrant",
            &mut tournament::EntrantPage::new(&live),
            ui.visitor,
        );
        let mut projector = tournament::projector::Projector::open(ui, &live).await;
        check("projector", &mut projector, ui.visitor);
        let Some(running) = running else { break };
        service.set_running(&host, &code, running).await?;
        if let Some(mut board) = service.next_match(ui.me()?, &live, ui.mode()).await? {
            for slide in ["left", "down", "right", "up"].repeat(5) {
                let _ = board.play(slide.into());
            }
        }
    }
    Ok(())
}

/// A race at each of its stages, for a racer and for the room.
async fn race_pages(ui: &mut Ui<'_>, check: &mut impl Check) -> Flow<()> {
    let races = &ui.arcade.races;
    let game = ui
        .arcade
        .games()
        .into_iter()
        .find_map(Listing::raced)
        .unwrap();
    let options = Options::resolve(game.race_options(), &Choices::new())?;
    let live = races
        .host(
            ui.me()?,
            Proposal {
                game,
                options,
                minutes: 5,
                class: None,
                programs: false,
            },
        )
        .await?;
    let mut pages = Vec::new();
    for part in [Part::Racer, Part::Watcher] {
        pages.push(race::RacePage::new(
            races
                .attend(ui.me()?, live.clone(), part, ui.mode())
                .await?,
            ui.arcade,
        ));
    }
    for number in 100..120 {
        let player = Player {
            account: AccountId(number),
            name: format!("Maximiliano-{number}"),
            guest: true,
        };
        live.change(|race| race.enter(&player, number % 2 == 0, now()))?;
    }
    let mut check_both = |ui: &Ui, pages: &mut [race::RacePage]| {
        for page in pages {
            page.refresh();
            check("race", page, ui.visitor);
        }
    };
    check_both(ui, &mut pages);
    live.change(|race| race.start(now() + Duration::from_hours(1)));
    check_both(ui, &mut pages);
    live.change(|race| race.start(now() - Duration::from_secs(10)));
    check_both(ui, &mut pages);
    let handle = pages[0].handle.clone();
    let mut table = table::TablePage::new(
        Box::new(races.sit(ui.me()?, &handle, ui.mode()).unwrap()),
        ui.visitor,
    );
    table.display.racing = Some(display::Racing {
        race: live.race(),
        index: 1,
    });
    table.race = Some(handle);
    live.change(|race| {
        race.update_racers(|racer| {
            racer.run.progress = RaceProgress::new(racer.lane as usize, 19);
            racer.done = true;
        });
        race.finish();
    });
    check_both(ui, &mut pages);
    check("racer", &mut table, ui.visitor);
    Ok(())
}

fn picture(
    page: &mut dyn Page,
    visitor: &Visitor,
    size: Size,
    look: Look,
    has_banners: bool,
) -> String {
    let banner = || {
        has_banners.then(|| Banner {
            words: t::PASSWORD_NOT_ACCEPTED.into(),
            hue: Hue::Teal,
            until: Instant::now(),
        })
    };
    let banners = Banners {
        notice: banner(),
        reply: banner(),
    };
    text_of(size, look, |frame| {
        chrome::draw(frame, page, visitor, &banners, has_banners)
    })
}

async fn draw_at_every(stride: usize) {
    each_page(|name, page, visitor| {
        for index in (0..4000).step_by(stride) {
            let size = Size::new(1 + index as u16 % 100, 1 + index as u16 / 100);
            let (lang, _) = Lang::WORDS[index % 3];

            let device = if index % 7 < 2 {
                Device::Touch
            } else {
                Device::Terminal
            };
            let text = picture(
                page,
                visitor,
                size,
                Look {
                    device,
                    ..Look::usual(lang)
                },
                index % 4 == 0,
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
async fn every_screen_draws_in_large_windows() {
    each_page(|name, page, visitor| {
        for (columns, rows) in [(140, 45), (141, 46), (160, 50), (40, 90), (300, 100)] {
            let size = Size::new(columns, rows);
            let text = picture(page, visitor, size, Look::usual(Lang::Pt), false);
            assert!(!text.trim().is_empty(), "{name} is blank at {size}");
        }
    })
    .await;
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
            let phone = picture(page, visitor, Size::new(40, 20), Look::usual(lang), false);
            let top: String = phone.lines().take(2).collect();
            match page.heading() {
                Heading::Tab(_) => {
                    for tab in [t::TAB_PLAY, t::TAB_WATCH, t::TAB_PROFILE, t::TAB_SETTINGS] {
                        assert!(top.contains(&*tab.text(lang)), "{name}: {top}");
                    }
                }
                bar => assert!(
                    top.contains(shortened(&bar.words().0.text(lang), 0)),
                    "{name}: {top}"
                ),
            }
        }
    })
    .await;
}

#[tokio::test]
async fn nothing_is_cut_off_at_80_by_24_and_everything_fits_at_40_by_20() {
    // These end in dots because something goes on, not because they are cut.
    let ongoing = [
        "ing…",
        "ando…",
        "friend…",
        "rival…",
        "start…",
        "inicio…",
        "início…",
    ];
    let mut cut = Vec::new();
    each_page(|name, page, visitor| {
        for lang in Lang::all() {
            for row in picture(page, visitor, Size::new(80, 24), Look::usual(lang), false).lines() {
                let excused: usize = ongoing.iter().map(|end| row.matches(end).count()).sum();
                if row.matches('…').count() > excused {
                    cut.push(format!("{name}: {row}"));
                }
            }
        }
        let phone = picture(
            page,
            visitor,
            Size::new(40, 20),
            Look::usual(Lang::En),
            false,
        );
        assert!(!phone.contains("Make the window"), "{name}");
    })
    .await;
    assert!(cut.is_empty(), "{}", cut.join("\n"));
}

#[derive(Clone, Debug)]
enum Step {
    Keys(&'static str),
    Click(u16, u16),
    Resize(u32, u32),
    Theme(Theme),
    Lang(Lang),
}

fn step() -> impl Strategy<Value = Step> {
    let keys = vec![
        "\r", "\r", "\r", "\x1b[A", "\x1b[B", "\x1b[B", "\x1b[C", "\x1b[C", "\x1b[D", "\t", "1",
        "2", "3", "4", "5", "?", "q", ":", "+", "o", "i", "r", "xj\r", "李",
    ];
    prop_oneof![
        30 => prop::sample::select(keys).prop_map(Step::Keys),
        3 => (1..80_u16, 1..24_u16).prop_map(|(x, y)| Step::Click(x, y)),
        1 => (25..110_u32, 10..36_u32).prop_map(|(columns, rows)| Step::Resize(columns, rows)),
        1 => prop::sample::select(Vec::from_iter(Theme::all())).prop_map(Step::Theme),
        1 => prop::sample::select(Vec::from_iter(Lang::all())).prop_map(Step::Lang),
    ]
}

/// Starts at a game's table, or past the last game in the lobby, and takes the steps.
async fn wander(game: usize, steps: Vec<Step>) {
    let (store, _folder) = crate::store::tests::open();
    let arcade = Arcade::open(Arc::default(), store, Address::default())
        .await
        .unwrap();
    let limits: Limits = toml::from_str("key_burst = 1000").unwrap();
    let inbox = Inbox::new(1000);
    let mut link = Link::new(
        Terminal::default(),
        inbox.clone(),
        Arc::new(DiscardedOutput),
        Arc::new(limits),
    );
    let login = Login::new(&arcade, "ana", [127, 0, 0, 1].into(), Proof::Nothing);
    let mut visitor = Visitor::admit(&arcade, &login, link.wakeup())
        .await
        .unwrap();
    let id = visitor.account.id;
    let mut first = arcade.games().get(game).map(|game| {
        let rival = if game.is_solo() {
            Rival::Nobody
        } else {
            Rival::Local
        };
        FirstScreen::Play(Box::new(Setup::new(game, rival, Choices::new()).unwrap()))
    });
    let session = async {
        loop {
            let first = first.take().unwrap_or(FirstScreen::Lobby);
            assert!(
                run(&mut link, &mut visitor, first, &mut false)
                    .await
                    .is_ok()
            );
        }
    };
    let player = async {
        let presence = &arcade.lobby.presence;
        for step in steps {
            let checked = FRAMES_CHECKED.get();
            match step {
                Step::Keys(keys) => inbox.push(keys.as_bytes()).await,
                Step::Click(x, y) => inbox.push(format!("\x1b[<0;{x};{y}M").as_bytes()).await,
                Step::Resize(columns, rows) => inbox.resize(columns, rows),
                Step::Theme(theme) => presence.update(id, |account| account.prefs.theme = theme),
                Step::Lang(lang) => presence.update(id, |account| account.prefs.lang = Some(lang)),
            }
            while FRAMES_CHECKED.get() == checked {
                tokio::time::sleep(Duration::from_millis(1)).await;
            }
        }
    };
    tokio::select! { () = session => {}, () = player => {} }
}

proptest! {
    #![proptest_config(crate::seeded(3))]

    /// The display's referee does the asserting, at every frame.
    #[test]
    fn after_any_keys_resizes_themes_and_languages_the_terminal_shows_what_a_full_redraw_would(
        walks in prop::collection::vec(prop::collection::vec(step(), 40), 10),
    ) {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        for (game, steps) in walks.into_iter().enumerate() {
            runtime.block_on(wander(game, steps));
        }
    }
}
