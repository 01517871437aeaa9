//! Scripts that the driver runs in the page.

/// Gives the control named by its argument once it has stopped moving, or else the text on show.
pub const FIND: &str = r#"
    const [name] = arguments;
    const plain = (text) => (text ?? "").replace(/\s+/g, " ").replaceAll("’", "'").trim();
    const topmost = (selector) => [...document.querySelectorAll(selector)].at(-1);
    const root = topmost(".menu") ?? topmost("[role=dialog]") ?? document.body;
    const namesOf = (control) => [
      control.getAttribute("aria-label"),
      control.matches("textarea") ? null : control.textContent,
      control.matches(".menu-item") ? control.querySelector("span")?.textContent : null,
      ...[...(control.labels ?? [])].map((label) => label.textContent),
    ];
    const controls = root.querySelectorAll("button, input, textarea, [role=option], [role=menuitem]");
    const found = name.startsWith("css:")
      ? root.querySelector(name.slice(4))
      : [...controls].find((control) => !control.disabled && namesOf(control).map(plain).includes(name));
    found?.scrollIntoView({ block: "nearest" });
    const place = found && JSON.stringify(found.getBoundingClientRect());
    const isStill = found && window.lastPlace === place;
    window.lastPlace = place;
    return isStill ? found : root.innerText;
"#;

/// A problem that comes or goes moves the fields under the pointer. This notes whether the next click lands on its
/// argument, and keeps one that does not from pressing something else.
pub const AIM: &str = r#"
    const [control] = arguments;
    window.hit = false;
    window.aim = new AbortController();
    for (const kind of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
        const guard = (event) => {
            window.hit ||= kind === "pointerdown" && control.contains(event.target);
            if (window.hit) return;
            event.stopImmediatePropagation();
            if (kind !== "pointerdown") event.preventDefault();
        };
        addEventListener(kind, guard, { capture: true, signal: window.aim.signal });
    }
"#;

/// Puts a text area beside a field, with a text selected in it.
pub const SELECTED_TEXT: &str = r#"
    const [field, value] = arguments;
    const area = Object.assign(document.createElement("textarea"), { value });
    field.after(area);
    area.focus();
    area.select();
    return area;
"#;
