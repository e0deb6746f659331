//! Terminals of every kind and size.

use crate::support::*;

/// All that a tour of the lobby and some games sends.
async fn tour(client: &Client, kind: &str, variables: &[(&str, &str)]) -> String {
    let mut bytes = Vec::new();
    for (command, keys, ready) in [
        ("", "jjjjjjj5", "Sample"),
        ("play color-iq --lang pt", "\r", "escolher"),
        ("play connect-four --vs local", "1212121", " wins."),
    ] {
        let mut session = client
            .open(command, Some((kind, 80, 24)), variables)
            .await
            .unwrap();
        session.press(keys, ready).await;
        session.send("\x03").await;
        session.end().await.ok();
        bytes.append(&mut session.bytes);
    }
    String::from_utf8(bytes).unwrap()
}

fn has_color(bytes: &str) -> bool {
    let styles = bytes.split("\x1b[").filter_map(|sequence| {
        sequence
            .split_once(|c: char| c.is_ascii_alphabetic())
            .filter(|(codes, _)| sequence[codes.len()..].starts_with('m'))
    });
    styles
        .flat_map(|(codes, _)| codes.split(';'))
        .any(|code| code.len() == 2)
}

#[tokio::test]
async fn each_terminal_gets_only_the_colours_and_glyphs_that_it_has() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let xterm = tour(&ana, "xterm-256color", &[]).await;
    assert!(
        xterm.contains("8;5;")
            && !xterm.contains("8;2;")
            && xterm.contains("?1002h")
            && !xterm.contains("?1003h")
    );
    assert!(
        tour(&ana, "xterm-256color", &[("COLORTERM", "truecolor")])
            .await
            .contains("48;2;")
    );
    let linux = tour(&ana, "linux", &[]).await;
    assert!(
        has_color(&linux)
            && !linux.contains("8;5;")
            && !linux.contains("90m")
            && !linux.contains("[90;")
    );
    let console_has = "█░▒─│┌┐└┘═║●■•·♦▲▼←↑↓→×…";
    assert_eq!(
        linux
            .chars()
            .find(|glyph| u32::from(*glyph) > 0xff && !console_has.contains(*glyph)),
        None
    );
    let styles = linux.split("\x1b[").filter_map(|rest| rest.split_once('m'));
    for (style, _) in styles {
        let has = |code| style.split(';').any(|known| known == code);
        assert!(
            !(has("1") && has("30")),
            "bold black is grey there: {style}"
        );
    }
    let multiplexed = tour(&ana, "screen-256color", &[("COLORTERM", "truecolor")]).await;
    assert!(multiplexed.contains("8;5;") && !multiplexed.contains("8;2;"));
    assert!(
        tour(&ana, "xterm", &[("LANG", "en_GB.ISO-8859-1")])
            .await
            .is_ascii()
    );
    let vt100 = tour(&ana, "vt100", &[]).await;
    assert!(vt100.is_ascii() && !has_color(&vt100));
    assert!(!has_color(
        &tour(&ana, "xterm-256color", &[("NO_COLOR", "1")]).await
    ));
}

#[tokio::test]
async fn the_servers_own_environment_changes_nothing() {
    let mut arcade = Arcade::start(&[]);
    let mut frames = Vec::new();
    for _ in 0..2 {
        let mut session = arcade.player("ana").await.screen("history").await;
        session.see("No finished games").await;
        frames.push(session.bytes);
        arcade.stop().await;
        let mut command = arcade.command();
        command.envs([
            ("NO_COLOR", "1"),
            ("TERM", "vt100"),
            ("LANG", "pt_BR.UTF-8"),
            ("COLUMNS", "10"),
        ]);
        arcade.run_as(command);
    }
    assert_eq!(frames[0], frames[1]);
}

#[tokio::test]
async fn any_window_is_clamped_a_small_one_says_what_it_needs_and_growing_loses_nothing() {
    let arcade = Arcade::start(&[]);
    for (columns, rows) in [
        (0, 0),
        (1, 1),
        (131_072, 1),
        (65_536, 65_536),
        (u32::MAX, u32::MAX),
    ] {
        let mut session = arcade
            .guest()
            .await
            .open(
                "play connect-four --vs local",
                Some(("xterm", columns, rows)),
                &[],
            )
            .await
            .unwrap();
        session.send("4").await;
        session.resize(rows, columns).await;
        session.resize(80, 24).await;
        session.press("\x0c", "4, row 1").await;
    }
    let mut session = arcade
        .player("ana")
        .await
        .screen("play dots-and-boxes --vs local --size 9")
        .await;
    session.press("\r", "drew a1-b1").await;
    session.resize(40, 20).await;
    session.see("at least 39×24").await;
    session.resize(39, 24).await;
    session.see("drew a1-b1").await;
}

#[tokio::test]
async fn keys_split_at_any_byte_or_sent_together_arrive_whole() {
    let arcade = Arcade::start(&[]);
    let mut session = arcade
        .guest()
        .await
        .screen("play connect-four --vs local")
        .await;
    session.see("to move").await;
    for piece in ["\x1b", "[", "D", "\x1bO", "D\r", "\n"] {
        session.send(piece).await;
    }
    session.see("2, row 1").await;
    session.press(&(RIGHT.repeat(3) + "\n"), "5, row 1").await;
    for byte in "n\x15ñu,B\r".bytes() {
        session.channel.data_bytes(vec![byte]).await.unwrap();
    }
    session.see("ñu to move").await;
}

#[tokio::test]
async fn keys_work_after_a_megabyte_of_unclosed_paste() {
    let arcade = Arcade::start(&[]);
    let mut session = arcade
        .guest()
        .await
        .screen("play connect-four --vs local")
        .await;
    session.see("to move").await;
    session
        .send(&("\x1b[<0;0;0M\x1b[?62;4c\x1b[200~".to_owned() + &"1".repeat(1 << 20)))
        .await;
    assert!(
        !session
            .press(&format!("{RIGHT}\r"), "5, row 1")
            .await
            .contains("1, row 1")
    );
}

#[tokio::test]
async fn settings_take_effect_at_once_and_are_kept_with_the_account() {
    let arcade = Arcade::start(&[]);
    let mut session = arcade.player("ana").await.screen("").await;
    session.press("5jl", "Light").await;
    session.press("jjljljljl", "< ASCII only >").await;
    let kept = |session: &mut Session| {
        let screen = session.terminal.screen();
        (screen.cell(1, 0)?.bgcolor() == vt100::Color::Idx(189)
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None)
            .then_some(())
    };
    session.until("a light page and no mouse", kept).await;
    arcade.admin("announce hello").ok();
    session.see("Notice: hello").await;
    assert!(!session.bytes.contains(&7), "the bell is off");
    let mut later = arcade.player("ana").await.screen("").await;
    later.until("the same settings", kept).await;
    assert!(later.bytes.is_ascii());
}

#[tokio::test]
async fn letters_and_the_space_bar_are_enough_with_caps_lock_on() {
    let arcade = Arcade::start(&[]);
    let mut screen = arcade.guest().await.screen("").await;
    screen.see("TOGETHER").await;
    screen.press(" JJJ ", "New game").await;
    screen.press("  L H L H L H ", " wins.").await;
    screen.press("QQ", "Leave the arcade?").await;
    screen.send("Y").await;
    screen.end().await.ok();
}
