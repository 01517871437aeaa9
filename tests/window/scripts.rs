//! Scripts that the driver runs in the page.

/// Gives the control named by its argument once it has stopped moving, or else the text on show.
pub const FIND: &str = r#"
    const plain = (text) => (text ?? "").replace(/\s+/g, " ").replaceAll("’", "'").trim();
    const name = plain(arguments[0]);
    const topmost = (selector) => [...document.querySelectorAll(selector)].at(-1);
    const root = topmost(".menu") ?? topmost("[role=dialog]") ?? document.body;
    const namesOf = (control) => [
      control.getAttribute("aria-label"),
      control.matches("textarea") ? null : control.textContent,
      control.matches(".menu-item") ? control.querySelector("span")?.textContent : null,
      ...[...(control.labels ?? [])].map((label) => label.textContent),
    ];
    const controls = root.querySelectorAll("button, input, textarea, [role=option], [role=menuitem]");
    const usable = [...controls].filter((control) => !control.disabled);
    // A count, a path or a shortcut may follow the name.
    const firstWords = (control) => plain(document.createTreeWalker(control, NodeFilter.SHOW_TEXT).nextNode()?.data);
    const found = name.startsWith("css:")
      ? root.querySelector(name.slice(4))
      : usable.find((control) => namesOf(control).map(plain).includes(name))
        ?? usable.find((control) => control.matches("button") && firstWords(control) === name);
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

/// Gives axe-core's serious and critical violations in the theme that its argument names. A theme only changes
/// colours, so the dark one is checked for those alone.
pub const AUDIT: &str = r#"
    const [theme] = arguments;
    document.documentElement.dataset.theme = theme;
    const front = [...document.querySelectorAll("[role=dialog]")].at(-1) ?? document;
    const only = theme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
    return axe.run(front, { resultTypes: ["violations"], preload: false, ...only }).then(({ violations }) =>
      violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.any[0]?.message ?? ""}`)));
"#;

/// Gives its answer once the theme that its argument names is painted, and what fades in has.
pub const SET_THEME: &str = r"
    document.documentElement.dataset.theme = arguments[0];
    const ending = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations === 1);
    for (const animation of ending) animation.finish();
    return new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(painted, 150))));
";

/// Gives those of the texts in its argument that are on show and have lost their end.
pub const CUT_LABELS: &str = r#"
    const labels = new Set(arguments[0]);
    const front = [...document.querySelectorAll("[role=dialog]")].at(-1) ?? document;
    return [...front.querySelectorAll("*")]
      .filter((box) => box.clientWidth > 1 && box.scrollWidth > box.clientWidth)
      .filter((box) => ["hidden", "clip"].includes(getComputedStyle(box).overflowX))
      .map((box) => box.textContent.trim())
      .filter((text) => labels.has(text));
"#;
