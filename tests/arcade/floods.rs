//! Every limit passed at once, while an ordinary player goes on playing.

use futures_util::future::join_all;
use tokio::net::TcpStream;

use crate::support::*;

fn resident_mib(arcade: &Arcade) -> u64 {
    let pages = std::fs::read_to_string(format!("/proc/{}/statm", arcade.pid())).unwrap();
    pages.split(' ').nth(1).unwrap().parse::<u64>().unwrap() / 256
}

async fn connections_and_logins(port: u16) {
    let visit = async |_| match Client::connect(port, "guest", Proof::Nothing).await {
        Ok(client) => Some(
            client
                .open("whoami", None, &[])
                .await
                .ok()?
                .end()
                .await
                .text,
        ),
        Err(_) => None,
    };
    let answers = join_all((0..120).map(visit)).await;
    assert!(
        answers
            .iter()
            .flatten()
            .any(|text| text.contains("Too many logins") || text.contains("arcade is full"))
    );
    let silent = join_all((0..300).map(|_| TcpStream::connect(("127.0.0.1", port)))).await;
    assert!(silent.iter().all(Result::is_ok));
}

async fn channels(client: &Client) {
    let mut opened: Vec<_> = join_all((0..100).map(|_| client.open("tv", None, &[])))
        .await
        .into_iter()
        .flatten()
        .collect();
    assert_eq!(opened.len(), 4);
    for session in &mut opened {
        session.send("quit\n").await;
        session.end().await;
    }
}

async fn keys_and_resizes(client: Client) {
    let mut session = client.screen("").await;
    for size in 0..3000 {
        session
            .channel
            .window_change(size * 97 % 70_000, size % 200, 0, 0)
            .await
            .unwrap();
    }
    session.send(&"jk".repeat(150_000)).await;
    session.end().await.refused(1, "Too much input");
}

async fn challenges_and_reports(client: &Client) {
    for _ in 0..40 {
        client
            .run("play connect-four --vs ana")
            .await
            .refused(1, "has not answered");
        join_all(
            ["top 2048 --limit 10000", "history ana", "tables"].map(|report| client.run(report)),
        )
        .await;
    }
}

#[tokio::test]
#[ignore = "takes half a minute"]
async fn floods_are_refused_in_flat_memory_while_a_player_plays() {
    let arcade = Arcade::start(&[
        "limits.connections=40",
        "limits.trusted_addresses=[]",
        "limits.login_burst=30",
        "limits.channel_seconds=300",
    ]);
    let flooders = join_all(["one", "two"].map(|name| arcade.player(name))).await;
    // A flood of keys costs its connection, so each round needs another.
    let typists = join_all((0..6).map(|_| arcade.guest())).await;
    let mut game = arcade
        .player("ana")
        .await
        .lines("play 2048 --size 6 --seed 1 --json")
        .await;
    game.state().await;
    let mut challenge = flooders[1].lines("play connect-four --vs ana").await;
    challenge.expect("Waiting for ana").await;
    let (mut memory, mut moves) = (Vec::new(), 0);
    let floods = async {
        for typist in typists {
            tokio::join!(
                connections_and_logins(arcade.port),
                channels(&flooders[0]),
                keys_and_resizes(typist),
                challenges_and_reports(&flooders[1])
            );
            memory.push(resident_mib(&arcade));
        }
    };
    let play = async {
        for slide in ["left", "down", "right", "up"].iter().cycle() {
            moves += u32::from(game.answer(slide).await["type"] == "state");
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
        }
    };
    tokio::select! { () = floods => {}, () = play => {} }
    challenge.send("quit\n").await;
    challenge.end().await.ok();
    assert!(
        moves > 20 && memory[5] < memory[1] + 16,
        "{moves} moves; {memory:?} MiB"
    );
}
