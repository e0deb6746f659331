//! One visit: read its command, let it in, run a front end, and leave by the one exit.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::timeout;

use crate::commands::{self, Command, Console, Format, Request};
use crate::lobby::Ejection;
use crate::model::{Lang, MatchId, TableCode};
use crate::screens::{self, FirstScreen};
use crate::service::{Arcade, Login, Staff, Visitor};
use crate::term::{Closed, Link, RESTORE, Stop, Stream};
use crate::text::{Code, Msg, Refusal, t};

/// How long a client gets to take its last words.
const LAST_WORDS: Duration = Duration::from_secs(2);

/// How a session ended.
pub struct Ended {
    pub status: u8,
    /// The arcade ended it, or the client is not reading, so its connection should go too.
    pub hang_up: bool,
}

enum End {
    /// With anything that should stay on the terminal afterwards.
    Done(Option<Msg>),
    Stopped(Stop),
    Ejected(Ejection),
}

/// `line` is the SSH command, empty for none.
pub async fn run(arcade: Arc<Arcade>, login: Arc<Login>, mut link: Link, line: Vec<u8>) -> Ended {
    let Request { format, command } = Request::parse(&line, link.limits.line_bytes.count());
    drop(line);
    let mut lang = format
        .lang
        .or(link.terminal.lang())
        .unwrap_or(arcade.config.language);
    let mut entered = false;
    let mut unsaved = false;
    let interrupted = || End::Stopped(Closed::Interrupted.into());
    let admitted = tokio::select! {
        biased;
        admitted = Box::pin(arcade.admit(&login, link.wakeup())) => Some(admitted),
        () = link.interruption() => None,
    };
    let end = match admitted {
        None => interrupted(),
        Some(Ok(mut visitor)) => {
            let interruption = link.interruption();
            (visitor.asked_lang, visitor.locale) = (format.lang, link.terminal.lang());
            let mailbox = visitor.mailbox.clone();
            let front_end = AssertUnwindSafe(front_end(
                &mut link,
                &mut visitor,
                format,
                command,
                &mut entered,
            ))
            .catch_unwind();
            let end = tokio::select! {
                biased;
                ejection = mailbox.ejected() => End::Ejected(ejection),
                result = front_end => match result {
                    Ok(Ok(())) => End::Done(None),
                    Ok(Err(stop)) => End::Stopped(stop),
                    Err(_) => End::Ejected(Ejection(t::SESSION_FAILED.into(), 1)),
                },
                () = interruption => interrupted(),
            };
            lang = visitor.lang();
            unsaved = arcade.lobby.failed_to_save(visitor.account.id) && !arcade.is_stopping();
            match end {
                End::Done(_) | End::Stopped(Stop::Closed(Closed::Interrupted)) if entered => {
                    End::Done(Box::pin(visitor.way_back()).await)
                }
                end => end,
            }
        }
        Some(Err(refusal)) => {
            arcade.health.refused();
            End::Stopped(refusal.into())
        }
    };
    let ended = Box::pin(leave(&mut link, format, lang, entered, end)).await;
    if unsaved {
        // They may have just read that their game is kept.
        let console = Console::new(&mut link, format, lang);
        let _ = timeout(
            LAST_WORDS,
            Box::pin(console.remark(t::NOT_SAVED_YET.into())),
        )
        .await;
    }
    ended
}

async fn front_end(
    link: &mut Link,
    visitor: &mut Visitor,
    format: Format,
    command: Result<Command, Refusal>,
    entered: &mut bool,
) -> Result<(), Stop> {
    let on_screen = link.terminal.has_screen() && !format.json && !format.plain;
    let start = match command? {
        command if !on_screen => Err(command),
        command => screen_for(command),
    };
    match start {
        Ok(start) => screens::run(link, visitor, start, entered).await,
        Err(command) => {
            let lang = visitor.lang();
            Box::pin(commands::run(
                &mut Console::new(link, format, lang),
                visitor,
                command,
            ))
            .await
        }
    }
}

/// The screen that shows a command, or the command back if it is one that only prints.
fn screen_for(command: Command) -> Result<FirstScreen, Command> {
    Ok(match command {
        Command::Lobby => FirstScreen::Lobby,
        Command::Games => FirstScreen::Games,
        Command::Tables => FirstScreen::Tables,
        Command::Play(setup) => FirstScreen::Play(setup),
        Command::Join { code } => FirstScreen::Join(TableCode::typed(&code)),
        Command::Resume { code } => FirstScreen::Resume(code.as_deref().map(TableCode::typed)),
        Command::Watch { target } => FirstScreen::Watch(target),
        Command::Tv => FirstScreen::Tv,
        Command::Replay { id } => FirstScreen::Replay(MatchId(id)),
        Command::Top { board, daily, .. } => FirstScreen::Top(board, daily),
        Command::Daily(game) => FirstScreen::Daily(game),
        Command::Tournaments => FirstScreen::Tournaments,
        Command::Enter { code } => FirstScreen::Enter(TableCode::typed(&code)),
        Command::Class { name } => FirstScreen::Class(name),
        Command::History { name, .. } | Command::Profile { name } => FirstScreen::History(name),
        other => return Err(other),
    })
}

