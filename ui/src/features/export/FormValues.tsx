import { Check, Copy } from "lucide-react";
import { Fragment, type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { FieldChange, FormChange } from "../../generated/bindings";
import { Button } from "../../shared/controls/Button";
import { Badge, Note } from "../../shared/controls/Notice";

interface Props {
  form: FormChange;
  autoFocus: boolean;
  onEntered: () => void;
}

function textToCopy(field: FieldChange | undefined): string | null {
  return field?.kind === "text" || field?.kind === "tool" ? field.after : null;
}

/** One form, value by value. Each press moves to the next value and copies it, and the last ticks the form. */
export function FormValues({ form: { path, fields }, autoFocus, onEntered }: Props): ReactNode {
  const { t } = useTranslation();
  const [at, setAt] = useState(-1);
  const [copied, setCopied] = useState<boolean | null>(null);
  const list = useRef<HTMLDListElement>(null);
  useEffect(() => {
    if (at >= 0)
      list.current?.querySelector("dd[aria-current=true]")?.scrollIntoView({ block: "center" });
  }, [at]);

  function goTo(position: number): void {
    if (!fields[position]) return;
    setAt(position);
    setCopied(null);
    const text = textToCopy(fields[position]);
    if (text !== null)
      navigator.clipboard.writeText(text).then(
        () => setCopied(true),
        () => setCopied(false),
      );
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    goTo(at + (event.key === "ArrowDown" ? 1 : -1));
  }

  const isLast = at >= fields.length - 1;
  const next = textToCopy(fields[at + 1]) === null ? "export.next" : "export.copyNext";
  return (
    <>
      <p className="caption">{path}</p>
      <div className="entry-steps row">
        <Button
          once
          size="m"
          variant="primary"
          icon={isLast ? Check : Copy}
          autoFocus={autoFocus}
          onClick={() => (isLast ? onEntered() : goTo(at + 1))}
          onKeyDownCapture={onKeyDown}
        >
          {isLast ? t("export.formEntered") : t(next, { name: fields[at + 1]?.label ?? "" })}
        </Button>
        <span className="caption grow truncate" role="status">
          {at >= 0 &&
            t("export.valueAt", {
              number: at + 1,
              total: fields.length,
              name: fields[at]?.label ?? "",
            })}{" "}
          {copied !== null && t(copied ? "common.copied" : "common.copyFailed")}
        </span>
      </div>
      <dl ref={list} className="entry-values">
        {fields.map((field, position) => (
          <Fragment key={position}>
            {field.section !== (fields[position - 1]?.section ?? "") && (
              <dt className="entry-section">
                <b>{field.section}</b>
                {field.guidance !== fields[position - 1]?.guidance && (
                  <p className="caption">{field.guidance}</p>
                )}
              </dt>
            )}
            <dt aria-current={position === at}>{field.label}</dt>
            <dd aria-current={position === at}>
              <Value field={field} onCopy={() => goTo(position)} />
            </dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}

function Value({ field, onCopy }: { field: FieldChange; onCopy: () => void }): ReactNode {
  const { t } = useTranslation();
  const { kind, before, after, undocumented } = field;
  return (
    <>
      {after === null && <Badge tone="error">{t("export.change.removed")}</Badge>}
      {textToCopy(field) === null ? (
        after !== null && (
          <span>{kind === "secret" ? t("export.yourSecret", { name: after }) : after}</span>
        )
      ) : (
        <button
          type="button"
          className="mono"
          tabIndex={-1}
          title={t("common.copy")}
          onClick={onCopy}
        >
          {after}
        </button>
      )}
      {before !== null && <p className="caption">{t("export.before", { value: before })}</p>}
      {undocumented && <Note tone="hint">{t("actions.undocumented")}</Note>}
    </>
  );
}
