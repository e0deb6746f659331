//! Getting a file to a teacher's computer: as a download in a browser, and otherwise by a line or a link to copy.

use crate::model::Word;
use crate::screens::Flow;
use crate::screens::ui::Ui;
use crate::service::{Download, Transfers};
use crate::text::t;

/// In a terminal it follows any text that was written, and returns once she has read it all.
pub async fn save(ui: &mut Ui<'_>, what: Download) -> Flow<()> {
    let transfers = &ui.arcade.transfers;
    let look = ui.look();
    let file = what.file_name();
    if ui.visitor.is_in_browser() {
        ui.controls
            .download(transfers.offer_download(ui.me()?, what));
        ui.reassure(t::LOOK_IN_DOWNLOADS.with("file", file));
        return Ok(());
    }
    if let Some(words) = admin_command(&what) {
        let ssh = ui
            .arcade
            .address
            .ssh("", &format!("{}@", ui.visitor.account.name));
        let command = format!(
            "admin {} --lang {}",
            shlex::try_join(words).unwrap_or_default(),
            look.lang.word()
        );
        let line = format!("{ssh} {command:?} > {file}");
        ui.write_text(&(look.say(t::EXPORT_EXPLAINED.with("line", line)) + "\n"))
            .await?;
    }
    let Some(site) = transfers.site() else {
        return ui.end_text().await;
    };
    let link = transfers.offer_download(ui.me()?, what);
    let words = t::DOWNLOAD_BY_LINK
        .with("link", format!("{site}{}", link.path))
        .with("n", Transfers::MINUTES);
    ui.write_text(&(look.say(words) + "\n")).await?;
    ui.end_text().await
}

/// The command that prints the same file.
fn admin_command(what: &Download) -> Option<Vec<&str>> {
    match what {
        Download::Marks(class) => Some(vec!["class", "marks", class, "--format", "xlsx"]),
        Download::Results(class) => Some(vec!["class", "export", class]),
        Download::Stored(name) => Some(vec!["export", name]),
        Download::Slips(_) => None,
    }
}
