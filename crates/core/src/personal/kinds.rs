//! What makes a value personal: its key, in three languages, or its form.

use std::sync::LazyLock;

use regex::Regex;
use serde::Serialize;
use ts_rs::TS;

use crate::names;

const EMAIL_WORDS: [&str; 4] = ["email", "mail", "courriel", "correo"];
const PHONE_WORDS: [&str; 12] = [
    "phone",
    "phones",
    "telephone",
    "tel",
    "mobile",
    "cell",
    "portable",
    "telefono",
    "movil",
    "celular",
    "msisdn",
    "phonenumber",
];
const BIRTH_WORDS: [&str; 9] =
    ["birth", "birthdate", "birthday", "dateofbirth", "dob", "born", "naissance", "ddn", "nacimiento"];
const ADDRESS_WORDS: [&str; 16] = [
    "address",
    "addresses",
    "addr",
    "street",
    "postcode",
    "postal",
    "zip",
    "zipcode",
    "adresse",
    "adresses",
    "rue",
    "direccion",
    "direcciones",
    "domicilio",
    "domicile",
    "calle",
];
const NAME_WORDS: [&str; 17] = [
    "name",
    "names",
    "firstname",
    "lastname",
    "fullname",
    "surname",
    "forename",
    "nickname",
    "username",
    "nom",
    "noms",
    "prenom",
    "prenoms",
    "nombre",
    "nombres",
    "apellido",
    "apellidos",
];
/// What has a name, and is nobody.
const THINGS: [&str; 17] = [
    "file", "host", "domain", "product", "item", "service", "brand", "model", "category", "plan", "fichier", "produit",
    "article", "marque", "archivo", "producto", "servicio",
];
const PHONE_DIGITS: std::ops::RangeInclusive<usize> = 9..=15;
const FEWEST_DIGITS_UNDER_PHONE_KEY: usize = 6;

static EMAIL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[A-Za-z]{2,}").expect("a valid pattern"));
/// Digits in groups, with what stands before and after them.
static DIGITS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\+?\(?[0-9]+(?:(?:[ .\u{a0}\u{202f}-]|\) ?| ?\()[0-9]+)*").expect("a valid pattern"));
static DATE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?:[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{2}[.-][0-9]{2}[.-][0-9]{4})(?: |$)").expect("a valid pattern")
});

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PersonalKind {
    Secret,
    Name,
    Phone,
    Email,
    BirthDate,
    Address,
    Hidden,
    /// An argument that must come from the caller.
    Guarded,
}

impl PersonalKind {
    pub(super) fn of_key(key: &str) -> Option<Self> {
        let plain = names::plain_words(key);
        let has =
            |known: &[&str]| plain.split('_').any(|word| known.contains(&word.trim_end_matches(char::is_numeric)));
        let kinds = [
            (has(&EMAIL_WORDS), Self::Email),
            (has(&PHONE_WORDS), Self::Phone),
            (has(&NAME_WORDS) && !has(&THINGS), Self::Name),
            (has(&BIRTH_WORDS), Self::BirthDate),
            (has(&ADDRESS_WORDS), Self::Address),
        ];
        kinds.into_iter().find_map(|(is_it, kind)| is_it.then_some(kind))
    }

    /// A French `nombre` is a count, and `phone.type` is no number.
    pub(super) fn suits(self, text: &str) -> bool {
        match self {
            Self::Name => text.contains(char::is_alphabetic),
            Self::Phone => digits_in(text) >= FEWEST_DIGITS_UNDER_PHONE_KEY,
            Self::Email => text.contains('@'),
            Self::Secret | Self::BirthDate | Self::Address | Self::Hidden | Self::Guarded => true,
        }
    }
}

pub(super) fn is_email(text: &str) -> bool {
    text.contains('@') && EMAIL.find(text).is_some_and(|found| found.len() == text.len())
}

/// What to call a text that is an e-mail address or a phone number, and nothing more.
pub fn name_by_form(text: &str) -> Option<&'static str> {
    let (kind, _) = by_form(text).find(|(_, found)| *found == text)?;
    Some(if kind == PersonalKind::Email { "email" } else { "phone" })
}

/// The e-mail addresses and the phone numbers in a text.
pub(super) fn by_form(text: &str) -> impl Iterator<Item = (PersonalKind, &str)> {
    let emails = text.contains('@').then(|| EMAIL.find_iter(text)).into_iter().flatten();
    let numbers = (digits_in(text) >= *PHONE_DIGITS.start()).then(|| DIGITS.find_iter(text)).into_iter().flatten();
    let is_joined = |c: char| c.is_alphanumeric() || c == '-';
    let phones = numbers.filter(move |found| {
        is_phone(found.as_str())
            && !text[..found.start()].ends_with(is_joined)
            && !text[found.end()..].starts_with(is_joined)
    });
    let emails = emails.map(|found| (PersonalKind::Email, found.as_str()));
    emails.chain(phones.map(|found| (PersonalKind::Phone, found.as_str())))
}

/// Digits alone are more often an id or an instant, and two groups a decimal number.
fn is_phone(text: &str) -> bool {
    let groups = text.split(|c: char| !c.is_ascii_digit()).filter(|group| !group.is_empty()).count();
    let has_prefix = text.starts_with(['+', '(', '0']) && !text.starts_with("0.");
    PHONE_DIGITS.contains(&digits_in(text)) && (has_prefix || groups > 2) && !DATE.is_match(text)
}

fn digits_in(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}
