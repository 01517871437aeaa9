use toolbooth_core::project::Cleanup::{
    self, DigitsOnly, Lowercase, NumberEn, NumberEs, NumberFr, RemoveSpaces, SentenceCase, TitleCase, Trim,
};

#[test]
fn each_cleanup_changes_what_suits_it_and_nothing_else() {
    let cases: [(Cleanup, &str, Option<&str>); 22] = [
        (Lowercase, r#""SAMSUNG ÉCO""#, Some("samsung éco")),
        (Lowercase, "true", None),
        (Lowercase, "null", None),
        (TitleCase, r#""JEAN-PIERRE ÉLOI""#, Some("Jean-Pierre Éloi")),
        (TitleCase, r#""O'BRIEN (JOHN'S 3RD)""#, Some("O'Brien (John's 3rd)")),
        (SentenceCase, r#""ÉCRAN CASSÉ. À REVOIR""#, Some("Écran cassé. À revoir")),
        (SentenceCase, r#""¿QUÉ TAL? 1.5 KG. OK""#, Some("¿Qué tal? 1.5 kg. Ok")),
        (Trim, r#""\u00a0 a b ""#, Some("a b")),
        (RemoveSpaces, r#""06 12\u00a034\u202f56""#, Some("06123456")),
        (DigitsOnly, r#""+33 (0)6-12""#, Some("330612")),
        (DigitsOnly, r#""n/a""#, None),
        (NumberFr, "56000", Some("56 000")),
        (NumberFr, r#""1234.50""#, Some("1 234,50")),
        (NumberFr, "123456789012345678901234", Some("123 456 789 012 345 678 901 234")),
        (NumberFr, "0.50", Some("0,50")),
        (NumberFr, "5.6e4", Some("56 000")),
        (NumberFr, r#""0612345678""#, None),
        (NumberFr, r#""+33612345678""#, None),
        (NumberEn, "-1234.5", Some("-1,234.5")),
        (NumberEn, "[1]", None),
        (NumberEs, "12345.5", Some("12.345,5")),
        (NumberEs, "1234", Some("1234")),
    ];
    for (cleanup, value, cleaned) in cases {
        assert_eq!(cleanup.apply(&serde_json::from_str(value).unwrap()).as_deref(), cleaned, "{cleanup:?} {value}");
    }
}
