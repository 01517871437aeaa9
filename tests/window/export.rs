//! Changes stay pending until they are marked as entered.

use crate::clinic;
use crate::driver::Desktop;

const DIALOG: &str = "[role=dialog]";
const FOOTER: &str = "[role=dialog] footer";

#[tokio::test]
async fn a_rename_is_one_field_to_enter_until_it_is_marked() {
    let desktop = Desktop::start().await;
    let window = clinic::open(&desktop, &clinic::project("https://clinic.example.com")).await;
    window.click("Export").await;
    window.shows(DIALOG, &["forms left to enter"]).await;
    window.click("Mark all as entered").await;
    window.shows(FOOTER, &["Marked as entered"]).await;
    window.dismiss().await;

    window.click("More for Clinic").await;
    window.click("Rename").await;
    window.fill("New name", "Front desk").await;
    window.submit("Rename").await;
    window.click("Export").await;
    window.shows(DIALOG, &["1 form", "A form stays here"]).await;
    window.click("I accept these losses").await;
    window.click("Write the files").await;
    window.shows(FOOTER, &["2 files written"]).await;
    let entered_name = || clinic::stored(&desktop)["entered"][""]["webServices.clinic"]["fields"]["name"].take();
    assert_eq!(entered_name(), "Clinic");

    window.click("Mark all as entered").await;
    window.shows(FOOTER, &["Marked as entered"]).await;
    window.screenshot("export-marked").await;
    assert_eq!(entered_name(), "Front desk");
    window.click("Undo").await;
    window.shows(DIALOG, &["1 form", "A form stays here"]).await;
    window.screenshot("export-pending").await;
    assert_eq!(entered_name(), "Clinic");
    window.close().await;
}
