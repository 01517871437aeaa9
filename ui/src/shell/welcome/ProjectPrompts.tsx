import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DetailsFields } from "../../features/settings";
import type { Language } from "../../generated/bindings";
import { call } from "../../shared/backend/tauri";
import { Prompt } from "../../shared/controls/Prompt";
import { PathField } from "../../shared/form/PathField";
import { useLocale } from "../../shared/i18n/locale";
import { useBinding } from "../../shared/state/binding";
import { useStudio } from "../../shared/state/studio";

export function CreateProject({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const studio = useStudio();
  const details = useBinding<{ name: string; language: Language }>({
    name: "",
    language: useLocale(),
  });
  const folder = useBinding(studio.folder);
  return (
    <Prompt
      title={t("welcome.create")}
      action={t("welcome.createAction")}
      incomplete={!details.value.name.trim() || !folder.value.trim()}
      run={() =>
        call("create_project", { ...details.value, folder: folder.value }).then(studio.show)
      }
      onClose={onClose}
    >
      <DetailsFields name={details.at("name")} language={details.at("language")} autoFocus />
      <PathField label={t("welcome.folder")} kind="folder" bind={folder} />
      <p className="caption">{t("welcome.oneFile")}</p>
    </Prompt>
  );
}

export function OpenProject({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { show } = useStudio();
  const path = useBinding("");
  return (
    <Prompt
      title={t("welcome.open")}
      action={t("welcome.openAction")}
      incomplete={!path.value.trim()}
      run={() => call("open_project", { path: path.value }).then(show)}
      onClose={onClose}
    >
      <PathField label={t("welcome.file")} kind="project" bind={path} autoFocus />
    </Prompt>
  );
}
