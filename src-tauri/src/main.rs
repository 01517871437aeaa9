//! `toolbooth-studio [PROJECT]`: the window. It only passes commands on to the engine.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(test)]
mod bindings;
mod commands;

use std::path::PathBuf;
use std::sync::Arc;

use toolbooth_engine::Engine;
use toolbooth_engine::studio::Studio;

fn main() -> tauri::Result<()> {
    #[cfg(target_os = "linux")]
    avoid_blank_window();
    let project = std::env::args_os().nth(1).map(PathBuf::from);
    tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .manage(Arc::new(Studio::new(Engine::for_user(), project)))
        .invoke_handler(commands::handler())
        .run(tauri::generate_context!())
}

/// WebKitGTK's DMA-BUF renderer draws nothing on some NVIDIA and Wayland set-ups.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the environment is the only way to tell WebKitGTK")]
fn avoid_blank_window() {
    const SWITCH: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
    // Without that renderer, WebDriver waits for ever for a screenshot.
    if [SWITCH, "TAURI_WEBVIEW_AUTOMATION"].iter().all(|name| std::env::var_os(name).is_none()) {
        // SAFETY: this runs first in `main`, before there is any other thread.
        unsafe { std::env::set_var(SWITCH, "1") };
    }
}
