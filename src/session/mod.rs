//! One visit: read its command, let it in, run a front end, and leave by the one exit.

mod gate;
mod limiter;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::timeout;

use crate::commands::{self, Command, Console, Format, Request};
use crate::lobby::Ejection;
use crate::model::{Lang, MatchId};
use crate::screens::{self, FirstScreen, ProfilePart};
use crate::service::{Arcade, Login, Staff, Visitor};
use crate::term::{Closed, Link, RESTORE, Stop, Stream};
use crate::text::{Code, Msg, Refusal, t};
pub use gate::{Admission, Gate};
pub use limiter::Slot;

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

impl From<Result<(), Stop>> for End {
    fn from(result: Result<(), Stop>) -> Self {
        match result {
            Ok(()) | Err(Stop::Closed(Closed::Interrupted)) => Self::Done(None),
            Err(stop) => Self::Stopped(stop),
        }
    }
}

struct Session {
    link: Link,
    format: Format,
    lang: Lang,
    /// A screen was shown, so the terminal needs restoring.
    entered: bool,
    /// One of the player's games is not on the disk yet.
    unsaved: bool,
}

async fn run(arcade: Arc<Arcade>, login: Arc<Login>, link: Link, line: Vec<u8>) -> Ended {
    let Request { format, command } = Request::parse(&line, link.limits.line_bytes.count());
    drop(line);
    let mut session = Session::new(&arcade, link, format);
    let admitted = tokio::select! {
        biased;
        admitted = Box::pin(Visitor::admit(&arcade, &login, session.link.wakeup())) => Some(admitted),
        () = session.link.interruption() => None,
    };
    let end = match admitted {
        Some(Ok(mut visitor)) => session.serve(&mut visitor, command).await,
        Some(Err(refusal)) => {
            arcade.health.refused(refusal.why.phrase());
            End::Stopped(refusal.into())
        }
        None => End::Done(None),
    };
    Box::pin(session.leave(end)).await
}

/// Runs an admin command that came from the host's shell. It is `attended` if a person typed it.
pub async fn run_for_host(
    arcade: Arc<Arcade>,
    link: Link,
    words: Vec<String>,
    attended: bool,
) -> u8 {
    let Request { format, command } = Request::of_words(words);
    let mut session = Session::new(&arcade, link, format);
    let result = match command {
        Ok(Command::Admin { mut command }) => {
            command.settle_format();
            // The host's end has opened any FILE, and passes it through the link.
            if let Some(file) = command.file() {
                *file = "-".into();
            }
            let mut console = session.console();
            console.attended = attended;
            commands::run_admin(&mut console, &arcade, &Staff::host(&arcade), command).await
        }
        Ok(_) => Err(Code::Usage.because(t::ADMINS_ONLY).into()),
        Err(refusal) => Err(refusal.into()),
    };
    session.leave(result.into()).await.status
}

/// Tells a client that is over a limit why it cannot come in.
async fn turn_away(arcade: &Arcade, link: Link, line: &[u8], why: Refusal) -> Ended {
    let format = Request::parse(line, link.limits.line_bytes.count()).format;
    let mut session = Session::new(arcade, link, format);
    let mut ended = session.leave(End::Stopped(why.into())).await;
    ended.hang_up = true;
    ended
}

impl Session {
    fn new(arcade: &Arcade, link: Link, format: Format) -> Self {
        let asked = format.lang.or(link.terminal.lang());
        Self {
            link,
            format,
            lang: asked.unwrap_or(arcade.config.language),
            entered: false,
            unsaved: false,
        }
    }

