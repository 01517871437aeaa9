import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { ToneIcon } from "../../shared/controls/Notice";
import { errorsAndWarnings } from "../problems";
import type { Nodes } from "./useNodes";

export function NodeList({ nodes }: { nodes: Nodes }): ReactNode {
  const { t } = useTranslation();
  const hasWelcome = nodes.forms.some(({ kind }) => kind === "welcome");
  return (
    <nav className="side-list" aria-label={t("agents.nodes")}>
      {nodes.forms.map(({ name, kind }, index) => {
        const problems = errorsAndWarnings(nodes.problemsOf(index));
        return (
          <button
            key={index}
            type="button"
            className="list-item"
            data-node={name}
            aria-current={index === nodes.shown}
            onClick={() => nodes.show(index)}
          >
            <span className="grow">
              <span className="list-name">{name || t("agents.unnamed")}</span>
              <span className="caption">{t(`agents.kind.${kind}`)}</span>
            </span>
            {problems[0] && (
              <span role="img" aria-label={t("problems.count", { count: problems.length })}>
                <ToneIcon tone={problems[0].severity} />
              </span>
            )}
          </button>
        );
      })}
      {(hasWelcome ? (["agent"] as const) : (["welcome", "agent"] as const)).map((kind) => (
        <Button key={kind} variant="link" size="m" icon={Plus} onClick={() => nodes.add(kind)}>
          {t(`agents.add.${kind}`)}
        </Button>
      ))}
    </nav>
  );
}
