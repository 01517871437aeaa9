// Problems name their field by a dotted path, such as "mappings.2.items.0.path".

type Container = Record<string, unknown>;

function isContainer(value: unknown): value is Container {
  return typeof value === "object" && value !== null;
}

export function valueAt(form: unknown, path: string): unknown {
  return path
    .split(".")
    .reduce((value, key) => (isContainer(value) ? value[key] : undefined), form);
}

/** The form with one text, or one switch, replaced. A path that leads to neither changes nothing. */
export function withText<T>(form: T, path: string, text: string): T {
  const kind = typeof valueAt(form, path);
  if (kind !== "string" && kind !== "boolean") return form;
  const copy = structuredClone(form);
  const cut = path.lastIndexOf(".");
  const parent = cut < 0 ? copy : valueAt(copy, path.slice(0, cut));
  if (isContainer(parent)) parent[path.slice(cut + 1)] = kind === "string" ? text : text === "true";
  return copy;
}

/** A field shows its own problems, and a row those of its cells. */
export function owns(path: string, field: string): boolean {
  return field === path || field.slice(0, Math.max(0, field.lastIndexOf("."))) === path;
}
