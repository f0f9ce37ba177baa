//! The language of the interface, and its messages from assets/locales.
//!
//! The language belongs to a thread, so two windows in one process can differ. The command line
//! never sets it, and so stays in English.

use std::{cell::Cell, collections::HashMap, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

use super::grouped;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    #[value(name = "en")]
    English,
    #[serde(rename = "zh")]
    #[value(name = "zh")]
    Chinese,
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

macro_rules! sources {
    ($folder:literal) => {
        sources!($folder: "app", "classroom", "course", "games", "scenes")
    };
    ($folder:literal: $($file:literal),+) => {
        &[$(include_str!(concat!("../../assets/locales/", $folder, "/", $file, ".ftl"))),+]
    };
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// For this thread.
    pub fn choose(self) {
        CURRENT.set(self);
    }

    pub fn of_system() -> Self {
        let is_chinese =
            sys_locale::get_locale().is_some_and(|locale| locale.to_lowercase().starts_with("zh"));
        if is_chinese { Self::Chinese } else { Self::English }
    }

    /// In the language itself, so that its readers can find it from any other.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "简体中文",
        }
    }

    fn sources(self) -> &'static [&'static str] {
        match self {
            Self::English => sources!("en"),
            Self::Chinese => sources!("zh-CN"),
        }
    }

    fn catalogue(self) -> &'static Catalogue {
        static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(Language::English));
        static CHINESE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(Language::Chinese));
        if self == Self::English { &ENGLISH } else { &CHINESE }
    }
}

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Each message with no variable filled in, which for most is all there is to it.
    fixed: HashMap<&'static str, String>,
}

/// The id of each message in a Fluent file.
fn ids(source: &str) -> impl Iterator<Item = &str> {
    source
        .lines()
        .filter(|line| line.starts_with(|first: char| first.is_ascii_lowercase()))
        .filter_map(|line| Some(line.split_once('=')?.0.trim()))
}

impl Catalogue {
    fn new(language: Language) -> Self {
        let tag = if language == Language::English { "en" } else { "zh-CN" };
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // The marks that isolate right-to-left text would show as boxes.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) if number.value >= 0.0 => {
                Some(grouped(number.value as u64))
            }
            _ => None,
        }));
        for source in language.sources() {
            let resource = FluentResource::try_new((*source).to_owned())
                .unwrap_or_else(|(partial, _)| partial);
            bundle.add_resource_overriding(resource);
        }
        let mut catalogue = Self { bundle, fixed: HashMap::new() };
        let ids = language.sources().iter().flat_map(|source| ids(source));
        catalogue.fixed = ids.filter_map(|id| Some((id, catalogue.format(id, None)?))).collect();
        catalogue
    }

    fn format(&self, id: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
        let (pattern, mut errors) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors);
        debug_assert!(arguments.is_none() || errors.is_empty(), "{id}: {errors:?}");
        Some(text.into_owned())
    }
}

/// The message with this id, for an id that is put together as the program runs.
pub fn lookup(id: &str) -> Option<&'static str> {
    Language::current().catalogue().fixed.get(id).map(String::as_str)
}

pub fn filled<'a>(
    id: &str,
    arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
) -> String {
    let arguments = arguments.into_iter().collect();
    Language::current().catalogue().format(id, Some(&arguments)).unwrap_or_else(|| id.to_owned())
}

/// The message with this id in the current language: a `&'static str`, or with `name = value`
/// pairs after the id a `String`. For what is shown at once.
/// A number is written with commas and chooses its plural.
macro_rules! t {
    ($id:literal) => {
        $crate::text::lookup($id).unwrap_or($id)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::text::filled($id, [$((stringify!($name), ::fluent_bundle::FluentValue::from($value))),+])
    };
}
pub(crate) use t;

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use super::*;

    fn all_ids(language: Language) -> Vec<&'static str> {
        language.sources().iter().flat_map(|source| ids(source)).collect()
    }

    fn code(folder: &Path) -> String {
        let read = |path: &Path| fs::read_to_string(path).unwrap_or_else(|_| code(path));
        fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    /// The variables that a message names.
    fn variables(language: Language, id: &str) -> BTreeSet<String> {
        let source = language.sources().concat();
        let mut lines = source.lines().skip_while(|line| ids(line).next() != Some(id));
        let body = lines
            .next()
            .into_iter()
            .chain(lines.take_while(|line| line.is_empty() || line.starts_with([' ', '}'])));
        let name = |rest: &str| {
            rest.chars()
                .take_while(|&letter| letter.is_ascii_alphanumeric() || letter == '_')
                .collect()
        };
        body.flat_map(|line| line.split('$').skip(1)).map(name).collect()
    }

    #[test]
    fn both_languages_have_each_message_once_with_no_faults_and_no_new_variables() {
        let [english, chinese] = Language::ALL.map(all_ids);
        for (language, ids) in Language::ALL.into_iter().zip([&english, &chinese]) {
            assert_eq!(ids.iter().collect::<BTreeSet<_>>().len(), ids.len(), "an id is repeated");
            for source in language.sources() {
                assert_eq!(
                    FluentResource::try_new((*source).to_owned()).err().map(|(_, errors)| errors),
                    None
                );
            }
        }
        let [english, chinese] = [english, chinese].map(BTreeSet::from_iter);
        assert_eq!(english.symmetric_difference(&chinese).collect::<Vec<_>>(), [&""; 0]);
        for id in english {
            assert!(
                variables(Language::Chinese, id).is_subset(&variables(Language::English, id)),
                "{id}"
            );
        }
    }

    #[test]
    fn each_id_in_the_code_has_a_message_and_is_given_its_variables() {
        let (code, known) =
            (code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")), all_ids(Language::English));
        let mut uses = 0;
        for (at, opening) in code
            .match_indices(concat!("t!", "("))
            .chain(code.match_indices(concat!("m!", "(")))
            .filter(|(at, _)| !code[..*at].ends_with(char::is_alphanumeric))
        {
            let (id, rest) = code[at + opening.len()..]
                .trim_start()
                .trim_start_matches('"')
                .split_once('"')
                .unwrap();
            assert!(known.contains(&id), "{id} has no message");
            let call: String = rest.chars().take(900).collect();
            for variable in variables(Language::English, id) {
                assert!(
                    call.starts_with(',') && call.contains(&format!(" {variable} =")),
                    "{id} needs {variable}"
                );
            }
            uses += 1;
        }
        assert!(uses > 0);
    }
}
