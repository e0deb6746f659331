//! The dialogs about one's account: signing in, keeping a guest, passwords and keys.

use super::dialog::{choose, confirm, inform};
use super::form::{Field, Form};
use super::{Blank, Flow, Page, Ui};
use crate::service::Visitor;
use crate::text::{Msg, Phrase, t};
use AccountAction::{Delete, EnterCode, Keys, Password, Rename, SignIn, SignOut, SignUp};

#[derive(Clone, Copy, PartialEq)]
pub enum AccountAction {
    SignUp,
    SignIn,
    EnterCode,
    Rename,
    Password,
    Keys,
    Delete,
    SignOut,
}

impl AccountAction {
    pub fn offered(visitor: &Visitor) -> Vec<Self> {
        let mut all = if visitor.account.guest {
            vec![SignUp, SignIn, EnterCode, Rename, Delete]
        } else {
            vec![Rename, Password, Keys, SignIn, SignUp, EnterCode, Delete]
        };
        if visitor.can_sign_out() {
            all.insert(0, SignOut);
        }
        all.retain(|action| *action != SignUp || !visitor.arcade.access.members_only());
        all
    }

    pub fn label(self, visitor: &Visitor) -> Phrase {
        let account = &visitor.account;
        match self {
            SignUp if account.guest => t::KEEP_ACCOUNT,
            SignUp => t::NEW_ACCOUNT,
            SignIn if account.guest => t::SIGN_IN,
            SignIn => t::SIGN_IN_AS_OTHER,
            EnterCode => t::ENTER_CODE,
            Rename => t::CHANGE_NAME,
            Password if account.has_password => t::CHANGE_PASSWORD,
            Password => t::SET_PASSWORD,
            Keys => t::MY_KEYS,
            Delete => t::DELETE_ACCOUNT,
            SignOut => t::SIGN_OUT,
        }
    }

