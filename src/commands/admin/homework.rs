//! The admin commands for homework, and a class's marks.

use super::tree::{HomeworkCommand, HomeworkRequest};
use crate::commands::Result;
use crate::commands::console::Console;
use crate::commands::json::{ActivityRow, HomeworkRow, MarkRow, ReportRow};
use crate::commands::rows::Rows;
use crate::model::Word;
use crate::service::{
    Arcade, CountedHomework, HomeworkTerms, MarkBook, MarksFormat, Staff, parse_due, words,
};
use crate::term::Stream;
use crate::text::{Code, t};

pub async fn run(
    console: &mut Console<'_>,
    arcade: &Arcade,
    staff: &Staff,
    command: HomeworkCommand,
) -> Result {
    let service = &arcade.homework;
    match command {
        HomeworkCommand::Set(HomeworkRequest {
            class,
            game,
            options,
            due,
            goal,
        }) => {
            let due = parse_due(&due, arcade.today())?;
            let homework = service
                .set(
                    staff,
                    &class,
                    HomeworkTerms {
                        game,
                        options,
                        due,
                        goal,
                    },
                )
                .await?;
            let pupils = arcade
                .classes
                .pupils(staff, Some(homework.class))
                .await?
                .len();
            print(
                console,
                arcade,
                &[CountedHomework {
                    homework,
                    done: 0,
                    pupils,
                }],
            )
            .await?;
            if due < arcade.today() {
                console.remark(t::DUE_IS_PAST.into()).await?;
            }
            Ok(())
        }
        HomeworkCommand::List { class } => {
            print(console, arcade, &service.of_class(staff, &class).await?).await
        }
        HomeworkCommand::Due { code, date } => {
            service
                .set_due(staff, &code, parse_due(&date, arcade.today())?)
                .await?;
            console.done().await
        }
        HomeworkCommand::Remove { code } => {
            let homework = service.own_coded(staff, &code).await?;
            console
                .confirm(t::ASK_REMOVE_HOMEWORK.with("homework", words::homework(&homework.terms)))
                .await?;
            service.remove(staff, &code).await?;
            console.done().await
        }
    }
}

async fn print(console: &Console<'_>, arcade: &Arcade, all: &[CountedHomework]) -> Result {
    let mut rows = Rows::new(console);
    for &CountedHomework {
        ref homework,
        done,
        pupils,
    } in all
    {
        let object = ReportRow::SetHomework {
            homework: HomeworkRow::of(homework, arcade.classes.name_of(Some(homework.class))),
            done,
            pupils,
        };
        let [about, due, count] = [
            words::homework(&homework.terms),
            words::day(homework.terms.due),
            t::DONE_BY.with("n", done).with("all", pupils),
        ]
        .map(|words| console.text(words));
        rows.add(object, &[homework.code.as_str(), &about, &due, &count])
            .await;
    }
    rows.print(t::NO_HOMEWORK_SET).await
}

/// A terminal is shown a grid, and anything else gets a file.
pub async fn marks(
    console: &Console<'_>,
    arcade: &Arcade,
    staff: &Staff,
    class: &str,
    format: Option<String>,
) -> Result {
    let book = arcade.marks.of_class(staff, class).await?;
    let format = match format.as_deref().and_then(MarksFormat::from_word) {
        _ if console.json => return grid(console, &book).await,
        None if console.on_terminal() => return grid(console, &book).await,
        Some(_) if console.on_terminal() => {
            return Err(Code::Refused.because(t::FILE_NEEDS_PIPE).into());
        }
        format => format.unwrap_or(MarksFormat::Csv),
    };
    let file = book.into_file(format, console.lang).await?;
    Ok(console.link.write(Stream::Out, file).await?)
}

async fn grid(console: &Console<'_>, book: &MarkBook) -> Result {
    let mut rows = Rows::new(console);
    if !console.json && !book.pupils.is_empty() {
        for column in &book.columns {
            console.say(column.heading()).await?;
        }
        console.say(t::MARKS_LEGEND).await?;
        let codes = book.columns.iter().map(|column| column.code.as_str());
        rows.add((), &Vec::from_iter(["", ""].into_iter().chain(codes)))
            .await;
    }
    for (index, pupil) in book.pupils.iter().enumerate() {
        let activities = book.row(index).map(|(column, mark)| ActivityRow {
            code: &column.code,
            kind: column.kind,
            game: column.game.id,
            day: column.day.to_string(),
            by: column.ranking.id,
            mark: MarkRow::of(mark, &column.ranking),
        });
        let object = ReportRow::Marks {
            student: &pupil.student,
            name: &pupil.account.name,
            activities: activities.collect(),
        };
        let marks = Vec::from_iter(
            book.row(index)
                .map(|(column, mark)| words::mark_cell(&column.ranking, mark, console.lang)),
        );
        let cells = [&pupil.student, &pupil.account.name]
            .into_iter()
            .chain(&marks);
        rows.add(object, &Vec::from_iter(cells.map(String::as_str)))
            .await;
    }
    rows.print(t::NOBODY).await
}
