//! The dialogs about one's account: signing in, keeping a guest, passwords and keys.

use super::dialog::{Blank, choose, confirm, inform};
use super::form::{Field, Form};
use super::{Flow, Page, Ui};
use crate::service::Visitor;
use crate::text::{Msg, t};

#[derive(Clone, Copy, PartialEq)]
pub enum AccountAction {
    SignUp,
    SignIn,
    EnterCode,
    Rename,
    Password,
    Keys,
    Delete,
}

impl AccountAction {
    pub fn offered(visitor: &Visitor) -> Vec<Self> {
        let mut all = match visitor.account.guest {
            true => vec![
                Self::SignUp,
                Self::SignIn,
                Self::EnterCode,
                Self::Rename,
                Self::Delete,
            ],
            false => vec![
                Self::Rename,
                Self::Password,
                Self::Keys,
                Self::SignIn,
                Self::SignUp,
                Self::EnterCode,
                Self::Delete,
            ],
        };
        all.retain(|action| *action != Self::SignUp || !visitor.arcade.members_only());
        all
    }

    pub fn label(self, visitor: &Visitor) -> Msg {
        let account = &visitor.account;
        Msg::from(match self {
            Self::SignUp if account.guest => t::KEEP_ACCOUNT,
            Self::SignUp => t::NEW_ACCOUNT,
            Self::SignIn if account.guest => t::SIGN_IN,
            Self::SignIn => t::SIGN_IN_AS_OTHER,
            Self::EnterCode => t::ENTER_CODE,
            Self::Rename => t::CHANGE_NAME,
            Self::Password if account.has_password => t::CHANGE_PASSWORD,
            Self::Password => t::SET_PASSWORD,
            Self::Keys => t::MY_KEYS,
            Self::Delete => t::DELETE_ACCOUNT,
        })
    }

