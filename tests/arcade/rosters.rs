//! Class lists as files, through the real command. `src/service/roster/tests.rs` has their layouts.

use std::fs;

use crate::support::*;

fn import(arcade: &Arcade, file: impl AsRef<[u8]>, flags: &str) -> Finished {
    fs::write(arcade.path("list"), file).unwrap();
    arcade.admin(&format!("roster import list {flags}"))
}

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("tests/samples/{name}")).unwrap()
}

/// Each stored pupil as `name/class`, in the order of their accounts.
fn pupils(arcade: &Arcade) -> String {
    arcade.stored(
        "SELECT coalesce(group_concat(student || '/' || coalesce(classes.name, ''), '; ' ORDER BY accounts.id), '')
         FROM accounts LEFT JOIN enrolments ON account = accounts.id LEFT JOIN classes ON classes.id = class WHERE student IS NOT NULL",
    )
}

#[tokio::test]
async fn each_kind_of_workbook_is_read_with_its_titles_sheets_and_leavers() {
    for name in ["classes.xlsx", "classes.xls", "classes.ods"] {
        let arcade = Arcade::start(&[]);
        let said = import(&arcade, sample(name), "").ok();
        assert_eq!(
            pupils(&arcade),
            "Vega Sanz, Inés/4A; Lins, Caio/4B",
            "{said}"
        );
        for words in [
            "Row 5 (4A) (Roca, Pau) is left out",
            r#"Sheet "Notas" is left out"#,
        ] {
            assert!(said.contains(words), "{name}: {said}");
        }
    }
}

#[tokio::test]
async fn a_file_made_to_fill_memory_is_refused_in_a_few_words() {
    let arcade = Arcade::start(&[]);
    let headings = "name,match,finished,game,variant,player,result,score\n";
    let files = [
        (
            format!("{headings}{}", ",".repeat(19_900_000)).into_bytes(),
            "Row 2: It is too long",
        ),
        (
            format!("{headings}{}", "a\n".repeat(9_900_000)).into_bytes(),
            "too many rows",
        ),
        (
            format!("{headings}{0},,,{0}", "ab ".repeat(10_000)).into_bytes(),
            "Row 2: ",
        ),
        // Two cells, with fifty million empty ones between them.
        (sample("far-corner.xlsx"), "too large to read"),
        (sample("classes.xlsx")[..2000].to_vec(), "not a table"),
    ];
    for (file, words) in files {
        fs::write(arcade.path("list"), file).unwrap();
        for command in ["roster import list", "scores import list"] {
            let refusal = arcade.admin(command);
            assert!(refusal.text.len() < 400, "{command}: {words}");
            refusal.refused(1, words);
        }
    }
}

#[tokio::test]
async fn a_newcomer_with_a_classmates_given_name_is_a_new_pupil() {
    let arcade = Arcade::start(&[]);
    import(&arcade, "Nombre,Apellidos,Grupo\nPau,Roca Gil,4A", "").ok();
    import(
        &arcade,
        "Nombre,Apellidos,Grupo\nPau,Sanz Mir,4A\nPau,Roca Gil,4A",
        "",
    )
    .ok();
    assert_eq!(pupils(&arcade), "Roca Gil, Pau/4A; Sanz Mir, Pau/4A");
}

#[tokio::test]
async fn a_list_that_an_earlier_release_read_in_part_makes_no_duplicates() {
    let list = "Nombre,Apellidos,Grupo\nPau,Roca Gil,A\nPau,Sanz Mir,A";
    for (flags, class) in [("", "A"), ("--class 4A", "4A")] {
        let arcade = Arcade::start(&[]);
        // This stores what that release did: the one column, and no class but that of the flag.
        import(&arcade, "nombre\nPau\nPau", flags).ok();
        let said = import(&arcade, list, flags).ok();
        assert!(said.contains("already stored as Pau"), "{said}");
        assert_eq!(
            pupils(&arcade),
            format!("Roca Gil, Pau/{class}; Sanz Mir, Pau/{class}")
        );
    }
}

#[tokio::test]
async fn where_a_stored_given_name_could_be_several_pupils_the_guess_is_said() {
    let arcade = Arcade::start(&[]);
    import(&arcade, "nombre,curso\nPau,4", "").ok();
    let said = import(
        &arcade,
        "Nombre,Apellidos,Curso,Grupo\nPau,Roca,4,A\nPau,Sanz,4,A",
        "",
    )
    .ok();
    assert!(
        said.contains("That is a guess") && said.contains("are already in 4,"),
        "{said}"
    );
    assert_eq!(pupils(&arcade), "Roca, Pau/4; Sanz, Pau/4 A");
}

#[tokio::test]
async fn the_ways_of_writing_an_ordinal_name_one_class() {
    let arcade = Arcade::start(&[]);
    import(
        &arcade,
        "nome;turma\nRui Sá;4º A\nCaio Lins;4° A\nEva Luz;4ºA",
        "",
    )
    .ok();
    assert_eq!(
        column(&arcade.admin("class list --json").rows(), "pupils"),
        json!([3])
    );
}

#[tokio::test]
async fn columns_that_cannot_be_told_are_named_with_flags() {
    let arcade = Arcade::start(&[]);
    let list = "Vorname;Nachname;Klasse\nNoah;Finch;4A";
    import(&arcade, list, "").refused(1, "--name-column");
    assert_eq!(pupils(&arcade), "");
    let flags = "--name-column Nachname --name-column Vorname --class-column Klasse";
    import(&arcade, list, flags).ok();
    assert_eq!(pupils(&arcade), "Finch, Noah/4A");
}

#[tokio::test]
async fn lost_slips_are_made_anew_for_the_pupils_who_never_signed_in() {
    let arcade = Arcade::start(&[]);
    let lost = arcade.roster("name,class\nNoah Finch,4A\nEve Ash,4A\nKit Elm,4B");
    assert!(
        import(&arcade, "name,class\nEve Ash,4A", "")
            .ok()
            .contains("admin class slips")
    );
    arcade.pupil(&lost[0]).await.whoami().await;
    let teacher = arcade.teacher("rosa", "4A").await;
    teacher
        .run("admin class slips 4B")
        .await
        .refused(1, "of yours");
    let printed = teacher.run("admin class slips 4A --json").await.ok();
    let new: Vec<Value> = printed.lines().flat_map(serde_json::from_str).collect();
    assert_eq!(column(&new, "student"), json!(["Eve Ash"]));
    for (slip, is_guest) in [
        (&lost[0], false),
        (&lost[1], true),
        (&new[0], false),
        (&lost[2], false),
    ] {
        assert_eq!(arcade.pupil(slip).await.whoami().await["guest"], is_guest);
    }
}
