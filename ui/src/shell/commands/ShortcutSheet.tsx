import { Keyboard } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommands } from "../../shared/commands/context";
import { Keys } from "../../shared/commands/hints";
import { Modal } from "../../shared/controls/Modal";
import { MENUS } from "./menus";

export function ShortcutSheet({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { commands } = useCommands();
  const sections = [
    ...MENUS.map((name) => ({
      title: t(`commands.menu.${name}`),
      rows: commands.filter(({ keys, menu }) => keys && menu[0] === name),
    })),
    {
      title: t("commands.inPlace"),
      rows: [
        { label: t("commands.nextPane"), keys: "F6" },
        { label: t("commands.previousPane"), keys: "Shift+F6" },
        { label: t("commands.suggest"), keys: "Ctrl+Space" },
        { label: t("commands.resize"), keys: "←+→" },
        { label: t("commands.dismiss"), keys: "Escape" },
      ],
    },
  ].filter(({ rows }) => rows.length > 0);

  return (
    <Modal size="medium" icon={Keyboard} title={t("commands.shortcuts")} onClose={onClose}>
      <div className="modal-body shortcuts">
        {sections.map(({ title, rows }) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {rows.map(({ label, keys }) => (
                <div key={keys} className="row">
                  <dt className="grow">{label}</dt>
                  <dd>
                    <Keys keys={keys} />
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Modal>
  );
}
