//! The places that a link can lead to.

use super::TableCode;

/// A browser's address follows its session, so that loading it again leads to the same seat.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub enum WebPath {
    #[default]
    Lobby,
    /// A table, a race or a tournament, to play in.
    Join(TableCode),
    /// A code or a player's name.
    Watch(String),
    Tv,
    Class(Option<String>),
    /// The lobby, for someone who comes under this name, as with `ssh NAME@`.
    As(String),
}

impl WebPath {
    /// `segments` are the parts between the slashes.
    pub fn parse(segments: &[&str]) -> Option<Self> {
        let could_be_a_code = |text: &str| {
            (4..=6).contains(&text.len()) && text.chars().all(|c| c.is_ascii_alphanumeric())
        };
        Some(match *segments {
            [] => Self::Lobby,
            ["tv"] => Self::Tv,
            ["class"] => Self::Class(None),
            ["class", name] => Self::Class(Some(name.into())),
            ["watch", target] => Self::Watch(target.into()),
            [user] if let Some(name) = user.strip_prefix('@') => Self::As(name.into()),
            [code] if could_be_a_code(code) => Self::Join(TableCode::typed(code)),
            _ => return None,
        })
    }

    /// Where someone is who plays at a code, or else watches it.
    pub fn of_code(code: &TableCode, plays: bool) -> Self {
        if plays {
            Self::Join(code.clone())
        } else {
            Self::Watch(code.as_str().into())
        }
    }

    pub fn segments(&self) -> Vec<String> {
        match self {
            Self::Lobby => Vec::new(),
            Self::Join(code) => vec![code.as_str().into()],
            Self::Watch(target) => vec!["watch".into(), target.clone()],
            Self::Tv => vec!["tv".into()],
            Self::Class(name) => ["class".into()].into_iter().chain(name.clone()).collect(),
            Self::As(name) => vec![format!("@{name}")],
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::seeded;

    proptest! {
        #![proptest_config(seeded(200))]
        #[test]
        fn a_path_leads_back_to_its_place(name in ".{1,12}", code in "[CDFHJK34679]{4,6}") {
            let places = [
                WebPath::Lobby,
                WebPath::Tv,
                WebPath::Join(TableCode::typed(&code)),
                WebPath::Watch(name.clone()),
                WebPath::Class(None),
                WebPath::Class(Some(name.clone())),
                WebPath::As(name),
            ];
            for place in places {
                let segments = place.segments();
                let segments = Vec::from_iter(segments.iter().map(String::as_str));
                prop_assert_eq!(WebPath::parse(&segments), Some(place));
            }
        }
    }

    #[test]
    fn a_guests_secret_code_is_no_path() {
        assert_eq!(WebPath::parse(&[&crate::model::secret_code()]), None);
    }
}