/// Gives the terminal back and says why the session ends, if the player did not end it.
async fn leave(link: &mut Link, format: Format, lang: Lang, entered: bool, end: End) -> Ended {
    let forced = !matches!(
        end,
        End::Done(_) | End::Stopped(Stop::Refused(_) | Stop::Closed(Closed::Interrupted))
    );
    let closing = |why: Msg| Some(Code::Unavailable.because(why));
    let (status, words) = match end {
        End::Done(words) => (0, words.and_then(closing)),
        End::Stopped(Stop::Closed(Closed::Interrupted)) => (0, None),
        End::Stopped(Stop::Closed(Closed::Gone)) => {
            return Ended {
                status: 1,
                hang_up: true,
            };
        }
        End::Stopped(Stop::Closed(Closed::Flooded)) => (1, closing(t::SESSION_FLOODED.into())),
        End::Stopped(Stop::Closed(Closed::Idle)) => (1, closing(t::SESSION_IDLE.into())),
        End::Stopped(Stop::Refused(refusal)) => (refusal.exit_status(), Some(refusal)),
        End::Ejected(Ejection(why, status)) => (status, closing(why)),
    };
    let last_words = async {
        if entered {
            link.write(Stream::Out, RESTORE.into()).await?;
        }
        match words {
            Some(refusal) => Console::new(link, format, lang).fail(&refusal).await,
            None => Ok(()),
        }
    };
    let heard = matches!(timeout(LAST_WORDS, last_words).await, Ok(Ok(())));
    Ended {
        status,
        hang_up: forced || !heard,
    }
}

/// Runs an admin command that came from the host's shell. It is `attended` if a person typed it.
pub async fn run_for_host(
    arcade: Arc<Arcade>,
    mut link: Link,
    words: Vec<String>,
    attended: bool,
) -> u8 {
    let Request { format, command } = Request::of_words(words);
    let lang = format.lang.unwrap_or(arcade.config.language);
    let result = match command {
        Ok(Command::Admin { mut command }) => {
            // The host's end has opened any FILE, and passes it through the link.
            if let Some(file) = command.file() {
                "-".clone_into(file);
            }
            let mut console = Console::new(&mut link, format, lang);
            console.attended = attended;
            commands::run_as_host(&mut console, Staff::host(arcade), command).await
        }
        Ok(_) => Err(Code::Usage.because(t::ADMINS_ONLY).into()),
        Err(refusal) => Err(refusal.into()),
    };
    leave(
        &mut link,
        format,
        lang,
        false,
        result.map_or_else(End::Stopped, |()| End::Done(None)),
    )
    .await
    .status
}

/// Tells a client that is over a limit why it cannot come in.
pub async fn turn_away(arcade: &Arcade, mut link: Link, line: &[u8], why: Refusal) -> Ended {
    let format = Request::parse(line, link.limits.line_bytes.count()).format;
    let lang = format
        .lang
        .or(link.terminal.lang())
        .unwrap_or(arcade.config.language);
    Ended {
        hang_up: true,
        ..leave(&mut link, format, lang, false, End::Stopped(why.into())).await
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::BoxFuture;
    use parking_lot::Mutex;

    use super::*;
    use crate::service::{Address, Proof};
    use crate::term::{Inbox, Output, Terminal};

    /// Keeps what it is sent, and panics on the first frame.
    #[derive(Default)]
    struct Faulty(Mutex<Vec<String>>);

    impl Output for Faulty {
        fn write(&self, _: Stream, bytes: Vec<u8>) -> BoxFuture<'_, std::io::Result<()>> {
            self.0.lock().push(String::from_utf8(bytes).unwrap());
            assert!(self.0.lock().len() > 1, "a fault on purpose");
            Box::pin(async { Ok(()) })
        }
    }

    #[tokio::test]
    async fn a_panic_ends_one_session_in_words_with_its_terminal_restored_and_its_game_kept() {
        let (store, _folder) = crate::store::tests::open();
        let arcade = Arcade::open(Arc::default(), store, Address::default())
            .await
            .unwrap();
        let login = Login::new(&arcade, "ana", [127, 0, 0, 1].into(), Proof::Nothing);
        let (output, mut terminal) = (Arc::new(Faulty::default()), Terminal::default());
        terminal.kind = Some("xterm".into());
        let link = Link::new(terminal, Inbox::new(1), output.clone(), Arc::default());

        let ended = run(arcade.clone(), login.clone(), link, b"play fifteen".into()).await;
        let sent = output.0.lock().clone();
        assert!(ended.status == 1 && sent[1] == RESTORE && sent[2].contains("went wrong"));
        assert_eq!(arcade.lobby.everyone().len(), 0);
        let visitor = arcade.admit(&login, Arc::default()).await.unwrap();
        assert_eq!(visitor.unfinished().await.unwrap().len(), 1);
    }
}
