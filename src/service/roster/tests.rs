//! Class lists of the kinds that schools' systems export. The pupils are invented.

use super::RosterOptions;
use super::reading::read;
use crate::model::Lang;

/// Each pupil as `name/class`, and all that is said about the list.
fn read_with(
    file: impl AsRef<[u8]>,
    options: &RosterOptions,
) -> Result<(Vec<String>, String), String> {
    let list = read(file.as_ref().into(), options).map_err(|refusal| refusal.why.text(Lang::En))?;
    let pupils = list
        .pupils
        .iter()
        .map(|pupil| format!("{}/{}", pupil.student, pupil.class));
    let remarks: Vec<_> = list
        .remarks
        .iter()
        .map(|remark| remark.text(Lang::En))
        .collect();
    Ok((pupils.collect(), remarks.join("\n")))
}

#[track_caller]
fn assert_reads(file: &str, pupils: &[&str], said: &[&str]) {
    let (found, remarks) = read_with(file, &RosterOptions::default()).unwrap();
    assert_eq!(found, pupils, "{remarks}");
    for words in said {
        assert!(remarks.contains(words), "{remarks}");
    }
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, words: &[&str]) {
    let why = read_with(file, &RosterOptions::default()).unwrap_err();
    assert!(words.iter().all(|words| why.contains(words)), "{why}");
}

#[test]
fn a_name_in_several_columns_is_joined_with_the_surnames_first() {
    assert_reads(
        "Nombre,Apellido(s),Correo,Grupos\nInés,Vega Sanz,i@example.org,4A",
        &["Vega Sanz, Inés/4A"],
        &[
            r#"Columns read as the name: "Apellido(s)" + "Nombre""#,
            r#"Columns read as the class: "Grupos""#,
            r#"Columns not kept: "Correo""#,
        ],
    );
    assert_reads(
        "Apellido materno;Apellido paterno;Nombres\nSanz;Vega;Inés\n;Roca;Pau",
        &["Vega Sanz, Inés/", "Roca, Pau/"],
        &[],
    );
    assert_reads(
        "givenName,familyName,middleName\nNoah,Finch,Eli",
        &["Finch, Noah Eli/"],
        &[],
    );
    assert_reads(
        "Apellidos, Nombre\nVega Sanz, Inés",
        &["Vega Sanz, Inés/"],
        &[],
    );
    assert_reads(
        "Aluno;Nome;Sobrenome\n1042;Caio;Lins",
        &["Lins, Caio/"],
        &[],
    );
}

#[test]
fn a_column_with_the_whole_name_is_kept_as_written() {
    assert_reads(
        "First name,Last name,Name\nNoah,Finch,Noah Finch",
        &["Noah Finch/"],
        &[],
    );
    assert_reads(
        "Nombre;Alumno/a;Primer apellido\nInés;Vega Sanz, Inés;Vega",
        &["Vega Sanz, Inés/"],
        &[],
    );
    assert_reads(
        "Nome da mãe;Nome do aluno\nRita Lins;Caio Lins",
        &["Caio Lins/"],
        &[],
    );
    assert_reads(
        "nombre\nVega, Inés\n\"Roca, Pau\"\nMª O’Neil-Pla·la",
        &["Vega, Inés/", "Roca, Pau/", "Mª O’Neil-Pla·la/"],
        &[],
    );
    assert_reads(
        "name\nỌláyínká Ṣọ\u{300}wándé\nप्रिया",
        &["Ọláyínká Ṣọ\u{300}wándé/", "प्रिया/"],
        &[],
    );
}

