//! The browser door's routes, its limits, and TLS. `tests/browser/` has the page itself.

use futures_util::SinkExt;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

/// Sends some bytes, and returns all that comes until the server closes the connection.
async fn until_closed(door: &Door, bytes: &str) -> String {
    let mut stream = door.connect().await.unwrap();
    let _ = stream.write_all(bytes.as_bytes()).await;
    let mut answer = Vec::new();
    let _ = timeout(PATIENCE, stream.read_to_end(&mut answer))
        .await
        .unwrap();
    String::from_utf8_lossy(&answer).into()
}

#[tokio::test]
async fn the_door_is_shut_unless_asked_for_and_then_invitations_have_its_link() {
    for (settings, has_link) in [
        (&[][..], false),
        (&[WEB, "web_url=https://Arcade.example.org/"], true),
    ] {
        let arcade = Arcade::start(settings);
        let mut host = arcade
            .guest()
            .await
            .lines("play connect-four --vs friend")
            .await;
        let code = host.table_code().await;
        let link = format!("https://arcade.example.org/{code}");
        assert_eq!(host.expect("\n").await.ends_with(&link), has_link);
        assert_eq!(
            arcade.greeting.contains("web on http://127.0.0.1:"),
            has_link
        );
        let mut screen = arcade
            .guest()
            .await
            .screen("play connect-four --vs friend")
            .await;
        assert_eq!(
            screen
                .see("ssh -t")
                .await
                .contains("https://arcade.example.org/"),
            has_link
        );
        std::fs::write(arcade.path("list.csv"), "name\nAna").unwrap();
        assert_eq!(
            arcade
                .admin("roster import list.csv")
                .ok()
                .contains("https://arcade.example.org/@"),
            has_link
        );
    }
}

#[tokio::test]
async fn a_bad_setting_stops_the_start_and_is_named() {
    let arcade = Arcade::start(&[]);
    let check = |settings: &[&str]| {
        finish(
            arcade
                .command()
                .arg("check")
                .args(settings.iter().flat_map(|setting| ["--set", setting])),
        )
    };
    check(&["web=8080"]).refused(1, "not an address with a port");
    check(&["web_url=https://school.example.org/arcade"]).refused(1, "with no path");
    let [certificate, key] = Certificate::new().save(arcade.folder.path());
    check(&[&certificate]).refused(1, "go together");
    check(&[&certificate, "web_key=nowhere.pem"]).refused(1, "nowhere.pem");
    assert!(
        check(&[&certificate, &key, "web=127.0.0.1:443"])
            .ok()
            .contains("https://127.0.0.1\n")
    );
    std::fs::write(arcade.path("web_key"), Certificate::new().key).unwrap();
    check(&[&certificate, &key]).refused(1, "not a usable key");
}

#[tokio::test]
async fn every_answer_has_the_policy_and_none_makes_an_account() {
    let arcade = Arcade::start(&[WEB]);
    let door = Door::of(&arcade);
    let pages = [
        "/",
        "/CDFH",
        "/cdfhj/",
        "/watch/CDFH",
        "/tv",
        "/class",
        "/@ana",
        "/plain",
        "/plain/CDFH",
        "/?from=chat",
        "/page/grid.js",
    ];
    let found = pages.map(|path| (format!("GET {path}"), 200));
    let others = [
        ("HEAD /", 200),
        ("POST /", 405),
        ("GET /page/../Cargo.toml", 404),
        ("GET /watch/a/b", 404),
        ("GET /page/socket", 400),
        ("GET /file/CDFH", 410),
    ];
    for (request, status) in found
        .into_iter()
        .chain(others.map(|(request, status)| (request.into(), status)))
    {
        let Reply {
            status: answered,
            head,
            ..
        } = door.ask(&request, "").await;
        assert_eq!(answered, status, "{request}");
        assert!(
            head.contains("content-security-policy: default-src 'none'")
                && head.contains("frame-ancestors 'none'"),
            "{head}"
        );
        assert!(!head.contains("unsafe"));
    }
    assert_eq!(arcade.stored::<i64>("SELECT count(*) FROM accounts"), 0);
    let in_portuguese = door
        .with("accept-language", "pt-BR")
        .ask("GET /no/such", "")
        .await;
    assert!(in_portuguese.body.contains("não existe"));
}

#[tokio::test]
async fn another_sites_page_gets_no_socket() {
    let arcade = Arcade::start(&[WEB]);
    for origin in ["http://elsewhere.example", "http://localhost:1", "null", ""] {
        let refusal = Door::of(&arcade)
            .with("origin", origin)
            .socket()
            .await
            .err()
            .unwrap();
        assert!(refusal.to_string().contains("403"), "{refusal}");
    }
}

#[tokio::test]
async fn slow_and_huge_requests_are_cut_off_and_a_connection_gets_one_answer() {
    let arcade = Arcade::start(&[WEB, "limits.header_seconds=1", "limits.login_seconds=600"]);
    let door = Door::of(&arcade);
    let request = "GET /page/icon.svg HTTP/1.1\r\nhost: localhost\r\n\r\n";
    let huge = format!("GET / HTTP/1.1\r\nx: {}\r\n\r\n", "y".repeat(40_000));
    let twice = request.repeat(2);
    let answers = futures_util::future::join_all(
        ["", "GET / HTTP/1.1\r\nhost: loc", &huge, &twice].map(|bytes| until_closed(&door, bytes)),
    )
    .await;
    assert_eq!(
        Vec::from_iter(
            answers
                .iter()
                .map(|answer| answer.matches("200 OK").count())
        ),
        [0, 0, 0, 1]
    );
    let mut wordless = door.socket().await.unwrap();
    assert!(
        timeout(PATIENCE, futures_util::StreamExt::next(&mut wordless))
            .await
            .unwrap()
            .is_none_or(|message| message.is_err())
    );
}

