//! A product person's work, in French and with no editor.

use std::fs;

use serde_json::json;
use toolbooth_tests::crm;

use crate::driver::{CONTROL, DOWN, Desktop, ENTER, Window};

const LIST: &str = ".script-list";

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
    window.fill("Chercher dans le script", "creneau vient").await;
    window.value("return document.querySelectorAll('.sentence').length === 1 || null").await;
    rows_touch(&window).await;
    window.close().await;
}

#[tokio::test]
async fn a_bad_sentence_is_fixed_approved_and_shared() {
    let desktop = Desktop::start().await;
    let (window, _) = desktop.open_in_french("bare.fr.toolbooth.json").await;
    window.shows(".problems-bar", &["dans le script"]).await;
    window.click("Script").await;
    window.shows(LIST, &["n’a pas sa propre phrase", "Vous avez 0 commandes", "1 commandes", "étiquettes"]).await;

    window.click("La rédiger").await;
    window.types("aucune commande, et ").await;
    window.pick("Insérer une valeur", "Solde").await;
    window.types(" de soldex").await;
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
    window.shows("main", &["bare.fr.toolbooth.script.html"]).await;
    let page = fs::read_to_string(desktop.path("bare.fr.toolbooth.script.html")).unwrap();
    assert!(page.contains("<u>12 500 euros</u> de solde<") && page.contains("Validé"));

    window.click("css:.sentence").await;
    window.types(".").await;
    window.press(&[ENTER]).await;
    window.shows("main", &["de solde.", "Phrases validées : 0 sur 2"]).await;
    window.press(&[CONTROL, 'z']).await;
    window.shows("main", &["Phrases validées : 1 sur 2"]).await;
    window.close().await;
}

#[tokio::test]
async fn a_count_gets_words_of_its_own_and_the_export_lists_it() {
    let desktop = Desktop::start().await;
    let (window, _) = desktop.open_in_french("bare.fr.toolbooth.json").await;
    window.click("Script").await;
    window.click("css:.sentence").await;
    window.click("css:.value-chip").await;
    window.click("Avec mes propres mots…").await;
    for (count, words) in [("Aucun", "zéro"), ("Un seul", "une"), ("Plusieurs", "bien #")] {
        window.fill(count, words).await;
    }
    window.submit("Utiliser ces mots").await;
    window.click("Enregistrer").await;
    window.shows(".sentence", &["Vous avez bien 2 commandes"]).await;
    window.shows(LIST, &["Vous avez zéro commandes"]).await;
    window.click("Exporter").await;
    window.click("1 phrase n’est pas validée").await;
    window.shows("[role=dialog] .fold", &["Vous avez [commandes count] commandes"]).await;
    window.close().await;
}

#[tokio::test]
async fn a_thousand_sentences_are_searched_and_walked_with_the_arrows() {
    let desktop = Desktop::start().await;
    let action = |at: u32| {
        json!({
            "id": format!("find_{at}"), "path": "/x", "description": "Finds the caller's file.",
            "mappings": [{ "path": "$.name", "variable": format!("name_{at}") }],
            "say": format!("File {at} is for {{{{name_{at}}}}}."), "sayOnFailure": format!("No file {at}."),
            "savedResponses": [{ "name": "Found", "body": r#"{"name":"Awa"}"# }],
        })
    };
    let actions: Vec<_> = (0..500).map(action).collect();
    let file = desktop.path("large.toolbooth.json");
    fs::write(&file, crm("https://crm.example.com", &json!({ "actions": actions }), &json!({})).to_string()).unwrap();
    let window = desktop.open().await;
    window.click("Open a project").await;
    window.fill("Project file", file.to_str().unwrap()).await;
    window.submit("Open").await;
    window.shows(".side-bar", &["Script 1000"]).await;
    window.click("css:.side-link:nth-child(2)").await;
    window.shows(".sentence", &["File 0 is for Awa."]).await;
    window.run("document.querySelector('.sentence').focus()", Vec::new()).await;
    for at in 1..=12 {
        for next in [format!("No file {}.", at - 1), format!("File {at} is for Awa.")] {
            window.shows(".script-list", &[&next]).await;
            window.press(&[DOWN]).await;
            window.shows(".sentence:focus", &[&next]).await;
        }
    }
    assert!(window.value("return document.querySelectorAll('.sentence').length").await.as_u64() < Some(60));
    window.fill("Search for a word, a tool or a case", "no file 499").await;
    window.shows(".sentence", &["No file 499."]).await;
    window.click("To review").await;
    window.shows("main", &["Approved: 1 of 1000"]).await;
    window.close().await;
}

#[tokio::test]
async fn a_reworded_sentence_reaches_the_prompt_until_the_block_is_switched_off() {
    let desktop = Desktop::start().await;
    let window = desktop.open().await;
    window.click("Open the example").await;
    window.shows(".side-bar", &["Script 2"]).await;
    window.shows(".problems-bar", &["No problems"]).await;
    window.click("css:.side-link:nth-child(2)").await;
    window.fill("Search for a word, a tool or a case", "prices at hand").await;
    window.value("return document.querySelectorAll('.sentence').length === 1 || null").await;
    window.click("css:.sentence").await;
    window.types(" Call later.").await;
    window.press(&[ENTER]).await;
    window.shows(".sentence", &["Call later."]).await;
    window.click("css:.side-link:nth-child(3)").await;
    desktop.double_click(&window, "css:.react-flow__node").await;
    window.shows(".node-prompt", &["Speak in short sentences.", "<sentences>", "sorry. Call later.”"]).await;
    window.screenshot("prompt-block").await;
    window.click("Add the tools’ sentences").await;
    window.value("return !document.querySelector('.node-prompt').innerText.includes('<sentences>') || null").await;
    window.close().await;
}
