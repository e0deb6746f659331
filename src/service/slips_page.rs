//! Slips as one HTML file, which prints in two columns with lines to cut along.

use html_escape::encode_text;

use super::{Address, Slip};
use crate::model::{Lang, WebPath, Word};
use crate::term::QrCode;
use crate::text::{Msg, t};

const STYLE: &str = include_str!("slips_page.css");

pub fn html(address: &Address, slips: &[Slip], lang: Lang) -> String {
    let cards = String::from_iter(slips.iter().filter_map(|slip| card(address, slip, lang)));
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n<title>{}</title>\n\
         <style>\n{STYLE}</style>\n<p class=\"advice\">{}</p>\n{cards}</html>\n",
        lang.word(),
        escaped(t::SLIPS, lang),
        escaped(t::PRINT_THESE_SLIPS, lang),
    )
}

fn escaped(words: impl Into<Msg>, lang: Lang) -> String {
    encode_text(&words.into().text(lang)).into()
}

fn card(address: &Address, slip: &Slip, lang: Lang) -> Option<String> {
    let (name, password) = slip.login.as_ref()?;
    let link = address.link(&WebPath::As(name.clone()))?;
    let whose = slip
        .class
        .iter()
        .fold(Msg::verbatim(&slip.student), Msg::joined);
    let ssh = address.ssh("", &format!("{name}@"));
    let rows = [
        (t::FIELD_NAME, name),
        (t::FIELD_PASSWORD, password),
        (t::IN_A_BROWSER, &link),
        (t::IN_A_TERMINAL, &ssh),
    ];
    let rows = rows
        .map(|(label, value)| format!("<dt>{}<dd>{}", escaped(label, lang), encode_text(value)));
    Some(format!(
        "<section>{}<h2>{}</h2><dl>{}</dl><small>{}</small></section>\n",
        QrCode::of(&link).map(svg).unwrap_or_default(),
        escaped(whose, lang),
        rows.concat(),
        encode_text(&address.fingerprint),
    ))
}

fn svg(code: QrCode) -> String {
    let side = code.side();
    let squares = String::from_iter(
        code.dark_modules()
            .map(|(x, y)| format!("M{x} {y}h1v1h-1z")),
    );
    format!(
        "<svg viewBox=\"0 0 {side} {side}\" shape-rendering=\"crispEdges\"><path d=\"{squares}\"/></svg>"
    )
}
