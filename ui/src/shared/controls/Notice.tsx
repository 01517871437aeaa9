import clsx from "clsx";
import { CircleCheck, CircleX, Lightbulb, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Message, Severity } from "../../generated/bindings";
import { useMessage } from "../i18n/useMessage";
import "./notice.css";

export type Tone = Severity | "ok";

export const TONE_ICONS: Record<Tone, LucideIcon> = {
  ok: CircleCheck,
  error: CircleX,
  warning: TriangleAlert,
  hint: Lightbulb,
};

export function ToneIcon({ tone }: { tone: Tone }): ReactNode {
  const Icon = TONE_ICONS[tone];
  return <Icon className={`tone-${tone}`} />;
}

interface Props {
  tone: Tone;
  children: ReactNode;
}

/** A remark of one line or two, with no frame. */
export function Note({ tone, children }: Props): ReactNode {
  return (
    <div className={`note tone-${tone}`} data-tone={tone}>
      <ToneIcon tone={tone} />
      <div>{children}</div>
    </div>
  );
}

export function MessageNotes({ tone, messages }: { tone: Tone; messages: Message[] }): ReactNode {
  const say = useMessage();
  return [...new Set(messages.map(say))].map((text) => (
    <Note key={text} tone={tone}>
      {text}
    </Note>
  ));
}

/** A framed remark, which may hold controls. */
export function Notice({ tone, children }: Props): ReactNode {
  return (
    <div className={`notice fill-${tone}`} role={tone === "error" ? "alert" : "status"}>
      <ToneIcon tone={tone} />
      <div className="stack tight grow">{children}</div>
    </div>
  );
}

/** The refusal of a command, when there is one. */
export function Failure({
  message,
  about,
}: {
  message: Message | null;
  about?: string;
}): ReactNode {
  const say = useMessage();
  return (
    message && (
      <Notice tone="error">
        <span>
          {about && <b>{about} · </b>}
          {say(message)}
        </span>
      </Notice>
    )
  );
}

interface BadgeProps {
  tone?: Tone | "model";
  icon?: LucideIcon;
  title?: string;
  children: ReactNode;
}

export function Badge({ tone, icon: Icon, title, children }: BadgeProps): ReactNode {
  return (
    <span className={clsx("badge", tone && `fill-${tone} tone-${tone}`)} title={title}>
      {Icon && <Icon />}
      <span className="truncate">{children}</span>
    </span>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  text: string;
  /** Takes one line, where the lesson is no longer the next step. */
  brief?: boolean;
  children?: ReactNode;
}

/** What stands in for a list with nothing in it: what goes there, and how to begin. */
export function Empty({ icon: Icon, title, text, brief, children }: EmptyProps): ReactNode {
  return (
    <div className={clsx("empty", { brief })}>
      <span className="tile">
        <Icon />
      </span>
      <h3>{title}</h3>
      <p className="soft text-small">{text}</p>
      {children}
    </div>
  );
}

/** Stands in for what is being read. It only shows when that takes long enough to notice. */
export function Loading(): ReactNode {
  const { t } = useTranslation();
  return (
    <p className="loading row text-small soft" role="status">
      <span className="spinner" />
      {t("common.loading")}
    </p>
  );
}
