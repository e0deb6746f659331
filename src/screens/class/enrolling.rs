//! Adding pupils to a class: a teacher sees what will be made, and then gets the slips.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::paste::PastePage;
use super::{names, saving};
use crate::model::WebPath;
use crate::screens::Flow;
use crate::screens::dialog::{ask, choose, confirm};
use crate::screens::form::{Field, Form};
use crate::screens::input::next_input;
use crate::screens::list::{List, ListView, widest_cells};
use crate::screens::page::{Heading, Page};
use crate::screens::regions::{list_panel, paragraph};
use crate::screens::ui::Ui;
use crate::service::{Class, Download, Enrolment, NewPupils, RosterOptions, Slip, Visitor, words};
use crate::term::{Canvas, Frame, Hue, Input, Key, KeyHint, inset};
use crate::text::{Code, Msg, Phrase, Refusal, t};

const TEXT_KEY: char = 't';

enum Way {
    Paste,
    Type,
    From(Class),
    NewSlips,
}

pub async fn add_pupils(ui: &mut Ui<'_>, under: &mut dyn Page, class: &Class) -> Flow<()> {
    if !names::may_show(ui) {
        return Ok(());
    }
    let mut ways = vec![
        (
            Way::Paste,
            if ui.arcade.address.web.is_some() {
                t::PASTE_OR_UPLOAD_A_LIST
            } else {
                t::PASTE_A_LIST
            }
            .into(),
        ),
        (Way::Type, t::TYPE_A_NAME.into()),
    ];
    for other in ui.arcade.classes.managed_by(&ui.visitor.staff().await?) {
        let label = t::ADD_WHOLE_CLASS.with("class", &other.name);
        if other.id != class.id {
            ways.push((Way::From(other), label));
        }
    }
    ways.insert(2, (Way::NewSlips, t::NEW_SLIPS.into()));
    match choose(ui, under, t::ADD_PUPILS, ways).await? {
        Some(Way::Paste) => paste(ui, class).await,
        Some(Way::Type) => type_name(ui, under, class).await,
        Some(Way::From(other)) => bring_over(ui, under, &other, class).await,
        Some(Way::NewSlips) => new_slips(ui, under, class).await,
        None => Ok(()),
    }
}

fn heading(class: &Class, title: Phrase) -> Msg {
    Msg::joined(t::CLASS_HEADING.with("class", &class.name), title)
}

/// A list on its way to becoming accounts.
struct Import<'a> {
    class: &'a Class,
    pupils: NewPupils,
    keep_accounts: bool,
}

impl<'a> Import<'a> {
    fn new(class: &'a Class, pupils: NewPupils) -> Self {
        Self {
            class,
            pupils,
            keep_accounts: false,
        }
    }

    async fn run(&self, ui: &Ui<'_>, dry_run: bool) -> Result<Enrolment, Refusal> {
        let options = RosterOptions {
            class: Some(self.class.name.clone()),
            keep_accounts: self.keep_accounts,
            dry_run,
            ..RosterOptions::default()
        };
        ui.arcade
            .rosters
            .import(&ui.visitor.staff().await?, self.pupils.clone(), options)
            .await
    }

    /// Shows what a dry run `found`, and makes it if the teacher agrees. Returns whether she did.
    async fn offer(mut self, ui: &mut Ui<'_>, found: Enrolment) -> Flow<bool> {
        let namesakes = found.from_other_classes.clone();
        let mut page = SlipsPage::preview(self.class, found);
        if let Some(first) = namesakes.first() {
            let question = t::ASK_KEEP_ACCOUNTS
                .with("n", namesakes.len())
                .with("name", first);
            let Some(keep) = ask(
                ui,
                &mut page,
                question,
                [(true, t::KEEP_ACCOUNTS), (false, t::MAKE_NEW_ACCOUNTS)],
            )
            .await?
            else {
                return Ok(false);
            };
            self.keep_accounts = keep;
            page = SlipsPage::preview(self.class, self.run(ui, true).await?);
        }
        if !page.show(ui).await? {
            return Ok(false);
        }
        let made = self.run(ui, false).await;
        if let Some(made) = ui.attempt(made) {
            show_slips(ui, self.class, made.added).await?;
        }
        Ok(true)
    }
}

async fn paste(ui: &mut Ui<'_>, class: &Class) -> Flow<()> {
    let how = if ui.visitor.is_in_browser() {
        t::HOW_TO_UPLOAD_A_LIST
    } else {
        t::HOW_TO_PASTE_A_LIST
    };
    let mut page = PastePage::new(heading(class, t::ADD_PUPILS), how);
    while let Some(text) = page.fill(ui).await? {
        let import = Import::new(class, NewPupils::File(text));
        match import.run(ui, true).await {
            Ok(found) => {
                if import.offer(ui, found).await? {
                    break;
                }
            }
            Err(refusal) => page.refuse(refusal),
        }
    }
    Ok(())
}

