import { Ellipsis, KeyRound, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { call } from "../backend/tauri";
import { IconButton } from "../controls/Button";
import { Menu } from "../controls/Menu";
import { Prompt } from "../controls/Prompt";
import { RenamePrompt } from "../controls/RenamePrompt";
import type { CredentialRow } from "../generated/bindings";
import { refreshProject } from "../project/project";
import { SlotLine } from "./SlotLine";

export function CredentialCard({ credential: row }: { credential: CredentialRow }): ReactNode {
  const { t } = useTranslation();
  const [prompt, setPrompt] = useState<"rename" | "delete" | null>(null);
  const close = (): void => setPrompt(null);
  const credential = row.id;
  const name = row.label || row.id;
  const usage =
    row.usedBy.length > 0
      ? t("credentials.usedBy", { tools: row.usedBy.join(", ") })
      : t("credentials.unused");

  return (
    <section className="card credential" aria-label={name}>
      <header className="row">
        <span className="tile">
          <KeyRound />
        </span>
        <h3 className="truncate">{name}</h3>
        <span className="caption grow truncate">{usage}</span>
        <span className="mono faint truncate" title={t("credentials.variableHint")}>
          {row.variable}
        </span>
        <Menu
          align="end"
          groups={[
            [{ label: t("common.rename"), icon: Pencil, run: () => setPrompt("rename") }],
            [
              {
                label: t("common.delete"),
                icon: Trash2,
                danger: true,
                run: () => setPrompt("delete"),
              },
            ],
          ]}
        >
          <IconButton icon={Ellipsis} label={t("common.more", { name })} />
        </Menu>
      </header>
      <ul>
        {row.slots.map((slot) => (
          <SlotLine key={slot.environment} credential={credential} label={name} slot={slot} />
        ))}
      </ul>
      {prompt === "rename" && (
        <RenamePrompt
          name={name}
          rename={(label) => call("relabel_credential", { credential, label }).then(refreshProject)}
          onClose={close}
        />
      )}
      {prompt === "delete" && (
        <Prompt
          danger
          title={t("common.deleteTitle", { name })}
          action={t("common.delete")}
          run={() => call("delete_credential", { credential }).then(refreshProject)}
          onClose={close}
        >
          <p>{t("credentials.deleteText")}</p>
          <p className="soft">{usage}</p>
        </Prompt>
      )}
    </section>
  );
}
