//! `help`, for all commands, one command, or one game.

use super::json::{self, Message};
use super::{Console, Result};
use crate::games::Listing;
use crate::model::{Lang, Word};
use crate::service::{Arcade, Staff};
use crate::text::{Msg, Phrase, Refusal, t};

const COMMANDS: &[(&str, Phrase)] = &[
    (
        "play GAME [--vs WHO] [--seat 1|2] [--clock M+S|off] [--seed N] [OPTIONS]",
        t::HELP_PLAY,
    ),
    ("join CODE", t::HELP_JOIN),
    ("decline CODE", t::HELP_DECLINE),
    ("resume [CODE]", t::HELP_RESUME),
    ("watch CODE|NAME", t::HELP_WATCH),
    ("tv", t::HELP_TV),
    ("replay MATCH", t::HELP_REPLAY),
    ("review MATCH", t::HELP_REVIEW),
    ("retry MATCH STEP", t::HELP_RETRY),
    ("daily [GAME]", t::HELP_DAILY),
    ("tournaments", t::HELP_TOURNAMENTS),
    (
        "race GAME [OPTIONS] [--minutes N] [--class C] [--programs] [--watch]",
        t::HELP_RACE,
    ),
    ("races", t::HELP_RACES),
    ("enter CODE", t::HELP_ENTER),
    ("homework [CODE]", t::HELP_HOMEWORK),
    ("games", t::HELP_GAMES),
    ("decks", t::HELP_DECKS),
    ("tables", t::HELP_TABLES),
    (
        "top GAME [OPTIONS] [--by KIND] [--period day|week|all] [--daily] [--class C] [--limit N]",
        t::HELP_TOP,
    ),
    ("history [NAME] [--limit N]", t::HELP_HISTORY),
    ("profile [NAME]", t::HELP_PROFILE),
    ("badges [NAME]", t::HELP_BADGES),
    ("rivals [NAME]", t::HELP_LADDERS),
    ("album", t::HELP_ALBUM),
    ("whoami", t::HELP_WHOAMI),
    ("keys", t::HELP_KEYS),
    ("link [CODE]", t::HELP_LINK),
    ("unlink KEY", t::HELP_UNLINK),
    ("menu", t::HELP_MENU),
    ("class [C]", t::HELP_CLASS),
    ("admin COMMAND", t::HELP_ADMIN),
    ("help [COMMAND|GAME]", t::HELP_HELP),
];

