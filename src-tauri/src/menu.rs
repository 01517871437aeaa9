//! The native menus. The page's table of commands gives their items, in its language, and hears which one is chosen.

use std::sync::{Mutex, PoisonError};

use serde::Deserialize;
use tauri::menu::{CheckMenuItem, Menu, MenuEvent, MenuItem, MenuItemKind, PredefinedMenuItem, Submenu};
use tauri::{AppHandle, Emitter, Manager, Wry};
use toolbooth_engine::studio::Theme;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NativeMenu {
    title: String,
    /// A line separates them.
    groups: Vec<Vec<NativeItem>>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NativeItem {
    id: String,
    label: String,
    accelerator: Option<String>,
    enabled: bool,
    checked: Option<bool>,
}

/// The menus on show, and their items in the same order.
#[derive(Default)]
pub struct MenuBar(Mutex<(Vec<NativeMenu>, Vec<MenuItemKind<Wry>>)>);

fn items(menus: &[NativeMenu]) -> impl Iterator<Item = &NativeItem> {
    menus.iter().flat_map(|menu| menu.groups.iter().flatten())
}

/// Holds the bar's room until the page gives the menus, so that it is not laid out twice.
pub fn stand_in(app: &AppHandle) -> tauri::Result<Menu<Wry>> {
    Menu::with_items(app, &[&Submenu::new(app, " ", false)?])
}

/// A new bar makes the window's content jump, so the old one stays unless its words change: GTK cannot retitle it.
pub fn show(app: &AppHandle, menus: Vec<NativeMenu>) -> tauri::Result<()> {
    let bar = app.state::<MenuBar>();
    let (shown, built) = &mut *bar.0.lock().unwrap_or_else(PoisonError::into_inner);
    if !items(shown).map(|item| &item.label).eq(items(&menus).map(|item| &item.label)) {
        *built = build(app, &menus)?;
    }
    for (item, native) in items(&menus).zip(built) {
        match native {
            MenuItemKind::MenuItem(native) => native.set_enabled(item.enabled)?,
            MenuItemKind::Check(native) => {
                native.set_enabled(item.enabled)?;
                native.set_checked(item.checked == Some(true))?;
            }
            _ => {}
        }
    }
    *shown = menus;
    Ok(())
}

fn build(app: &AppHandle, menus: &[NativeMenu]) -> tauri::Result<Vec<MenuItemKind<Wry>>> {
    let (bar, mut built) = (Menu::new(app)?, Vec::new());
    for menu in menus {
        let submenu = Submenu::new(app, literal(&menu.title), true)?;
        for (position, group) in menu.groups.iter().enumerate() {
            if position > 0 {
                submenu.append(&PredefinedMenuItem::separator(app)?)?;
            }
            for item in group {
                let native = build_item(app, item)?;
                submenu.append(&native)?;
                built.push(native);
            }
        }
        bar.append(&submenu)?;
    }
    app.set_menu(bar)?;
    Ok(built)
}

fn build_item(app: &AppHandle, item: &NativeItem) -> tauri::Result<MenuItemKind<Wry>> {
    let (label, keys) = (literal(&item.label), item.accelerator.as_deref());
    let text = Some(label.as_str());
    Ok(match (item.id.as_str(), item.checked) {
        // A page may not paste by itself, so these are the system's own.
        ("cut", _) => MenuItemKind::Predefined(PredefinedMenuItem::cut(app, text)?),
        ("copy", _) => MenuItemKind::Predefined(PredefinedMenuItem::copy(app, text)?),
        ("paste", _) => MenuItemKind::Predefined(PredefinedMenuItem::paste(app, text)?),
        ("selectAll", _) => MenuItemKind::Predefined(PredefinedMenuItem::select_all(app, text)?),
        ("undoTyping", _) => MenuItemKind::Predefined(PredefinedMenuItem::undo(app, text)?),
        ("redoTyping", _) => MenuItemKind::Predefined(PredefinedMenuItem::redo(app, text)?),
        (id, Some(on)) => MenuItemKind::Check(CheckMenuItem::with_id(app, id, label, item.enabled, on, keys)?),
        (id, None) => MenuItemKind::MenuItem(MenuItem::with_id(app, id, label, item.enabled, keys)?),
    })
}

/// The system draws the menus and the title bar, in its own theme unless it is told.
pub fn follow(app: &AppHandle, theme: Theme) {
    app.set_theme(match theme {
        Theme::System => None,
        Theme::Light => Some(tauri::Theme::Light),
        Theme::Dark => Some(tauri::Theme::Dark),
    });
}

/// A lone `&` would mark a mnemonic.
fn literal(text: &str) -> String {
    text.replace('&', "&&")
}

#[expect(clippy::needless_pass_by_value, reason = "Tauri sets the signature")]
pub fn chosen(app: &AppHandle, event: MenuEvent) {
    // Quit does not go through the page, which may be dead.
    let _ = if event.id() == "quit" { crate::closing::request(app) } else { app.emit("menu", event.id().as_ref()) };
}
