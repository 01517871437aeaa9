import type { Locale } from "../../generated/bindings";

/** A feature's texts, with the languages side by side so that none is forgotten. */
export type Strings = Record<string, Record<Locale, string>>;
