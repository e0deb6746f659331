//! The limits that keep challenges from pestering anyone.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::model::{Account, AccountId};
use crate::table::WaitEnd;
use crate::text::{Code, Msg, Refusal, t};

/// After a challenge is declined or withdrawn, its sender waits this long to challenge the same
/// player again.
const PAUSE: Duration = Duration::from_secs(30);
const WINDOW: Duration = Duration::from_mins(1);
/// The most unaccepted challenges that one player gets in the window, from each kind of sender.
const MOST: usize = 5;

struct Sent {
    sender: AccountId,
    /// Anyone can make more accounts, but not of this kind. They are counted apart, so that a
    /// pest's guests cannot use up the places of classmates.
    from_school: bool,
    /// When it was sent, or else declined or withdrawn.
    at: Instant,
}

/// The recent challenges that were not accepted, by whom they were for.
#[derive(Default)]
pub struct Challenges(Mutex<HashMap<AccountId, Vec<Sent>>>);

impl Challenges {
    /// Counts a challenge, unless it is one too many.
    pub fn send(&self, sender: &Account, target: &Account) -> Result<(), Refusal> {
        let mut all = self.0.lock();
        all.retain(|_, sent| {
            sent.retain(|one| one.at.elapsed() < WINDOW);
            !sent.is_empty()
        });
        let sent = all.entry(target.id).or_default();
        let from_school = sender.pupil || sender.is_staff();
        let refuse = |why: Msg| Err(Code::Refused.because(why.with("name", &target.name)));
        if let Some(last) = sent.iter().rfind(|one| one.sender == sender.id)
            && let Some(left) = PAUSE.checked_sub(last.at.elapsed())
        {
            return refuse(t::CHALLENGE_PAUSE.with("n", left.as_secs() as i64 + 1));
        }
        let alike = sent.iter().filter(|one| one.from_school == from_school);
        if alike.count() >= MOST {
            return refuse(t::CHALLENGED_ENOUGH.into());
        }
        sent.push(Sent {
            sender: sender.id,
            from_school,
            at: Instant::now(),
        });
        Ok(())
    }

    /// One that is called off starts the pause. One that was accepted, or stood for its whole time,
    /// is forgotten.
    pub fn ended(&self, sender: AccountId, target: AccountId, end: WaitEnd) {
        let mut all = self.0.lock();
        let sent = all.entry(target).or_default();
        if end != WaitEnd::CalledOff {
            sent.retain(|one| one.sender != sender);
        } else if let Some(last) = sent.iter_mut().rfind(|one| one.sender == sender) {
            last.at = Instant::now();
        }
    }
}
