import { Handle, type Node, type NodeProps, Position } from "@xyflow/react";
import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { NodeCard, Problem } from "../../generated/bindings";
import { Badge, ToneIcon } from "../../shared/controls/Notice";
import { useMessage } from "../../shared/i18n/useMessage";
import { NODE_ICONS } from "../agents";
import { Marked, textOf } from "../voice";

export type CardNode = Node<{ card: NodeCard; problem: Problem | undefined; isCurrent: boolean }>;

const SHOWN_TOOLS = 2;
const ONE_LINE = 34;

/** Known before it is drawn, so that one pass lays the nodes out. It follows the rows of `flow.css`. */
export function sizeOf(
  { heard, tools, startup }: NodeCard,
  hasProblem: boolean,
): { width: number; height: number } {
  const text = textOf(heard).trim();
  const rows = [
    text && (text.length > ONE_LINE ? 48 : 30),
    tools.length && 20,
    startup.length && 16,
    hasProblem && 34,
  ];
  return { width: 272, height: rows.reduce<number>((sum, row) => (row ? sum + 8 + row : sum), 54) };
}

export const Card = memo(function Card({
  data: { card, problem, isCurrent },
}: NodeProps<CardNode>): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  const { name, kind, heard, tools, startup } = card;
  const [Icon, text] = [NODE_ICONS[kind], textOf(heard).trim()];
  return (
    <div className="flow-card" data-node={name} data-current={isCurrent}>
      <div className="row">
        <span className="tile">
          <Icon />
        </span>
        <b className="grow truncate">{name}</b>
        {isCurrent ? (
          <Badge tone="ok">{t("flow.here")}</Badge>
        ) : (
          <span className="caption flow-role">{t(`flow.role.${kind}`)}</span>
        )}
      </div>
      {text && (
        <p className="flow-heard" data-long={text.length > ONE_LINE}>
          <span>
            <Marked segments={heard} />
          </span>
        </p>
      )}
      {tools.length > 0 && (
        <div className="flow-tools">
          {tools.slice(0, SHOWN_TOOLS).map((title, at) => (
            <Badge key={at}>{title}</Badge>
          ))}
          {tools.length > SHOWN_TOOLS && <Badge>+{tools.length - SHOWN_TOOLS}</Badge>}
        </div>
      )}
      {startup.length > 0 && (
        <p className="caption truncate">{t("flow.atStartup", { tools: startup.join(", ") })}</p>
      )}
      {problem && (
        <div className={`note flow-problem tone-${problem.severity}`}>
          <ToneIcon tone={problem.severity} />
          <span>{say(problem.message)}</span>
        </div>
      )}
      <Handle type="target" position={Position.Top} isConnectableStart={false} />
      <Handle
        type="source"
        position={Position.Bottom}
        isConnectable={kind === "welcome" || kind === "agent"}
      />
    </div>
  );
});
