//! Machine names made from what people type.

use heck::ToSnakeCase;

pub const LONGEST: usize = 64;

/// `Réparations en cours` becomes `reparations_en_cours`.
pub fn snake_case(text: &str) -> String {
    let mut name = plain_words(text);
    if name.starts_with(|first: char| first.is_ascii_digit()) {
        name.insert_str(0, "n_");
    }
    name.truncate(LONGEST);
    name
}

/// The words of a text of any length, without case or accents, joined by underscores.
pub fn plain_words(text: &str) -> String {
    // As most keys and headers are written.
    let is_plain = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
    if text.split(['-', '_']).all(is_plain) {
        text.replace('-', "_")
    } else {
        deunicode::deunicode(text).to_snake_case()
    }
}

pub fn is_snake_case(name: &str) -> bool {
    name.len() <= LONGEST
        && name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_')
}

/// Whether nobody could tell two names apart by their spaces, apostrophes or accents.
pub fn look_alike(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(deunicode::deunicode);
    one.split_whitespace().eq(other.split_whitespace())
}

/// `wanted`, or the first of `wanted_2`, `wanted_3`... that is free.
pub fn unique(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut name = wanted.to_owned();
    let mut number = 1;
    while is_taken(&name) {
        number += 1;
        name = format!("{wanted}_{number}");
    }
    name
}

/// The environment variable that supplies a credential's secret.
pub fn secret_variable(credential: &str) -> String {
    let id: String =
        credential.chars().map(|c| if c.is_ascii_alphanumeric() { c.to_ascii_uppercase() } else { '_' }).collect();
    format!("TOOLBOOTH_SECRET_{id}")
}