const ADMIN: &[(&str, Phrase)] = &[
    ("status", t::HELP_STATUS),
    ("who", t::HELP_WHO),
    ("players", t::HELP_PLAYERS),
    ("add NAME", t::HELP_ADD),
    ("grant NAME [admin | teacher --class C]", t::HELP_GRANT),
    ("revoke NAME [--class C]", t::HELP_REVOKE),
    ("kick NAME", t::HELP_KICK),
    ("ban NAME|ADDRESS [--for TIME]", t::HELP_BAN),
    ("unban NAME|ADDRESS", t::HELP_UNBAN),
    ("bans", t::HELP_BANS),
    ("mute NAME", t::HELP_MUTE),
    ("unmute NAME", t::HELP_UNMUTE),
    ("rename NAME NEW", t::HELP_RENAME),
    ("reset-password NAME", t::HELP_RESET_PASSWORD),
    ("delete NAME", t::HELP_DELETE),
    ("export NAME", t::HELP_EXPORT_PUPIL),
    ("announce TEXT", t::HELP_ANNOUNCE),
    ("close [TEXT]", t::HELP_CLOSE),
    ("open", t::HELP_OPEN),
    ("members-only on|off", t::HELP_MEMBERS_ONLY),
    ("log [--limit N]", t::HELP_LOG),
    ("backup FILE", t::HELP_BACKUP),
    ("restore FILE [--dry-run]", t::HELP_RESTORE),
    ("scores export [FILE]", t::HELP_EXPORT),
    ("scores import FILE [--dry-run]", t::HELP_IMPORT),
    (
        "roster import FILE [--class C] [--name-column H]... [--class-column H] [--keep-accounts] [--dry-run]",
        t::HELP_ROSTER,
    ),
    ("class list", t::HELP_CLASS_LIST),
    ("class create C", t::HELP_CLASS_CREATE),
    ("class rename C NEW", t::HELP_CLASS_RENAME),
    ("class add C NAME", t::HELP_CLASS_ADD),
    ("class drop C NAME", t::HELP_CLASS_DROP),
    ("class move NAME FROM TO", t::HELP_CLASS_MOVE),
    ("class full-name NAME TEXT", t::HELP_CLASS_FULL_NAME),
    ("class pause C [TEXT]", t::HELP_CLASS_PAUSE),
    ("class unpause C", t::HELP_CLASS_UNPAUSE),
    (
        "class marks C [FILE] [--format csv|xlsx]",
        t::HELP_CLASS_MARKS,
    ),
    ("class slips C", t::HELP_CLASS_SLIPS),
    ("class export C [FILE]", t::HELP_CLASS_EXPORT),
    (
        "class report C [--deck NAME] [--pupil NAME] [--period day|week|all]",
        t::HELP_CLASS_REPORT,
    ),
    ("class only C GAME|all", t::HELP_CLASS_ONLY),
    ("class remove C", t::HELP_CLASS_REMOVE),
    (
        "homework set C GAME [OPTIONS] --due DATE [--goal N]",
        t::HELP_HOMEWORK_SET,
    ),
    ("homework list C", t::HELP_HOMEWORK_LIST),
    ("homework due CODE DATE", t::HELP_HOMEWORK_DUE),
    ("homework remove CODE", t::HELP_HOMEWORK_REMOVE),
    (
        "deck import NAME FILE [--class C] [--dry-run]",
        t::HELP_DECK_IMPORT,
    ),
    ("deck export NAME [FILE] [--class C]", t::HELP_DECK_EXPORT),
    ("deck remove NAME [--class C]", t::HELP_DECK_REMOVE),
    (
        "tournament create GAME [OPTIONS] --minutes N [--class C] [--programs]",
        t::HELP_TOURNAMENT_CREATE,
    ),
    ("tournament start|end CODE", t::HELP_TOURNAMENT_RUN),
    ("help", t::HELP_ADMIN_HELP),
];

const FOR_TEACHERS: &[&str] = &[
    "who",
    "players",
    "kick",
    "mute",
    "unmute",
    "rename",
    "reset-password",
    "delete",
    "announce",
    "roster",
    "class",
    "homework",
    "export",
    "deck",
    "tournament",
    "help",
];

fn name(usage: &str) -> &str {
    usage.split(' ').next().unwrap_or_default()
}

fn entry(usage: &str, about: &str) -> String {
    if usage.len() < 22 {
        return format!("  {usage:22}{about}");
    }
    format!("  {usage}\n  {:22}{about}", "")
}

/// The admin commands, for the host's shell.
pub fn admin_help(lang: Lang) -> String {
    let line = |(usage, about): &(&str, Phrase)| entry(usage, &about.text(lang)) + "\n";
    ADMIN.iter().map(line).collect()
}

/// The admin commands that someone may use over SSH.
pub async fn for_staff(console: &Console<'_>, staff: &Staff) -> Result {
    let is_admin = staff.admin().is_ok();
    let allowed = |command| FOR_TEACHERS.contains(&command) || (is_admin && command != "restore");
    let mut entries = ADMIN.to_vec();
    entries.retain(|(usage, _)| allowed(name(usage)));
    list(console, &entries).await
}

async fn list(console: &Console<'_>, entries: &[(impl ToString, Phrase)]) -> Result {
    let mut lines = Vec::new();
    for (usage, about) in entries {
        let usage = usage.to_string();
        let message = console.text(*about);
        if console.json {
            lines.push(json::line(Message::Help { usage, message }));
        } else {
            lines.push(entry(&usage, &message));
        }
    }
    console.print(lines).await
}

