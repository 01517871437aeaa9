import { Copy, Ellipsis, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button, IconButton } from "../controls/Button";
import { Menu, type MenuItem } from "../controls/Menu";
import { Modal } from "../controls/Modal";
import { Prompt } from "../controls/Prompt";
import { RenamePrompt } from "./RenamePrompt";

interface Props {
  name: string;
  size?: "s" | "m";
  /** Items before the usual ones. */
  first?: MenuItem[];
  rename: (name: string) => Promise<unknown>;
  duplicate?: () => void;
  remove: () => Promise<unknown>;
  /** Why it cannot be deleted, if so. */
  obstacle?: string;
  /** What deleting it does. */
  children: ReactNode;
}

/** The menu of something that can be renamed and deleted, with the prompts for both. */
export function ItemMenu({
  name,
  size = "m",
  first = [],
  rename,
  duplicate,
  remove,
  obstacle,
  children,
}: Props): ReactNode {
  const { t } = useTranslation();
  const [prompt, setPrompt] = useState<"rename" | "delete" | null>(null);
  const close = (): void => setPrompt(null);
  const changes = [
    { label: t("common.rename"), icon: Pencil, run: () => setPrompt("rename") },
    ...(duplicate ? [{ label: t("common.duplicate"), icon: Copy, run: duplicate }] : []),
  ];
  const deletion = {
    label: t("common.delete"),
    icon: Trash2,
    danger: true,
    run: () => setPrompt("delete"),
  };

  return (
    <>
      <Menu align="end" groups={[first, changes, [deletion]]}>
        <IconButton size={size} icon={Ellipsis} label={t("common.more", { name })} />
      </Menu>
      {prompt === "rename" && <RenamePrompt name={name} rename={rename} onClose={close} />}
      {prompt === "delete" && obstacle && (
        <Modal
          title={t("common.cannotDelete", { name })}
          onClose={close}
          footer={
            <Button className="end" autoFocus onClick={close}>
              {t("common.close")}
            </Button>
          }
        >
          <p className="modal-body">{obstacle}</p>
        </Modal>
      )}
      {prompt === "delete" && !obstacle && (
        <Prompt
          danger
          title={t("common.deleteTitle", { name })}
          action={t("common.delete")}
          run={remove}
          onClose={close}
        >
          {children}
        </Prompt>
      )}
    </>
  );
}