#[test]
fn the_group_wins_over_the_year_unless_it_is_only_a_letter() {
    assert_reads(
        "Nome;Curso;Turma\nCaio Lins;Fundamental;4A",
        &["Caio Lins/4A"],
        &[],
    );
    assert_reads(
        "Nombre;Curso;Grupo\nPau Roca;4º;A\nAna Gil;5º;A",
        &["Pau Roca/4º A", "Ana Gil/5º A"],
        &[r#""Curso" + "Grupo""#],
    );
    assert_reads("Nombre,Grado,Grupo\nPau Roca,4,1", &["Pau Roca/4 1"], &[]);
    assert_reads("Name,Class,Grade\nNoah Finch,A,85", &["Noah Finch/A"], &[]);
    assert_reads("Name,Grade,Groups\nNoah Finch,B+,", &["Noah Finch/"], &[]);
}

#[test]
fn titles_totals_and_those_who_are_not_pupils_are_left_out_and_that_is_said() {
    assert_reads(
        "Alunos;03/02/2027\n\nEscola;Rio Claro\nNº;Nome do Aluno;Situação\n1;CAIO LINS;Ativo\n2;RUI SÁ;Transferido\n3;;\n\
         Nº;Nome do Aluno;Situação\nTotal de alunos: 2\nGerado em 03/02/2027",
        &["CAIO LINS/"],
        &[
            "headings are in row 4",
            r#"Row 6 (RUI SÁ) is left out: "Situação" says "Transferido""#,
            "Row 7 (3) is left out: it has no name",
            "Row 8 (Nome do Aluno) is left out",
            "Row 9 (Total de alunos: 2) is left out: it is a total",
            "Row 10",
        ],
    );
    assert_reads(
        "Student,ID,Section,Essay\n  Points Possible,,,20\n\"Finch, Noah\",7,4A,18\n\"Student, Test\",8,4A,",
        &["Finch, Noah/4A"],
        &["Row 2", "Row 4"],
    );
    assert_reads(
        "role,enabledUser,name,Leaving date\nstudent,true,Noah Finch,\nteacher,true,Ruth Oak,\nstudent,false,Eve Ash,\n\
         student,true,Kit Elm,2020-01-31\nstudent,true,Joy Yew,2099-01-31",
        &["Noah Finch/", "Joy Yew/"],
        &["Ruth Oak", "Eve Ash", "Kit Elm"],
    );
    assert_reads(
        "Name,Home Room,Withdrawn\nNoah Finch,4A,no\nEve Ash,4A,Yes",
        &["Noah Finch/4A"],
        &["Eve Ash"],
    );
}

#[test]
fn a_label_in_place_of_a_name_is_no_pupil() {
    assert_reads(
        "Name,Class\nClass 4A\nAmy Page,4A\nGrand Total,1\nGirls,1\nTeacher:,Mrs Oak\nPrinted on,03/02/2027",
        &["Amy Page/4A"],
        &["Row 2", "Row 4", "Row 5", "Row 6", "Row 7"],
    );
    assert_reads(
        "Lista de alumnos\nNina Roca\nPau Gil",
        &["Nina Roca/", "Pau Gil/"],
        &["Row 1"],
    );
}

#[test]
fn a_list_of_nothing_but_names_needs_no_heading() {
    assert_reads(
        "Noah Finch\n  \nAsh, Eve\nKit\n-----\n",
        &["Noah Finch/", "Ash, Eve/", "Kit/"],
        &["no headings"],
    );
}

#[test]
fn where_it_cannot_tell_it_lists_the_headings_and_points_to_the_flags() {
    for (file, headings) in [
        ("Kind;Klasse\nNoah Finch;4A", r#""Kind", "Klasse""#),
        ("Schüler\nNoah Finch\nEve Ash", r#""Schüler""#),
        ("Noah Finch,4A\nEve Ash,4A", r#""Noah Finch", "4A""#),
        (
            "Name,Nachname\nNoah,Finch\nEve,Ash",
            r#""Name", "Nachname""#,
        ),
        ("Name,Name\nNoah Finch,Ruth Finch", r#""Name", "Name""#),
        ("Student,,Class\nDe Leon,Noah,4A", r#""Student", "Class""#),
        (
            "Preferred surname,Forename\nVan Ash,Mary Jo",
            r#""Preferred surname""#,
        ),
        ("Surname,Mark\nFinch,7", r#""Surname", "Mark""#),
    ] {
        assert_refused(file, &[headings, "--name-column", "--class-column"]);
    }
}

#[test]
fn columns_can_be_named_by_heading_or_by_number() {
    let pupils = |file: &str, names: &[&str], class: &str| {
        let options = RosterOptions {
            name_columns: names.iter().map(|name| (*name).into()).collect(),
            class_column: Some(class.into()),
            ..RosterOptions::default()
        };
        read_with(file, &options).map(|(pupils, _)| pupils.join(" "))
    };
    let german = "Liste\nVorname;Nachname;Klasse\nNoah;Finch;4A";
    assert_eq!(
        pupils(german, &["nachname", "Vorname"], "KLASSE").unwrap(),
        "Finch, Noah/4A"
    );
    assert_eq!(
        pupils("Noah Finch,4A", &["1"], "2").unwrap(),
        "Noah Finch/4A"
    );
    assert!(
        pupils(german, &["Vorname"], "Gruppe")
            .unwrap_err()
            .contains("\"Klasse\"")
    );
}

#[test]
fn a_row_that_cannot_be_right_is_named() {
    assert_refused(
        b"nome\nCaio Lins\nSim\x8bo Reis",
        &["Row 3", "Sim‹o", "UTF-8"],
    );
    assert_refused("nome\nSim\u{fffd}o Reis", &["Row 2", "workbook"]);
    assert_refused("name,class\nFinch, Noah,4A", &["Row 2", "more cells"]);
    assert_refused("name,class\nNoah Finch,4A\n ,4A", &["Row 3", "empty"]);
    assert_refused("<html><table><tr><td>name", &["not a table"]);
    assert_refused("\n \n", &["empty"]);
}