fn game_ids(arcade: &Arcade) -> Vec<&'static str> {
    arcade.games().iter().map(|game| game.id).collect()
}

pub async fn overview(console: &Console<'_>, arcade: &Arcade) -> Result {
    let is_browser = console.link.terminal.device.is_browser();
    let intro = if is_browser {
        t::HELP_INTRO_IN_BROWSER.into()
    } else {
        t::HELP_INTRO.with("line", arcade.address.ssh("", ""))
    };
    console.sentence("help", intro).await?;
    list(console, COMMANDS).await?;
    let outro = if is_browser {
        t::HELP_GAME_LIST
    } else {
        t::HELP_OUTRO
    };
    console
        .sentence("help", outro.with("games", game_ids(arcade).join(", ")))
        .await
}

pub async fn about(console: &Console<'_>, arcade: &Arcade, topic: &str) -> Result {
    if let Some(game) = crate::games::find(topic) {
        return about_game(console, game).await;
    }
    if topic == "admin" {
        return list(console, ADMIN).await;
    }
    let Some(command) = COMMANDS.iter().find(|(usage, _)| name(usage) == topic) else {
        let commands = COMMANDS.iter().map(|(usage, _)| name(usage));
        let why = t::UNKNOWN_COMMAND.with("word", topic);
        return Err(Refusal::unknown(why, topic, commands.chain(game_ids(arcade))).into());
    };
    list(console, &[*command]).await?;
    if topic == "play" {
        console.sentence("help", t::HELP_RIVALS).await?;
    }
    Ok(())
}

async fn about_game(console: &Console<'_>, game: &'static Listing) -> Result {
    let alone = game
        .alone
        .map(|alone| Msg::labelled(t::PLAY_ALONE, alone.rules));
    for phrase in [game.title, game.rules]
        .map(Msg::from)
        .into_iter()
        .chain(alone)
        .chain([game.notation.into()])
    {
        console.sentence("help", phrase).await?;
    }
    let mut entries = Vec::new();
    for option in game.options {
        let flag = format!("--{} {}", option.name, option.syntax());
        entries.push((flag.trim_end().to_owned(), option.label));
    }
    if let Some(raced) = game.raced() {
        let choosable = raced
            .race_options()
            .iter()
            .filter(|option| !option.is_fixed());
        let flags = choosable.map(|option| {
            format!(
                " [{}]",
                format!("--{} {}", option.name, option.syntax()).trim_end()
            )
        });
        entries.push((
            format!("race {}{}", game.id, String::from_iter(flags)),
            t::HELP_RACE,
        ));
    }
    if !game.is_solo() {
        let mut rivals = vec!["anyone", "friend", "NAME", "local"];
        rivals.extend(game.levels.iter().map(|level| level.word()));
        entries.push((format!("--vs {}", rivals.join("|")), t::HELP_VS));
    }
    for form in game.forms() {
        let fixed = form.options.iter().filter(|option| option.is_fixed());
        let flags: String = fixed
            .map(|option| format!(" --{} {}", option.name, option.syntax()))
            .collect();
        let rankings: Vec<_> = form.rankings.iter().map(|ranking| ranking.id).collect();
        entries.push((
            format!("top {}{flags} --by {}", game.id, rankings.join("|")),
            t::HELP_TOP,
        ));
    }
    list(console, &entries).await
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_help_lists_exactly_the_commands_that_exist() {
        let tree = super::super::parse::tree();
        for (listed, command) in [
            (COMMANDS, &tree),
            (ADMIN, tree.find_subcommand("admin").unwrap()),
        ] {
            let listed: BTreeSet<_> = listed.iter().map(|(usage, _)| name(usage)).collect();
            assert_eq!(
                listed,
                command
                    .get_subcommands()
                    .map(clap::Command::get_name)
                    .collect()
            );
        }
    }
}
