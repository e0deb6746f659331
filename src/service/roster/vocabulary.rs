//! The words of class lists, in English, Spanish and Portuguese.
//!
//! A heading is understood only if every word of it is, so that `Nome da mãe` and `Student ID` are
//! never taken for a pupil's name.

use crate::model::fold;

/// What a column holds, as its heading tells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RosterColumn {
    /// `Full name`, `Apellidos y nombre`, `Student`.
    WholeName,
    /// `Name`: the given name beside a surname, and otherwise the whole.
    Name,
    GivenName,
    MiddleName,
    Surname,
    SecondSurname,
    /// A class, by one of its usual words.
    Class,
    /// A class in some lists, and a team or a house in others.
    Group,
    /// A class if nothing else is.
    Course,
    /// Never a class by itself.
    Year,
    Status,
    /// Yes or no.
    Active,
    /// Yes or no, or since when.
    Withdrawn,
    LeavingDate,
    Role,
    /// It holds words, but no part of a pupil's name.
    Unrelated,
    Unknown,
}

const FILLERS: &str = "de del do da dos das la el of the s a as o os es y e and legal civil official actual atual current";
const PUPIL: &str = "student pupil learner child alumno alumna alumnado estudiante aluno aluna estudante discente educando participant participante";
/// Also a given name, so it never heads a column by itself.
const CHILD: &str = "nino nina";
const NAME: &str = "name nombre nome";
const WHOLE: &str = "full fullname complete completo display sortable";
const GIVEN: &str = "given forename firstname givenname christian pila proprio prenome";
const MIDDLE: &str = "middle middlename meio";
const SURNAME: &str = "surname last lastname family familyname apellido apell ape ap sobrenome apelido ultimo familia paterno materno";
const FIRST: &str = "first primer primero primeiro pat 1 1o 1er";
const SECOND: &str = "second segundo materno mat 2 2o 2do";
const CLASS: &str = "class classe clase turma unidad homeroom";
const GROUP: &str =
    "group grupo section seccion secao division paralelo letra form reg registration room";
const YEAR: &str = "year grade grado ano serie nivel level";
const STATUS: &str = "status estado estatus situacao situacion";
const ENROLMENT: &str = "matricula enrolment enrollment user usuario";
const ACTIVE: &str = "active activo ativo enabled enrolled matriculado";
const DATE: &str = "date fecha data";
const LEAVING: &str = "leaving withdrawal exit baja saida transferencia";
const ROLE: &str = "role rol papel papeis perfil funcao type tipo";
const UNRELATED: &str = "teacher tutor parent guardian mother father contact profesor professor docente madre padre mae pai \
    responsavel apoderado acudiente note nota comment comentario observacion observaciones observacao observacoes city town ciudad \
    cidade school escuela escola house team equipo username usuario login nickname apodo preferred social";

const LEFT: &str = "withdr left leaver inactiv inativ transfer traslad trasferid remanej retirad anulad cancel desist abandon \
    evadid baja baixa suspend dropped deleted tobedeleted removed unenrol expel disabled archived graduated egresad falecid \
    fallecid reclassific desligad trancad encerrad";
const YES: &str = "yes y si sim s true verdadero verdadeiro 1 x";
/// With one of these, a transfer is an arrival.
const ARRIVED: &str = "in alta recebida recebido matriculado matriculada";
const ATTENDING: &str =
    "attending asiste comparecimento compareceu frequenta matriculada activa ativa";
const NO: &str = "no not nao non n false falso 0";
const NOT_PUPILS: &str = "teacher instructor profesor professor docente admin manager gestor staff aide assistant ta proctor \
    parent guardian relative observer designer tutor principal counsel director diretor orientador coordinador coordenador";
const TOTAL: &str = "total totales totais subtotal";
const COUNT: &str = "count number numero cantidad quantidade";
const FOOTER: &str = "generated printed exported generado impreso gerado impresso emitido";
const PAGE: &str = "page pagina";
/// Every word that may be in the heading of a name, or of a part of one.
const OF_A_NAME: &[&str] = &[
    PUPIL, CHILD, NAME, WHOLE, GIVEN, MIDDLE, SURNAME, FIRST, SECOND,
];
/// Rows of a gradebook or a summary that stand where a pupil would.
const GRADEBOOK_ROWS: &[&str] = &[
    "points possible",
    "puntos posibles",
    "pontos possiveis",
    "student test",
    "test student",
    "estudiante de prueba",
    "de prueba estudiante",
    "prueba estudiante",
    "prueba estudiante de",
    "aluno de teste",
    "aluno teste",
    "teste aluno",
    "teste aluno de",
    "date",
    "fecha",
    "data",
    "points",
    "puntos",
    "pontos",
    "boys",
    "girls",
    "ninos",
    "ninas",
    "hombres",
    "mujeres",
    "meninos",
    "meninas",
    "average",
    "class average",
    "overall average",
    "media",
    "promedio",
    "media de la clase",
    "promedio de la clase",
    "media da turma",
];

