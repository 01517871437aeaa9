//! A product person's work, in French and with no editor.

use std::fs;

use toolbooth_tests::repository;

use crate::driver::{CONTROL, Desktop, ENTER, Window};

const LIST: &str = ".script-list";

async fn types(window: &Window, text: &str) {
    window.value("return document.activeElement.matches('[role=textbox]') || null").await;
    for key in text.chars() {
        window.press(&[key]).await;
    }
}

/// Each is placed by its measured height, so none may overlap the next or leave a gap.
async fn rows_touch(window: &Window) {
    let script =
        "const rows = [...document.querySelectorAll('.script-list li')].map((row) => row.getBoundingClientRect());
        return rows.slice(1).every((row, at) => Math.abs(row.top - rows[at].bottom) < 2) || null";
    window.value(script).await;
}

#[tokio::test]
async fn example_has_its_script_in_french() {
    let desktop = Desktop::start().await;
    let window = desktop.open().await;
    window.click("Français").await;
    window.click("Ou la ligne d’une clinique").await;
    window.click("Script").await;
    let shown = window.shows(LIST, &["Salutation", "Pris à l’instant", "9 heures 30, 11 heures et 14 heures 15"]).await;
    assert!(!shown.contains("Ignorer") && !shown.contains("La rédiger"), "{shown}");
    rows_touch(&window).await;
    window.click("À revoir").await;
    window.shows("main", &["Phrases validées : 1 sur"]).await;
    window.screenshot("script").await;
    window.fill("Chercher un mot, un outil ou un cas", "creneau vient").await;
    window.value("return document.querySelectorAll('.sentence').length === 1 || null").await;
    rows_touch(&window).await;
    window.close().await;
}

#[tokio::test]
async fn a_bad_sentence_is_fixed_approved_and_shared() {
    let desktop = Desktop::start().await;
    let file = desktop.path("bare.toolbooth.json");
    fs::copy(repository().join("tests/fixtures/bare.fr.toolbooth.json"), &file).unwrap();
    let window = desktop.open().await;
    window.click("Français").await;
    window.click("Ouvrir un projet").await;
    window.fill("Fichier du projet", file.to_str().unwrap()).await;
    window.submit("Ouvrir").await;
    window.click("Script").await;
    window.shows(LIST, &["n’a pas sa propre phrase", "Vous avez 0 commandes", "1 commandes", "étiquettes"]).await;

    window.click("La rédiger").await;
    types(&window, "aucune commande, et ").await;
    window.pick("Insérer une valeur", "Solde").await;
    types(&window, " de soldex").await;
    window.press(&[CONTROL, 'z']).await;
    window.click("css:.sentence").await;
    window.click("css:.value-chip").await;
    window.shows(".readings", &["Valeur reçue", "12 500 euros"]).await;
    window.click("Montant").await;
    window.click("Enregistrer").await;
    window.shows(".sentence", &["aucune commande, et 12 500 euros de solde"]).await;

    rows_touch(&window).await;

    window.click("Lire ainsi : Atlas marin et Le Phare").await;
    window.shows(".sentence", &["Atlas marin et Le Phare."]).await;
    window.click("À revoir").await;
    let shown = window.shows("main", &["Phrases validées : 1 sur 2"]).await;
    assert!(!shown.contains(['{', '}', '_', '$']), "{shown}");
    window.click("Partager").await;
    window.shows("main", &["bare.toolbooth.script.html"]).await;
    let page = fs::read_to_string(desktop.path("bare.toolbooth.script.html")).unwrap();
    assert!(page.contains("<u>12 500 euros</u> de solde<") && page.contains("Validé"));

    window.click("css:.sentence").await;
    types(&window, ".").await;
    window.press(&[ENTER]).await;
    window.shows("main", &["de solde.", "Phrases validées : 0 sur 2"]).await;
    window.press(&[CONTROL, 'z']).await;
    window.shows("main", &["Phrases validées : 1 sur 2"]).await;
    window.close().await;
}
