//! The words of a built-in document in the current language. Its file has them in English.

use crate::text::lookup;

/// Translates the `parts` of something with this English title. Ids are made of the title and not
/// of a place, so that examples and scenes can be reordered.
pub fn translate<const N: usize>(prefix: &str, title: &str, parts: [(&str, &mut String); N]) {
    let title = title.to_lowercase();
    let words = title.split(|letter: char| !letter.is_ascii_alphanumeric());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    for (part, text) in parts {
        if let Some(translated) = lookup(&format!("{prefix}-{name}-{part}")) {
            translated.clone_into(text);
        }
    }
}
