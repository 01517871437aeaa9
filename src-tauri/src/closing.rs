//! Asks before the window closes on unsaved edits. The page leaves its question in advance and the system puts it, so
//! a page that is dead cannot keep the window open.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use rfd::{MessageButtons, MessageDialog, MessageDialogResult, MessageLevel};
use serde::Deserialize;
use tauri::{AppHandle, Manager, WebviewWindow, Window, WindowEvent};

#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CloseQuestion {
    title: String,
    text: String,
    discard: String,
    keep: String,
}

#[derive(Default)]
pub struct CloseGuard {
    /// None while nothing would be lost.
    question: Mutex<Option<CloseQuestion>>,
    asking: AtomicBool,
}

pub fn guard(app: &AppHandle, question: Option<CloseQuestion>) {
    *app.state::<CloseGuard>().question.lock().unwrap_or_else(PoisonError::into_inner) = question;
}

/// The same as the window's own close button.
pub fn request(app: &AppHandle) -> tauri::Result<()> {
    app.webview_windows().values().try_for_each(WebviewWindow::close)
}

pub fn intercept(window: &Window, event: &WindowEvent) {
    let WindowEvent::CloseRequested { api, .. } = event else { return };
    let state = window.state::<CloseGuard>();
    let Some(question) = state.question.lock().unwrap_or_else(PoisonError::into_inner).clone() else { return };
    api.prevent_close();
    if state.asking.swap(true, Ordering::Relaxed) {
        return;
    }
    // Enter presses the first button. Only rfd's blocking dialog tells Escape from the second: Tauri's does not.
    let dialog = MessageDialog::new()
        .set_title(question.title)
        .set_description(question.text)
        .set_level(MessageLevel::Warning)
        .set_buttons(MessageButtons::OkCancelCustom(question.keep, question.discard.clone()))
        .set_parent(window);
    let window = window.clone();
    std::thread::spawn(move || {
        let quits = dialog.show() == MessageDialogResult::Custom(question.discard);
        window.state::<CloseGuard>().asking.store(false, Ordering::Relaxed);
        if quits {
            let _ = window.destroy();
        }
    });
}