/// Lower case and unaccented, split also where `givenName` and `Apellido1` are.
pub fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for letter in text.chars() {
        if previous.is_lowercase() && (letter.is_uppercase() || letter.is_ascii_digit()) {
            spaced.push(' ');
        }
        spaced.push(letter);
        previous = letter;
    }
    fold(&spaced)
        .split(|c: char| !c.is_alphanumeric() || c == 'º' || c == 'ª')
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// Whether a word, or its singular, is in a list of words.
fn is_in(list: &str, word: &str) -> bool {
    list.split(' ')
        .any(|known| known == word || Some(known) == word.strip_suffix('s'))
}

/// Whether any of the words, or its singular, is in a list.
fn any_in(list: &str, words: &[String]) -> bool {
    words.iter().any(|word| is_in(list, word))
}

impl RosterColumn {
    pub fn of(text: &str) -> Self {
        let mut words = words(text);
        words.retain(|word| !FILLERS.split(' ').any(|filler| filler == word));
        let has = |list| any_in(list, &words);
        let only = |lists: &[&str]| {
            let is_listed = |word: &String| lists.iter().any(|list| is_in(list, word));
            words.iter().all(is_listed)
        };
        if only(OF_A_NAME) {
            let first = words.iter().any(|word| word == "first");
            let given = has(GIVEN) || first || (has(FIRST) && has(NAME));
            // `Last name` is a surname, and `Apellidos y nombre` the whole.
            let name_of_a_surname = has("last family ultimo familia");
            return match (has(SURNAME), has(NAME)) {
                _ if has(WHOLE) => Self::WholeName,
                (true, name) if given || (name && !name_of_a_surname) => Self::WholeName,
                (true, _) if has(SECOND) => Self::SecondSurname,
                (true, _) => Self::Surname,
                _ if given => Self::GivenName,
                (false, name) if has(MIDDLE) || (name && has(SECOND)) => Self::MiddleName,
                (false, true) => Self::Name,
                _ if has(PUPIL) && only(&[PUPIL]) => Self::WholeName,
                _ => Self::Unknown,
            };
        }
        let of_a_class = only(&[CLASS, GROUP, YEAR, NAME, PUPIL, "curso tutor home"]);
        let is_status = has(STATUS) && only(&[STATUS, ENROLMENT, PUPIL]);
        let is_active = has(ACTIVE) && only(&[ACTIVE, ENROLMENT, PUPIL, "is"]);
        let kinds = [
            (of_a_class && has(CLASS), Self::Class),
            (of_a_class && has(GROUP) && !has("year"), Self::Group),
            (of_a_class && has("curso"), Self::Course),
            (of_a_class && has(YEAR), Self::Year),
            (is_status, Self::Status),
            (is_active, Self::Active),
            (has(DATE) && has(LEAVING), Self::LeavingDate),
            (words.len() == 1 && has_left(text), Self::Withdrawn),
            (has(ROLE) && only(&[ROLE, ENROLMENT]), Self::Role),
            (has(UNRELATED), Self::Unrelated),
        ];
        let found = kinds.into_iter().find(|(fits, _)| *fits);
        found.map_or(Self::Unknown, |(_, kind)| kind)
    }

    pub fn is_name(self) -> bool {
        match self {
            Self::WholeName | Self::Name | Self::GivenName | Self::MiddleName => true,
            _ => self.is_surname(),
        }
    }

    pub fn is_surname(self) -> bool {
        matches!(self, Self::Surname | Self::SecondSurname)
    }
}

/// Whether a heading is only a word such as `Students`, which a title may be too.
pub fn is_plural_of_pupil(text: &str) -> bool {
    let text = fold(text);
    text.ends_with('s') && is_in(PUPIL, &text)
}

/// Whether a status says that the pupil is no longer in the class.
pub fn has_left(status: &str) -> bool {
    let words = words(status);
    let has = |list| any_in(list, &words);
    if let [first, _, ..] = &words[..]
        && is_no(first)
    {
        return has(ACTIVE) || has(ATTENDING);
    }
    let is_leaving = |word: &String| LEFT.split(' ').any(|stem| word.starts_with(stem));
    // `Estado` is also where someone lives.
    words.iter().any(is_leaving) && !has(ARRIVED) && !has("california")
}

/// Whether a heading speaks of a surname, whoever's it is.
pub fn mentions_surname(heading: &str) -> bool {
    let words = words(heading);
    let has = |list| any_in(list, &words);
    has("surname lastname familyname apellido apell sobrenome") || (has(SURNAME) && has(NAME))
}

/// Whether words such as `Class 5B` or `Turma A` name a class.
pub fn names_a_class(text: &str) -> bool {
    let [kind, label, ..] = &words(text)[..] else {
        return false;
    };
    let is_label = label.len() == 1 || label.starts_with(|c: char| c.is_ascii_digit());
    let kinds = [CLASS, GROUP, YEAR, "curso"];
    is_label && kinds.iter().any(|list| is_in(list, kind))
}

pub fn is_yes(cell: &str) -> bool {
    YES.split(' ').any(|yes| yes == fold(cell))
}

