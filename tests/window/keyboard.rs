use std::fs;

use crate::driver::{CONTROL, DOWN, Desktop, ENTER, ESCAPE, LEFT, Window, eventually};

const DIALOG: &str = "[role=dialog]";
const PALETTE: &str = "Search or run a command";

async fn example(desktop: &Desktop) -> Window {
    let window = desktop.open().await;
    window.click("Open the example").await;
    window.shows("main", &["Find repairs"]).await;
    window
}

fn saved_example(desktop: &Desktop) -> String {
    fs::read_to_string(desktop.path("data/examples/repair-shop.en.toolbooth.json")).unwrap()
}

async fn choose(window: &Window, query: &str, first: &str) {
    window.press(&[CONTROL, 'k']).await;
    window.fill(PALETTE, query).await;
    window.shows("[cmdk-item][aria-selected=true]", &[first]).await;
    window.press(&[ENTER]).await;
}

#[tokio::test]
async fn the_palette_and_the_shortcuts_steer_the_studio_and_spare_unsaved_edits() {
    let desktop = Desktop::start().await;
    let window = example(&desktop).await;
    choose(&window, "stock check", "Check stock").await;
    window.fill("Description", "Looks on the shelves.").await;
    window.press(&[CONTROL, ENTER]).await;
    window.stage("answer", &["200 OK"]).await;

    choose(&window, "visits", "Visits").await;
    window.click("Keep editing").await;
    window.press(&[CONTROL, '3']).await;
    window.click("Keep editing").await;
    window.shows(DIALOG, &["Unsaved changes"]).await;
    window.press(&[CONTROL, 's']).await;
    window.value("return document.querySelector('[role=dialog]') ? null : true").await;
    assert!(saved_example(&desktop).contains("Looks on the shelves."));

    choose(&window, "francais", "Français").await;
    window.shows("h1", &["Outils"]).await;
    window.press(&[CONTROL, '6']).await;
    window.shows("h1", &["Journal d’appels"]).await;
    window.close().await;
}

#[tokio::test]
async fn paths_and_variables_are_completed() {
    let desktop = Desktop::start().await;
    let window = example(&desktop).await;
    window.click("Find repairs").await;
    window.fill("Mapping 1: JSONPath", "$.c").await;
    window.shows("[role=listbox]", &["customer"]).await;
    // Enter comes before the list has followed the last letter.
    window.press(&['u', ENTER]).await;
    window.shows("[role=listbox]", &["first_name", "AMINA", "locker"]).await;
    window.press(&[DOWN]).await;
    let second = window.shows("[role=option][aria-selected=true] .mono", &[]).await;
    window.press(&[ENTER]).await;
    assert_eq!(window.value("return document.activeElement.value").await, format!("$.customer.{second}"));
    assert_ne!(second, "first_name");

    window.fill("Path", "/{{env.a").await;
    window.click("css:[role=option]").await;
    assert_eq!(window.value("return document.activeElement.value").await, "/{{env.api}}");

    // Escape closes the list, and not the editor.
    window.fill("Mapping 3, field 1: Path", "sta").await;
    window.shows("[role=listbox]", &["state"]).await;
    window.press(&[ESCAPE]).await;
    window.value("return document.querySelector('[role=listbox]') ? null : true").await;
    assert_eq!(window.value("return document.querySelectorAll('[role=dialog]').length").await, 1);
    window.close().await;
}

#[tokio::test]
async fn a_pane_keeps_the_width_that_the_keyboard_gave_it() {
    const WIDTH: &str = "return document.querySelector('.pane-sunken')?.offsetWidth ?? null";
    let desktop = Desktop::start().await;
    let window = example(&desktop).await;
    window.click("Find repairs").await;
    let first = window.value(WIDTH).await.as_i64().unwrap();
    window.run("document.querySelector('.divider-end').focus()", Vec::new()).await;
    window.press(&[LEFT]).await;
    let widened = window.value(WIDTH).await.as_i64().unwrap();
    assert!(widened > first + 20, "{first} became {widened}");
    window.submit("Cancel").await;
    window.click("Find repairs").await;
    assert!(window.value(WIDTH).await.as_i64().unwrap().abs_diff(widened) <= 1);
    window.close().await;
}

#[tokio::test]
async fn an_editor_keeps_its_edits_when_its_test_pane_fails() {
    let desktop = Desktop::start().await;
    let window = example(&desktop).await;
    window.click("Find repairs").await;
    window.fill("Description", "Typed before the fault.").await;
    // Durations are written with this, in the stages and on the screen behind.
    let spoil = "window.sound = Object.getOwnPropertyDescriptor(Intl.NumberFormat.prototype, 'format');
        Object.defineProperty(Intl.NumberFormat.prototype, 'format', { get() { throw new Error('spoilt') } })";
    window.run(spoil, Vec::new()).await;
    window.click("Send").await;
    window.shows(".stages .fault", &["could not be shown", "spoilt"]).await;
    window.stage("request", &["GET"]).await;
    window.screenshot("fault").await;

    window.run("Object.defineProperty(Intl.NumberFormat.prototype, 'format', window.sound)", Vec::new()).await;
    window.click("Try again").await;
    window.stage("answer", &["200 OK"]).await;
    window.submit("Save Actions").await;
    assert!(saved_example(&desktop).contains("Typed before the fault."));
    window.click("Try again").await;
    window.shows("main", &["Find repairs", "200 OK"]).await;
    window.close().await;
}

#[tokio::test]
async fn quitting_asks_about_unsaved_edits_and_leaves_the_window_state_in_the_data_folder() {
    const QUESTION: &str = "Quit without saving";
    let desktop = Desktop::start().await;
    let window = example(&desktop).await;
    window.press(&[CONTROL, 'n']).await;
    window.fill("Name", "half_done").await;
    for key in ["Escape", "Return"] {
        choose(&window, "quit", "Quit").await;
        desktop.answer(QUESTION, key).await;
        window.shows(DIALOG, &["half_done"]).await;
    }

    choose(&window, "quit", "Quit").await;
    desktop.answer(QUESTION, "Right Return").await;
    let state = desktop.path("data/window/.window-state.json");
    let is_written = |text: &String| text.contains(r#""width": 1440"#);
    eventually("the state", async || fs::read_to_string(&state).ok().filter(is_written).ok_or("none".into())).await;
    for elsewhere in [".config", ".local/share", ".cache"] {
        assert!(!desktop.path(elsewhere).join("app.toolbooth.studio").exists(), "{elsewhere}");
    }
}
