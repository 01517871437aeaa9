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

    caller_says(&window, "Bonjour, mon lave-linge est-il prêt ?").await;
    find_repairs(&window).await;
    window.shows("[data-outcome=blocked]", &["n’a pas dit", "730514"]).await;
    caller_says(&window, "C'est le soixante-treize zéro cinq quatorze.").await;
    find_repairs(&window).await;
    window.shows("[data-outcome=ok] mark", &["soixante-treize zéro cinq quatorze"]).await;
    let call = window.shows(CALL, &["Merci, Amina.", "4817", "310 ms"]).await;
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

    window.click("Enregistrer comme scénario").await;
    window.fill("Nom du scénario", "Code donné trop tard").await;
    window.submit("Enregistrer").await;
    window.click("Tout rejouer").await;
    window.shows("[data-scenario][data-passed=true]", &["Code donné trop tard", "L’atelier ne répond pas"]).await;
    window.shows(".tally", &["5 réussis"]).await;
    window.screenshot("rehearsal").await;
    window.click("Outils").await;
    window.click("Répétition").await;
    window.shows(".tally", &["5 réussis"]).await;
    window.close().await;

    let tested =
        desktop.toolbooth().args(["test", "data/examples/repair-shop.fr.toolbooth.json"]).output().await.unwrap();
    assert!(String::from_utf8_lossy(&tested.stdout).ends_with("5 passed, 0 failed\n"), "{tested:?}");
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