pub fn is_no(cell: &str) -> bool {
    NO.split(' ').any(|no| no == fold(cell))
}

pub fn is_another_role(role: &str) -> bool {
    let words = words(role);
    let is_other = |word: &String| {
        let mut others = NOT_PUPILS.split(' ');
        others.any(|other| word == other || (other.len() > 2 && word.starts_with(other)))
    };
    words.iter().any(is_other) && !any_in(PUPIL, &words)
}

pub fn is_gradebook_row(name: &str) -> bool {
    GRADEBOOK_ROWS.contains(&words(name).join(" ").as_str())
}

/// As in `Total de alunos: 28` or `28 students`.
pub fn is_total(cell: &str) -> bool {
    let words = words(cell);
    let is_number = |word: &String| word.bytes().all(|byte| byte.is_ascii_digit());
    match &words[..] {
        all if any_in(TOTAL, all) => true,
        [first, second, ..] if is_number(first) => is_plural_of_pupil(second),
        [first, rest @ ..] => {
            (is_in(COUNT, first) || is_plural_of_pupil(first)) && rest.iter().any(is_number)
        }
        [] => false,
    }
}

/// Whether what stands in place of a name is a title or a label, as in `Lista de alumnos`,
/// `Teacher:` or `Printed on`.
pub fn is_label(cell: &str) -> bool {
    let words = words(cell);
    let is_footer = words.first().is_some_and(|first| is_in(FOOTER, first));
    let is_title = names_a_class(cell) || words.iter().any(|word| is_plural_of_pupil(word));
    cell.contains(':') || is_footer || (is_title && !cell.contains(','))
}

/// Whether a cell that is alone in its row is a remark, as in `Turma: 5B`, `Page 1 of 2` or `-----`.
pub fn is_remark(cell: &str) -> bool {
    let has_digits = cell.contains(|c: char| c.is_ascii_digit());
    let is_a_rule = cell.bytes().all(|byte| byte.is_ascii_punctuation());
    let is_a_page = words(cell).first().is_some_and(|first| is_in(PAGE, first));
    is_label(cell)
        || is_a_rule
        || cell.starts_with('#')
        || (has_digits && (is_a_page || cell.contains('/')))
}

#[cfg(test)]
mod tests {
    use super::RosterColumn::*;
    use super::*;

    #[test]
    fn headings_are_understood_by_all_their_words() {
        let cases: [(RosterColumn, &[&str]); 11] = [
            (
                WholeName,
                &[
                    "Full name",
                    "Nome completo",
                    "Alumno/a",
                    "ALUNO(A)",
                    "Apellidos y nombres",
                    "Nombre y apellidos",
                    "Last, First",
                    "Student",
                ],
            ),
            (
                Name,
                &[
                    "name",
                    "Nombre(s)",
                    "Nome do Aluno",
                    "Student Name",
                    "Pupil's name",
                ],
            ),
            (
                GivenName,
                &[
                    "First name",
                    "givenName",
                    "FIRST_NAME",
                    "Legal Forename",
                    "Primer nombre",
                    "Nome próprio",
                ],
            ),
            (
                MiddleName,
                &["middleName", "Segundo nombre", "Nome do meio"],
            ),
            (
                Surname,
                &[
                    "Last Name",
                    "familyName",
                    "Apellido(s)",
                    "Apellido1",
                    "1º Apellido",
                    "Apellido paterno",
                    "Sobrenome",
                    "Último nome",
                ],
            ),
            (
                SecondSurname,
                &["Segundo apellido", "Apellido 2", "Ap. Materno"],
            ),
            (Class, &["Turma", "Class name", "Unidad", "Ano/Turma"]),
            (Group, &["Grupos", "Section", "Tutor group", "Reg"]),
            (
                Status,
                &["Estado Matrícula", "Situação do Aluno", "Enrollment status"],
            ),
            (
                Unrelated,
                &[
                    "Nome da mãe",
                    "Nombre de usuario",
                    "School name",
                    "Primer apellido del tutor",
                ],
            ),
            (
                Unknown,
                &[
                    "Student ID",
                    "Estado de nacimiento",
                    "1",
                    "",
                    "Course name",
                    "Last access",
                ],
            ),
        ];
        for (kind, headings) in cases {
            for heading in headings {
                assert_eq!(RosterColumn::of(heading), kind, "{heading}");
            }
        }
    }

    #[test]
    fn only_a_status_that_says_so_means_that_a_pupil_has_left() {
        for status in [
            "Withdrawn",
            "BAJA",
            "Trasladada",
            "Remanejamento",
            "Não Comparecimento",
            "Inactive",
            "Not enrolled",
        ] {
            assert!(has_left(status), "{status}");
        }
        for status in [
            "",
            "Active",
            "Ativo",
            "Repite",
            "Transferred in",
            "Alta por traslado",
            "No submission",
            "Não repetente",
            "Baja California",
        ] {
            assert!(!has_left(status), "{status}");
        }
    }
}