async fn type_name(ui: &mut Ui<'_>, under: &mut dyn Page, class: &Class) -> Flow<()> {
    let mut form = Form::new(under, t::TYPE_A_NAME, [Field::new(t::FIELD_FULL_NAME, "")]);
    while let Some([typed]) = form.fill(ui).await? {
        let import = Import::new(class, NewPupils::Typed(typed));
        match import.run(ui, true).await {
            Ok(found) if found.known > 0 => {
                _ = form.accepted(Err(Code::BadName.because(t::ALREADY_IN_CLASS)))
            }
            Ok(found) => {
                if import.offer(ui, found).await? {
                    break;
                }
            }
            Err(refusal) => _ = form.accepted(Err(refusal)),
        }
    }
    Ok(())
}

async fn bring_over(ui: &mut Ui<'_>, under: &mut dyn Page, from: &Class, to: &Class) -> Flow<()> {
    let enrolments = &ui.arcade.enrolments;
    let pupils = enrolments
        .missing_from(&ui.visitor.staff().await?, from, to)
        .await?;
    let question = t::ASK_ADD_WHOLE_CLASS
        .with("n", pupils.len())
        .with("from", &from.name)
        .with("to", &to.name);
    if confirm(ui, under, question, [t::CANCEL, t::ADD_PUPILS]).await? {
        ui.attempt(
            enrolments
                .add_all(&ui.visitor.staff().await?, from, to)
                .await,
        );
    }
    Ok(())
}

async fn new_slips(ui: &mut Ui<'_>, under: &mut dyn Page, class: &Class) -> Flow<()> {
    if !confirm(ui, under, t::ASK_NEW_SLIPS, [t::CANCEL, t::NEW_SLIPS]).await? {
        return Ok(());
    }
    let slips = ui
        .arcade
        .rosters
        .new_slips(&ui.visitor.staff().await?, Some(class.name.clone()))
        .await;
    match ui.attempt(slips) {
        Some(slips) => show_slips(ui, class, slips).await,
        None => Ok(()),
    }
}

async fn show_slips(ui: &mut Ui<'_>, class: &Class, slips: Vec<Slip>) -> Flow<()> {
    if slips.is_empty() {
        ui.confirm(t::NO_SLIPS_NEEDED);
        return Ok(());
    }
    let address = &ui.arcade.address;
    let line = match address.link(&WebPath::Lobby) {
        Some(link) if ui.visitor.is_in_browser() => link,
        _ => address.ssh("", &format!("{}@", ui.look().say(t::SLIP_USER))),
    };
    SlipsPage::slips(class, slips, line)
        .show(ui)
        .await
        .map(drop)
}

/// The pupils who will get an account, or who have just got one.
pub struct SlipsPage {
    heading: Msg,
    class: String,
    slips: Vec<Slip>,
    summary: Msg,
    remarks: Vec<Msg>,
    is_preview: bool,
    /// A terminal has a screen of its own to print on.
    offers_text: bool,
    list: List,
}

impl SlipsPage {
    pub fn preview(class: &Class, mut found: Enrolment) -> Self {
        if !found.from_other_classes.is_empty() {
            found.remarks.insert(
                0,
                t::IN_OTHER_CLASSES.with("names", found.from_other_classes.join("; ")),
            );
        }
        Self {
            heading: heading(class, t::ADD_PUPILS),
            class: class.name.clone(),
            summary: t::WILL_BE_MADE
                .with("n", found.added.len())
                .with("known", found.known),
            slips: found.added,
            remarks: found.remarks,
            is_preview: true,
            offers_text: true,
            list: List::default(),
        }
    }

    /// `line` is what a pupil types.
    pub fn slips(class: &Class, slips: Vec<Slip>, line: String) -> Self {
        Self {
            heading: heading(class, t::SLIPS),
            class: class.name.clone(),
            slips,
            summary: t::SLIPS_EXPLAINED.with("line", line),
            remarks: Vec::new(),
            is_preview: false,
            offers_text: true,
            list: List::default(),
        }
    }

    /// Returns whether the teacher agrees to a preview.
    async fn show(&mut self, ui: &mut Ui<'_>) -> Flow<bool> {
        // The rest of a paste must not agree for her.
        ui.drop_keys().await;
        self.offers_text = !ui.visitor.is_in_browser();
        let mut may_leave = self.is_preview;
        loop {
            let Some(input) = next_input(ui, self).await? else {
                continue;
            };
            let confirms = input == Input::Key(Key::Enter);
            if input.goes_back() {
                if may_leave
                    || confirm(ui, self, t::ASK_LEAVE_SLIPS, [t::NOT_YET, t::YES_GO_BACK]).await?
                {
                    return Ok(false);
                }
            } else if confirms && self.is_preview {
                return Ok(true);
            } else if confirms || (self.offers_text && input.letter() == Some(TEXT_KEY)) {
                self.write_out(ui).await?;
                may_leave = true;
            } else {
                self.list.input(self.slips.len(), input);
            }
        }
    }

