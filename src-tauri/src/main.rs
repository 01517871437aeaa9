//! `toolbooth-studio [PROJECT]`: the window. It shows the menus, and passes commands on to the engine.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(test)]
mod bindings;
mod closing;
mod commands;
mod head_start;
mod menu;

use std::path::PathBuf;
use std::sync::Arc;

use tauri::utils::config::AppDirectoriesOverride;
use tauri_plugin_window_state::StateFlags;
use toolbooth_engine::Engine;
use toolbooth_engine::studio::Studio;

fn main() -> tauri::Result<()> {
    #[cfg(target_os = "linux")]
    {
        avoid_blank_window();
        require_display();
    }
    let project = std::env::args_os().nth(1).map(PathBuf::from);
    let engine = Engine::for_user();
    #[expect(clippy::pedantic, reason = "Tauri writes this code")]
    let mut context = tauri::tauri_build_context!();
    // The window's state and the web view's own data go with the rest of the studio's.
    if let Ok(home) = engine.home()
        && let folder = std::path::absolute(home.join("window"))?
        && std::fs::create_dir_all(&folder).is_ok()
    {
        context.config_mut().app.app_directories_override = Some(AppDirectoriesOverride::Root(folder));
    }
    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    let studio = Arc::new(Studio::new(engine, project));
    tauri::Builder::default()
        .menu(menu::stand_in)
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
        .manage(head_start::HeadStart::new(&studio))
        .manage(studio)
        .manage(menu::MenuBar::default())
        .manage(closing::CloseGuard::default())
        .on_menu_event(menu::chosen)
        .on_window_event(closing::intercept)
        .invoke_handler(commands::handler())
        .run(context)
}

/// Tauri would panic without one.
#[cfg(target_os = "linux")]
fn require_display() {
    if gtk::init().is_err() {
        eprintln!("{}", toolbooth_core::Message::NoDisplay);
        std::process::exit(2);
    }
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