#[tokio::test]
async fn a_huge_message_nonsense_and_a_flood_each_end_one_socket() {
    let arcade = Arcade::start(&[WEB]);
    let door = Door::of(&arcade);
    let mut bystander = door.open("/").await;
    for message in [
        Message::binary(vec![b'x'; 16 * 1024 + 1]),
        Message::text("{"),
        Message::text(r#"{"size":[-1,0]}"#),
    ] {
        let mut tab = door.open("/").await;
        tab.see("Connect Four").await;
        let _ = tab.socket.send(message).await;
        assert_eq!(tab.end().await, 1006);
    }
    let mut flooder = door.open("/").await;
    flooder.tell(json!({"size": [4_000_000_000_u32, 1]})).await;
    for _ in 0..12 {
        flooder.send(&"~".repeat(16_000)).await;
    }
    flooder.see("Too much input").await;
    assert_eq!(flooder.end().await, 1000);
    bystander.press("5", "Language").await;
}

#[tokio::test]
async fn a_client_that_never_reads_is_dropped() {
    let arcade = Arcade::start(&[WEB, "limits.stalled_seconds=1"]);
    let mut tab = Door::of(&arcade).open("/").await;
    tab.see("Connect Four").await;
    let mut columns = (280..300).cycle();
    eventually("the session ended", async || {
        tab.tell(json!({"size": [columns.next(), 100]})).await;
        arcade.admin("who --json").rows().is_empty().then_some(())
    })
    .await;
}

#[tokio::test]
async fn both_doors_count_against_one_limit() {
    let arcade = Arcade::start(&[WEB, "limits.connections=1"]);
    let mut first = Door::of(&arcade).open("/").await;
    first.see("Connect Four").await;
    arcade
        .guest()
        .await
        .run("whoami")
        .await
        .refused(1, "The arcade is full");
    let mut second = Door::of(&arcade).open("/").await;
    second.see("The arcade is full").await;
    assert_eq!(second.end().await, 1000);
}

#[tokio::test]
async fn behind_a_proxy_limits_and_bans_go_by_the_visitors_address() {
    let settings = [
        WEB,
        "limits.connections_per_address=1",
        "limits.trusted_addresses=[]",
        "web_proxies=127.0.0.1",
    ];
    let mut arcade = Arcade::start(&settings);
    let from = |arcade: &Arcade, address| Door::of(arcade).with("x-forwarded-for", address);
    arcade.admin("ban 192.0.2.3").ok();
    let mut tabs = Vec::new();
    for (address, words) in [
        ("192.0.2.1", "Connect Four"),
        ("192.0.2.2", "Connect Four"),
        ("192.0.2.1", "Too many"),
        ("192.0.2.3", "banned"),
    ] {
        let mut tab = from(&arcade, address).open("/").await;
        tab.see(words).await;
        tabs.push(tab);
    }
    arcade.settings.pop();
    arcade.restart().await;
    from(&arcade, "192.0.2.3")
        .open("/")
        .await
        .see("Connect Four")
        .await;
}

#[tokio::test]
async fn closing_members_only_and_stopping_hold_for_browsers() {
    let mut arcade = Arcade::start(&[WEB]);
    let door = Door::of(&arcade);
    let mut tab = door.open("/").await;
    tab.see("Connect Four").await;
    arcade.admin("close Back at two").ok();
    for mut tab in [tab, door.open("/").await] {
        tab.see("Back at two").await;
        assert_eq!(tab.end().await, 1000);
    }
    arcade.admin("open").ok();
    arcade.admin("members-only on").ok();
    let mut stranger = door.open("/tv").await;
    assert!(!stranger.see("Password").await.contains("Connect Four"));
    let (code, ()) = tokio::join!(stranger.end(), arcade.stop());
    assert_eq!(code, 1012, "the page is to wait for the server");
}

#[tokio::test]
async fn a_renewed_certificate_is_used_without_a_restart_and_half_of_one_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new] = [Certificate::new(), Certificate::new()];
    let [certificate, key] = old.save(folder.path());
    let arcade = Arcade::start(&[WEB, &certificate, &key]);
    let door = Door::of(&arcade).named("school");
    assert!(arcade.greeting.contains("web on https://"));
    let mut tab = door.clone().trusting(&old).open("/").await;
    tab.sign_in("ana", &crate::web_accounts::add(&arcade, "ana"))
        .await;

    std::fs::write(folder.path().join("web_certificate"), &new.pem).unwrap();
    assert_eq!(
        door.clone().trusting(&old).ask("GET /", "").await.status,
        200
    );
    assert!(
        arcade
            .log()
            .contains("the old web certificate stays in use")
    );
    new.save(folder.path());
    assert_eq!(
        door.clone().trusting(&new).ask("GET /", "").await.status,
        200
    );
    assert!(door.trusting(&old).connect().await.is_err());
    tab.press("5", "Language").await;
}