    /// In a browser the slips are a download.
    async fn write_out(&self, ui: &mut Ui<'_>) -> Flow<()> {
        let look = ui.look();
        if !ui.visitor.is_in_browser() {
            let slips = self
                .slips
                .iter()
                .map(|slip| words::slip(&ui.arcade.address, slip, look.lang));
            let remarks = self
                .remarks
                .iter()
                .map(|remark| look.say(remark.clone()).to_string());
            ui.write_text(&Vec::from_iter(slips.chain(remarks)).join("\n"))
                .await?;
        }
        if self.is_preview {
            return ui.end_text().await;
        }
        saving::save(ui, Download::Slips(self.slips.clone())).await
    }
}

/// A class is named only where it is not the page's own.
fn draw_slips(
    canvas: &mut Canvas,
    area: Rect,
    (view, slips, class): &(ListView, &[Slip], &String),
) {
    let look = canvas.look;
    let row = |slip: &Slip| {
        let (name, password) = slip.login.clone().unwrap_or_default();
        let student = match &slip.class {
            Some(other) if other != *class => format!("{} · {other}", slip.student),
            _ => slip.student.clone(),
        };
        [
            Line::styled(student, look.text()),
            Line::styled(name, look.ink(Hue::Teal)),
            Line::styled(password, look.ink(Hue::Yellow)),
        ]
    };
    let rows = Vec::from_iter(slips.iter().map(row));
    let widest = widest_cells(&rows);
    let columns = [Max(widest[0] + 2), Length(widest[1] + 1), Length(widest[2])];
    view.draw_table(canvas, area, rows.into_iter(), columns);
}

impl Page for SlipsPage {
    fn heading(&self) -> Heading<'_> {
        Heading::Bar(self.heading.clone(), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let scroll = KeyHint::group("↑↓", t::HINT_CHOOSE);
        if self.is_preview {
            let mut hints = vec![KeyHint::key(Key::Enter, t::ADD_THEM), scroll];
            if self.offers_text {
                hints.push(KeyHint::letter(TEXT_KEY, t::HINT_AS_TEXT));
            }
            hints.push(KeyHint::key(Key::Escape, t::HINT_CANCEL));
            return hints;
        }
        vec![
            KeyHint::key(Key::Enter, t::HINT_SLIPS_TO_PRINT),
            scroll,
            KeyHint::letter('q', t::HINT_BACK),
        ]
    }

    /// It scrolls, so it has the remarks that their panel has no room for.
    fn help(&self) -> Vec<Msg> {
        [self.summary.clone()]
            .into_iter()
            .chain(self.remarks.clone())
            .collect()
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        let look = frame.look;
        let rest = paragraph(
            frame,
            inset(area, 2, 1, 2, 0),
            self.summary.clone(),
            look.strong(),
        );
        let body = inset(
            area,
            0,
            area.height - rest.height + u16::from(area.height > 20),
            0,
            0,
        );
        let share = if self.remarks.is_empty() {
            Length(0)
        } else {
            Fill(1)
        };
        let [main, side] = match area.width {
            70.. => Layout::horizontal([Fill(1), share]).areas(body),
            _ => Layout::vertical([Fill(1), share]).areas(body),
        };

        let inside = list_panel(
            frame,
            main,
            if self.is_preview {
                t::PANEL_NEW_PUPILS
            } else {
                t::PANEL_SLIPS
            },
            true,
        );
        let view = self.list.view(inside.height, self.slips.len(), true);
        let shown = &self.slips[view.shown.clone()];
        frame.region(inside, &(view, shown, &self.class), draw_slips);
        if self.remarks.is_empty() {
            return;
        }

        let inside = list_panel(
            frame,
            side,
            t::PANEL_REMARKS.with("n", self.remarks.len()),
            false,
        );
        frame.region(
            inset(inside, 1, 0, 1, 0),
            &self.remarks[..],
            |canvas, mut area, remarks| {
                for remark in remarks {
                    canvas.text(area, "•", canvas.look.ink(Hue::Teal));
                    let below = canvas.paragraph(
                        inset(area, 2, 0, 0, 0),
                        &canvas.look.say(remark.clone()),
                        canvas.look.text(),
                    );
                    area = inset(area, 0, area.height - below.height, 0, 0);
                }
            },
        );
    }
}
