import { useState } from "react";

/** A piece of a form: its value, the way to change it, and the path that problems name it by. */
export interface Binding<T> {
  value: T;
  /** Null for state that the engine never inspects. */
  path: string | null;
  set: (value: T) => void;
  update: (change: (value: T) => T) => void;
  at: <Key extends keyof T>(key: Key) => Binding<T[Key]>;
}

interface Lineage<T> {
  latest: Binding<T>;
  parts: Map<keyof T, unknown>;
}

const lineages = new WeakMap<object, unknown>();

/** Gives the same binding while the value stays the same, so that React can skip its field. */
export function bind<T>(value: T, update: Binding<T>["update"], path: string | null): Binding<T> {
  const known = lineages.get(update) as Lineage<T> | undefined;
  if (known && known.latest.value === value && known.latest.path === path) return known.latest;
  const parts = known?.parts ?? new Map<keyof T, unknown>();

  function at<Key extends keyof T>(key: Key): Binding<T[Key]> {
    const updatePart: Binding<T[Key]>["update"] = (change) =>
      update((whole) => replace(whole, key, change(whole[key])));
    if (!parts.has(key)) parts.set(key, updatePart);
    return bind(
      value[key],
      parts.get(key) as typeof updatePart,
      path === null ? null : [path, String(key)].filter(Boolean).join("."),
    );
  }

  const set = known?.latest.set ?? ((next: T): void => update(() => next));
  const latest = { value, path, update, set, at };
  lineages.set(update, { latest, parts });
  return latest;
}

function replace<T, Key extends keyof T>(whole: T, key: Key, part: T[Key]): T {
  return Array.isArray(whole)
    ? Object.assign([...whole] as T & unknown[], { [key]: part })
    : { ...whole, [key]: part };
}

export function useBinding<T>(initial: T): Binding<T> {
  const [value, update] = useState(initial);
  return bind(value, update, null);
}

/** Shows null as a fallback, for controls that need a value. */
export function orElse<T>(binding: Binding<T | null>, fallback: NoInfer<T>): Binding<T> {
  const update = (change: (value: T) => T): void =>
    binding.update((value) => change(value ?? fallback));
  return bind(binding.value ?? fallback, update, binding.path);
}

/** The text under a name that the user chose, which may be absent or be "constructor". */
export function entry(texts: Binding<Record<string, string>>, name: string): Binding<string> {
  const text = Object.hasOwn(texts.value, name) ? texts.value[name] : undefined;
  return onSet(text ?? "", (next) => texts.update((all) => ({ ...all, [name]: next })));
}

/** A binding made of a value and what setting it does. */
export function onSet<T>(value: T, set: (value: T) => void): Binding<T> {
  return bind(value, (change) => set(change(value)), null);
}