    pub async fn run(self, ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<()> {
        let (before, was_guest) = (ui.visitor.account.id, ui.visitor.account.guest);
        let done = match self {
            Self::SignUp => sign_up(ui, under).await?,
            Self::SignIn => sign_in(ui, under, None).await?,
            Self::EnterCode => enter_code(ui, under).await?,
            Self::Rename => rename(ui, under).await?,
            Self::Password => return password(ui, under).await,
            Self::Keys => return keys(ui, under).await,
            Self::Delete => return delete(ui, under).await,
        };
        if done {
            ui.waiting.take_if(|_| ui.visitor.account.id != before);
            let you = t::YOU_ARE.with("name", &ui.visitor.account.name);
            let kept = was_guest && !ui.visitor.account.guest;
            ui.confirm(if kept {
                Msg::spaced(you, t::GAMES_KEPT)
            } else {
                you
            });
        }
        Ok(())
    }
}

/// What `+` opens.
pub async fn who_are_you(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<()> {
    let visitor = &*ui.visitor;
    let ways_in = AccountAction::offered(visitor)
        .into_iter()
        .filter(|action| {
            matches!(
                action,
                AccountAction::SignUp | AccountAction::SignIn | AccountAction::EnterCode
            )
        });
    let mut answers: Vec<_> = ways_in
        .map(|action| (action, action.label(visitor)))
        .collect();
    answers
        .sort_by_key(|(action, _)| visitor.namesake.is_some() && *action != AccountAction::SignIn);
    let words = if visitor.account.guest {
        t::GUEST_EXPLAINED
    } else {
        t::NOT_YOU_EXPLAINED
    }
    .with("name", &visitor.account.name);
    match choose(ui, under, words, &answers).await? {
        Some(action) => action.run(ui, under).await,
        None => Ok(()),
    }
}

/// Offers the ways to a lasting account, or to a `pupil`'s. Returns whether one was taken.
pub async fn require(ui: &mut Ui<'_>, under: &mut dyn Page, pupil: bool) -> Flow<bool> {
    if pupil {
        return sign_in(ui, under, Some(t::SEE_YOUR_SLIP.into())).await;
    }
    let answers = [AccountAction::SignUp, AccountAction::SignIn]
        .map(|action| (action, action.label(ui.visitor)));
    if let Some(action) = choose(ui, under, t::ACCOUNT_NEEDED, &answers).await? {
        action.run(ui, under).await?;
    }
    Ok(!ui.visitor.account.guest)
}

/// Asks a stranger or a pupil to sign in. Returns whether they may go on.
pub async fn gate(ui: &mut Ui<'_>) -> Flow<bool> {
    let note = match &*ui.visitor {
        visitor if visitor.is_stranger() => t::MEMBERS_ONLY,
        visitor if visitor.came_as_pupil() => t::SEE_YOUR_SLIP,
        _ => return Ok(true),
    };
    sign_in(ui, &mut Blank(t::SIGN_IN.into()), Some(note.into())).await?;
    Ok(!ui.visitor.is_stranger())
}

async fn sign_in(ui: &mut Ui<'_>, under: &mut dyn Page, note: Option<Msg>) -> Flow<bool> {
    let user = &ui.visitor.login.user;
    let name = Field::new(
        t::FIELD_NAME,
        if user.eq_ignore_ascii_case("guest") {
            ""
        } else {
            user
        },
    );
    let mut form = Form::new(under, t::SIGN_IN, [name, Field::secret(t::FIELD_PASSWORD)])
        .explained(note.unwrap_or(t::SIGN_IN_EXPLAINED.into()));
    // Whoever came under an account's name types its password next, which must not show.
    form.focus = (ui.visitor.came_as_pupil() || ui.visitor.namesake.is_some()).into();
    while let Some([name, password]) = form.fill(ui).await? {
        if form.accepted(ui.visitor.sign_in(&name, &password).await) {
            return Ok(true);
        }
    }
    Ok(false)
}

async fn sign_up(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<bool> {
    let account = &ui.visitor.account;
    let fields = [
        Field::new(
            t::FIELD_NAME,
            if account.guest { &account.name } else { "" },
        ),
        Field::secret(t::FIELD_PASSWORD),
        Field::secret(t::FIELD_REPEAT),
    ];
    let mut form = Form::new(
        under,
        if account.guest {
            t::KEEP_ACCOUNT
        } else {
            t::NEW_ACCOUNT
        },
        fields,
    )
    .explained(t::SIGN_UP_EXPLAINED);
    while let Some([name, password, repeated]) = form.fill(ui).await? {
        if form.accepted(ui.visitor.sign_up(&name, &password, &repeated).await) {
            return Ok(true);
        }
    }
    Ok(false)
}

async fn enter_code(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<bool> {
    let mut form = Form::new(under, t::ENTER_CODE, [Field::new(t::FIELD_CODE, "")])
        .explained(t::CODE_EXPLAINED);
    while let Some([code]) = form.fill(ui).await? {
        if form.accepted(ui.visitor.redeem(&code).await) {
            return Ok(true);
        }
    }
    Ok(false)
}

async fn rename(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<bool> {
    let mut form = Form::new(
        under,
        t::CHANGE_NAME,
        [Field::new(t::FIELD_NAME, &ui.visitor.account.name)],
    )
    .explained(t::NAME_EXPLAINED);
    while let Some([name]) = form.fill(ui).await? {
        if form.accepted(ui.visitor.rename(&name).await) {
            return Ok(true);
        }
    }
    Ok(false)
}

async fn password(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<()> {
    let [current, new, again] =
        [t::FIELD_CURRENT, t::FIELD_NEW_PASSWORD, t::FIELD_REPEAT].map(Field::secret);
    if ui.visitor.account.has_password {
        let mut form = Form::new(under, t::CHANGE_PASSWORD, [current, new, again]);
        while let Some([current, new, again]) = form.fill(ui).await? {
            if form.accepted(ui.visitor.change_password(&current, &new, &again).await) {
                ui.confirm(t::PASSWORD_SAVED);
                break;
            }
        }
        return Ok(());
    }
    let mut form = Form::new(under, t::SET_PASSWORD, [new, again]).explained(t::SIGN_UP_EXPLAINED);
    while let Some([new, again]) = form.fill(ui).await? {
        if form.accepted(ui.visitor.change_password("", &new, &again).await) {
            ui.confirm(t::PASSWORD_SAVED);
            break;
        }
    }
    Ok(())
}

async fn keys(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<()> {
    #[derive(Clone)]
    enum Choice {
        Code,
        LinkThis,
        Remove(String),
    }

    let keys = ui.visitor.keys().await;
    let Some(keys) = ui.attempt(keys) else {
        return Ok(());
    };
    let here = ui.visitor.login.key.clone();
    let mut answers = vec![(Choice::Code, t::LINK_ANOTHER.into())];
    answers.extend(
        here.as_ref()
            .filter(|key| !keys.contains(key))
            .map(|_| (Choice::LinkThis, t::LINK_THIS.into())),
    );
    for key in &keys {
        let short = Msg::verbatim(key.chars().take(19).collect::<String>());
        let named = if here.as_ref() == Some(key) {
            Msg::joined(short, t::THIS_KEY)
        } else {
            short
        };
        answers.push((
            Choice::Remove(key.clone()),
            t::REMOVE_KEY.with("key", named),
        ));
    }
    let result = match choose(ui, under, t::KEYS_EXPLAINED.with("n", keys.len()), &answers).await? {
        Some(Choice::Code) => {
            let code = ui.visitor.link_code();
            let Some(code) = ui.attempt(code) else {
                return Ok(());
            };
            let line = format!("{} link {code}", ui.visitor.arcade.address.ssh("", ""));
            return inform(ui, under, t::LINK_CODE.with("line", line)).await;
        }
        Some(Choice::LinkThis)
            if confirm(ui, under, t::LINK_THIS_WARNING, t::CANCEL, t::LINK_THIS).await? =>
        {
            ui.visitor.link_this_key().await
        }
        Some(Choice::Remove(key))
            if confirm(ui, under, t::REMOVE_KEY_WARNING, t::CANCEL, t::REMOVE).await? =>
        {
            ui.visitor.remove_key(&key).await
        }
        _ => return Ok(()),
    };
    if ui.attempt(result).is_some() {
        ui.confirm(t::DONE);
    }
    Ok(())
}

/// On success the arcade ends the session, so nothing follows.
async fn delete(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<()> {
    let fields = [
        Field::new(t::FIELD_NAME, ""),
        Field::secret(t::FIELD_PASSWORD_IF_ANY),
    ];
    let mut form = Form::new(under, t::DELETE_ACCOUNT, fields).explained(t::DELETE_EXPLAINED);
    while let Some([name, password]) = form.fill(ui).await? {
        if form.accepted(ui.visitor.delete_account(&name, &password).await) {
            break;
        }
    }
    Ok(())
}
