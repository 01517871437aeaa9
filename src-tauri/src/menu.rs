//! The native menus. The page's table of commands gives their items, in its language, and hears which one is chosen.

use std::sync::{Mutex, PoisonError};

use serde::Deserialize;
use tauri::menu::{CheckMenuItem, Menu, MenuEvent, MenuItem, MenuItemKind, PredefinedMenuItem, Submenu};
use tauri::{AppHandle, Emitter, Manager, Wry};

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

#[derive(Default)]
pub struct MenuBar(Mutex<Built>);

/// In the order that the page gave them.
#[derive(Default)]
struct Built {
    ids: Vec<String>,
    submenus: Vec<Submenu<Wry>>,
    items: Vec<MenuItemKind<Wry>>,
}

/// A new bar makes the window's content jump, so the old one is updated for as long as it has the same items.
pub fn show(app: &AppHandle, menus: &[NativeMenu]) -> tauri::Result<()> {
    let items = || menus.iter().flat_map(|menu| menu.groups.iter().flatten());
    let bar = app.state::<MenuBar>();
    let built = &mut *bar.0.lock().unwrap_or_else(PoisonError::into_inner);
    if !items().map(|item| &item.id).eq(&built.ids) {
        *built = build(app, menus)?;
    }
    menus.iter().zip(&built.submenus).try_for_each(|(menu, native)| native.set_text(literal(&menu.title)))?;
    items().zip(&built.items).try_for_each(|(item, native)| update(native, item))
}

fn update(native: &MenuItemKind<Wry>, item: &NativeItem) -> tauri::Result<()> {
    let label = literal(&item.label);
    match native {
        MenuItemKind::MenuItem(native) => native.set_text(label).and(native.set_enabled(item.enabled)),
        MenuItemKind::Check(native) => {
            native.set_text(label)?;
            native.set_enabled(item.enabled)?;
            native.set_checked(item.checked == Some(true))
        }
        MenuItemKind::Predefined(native) => native.set_text(label),
        _ => Ok(()),
    }
}

fn build(app: &AppHandle, menus: &[NativeMenu]) -> tauri::Result<Built> {
    let (bar, mut built) = (Menu::new(app)?, Built::default());
    for menu in menus {
        let submenu = Submenu::new(app, literal(&menu.title), true)?;
        for (position, group) in menu.groups.iter().enumerate() {
            if position > 0 {
                submenu.append(&PredefinedMenuItem::separator(app)?)?;
            }
            for item in group {
                let native = build_item(app, item)?;
                submenu.append(&native)?;
                built.items.push(native);
                built.ids.push(item.id.clone());
            }
        }
        bar.append(&submenu)?;
        built.submenus.push(submenu);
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
        (id, Some(on)) => MenuItemKind::Check(CheckMenuItem::with_id(app, id, label, item.enabled, on, keys)?),
        (id, None) => MenuItemKind::MenuItem(MenuItem::with_id(app, id, label, item.enabled, keys)?),
    })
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
