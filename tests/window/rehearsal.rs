use crate::driver::{Desktop, Window};

const CALL: &str = "[data-event]";

/// Notes the sound that the page hands to its player.
const LISTEN: &str = "
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
        blob.arrayBuffer().then((bytes) => { window.heard = [...new Uint8Array(bytes)]; });
        return create(blob);
    };";

#[tokio::test]
async fn example_is_rehearsed_in_french_heard_and_kept_as_a_scenario() {
    let desktop = Desktop::start().await;
    let window = desktop.open().await;
    window.click("Français").await;
    window.click("Ouvrir l'exemple").await;
    window.click("Réponses enregistrées").await;
    window.click("Répétition").await;
    window.shows(CALL, &["Cuve & Tambour, bonjour."]).await;
    let scenarios = window.value("return document.querySelectorAll('[data-scenario]').length").await.as_u64().unwrap();

    caller_says(&window, "Bonjour, mon lave-linge est-il prêt ?").await;
    find_repairs(&window).await;
    window.shows("[data-outcome=blocked]", &["n’a pas dit", "730514"]).await;
    caller_says(&window, "C'est le soixante-treize zéro cinq quatorze.").await;
    find_repairs(&window).await;
    window.shows(CALL, &["Merci, Amina."]).await;
    window.click("css:[data-event=step]:nth-last-child(2) .step-line").await;
    window.shows("[data-outcome=ok] mark", &["soixante-treize zéro cinq quatorze"]).await;
    window.pick("Changer de nœud", "Code du casier").await;
    let call = window.shows(CALL, &["Merci, Amina.", "48-17", "310 ms"]).await;
    assert!(!call.contains(['{', '}']), "{call}");

    window.run(LISTEN, Vec::new()).await;
    window.click("css:[data-event=line]:last-child button").await;
    let wav: Vec<u8> = serde_json::from_value(window.value("return window.heard ?? null").await).unwrap();
    let sound = hound::WavReader::new(&wav[..]).unwrap();
    let half_a_second = sound.spec().sample_rate as usize / 2;
    assert!(
        sound.into_samples::<i16>().filter(|sample| sample.as_ref().unwrap().unsigned_abs() > 500).count()
            > half_a_second
    );

    window.click("Enregistrer sous un nom…").await;
    window.fill("Nom du scénario", "Code donné trop tard").await;
    window.submit("Enregistrer").await;
    window.click("Tout rejouer").await;
    window.shows("[data-scenario][data-passed=true]", &["Code donné trop tard", "L’atelier ne répond pas"]).await;
    let tally = format!("{} réussis", scenarios + 1);
    window.shows(".tally", &[&tally]).await;
    window.screenshot("rehearsal").await;
    window.click("Outils").await;
    window.click("Répétition").await;
    window.shows(".tally", &[&tally]).await;
    window.close().await;

    let tested =
        desktop.toolbooth().args(["test", "data/examples/repair-shop.fr.toolbooth.json"]).output().await.unwrap();
    assert!(
        String::from_utf8_lossy(&tested.stdout).ends_with(&format!("{} passed, 0 failed\n", scenarios + 1)),
        "{tested:?}"
    );
}

#[tokio::test]
async fn one_saved_answer_is_enough_to_hear_and_mend_every_case_in_plain_french() {
    let desktop = Desktop::start().await;
    let (window, file) = desktop.open_in_french("bare.fr.toolbooth.json").await;
    shows_plainly(&window, "main", &["Retrouver les commandes"]).await;

    window.click("Ce qu'entend l'appelant : Retrouver les commandes").await;
    let counts = ["Vous avez 0 commandes", "Vous avez 1 commandes", "Vous avez 10 commandes"];
    shows_plainly(&window, ".comparison", &counts).await;
    window.shows(".comparison", &["Nombre de commandes : 10", "reste 12500 euros", "le modèle improvise"]).await;
    window.click("Corriger avec « Nombre, FR »").await;
    window.shows(".comparison", &["reste 12 500 euros"]).await;

    window.click("Rédiger le message").await;
    window.pick("Ajouter un cas", "Panne").await;
    window.types("La boutique ne répond pas.").await;
    window.click("Enregistrer").await;
    window.shows(".sentence", &["La boutique ne répond pas."]).await;

    window.click("Répétition").await;
    find_orders(&window, None).await;
    shows_plainly(&window, ".phone", &["le secret de « Secret de la boutique »"]).await;
    window.click("Utiliser les réponses enregistrées").await;
    window.shows(CALL, &["Vous avez 2 commandes"]).await;
    window.click("Agent").await;
    window.fill("Prochaine réplique de l'agent", "J'en vois ").await;
    window.pick("Insérer une variable", "Nombre de commandes").await;
    window.click("Dire").await;
    window.shows(CALL, &["en vois 2"]).await;
    find_orders(&window, Some("Aucun élément (simulation)")).await;
    window.shows(CALL, &["Vous avez 0 commandes"]).await;
    find_orders(&window, Some("Panne (simulation)")).await;
    window.shows(CALL, &["La boutique ne répond pas."]).await;
    window.click("Enregistrer comme scénario").await;
    window.shows("[data-scenario][data-passed=true]", &[]).await;
    shows_plainly(&window, "main", &["vérifications réussies"]).await;
    window.close().await;

    let tested = desktop.toolbooth().arg("test").arg(&file).output().await.unwrap();
    assert!(String::from_utf8_lossy(&tested.stdout).ends_with("1 passed, 0 failed\n"), "{tested:?}");
}

/// No JSON, no name from the code, and none of the English words that the project or its API holds.
async fn shows_plainly(window: &Window, selector: &str, texts: &[&str]) {
    let shown = window.shows(selector, texts).await;
    for jargon in ["{", "}", "_", "JSON", "count", "title", "balance", "Unavailable"] {
        assert!(!shown.contains(jargon), "{jargon} in {shown}");
    }
}

async fn find_orders(window: &Window, response: Option<&str>) {
    window.pick("Appeler un outil", "Retrouver les commandes").await;
    window.fill("client", "12").await;
    if let Some(response) = response {
        window.pick("Réponse enregistrée", response).await;
    }
    window.submit("Appeler").await;
}

async fn caller_says(window: &Window, line: &str) {
    window.click("Appelant").await;
    window.fill("Prochaine réplique de l'appelant", line).await;
    window.click("Dire").await;
    window.shows("[data-role=caller]", &[line]).await;
}

async fn find_repairs(window: &Window) {
    window.pick("Appeler un outil", "Retrouver les réparations").await;
    window.fill("code", "730514").await;
    window.submit("Appeler").await;
}
