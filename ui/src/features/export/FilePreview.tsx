import { FileText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ExportFile } from "../../generated/bindings";
import { Code } from "../../shared/code/Code";
import { CopyButton } from "../../shared/controls/CopyButton";
import { styleNonce } from "../../shared/controls/nonce";
import { optionsOf, Select } from "../../shared/controls/Select";
import { onSet } from "../../shared/state/binding";

const isPage = ({ path }: ExportFile): boolean => path.endsWith(".html");

/** The frame inherits the window's CSP and runs no script, so the sheet's buttons and ticks would be dead. */
function previewOf(html: string): string {
  return html.replace(
    "<style>",
    `<style nonce="${styleNonce}">button,input{display:none!important}`,
  );
}

export function FilePreview({ files }: { files: ExportFile[] }): ReactNode {
  const { t } = useTranslation();
  const [chosen, choose] = useState<string | null>(null);
  const file = files.find(({ path }) => path === chosen) ?? files.find(isPage) ?? files[0];
  if (!file) return null;

  return (
    <>
      <div className="row">
        <Select
          mono
          icon={FileText}
          aria-label={t("export.file")}
          bind={onSet(file.path, choose)}
          options={optionsOf(files.map(({ path }) => path))}
        />
        <span className="caption export-count">{t("export.files", { count: files.length })}</span>
        <CopyButton size="m" text={file.text} />
      </div>
      {isPage(file) ? (
        <iframe
          className="box export-file"
          title={t("export.sheet")}
          sandbox=""
          srcDoc={previewOf(file.text)}
        />
      ) : (
        <div className="box export-file">
          <Code text={file.text} json={file.path.endsWith(".json")} />
        </div>
      )}
    </>
  );
}
