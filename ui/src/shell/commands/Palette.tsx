import { Command as List } from "cmdk";
import { Check, Search } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useEngineQuery } from "../../shared/backend/queries";
import { useCommands } from "../../shared/commands/context";
import { Keys, useHint, useKeysOf } from "../../shared/commands/hints";
import { useFocusReturn } from "../../shared/controls/Modal";
import type { Scope } from "./command";
import { paletteEntries } from "./entries";
import { search } from "./search";

interface Props {
  scope: Scope;
  onPick: (run: () => unknown) => void;
  onClose: () => void;
}

export function Palette({ scope, onPick, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const [query, setQuery] = useState("");
  const returnFocus = useFocusReturn();
  const recent = useEngineQuery("recent_projects", {}).data ?? [];
  const results = search(paletteEntries(scope, useCommands().commands, recent, t), query);
  const list = useRef<HTMLDivElement>(null);
  // Each search starts at its best result.
  useEffect(() => void list.current?.scrollTo({ top: 0 }), [query]);
  const title = t("commands.palette");

  return (
    // Radix's modal mode restyles the whole page, which is slow over a thousand tools.
    <Dialog.Root open modal={false} onOpenChange={onClose}>
      <Dialog.Portal>
        <div className="scrim palette-scrim">
          <Dialog.Content
            className="modal palette"
            aria-modal
            // A dialog underneath cancels any wheel event from outside it.
            onWheel={(event) => event.stopPropagation()}
            aria-describedby={undefined}
            onFocusOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={returnFocus}
          >
            <Dialog.Title hidden>{title}</Dialog.Title>
            <List label={title} shouldFilter={false} vimBindings={false} loop>
              <div className="palette-search row">
                <Search />
                <List.Input placeholder={title} value={query} onValueChange={setQuery} />
                <Keys keys="Escape" />
              </div>
              <List.List ref={list} label={t("commands.results")} hidden={results.length === 0}>
                {results.map(({ section, entries, more }) => (
                  <List.Group
                    key={section}
                    value={section}
                    heading={
                      <>
                        {t(`commands.section.${section}`)}
                        {more > 0 && <span>{t("commands.more", { number: more })}</span>}
                      </>
                    }
                  >
                    {entries.map(({ id, label, detail, icon: Icon, keys, checked, run }) => (
                      <List.Item
                        key={id}
                        value={id}
                        className="menu-item"
                        onSelect={() => onPick(run)}
                      >
                        <Icon />
                        <span className="truncate">{label}</span>
                        <span className="caption grow truncate">{detail}</span>
                        {checked && <Check role="img" aria-label={t("commands.current")} />}
                        <Keys keys={keys} />
                      </List.Item>
                    ))}
                  </List.Group>
                ))}
              </List.List>
              <p className="palette-empty soft" role="status">
                {results.length === 0 && t("commands.nothing")}
              </p>
            </List>
          </Dialog.Content>
        </div>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** Looks like a search field, and opens the palette. */
export function PaletteButton(): ReactNode {
  const { t } = useTranslation();
  const { run } = useCommands();
  return (
    <button
      type="button"
      className="palette-button row end"
      aria-haspopup="dialog"
      {...useHint()("palette")}
      onClick={() => run("palette")}
    >
      <Search />
      <span className="grow truncate">{t("commands.search")}</span>
      <Keys hint keys={useKeysOf("palette")} />
    </button>
  );
}
