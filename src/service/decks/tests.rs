//! Decks in the forms in which people save them.

use proptest::prelude::*;

use super::{file, items};
use crate::games::{Deck, Item};
use crate::model::Lang;
use crate::seeded;

/// The items as `term=answer` with `/` between them and then the remarks, or else the refusal.
fn read(bytes: impl Into<Vec<u8>>) -> String {
    match file::read(bytes.into(), Vec::new()) {
        Ok(reading) => {
            let pairs = reading.items.iter().map(|item| {
                format!(
                    "{}={}",
                    item.term.text(Lang::En),
                    item.answer.text(Lang::En)
                )
            });
            let remarks = reading
                .remarks
                .iter()
                .map(|remark| format!(" | {}", remark.text(Lang::En)));
            Vec::from_iter(pairs).join("/") + &String::from_iter(remarks)
        }
        Err(refusal) => refusal.why.text(Lang::En).into(),
    }
}

#[test]
fn every_usual_separator_gives_the_same_deck() {
    let utf16 = Vec::from_iter(
        "\u{feff}año\tyear\r\nsí\tyes"
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    assert_eq!(read(utf16), "año=year/sí=yes");
    assert_eq!(read(b"a\xf1o;year\rs\xed;yes\r"), "año=year/sí=yes");
    for text in [
        "\u{feff}año,year\r\n\r\nsí,yes\r\n,\r\n",
        "\"año\",\"year\"\n\"sí\",\"yes\"",
        "\"año\"\t\"year\"\n\"sí\"\t\"yes\"",
        "sep=;\naño;year\nsí;yes",
        ",año,year,\n,sí,yes,",
        "año | year\nsí | yes",
        "año - year\nsí - yes",
        "año = year\nsí = yes",
        "año,year;sí,yes;",
        "año\tyear;sí\tyes",
        "an\u{303}o\u{a0}\tyear\u{200b}\nsí\t yes",
    ] {
        assert_eq!(read(text), "año=year/sí=yes", "{text:?}");
    }
}

#[test]
fn text_is_kept_exactly() {
    for (text, deck) in [
        (
            "Co,cobalt\nCO,gas\nSO₄²⁻,水\n=1+1,007",
            "Co=cobalt/CO=gas/SO₄²⁻=水/=1+1=007",
        ),
        (
            "'tis\t\"it is\"\n\"Hi\" she said\tgo, went, gone",
            "'tis=\"it is\"/\"Hi\" she said=go, went, gone",
        ),
        ("7 - 3 = 4\n2 + 2 = 4", "7 - 3=4/2 + 2=4"),
        (
            "go,\"ir, andar\"\n5 - 3,\"two\nonly\"",
            "go=ir, andar/5 - 3=two only",
        ),
        (
            "#1\tfirst\n<b>\tbold\n&amp;\tand",
            "#1=first/<b>=bold/&amp;=and",
        ),
        ("word,palabra\nfront,back", "word=palabra/front=back"),
    ] {
        assert_eq!(read(text), deck);
    }
}

#[test]
fn whatever_is_skipped_is_said() {
    for (text, deck, said) in [
        ("Término;Definición\na;1", "a=1 |", "Row 1 was skipped"),
        (
            "Unit 3\n\nNo.,Answer,Question\n1,x,a",
            "a=x |",
            "rows up to 3",
        ),
        ("Term,Definition,Notes\na,1,easy", "a=1 |", "other columns"),
        (
            "1,5;one and a half\n2,5;two",
            "1,5=one and a half/2,5=two |",
            "more than one way",
        ),
        (
            "go,went; gone\nsee,saw; seen",
            "go=went; gone/see=saw; seen |",
            "read as go → went; gone",
        ),
        (
            "Paris - France, Europe\nLima - Peru, America",
            "Paris=France, Europe/",
            "more than one way",
        ),
        (
            "term,answer\na,1\nterm,answer\nb,2",
            "a=1/b=2 |",
            "Row 3 was skipped",
        ),
        (
            "#html:true\n1 < 2 and 3 > 2\tH<SUB>2</SUB>",
            "1 < 2 and 3 > 2=H₂ |",
            "Anki",
        ),
        ("a,1\nb,2\na,1", "a=1/b=2 |", "kept once: 3"),
        (
            "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\nx1\tChem\tSO<sub>4</sub><sup>2-</sup>\t<b>sulfate</b>&nbsp;ion[sound:s.mp3]\tions\n\"#x\"\tChem\t\"a &lt; \"\"b\"\"\"\tone<br>two\t",
            "SO₄²⁻=sulfate ion/a < \"b\"=one two |",
            "up to 5 were skipped: they are Anki's",
        ),
        (
            "#separator:Semicolon\n#html:false\n<b>;1,2",
            "<b>=1,2 |",
            "Anki's",
        ),
    ] {
        let found = read(text);
        assert!(found.starts_with(deck) && found.contains(said), "{found}");
    }
}

#[test]
fn a_fault_is_refused_with_its_row() {
    let many = String::from_iter((0..5000).map(|n| format!("{n},x\n")));
    for (text, said) in [
        ("a,1\n\nb,2\na,3", "Row 4: \"a\" is given twice"),
        (
            "dog,perro\nterm,answer\nsun,sol",
            "Row 2: These look like headings",
        ),
        ("a,1\nb,", "Row 2: The term or its answer is missing"),
        ("a,1\n,2", "Row 2: The term or its answer is missing"),
        ("a\nb", "Row 1: The term or its answer is missing"),
        ("a,1\ngo,ir, andar", "Row 2: It has 3 columns"),
        ("term,answer\ngo,ir, andar", "Row 2: It has 3 columns"),
        ("a,1\nb,\"2\nc,3", "Row 2"),
        ("a,\x1b[2J", "U+001B"),
        ("a,b\u{202e}c", "U+202E"),
        ("a,1\n#NAME?,2", "Row 2: The spreadsheet has turned"),
        (
            "#separator:tab\n#html:true\n<img src=\"a.png\">\tcat",
            "Row 3: The term or",
        ),
        (&format!("a,{}", "水".repeat(81)), "81 characters"),
        (&many, "Row 1001: A deck has at most 1,000"),
        ("term,answer\n", "at least one"),
        ("", "at least one"),
    ] {
        let found = read(text);
        assert!(found.contains(said), "{found}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn an_export_has_no_formula_and_reads_back_the_same(sides in prop::collection::vec("[-a'\"=+@,;:|#<& 水1]{1,6}", 2..12)) {
        let mut kept = Vec::new();
        for [term, answer] in sides.as_chunks().0 {
            if let (Ok(term), Ok(answer)) = (items::side(term), items::side(answer)) {
                let _ = items::add(&mut kept, Item { term, answer });
            }
        }
        prop_assume!(!kept.is_empty());
        let csv = file::write(&Deck::new("d", None, kept.clone()), Lang::En);
        for record in csv::Reader::from_reader(&csv[..]).records() {
            prop_assert!(
                record
                    .unwrap()
                    .iter()
                    .all(|cell| !cell.starts_with(['=', '+', '-', '@']))
            );
        }
        prop_assert_eq!(
            file::read(csv, Vec::new()).map(|reading| reading.items),
            Ok(kept)
        );
    }
}
