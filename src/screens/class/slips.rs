//! New pupils' names before their accounts are made, and their slips afterwards.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::saving;
use crate::model::WebPath;
use crate::screens::Flow;
use crate::screens::dialog::confirm;
use crate::screens::input::next_input;
use crate::screens::list::{List, ListView, widest_cells};
use crate::screens::page::{Heading, Page};
use crate::screens::regions::{is_wide, list_panel, paragraph};
use crate::screens::ui::Ui;
use crate::service::{Class, Download, Enrolment, Slip, Visitor, words};
use crate::term::{Canvas, Frame, Hue, Input, Key, KeyHint, inset};
use crate::text::{Msg, t};

const TEXT_KEY: char = 't';

pub async fn show_slips(ui: &mut Ui<'_>, class: &Class, slips: Vec<Slip>) -> Flow<()> {
    if slips.is_empty() {
        ui.reassure(t::NO_SLIPS_NEEDED);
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
            heading: words::class_page(&class.name, t::ADD_PUPILS),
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
            heading: words::class_page(&class.name, t::SLIPS),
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
    pub async fn show(&mut self, ui: &mut Ui<'_>) -> Flow<bool> {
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
        let [main, side] = if is_wide(area) {
            Layout::horizontal([Fill(1), share]).areas(body)
        } else {
            Layout::vertical([Fill(1), share]).areas(body)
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