    pub async fn run(self, ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<()> {
        let before = ui.visitor.account.player();
        let done = match self {
            SignUp => sign_up(ui, under).await?,
            SignIn if ui.visitor.is_in_browser() => {
                sign_in(ui, under, t::SIGN_IN_IN_BROWSER).await?
            }
            SignIn => sign_in(ui, under, t::SIGN_IN_EXPLAINED).await?,
            EnterCode => enter_code(ui, under).await?,
            Rename => rename(ui, under).await?,
            Password => return password(ui, under).await,
            Keys => return keys(ui, under).await,
            Delete => return delete(ui, under).await,
            SignOut => return Ok(ui.visitor.sign_out().await?),
        };
        if done {
            let account = &ui.visitor.account;
            if account.id != before.account {
                ui.waiting = None;
            }
            let mut words = t::YOU_ARE.with("name", &account.name);
            if before.guest && !account.guest {
                words = Msg::spaced(words, t::GAMES_KEPT);
            }
            ui.reassure(words);
        }
        Ok(())
    }
}

/// Asks which of some actions, and runs it.
async fn offer(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    question: Msg,
    actions: Vec<AccountAction>,
) -> Flow<()> {
    let answer = |action: AccountAction| (action, action.label(ui.visitor));
    let answers: Vec<_> = actions.into_iter().map(answer).collect();
    match choose(ui, under, question, answers).await? {
        Some(action) => action.run(ui, under).await,
        None => Ok(()),
    }
}

/// What `+` opens.
pub async fn who_are_you(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<()> {
    let mut ways_in = AccountAction::offered(ui.visitor);
    ways_in.retain(|action| matches!(action, SignUp | SignIn | EnterCode | SignOut));
    if ui.visitor.namesake.is_some() {
        ways_in.sort_by_key(|action| *action != SignIn);
    }
    let account = &ui.visitor.account;
    let question = if account.guest {
        t::GUEST_EXPLAINED.with("name", &account.name)
    } else {
        t::NOT_YOU_EXPLAINED.with("name", &account.name)
    };
    offer(ui, under, question, ways_in).await
}

/// Offers the ways to a lasting account. Returns whether one was taken.
pub async fn require(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<bool> {
    offer(ui, under, t::ACCOUNT_NEEDED.into(), vec![SignUp, SignIn]).await?;
    Ok(!ui.visitor.account.guest)
}

/// Asks a stranger or a pupil to sign in. Returns whether they may go on.
pub async fn gate(ui: &mut Ui<'_>) -> Flow<bool> {
    let under = &mut Blank::new(t::SIGN_IN);
    if ui.visitor.is_stranger() {
        sign_in(ui, under, t::MEMBERS_ONLY).await?;
    } else if ui.visitor.came_as_pupil() {
        sign_in(ui, under, t::SEE_YOUR_SLIP).await?;
    }
    Ok(!ui.visitor.is_stranger())
}

/// If they may not, it says why.
async fn may_type_passwords(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<bool> {
    let Err(refusal) = ui.visitor.login.check_may_send_passwords() else {
        return Ok(true);
    };
    inform(ui, under, refusal.why).await?;
    Ok(false)
}

pub async fn sign_in(ui: &mut Ui<'_>, under: &mut dyn Page, note: Phrase) -> Flow<bool> {
    if !may_type_passwords(ui, under).await? {
        return Ok(false);
    }
    let user = &ui.visitor.login.user;
    let is_nameless = user.eq_ignore_ascii_case("guest");
    let name = Field::new(t::FIELD_NAME, if is_nameless { "" } else { user });
    let fields = [name, Field::secret(t::FIELD_PASSWORD)];
    let mut form = Form::new(under, t::SIGN_IN, fields).explained(note);
    // Whoever came under an account's name types its password next, which must not show.
    form.focus = ui.visitor.namesake.is_some().into();
    while let Some([name, password]) = form.fill(ui).await? {
        if form.accepted(ui.visitor.sign_in(&name, &password).await) {
            return Ok(true);
        }
    }
    Ok(false)
}

async fn sign_up(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<bool> {
    if !may_type_passwords(ui, under).await? {
        return Ok(false);
    }
    let account = &ui.visitor.account;
    let name = if account.guest { &account.name } else { "" };
    let [password, repeated] = [t::FIELD_PASSWORD, t::FIELD_REPEAT].map(Field::secret);
    let fields = [Field::new(t::FIELD_NAME, name), password, repeated];
    let title = SignUp.label(ui.visitor);
    let mut form = Form::new(under, title, fields).explained(t::SIGN_UP_EXPLAINED);
    while let Some([name, password, repeated]) = form.fill(ui).await? {
        if form.accepted(ui.visitor.sign_up(&name, &password, &repeated).await) {
            return Ok(true);
        }
    }
    Ok(false)
}

async fn enter_code(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<bool> {
    let fields = [Field::new(t::FIELD_CODE, "")];
    let mut form = Form::new(under, t::ENTER_CODE, fields).explained(t::CODE_EXPLAINED);
    while let Some([code]) = form.fill(ui).await? {
        if form.accepted(ui.visitor.redeem(&code).await) {
            return Ok(true);
        }
    }
    Ok(false)
}

async fn rename(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<bool> {
    let fields = [Field::new(t::FIELD_NAME, &ui.visitor.account.name)];
    let mut form = Form::new(under, t::CHANGE_NAME, fields).explained(t::NAME_EXPLAINED);
    while let Some([name]) = form.fill(ui).await? {
        if form.accepted(ui.visitor.rename(&name).await) {
            return Ok(true);
        }
    }
    Ok(false)
}

async fn password(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<()> {
    if !may_type_passwords(ui, under).await? {
        return Ok(());
    }
    let [current, new, repeated] =
        [t::FIELD_CURRENT, t::FIELD_NEW_PASSWORD, t::FIELD_REPEAT].map(Field::secret);
    if ui.visitor.account.has_password {
        return save_password(
            ui,
            Form::new(under, t::CHANGE_PASSWORD, [current, new, repeated]),
        )
        .await;
    }
    let form = Form::new(under, t::SET_PASSWORD, [new, repeated]);
    save_password(ui, form.explained(t::SIGN_UP_EXPLAINED)).await
}

/// The form asks for the new password twice, after the current one if there is one.
async fn save_password<const N: usize>(ui: &mut Ui<'_>, mut form: Form<'_, N>) -> Flow<()> {
    let accounts = &ui.arcade.accounts;
    while let Some(typed) = form.fill(ui).await? {
        let current = if N == 3 { &typed[0] } else { "" };
        let passwords = [current, &typed[N - 2], &typed[N - 1]];
        let login = &ui.visitor.login;
        if form.accepted(accounts.change_password(ui.me()?, login, passwords).await) {
            ui.reassure(t::PASSWORD_SAVED);
            break;
        }
    }
    Ok(())
}

enum KeyChoice {
    Code,
    LinkThis,
    Remove(String),
}

async fn keys(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<()> {
    let login = ui.visitor.login.clone();
    let Some(keys) = ui.attempt(ui.arcade.keys.of(ui.me()?).await) else {
        return Ok(());
    };
    let mut answers = vec![(KeyChoice::Code, t::LINK_ANOTHER.into())];
    if login.key.as_ref().is_some_and(|key| !keys.contains(key)) {
        answers.push((KeyChoice::LinkThis, t::LINK_THIS.into()));
    }
    let question = t::KEYS_EXPLAINED.with("n", keys.len());
    for key in keys {
        let mut name = Msg::verbatim(format!("{key:.19}"));
        if login.key.as_ref() == Some(&key) {
            name = Msg::joined(name, t::THIS_KEY);
        }
        answers.push((KeyChoice::Remove(key), t::REMOVE_KEY.with("key", name)));
    }
    let result = match choose(ui, under, question, answers).await? {
        Some(KeyChoice::Code) => match ui.arcade.keys.link_code(ui.me()?) {
            Ok(code) => {
                let line = format!("{} link {code}", ui.arcade.address.ssh("", ""));
                return inform(ui, under, t::LINK_CODE.with("line", line)).await;
            }
            Err(refusal) => Err(refusal),
        },
        Some(KeyChoice::LinkThis)
            if confirm(ui, under, t::LINK_THIS_WARNING, [t::CANCEL, t::LINK_THIS]).await? =>
        {
            ui.arcade.keys.link(ui.me()?, &login).await
        }
        Some(KeyChoice::Remove(key))
            if confirm(ui, under, t::REMOVE_KEY_WARNING, [t::CANCEL, t::REMOVE]).await? =>
        {
            ui.arcade.keys.remove(ui.me()?, key).await
        }
        _ => return Ok(()),
    };
    if ui.attempt(result).is_some() {
        ui.reassure(t::DONE);
    }
    Ok(())
}

/// On success the arcade ends the session, so nothing follows.
async fn delete(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<()> {
    if ui.visitor.account.has_password && !may_type_passwords(ui, under).await? {
        return Ok(());
    }
    let accounts = &ui.arcade.accounts;
    let password = Field::secret(t::FIELD_PASSWORD_IF_ANY);
    let fields = [Field::new(t::FIELD_NAME, ""), password];
    let mut form = Form::new(under, t::DELETE_ACCOUNT, fields).explained(t::DELETE_EXPLAINED);
    while let Some([name, password]) = form.fill(ui).await? {
        let deleted = accounts.delete_self(ui.me()?, &ui.visitor.login, &name, &password);
        if form.accepted(deleted.await) {
            break;
        }
    }
    Ok(())
}
