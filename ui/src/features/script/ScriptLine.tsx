import { Plus, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { Menu } from "../../shared/controls/Menu";
import { type Binding, onSet } from "../../shared/state/binding";
import { keyOf, type Line, useLabel } from "./lines";
import { SentenceEditor } from "./SentenceEditor";
import { CaseName, SentenceRow } from "./SentenceRow";
import { plain } from "./words";

interface Props {
  line: Line;
  /** The key of the line that is being edited. */
  edited: Binding<string | null>;
  playing: boolean;
}

export function ScriptLine({ line, edited, playing }: Props): ReactNode {
  const { t } = useTranslation();
  const name = useLabel();
  const editing = onSet(edited.value === line.key, (on) => edited.set(on ? line.key : null));
  const locked = edited.value !== null;

  if (line.kind === "row")
    return <SentenceRow row={line.row} editing={editing} locked={locked} playing={playing} />;
  if (line.kind === "title") {
    const { title, isWordForWord, offers } = line.section;
    return (
      <div className="script-title row">
        <h2 className="truncate">{title}</h2>
        <span className="caption grow truncate">
          {t(isWordForWord ? "script.wordForWord" : "script.guides")}
        </span>
        {offers.length > 0 && (
          <Menu
            align="end"
            groups={[
              offers.map((offer) => ({
                label:
                  offer.label.kind === "notFound"
                    ? t("script.onStatus", { label: name(offer.label), status: 404 })
                    : name(offer.label),
                run: () => edited.set(keyOf(offer)),
              })),
            ]}
          >
            <Button variant="link" size="s" icon={Plus} disabled={locked}>
              {t("script.addCase")}
            </Button>
          </Menu>
        )}
      </div>
    );
  }
  const { label, place, heardInstead } = line.offer;
  return (
    <div className="script-row" data-active={editing.value}>
      <CaseName name={name(label)} />
      {editing.value ? (
        <SentenceEditor place={place} start={[plain("")]} onClose={() => editing.set(false)} />
      ) : (
        <div className="script-aside remark row fill-warning">
          <TriangleAlert className="tone-warning" />
          <span className="grow">
            {t("script.missing", { label: name(label), heard: heardInstead ?? "" })}
          </span>
          <Button size="s" disabled={locked} onClick={() => editing.set(true)}>
            {t("script.write")}
          </Button>
        </div>
      )}
    </div>
  );
}