    fn console(&mut self) -> Console<'_> {
        Console::new(&mut self.link, self.format, self.lang)
    }

    /// Runs a front end until it ends, panics, is interrupted, or the arcade ends the session.
    async fn serve(&mut self, visitor: &mut Visitor, command: Result<Command, Refusal>) -> End {
        visitor.asked_lang = self.format.lang;
        visitor.locale = self.link.terminal.lang();
        self.lang = visitor.lang();
        let interruption = self.link.interruption();
        let mailbox = visitor.mailbox.clone();
        let mut end = tokio::select! {
            biased;
            ejection = mailbox.ejected() => End::Ejected(ejection),
            result = AssertUnwindSafe(self.front_end(visitor, command)).catch_unwind() => match result {
                Ok(result) => result.into(),
                Err(_) => End::Ejected(Ejection::unwanted(t::SESSION_FAILED)),
            },
            () = interruption => End::Done(None),
        };
        // As when an SSH session ends, the next person at the keyboard is not left signed in.
        if let Some(browser) = &visitor.login.browser
            && visitor.can_sign_out()
            && matches!(
                end,
                End::Done(_) | End::Ejected(_) | End::Stopped(Stop::Closed(Closed::Idle))
            )
            && !visitor.arcade.access.is_stopping()
        {
            browser.sign_out_unless_remembered();
        }
        let arcade = &visitor.arcade;
        self.lang = visitor.lang();
        self.unsaved =
            arcade.lobby.tables.failed_to_save(visitor.account.id) && !arcade.access.is_stopping();
        if self.entered
            && let End::Done(words) = &mut end
            && let Ok(me) = visitor.member()
        {
            *words = Some(Box::pin(arcade.matches.farewell(me)).await);
        }
        end
    }

    async fn front_end(
        &mut self,
        visitor: &mut Visitor,
        command: Result<Command, Refusal>,
    ) -> Result<(), Stop> {
        let mut command = command?;
        if self.link.terminal.has_screen() && !self.format.json && !self.format.plain {
            command = match screen_for(command) {
                Ok(first) => {
                    return screens::run(&mut self.link, visitor, first, &mut self.entered).await;
                }
                Err(command) => *command,
            };
        }
        Box::pin(commands::run(&mut self.console(), visitor, command)).await
    }

    /// Gives the terminal back and says why the session ends, if the player did not end it.
    async fn leave(&mut self, end: End) -> Ended {
        let mut hang_up = !matches!(end, End::Done(_) | End::Stopped(Stop::Refused(_)));
        let closing = |why: Msg| Some(Code::Unavailable.because(why));
        let (status, words) = match end {
            End::Done(words) => (0, words.and_then(closing)),
            End::Ejected(ejection) => (ejection.exit_status, closing(ejection.why)),
            End::Stopped(Stop::Refused(refusal)) => (refusal.exit_status(), Some(refusal)),
            End::Stopped(Stop::Closed(Closed::Flooded)) => (1, closing(t::SESSION_FLOODED.into())),
            End::Stopped(Stop::Closed(Closed::Idle)) => (1, closing(t::SESSION_IDLE.into())),
            End::Stopped(Stop::Closed(_)) => return Ended { status: 1, hang_up },
        };
        let last_words = async {
            if self.entered {
                self.link.write(Stream::Out, RESTORE.into()).await?;
            }
            if let Some(refusal) = words {
                self.console().fail(refusal).await?;
            }
            if self.unsaved {
                // They may have just read that their game is kept.
                self.console().remark(t::NOT_SAVED_YET.into()).await?;
            }
            Ok::<_, Stop>(())
        };
        hang_up |= !matches!(timeout(LAST_WORDS, last_words).await, Ok(Ok(())));
        Ended { status, hang_up }
    }
}

/// The screen that shows a command, or the command back if it is one that only prints.
fn screen_for(command: Command) -> Result<FirstScreen, Box<Command>> {
    Ok(match command {
        Command::Lobby => FirstScreen::Lobby,
        Command::Games => FirstScreen::Games,
        Command::Tables => FirstScreen::Tables,
        Command::Play(setup) => FirstScreen::Play(setup),
        Command::Join { code } => FirstScreen::Join(code),
        Command::Resume { code } => FirstScreen::Resume(code),
        Command::Watch { target } => FirstScreen::Watch(target),
        Command::Tv => FirstScreen::Tv,
        Command::Replay { id } => FirstScreen::Replay(MatchId(id)),
        Command::Top { board, daily, .. } => FirstScreen::Top { board, daily },
        Command::Daily(game) => FirstScreen::Daily(game),
        Command::Tournaments => FirstScreen::Tournaments,
        Command::Race { proposal, part } => FirstScreen::Race(proposal, part),
        Command::Races => FirstScreen::Races,
        Command::Homework { code } => FirstScreen::Homework(code),
        Command::Enter { code } => FirstScreen::Enter(code),
        Command::Class { name } => FirstScreen::Class(name),
        Command::Profile { name } => FirstScreen::Profile(name, None),
        Command::History { name, .. } => FirstScreen::Profile(name, Some(ProfilePart::History)),
        Command::Badges { name } => FirstScreen::Profile(name, Some(ProfilePart::Badges)),
        Command::Rivals { name } => FirstScreen::Profile(name, Some(ProfilePart::Rivals)),
        Command::Album => FirstScreen::Profile(None, Some(ProfilePart::Album)),
        Command::Review { id } => FirstScreen::Review(MatchId(id)),
        Command::Retry { id, step } => FirstScreen::Retry(MatchId(id), step),
        other => return Err(Box::new(other)),
    })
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
        let output = Arc::new(Faulty::default());
        let mut terminal = Terminal::default();
        terminal.kind = Some("xterm".into());
        let link = Link::new(terminal, Inbox::new(1), output.clone(), Arc::default());

        let ended = run(arcade.clone(), login.clone(), link, b"play fifteen".into()).await;
        let sent = output.0.lock().clone();
        assert!(ended.status == 1 && sent[1] == RESTORE && sent[2].contains("went wrong"));
        assert_eq!(arcade.lobby.presence.everyone().len(), 0);
        let visitor = Visitor::admit(&arcade, &login, Arc::default())
            .await
            .unwrap();
        assert_eq!(
            arcade
                .matches
                .unfinished(visitor.member().unwrap())
                .await
                .unwrap()
                .len(),
            1
        );
    }
}
