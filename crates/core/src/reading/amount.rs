//! Money, rounded numbers and counts. All is decimal, so no float adds its noise.

use fixed_decimal::{Decimal, SignedRoundingMode, UnsignedRoundingMode};
use iso_currency::Currency;

use crate::project::{Cleanup, Language};

/// For one and for several, in English, French and Spanish.
type Names = [[&'static str; 2]; 3];

const CENTS: Names = [["cent", "cents"], ["centime", "centimes"], ["céntimo", "céntimos"]];
const CENTAVOS: Names = [["cent", "cents"], ["cent", "cents"], ["centavo", "centavos"]];
const PENCE: Names = [["penny", "pence"], ["penny", "pence"], ["penique", "peniques"]];

#[derive(Debug, Clone, Copy)]
pub struct Money {
    pub(super) currency: Currency,
    pub(super) is_in_minor_units: bool,
}

impl Money {
    pub(super) fn new(code: &str, is_in_minor_units: bool) -> Option<Self> {
        Some(Self { currency: Currency::from_code(&code.to_uppercase())?, is_in_minor_units })
    }

    pub(super) fn read(self, text: &str, language: Language) -> Option<String> {
        let decimals = self.currency.exponent().unwrap_or_default();
        let mut amount = decimal(text)?;
        amount.multiply_pow10(if self.is_in_minor_units { 0 } else { decimals.cast_signed() });
        let minor_units: i128 = round(amount, 0).parse().ok()?;
        let (size, scale) = (minor_units.unsigned_abs(), 10_u128.pow(decimals.into()));
        let sign = if minor_units < 0 { language.pick(["minus ", "moins ", "menos "]) } else { "" };
        let (whole, rest) = (size / scale, size % scale);
        let Some((units, subunits)) = self.names() else {
            let figure = rounded(&format!("{size}e-{decimals}"), decimals.try_into().ok()?, language)?;
            return Some(format!("{sign}{figure} {}", self.currency.code()));
        };
        let named = |number: u128, names: Names| {
            let is_one = number == 1 || number == 0 && language == Language::Fr;
            Some(format!("{} {}", grouped(&number.to_string(), language)?, language.pick(names)[usize::from(!is_one)]))
        };
        let (major, minor) = (named(whole, units)?, named(rest, subunits)?);
        Some(match (whole, rest) {
            (_, 0) => format!("{sign}{major}"),
            (0, _) => format!("{sign}{minor}"),
            (_, 10..) if language == Language::Fr => format!("{sign}{major} {rest}"),
            _ => format!("{sign}{major} {} {minor}", language.pick(["and", "et", "con"])),
        })
    }

    /// Of its unit and of its minor unit, as people say them. CLDR has no minor units.
    fn names(self) -> Option<(Names, Names)> {
        Some(match self.currency.code() {
            "EUR" => ([["euro", "euros"]; 3], CENTS),
            "USD" | "CAD" | "AUD" | "NZD" => {
                ([["dollar", "dollars"], ["dollar", "dollars"], ["dólar", "dólares"]], CENTAVOS)
            }
            "GBP" => ([["pound", "pounds"], ["livre", "livres"], ["libra", "libras"]], PENCE),
            "CHF" => ([["franc", "francs"], ["franc", "francs"], ["franco", "francos"]], CENTS),
            "XOF" | "XAF" => {
                ([["CFA franc", "CFA francs"], ["franc CFA", "francs CFA"], ["franco CFA", "francos CFA"]], CENTS)
            }
            "MAD" => ([["dirham", "dirhams"], ["dirham", "dirhams"], ["dírham", "dírhams"]], CENTS),
            "MXN" | "ARS" | "CLP" | "COP" => ([["peso", "pesos"]; 3], CENTAVOS),
            "JPY" => ([["yen", "yen"], ["yen", "yens"], ["yen", "yenes"]], CENTS),
            _ => return None,
        })
    }
}

pub(super) fn rounded(text: &str, decimals: u8, language: Language) -> Option<String> {
    grouped(&round(decimal(text)?, decimals), language)
}

pub(super) fn counted(text: &str, forms: &[String; 3], language: Language) -> Option<String> {
    let number = written(decimal(text)?);
    let form = ["0", "1"].into_iter().position(|few| few == number).unwrap_or(2);
    Some(forms[form].replace('#', &grouped(&number, language)?))
}

fn decimal(text: &str) -> Option<Decimal> {
    // ICU does not read the plus sign of an exponent.
    text.replace("e+", "e").parse().ok()
}

fn round(mut number: Decimal, decimals: u8) -> String {
    number.round_with_mode(-i16::from(decimals), SignedRoundingMode::Unsigned(UnsignedRoundingMode::HalfExpand));
    written(number)
}

/// With no zero that says nothing.
fn written(mut number: Decimal) -> String {
    number.trim_start();
    number.trim_end();
    if number.is_zero() { "0".into() } else { number.to_string() }
}

fn grouped(number: &str, language: Language) -> Option<String> {
    language.pick([Cleanup::NumberEn, Cleanup::NumberFr, Cleanup::NumberEs]).apply(&number.into())
}
