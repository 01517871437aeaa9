import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PairForm } from "../../generated/bindings";
import { Fold } from "../../shared/controls/Fold";
import { Badge, Failure } from "../../shared/controls/Notice";
import type { SharedKeys } from "../../shared/editor/sharedKeys";
import { SwitchField } from "../../shared/form/Field";
import { FieldProblems } from "../../shared/form/FormProblems";
import { useProject } from "../../shared/project/project";
import { type Binding, onSet } from "../../shared/state/binding";
import { FailureConditions } from "./FailureConditions";
import type { GatewayFoldState } from "./useGatewayFold";
import "./gateway-keys.css";

const KEY_HEADER: PairForm = { name: "Idempotency-Key", value: "{{call.key}}", rest: "" };

interface Props {
  state: GatewayFoldState;
  form: SharedKeys;
  headers: Binding<PairForm[]>;
  /** Whether the test pane has an answer to click in. */
  hasAnswer: boolean;
  /** What only this kind of tool has. */
  children: ReactNode;
}

/** The fields that the dashboard does not have, apart from those that it has. */
export function GatewayFold({ state, form, headers, hasAnswer, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { runsOn } = useProject();
  const isKey = ({ value }: PairForm): boolean => value === KEY_HEADER.value;
  const sendsKey = onSet(headers.value.some(isKey), (on) =>
    headers.update((all) => (on ? [...all, KEY_HEADER] : all.filter((header) => !isKey(header)))),
  );
  return (
    <Fold
      title={t("gatewayKeys.title")}
      open={state.open}
      aside={<Badge>{t("gatewayKeys.badge")}</Badge>}
    >
      {runsOn !== "gateway" && <p className="caption">{t("gatewayKeys.text")}</p>}
      {children}
      <FailureConditions form={form} picking={hasAnswer ? state.picking : null} />
      <Failure message={state.failure} />
      <div>
        <SwitchField
          label={t("gatewayKeys.xml")}
          hint={t("gatewayKeys.xmlHint")}
          bind={form.at("isXml")}
        />
        <FieldProblems path="parse" />
      </div>
      <SwitchField label={t("gatewayKeys.key")} hint={t("gatewayKeys.keyHint")} bind={sendsKey} />
      <SwitchField
        label={t("gatewayKeys.repeatable")}
        hint={t("gatewayKeys.repeatableHint")}
        bind={form.at("repeatable")}
      />
      <SwitchField
        label={t("gatewayKeys.throughModel")}
        hint={t("gatewayKeys.throughModelHint")}
        bind={form.at("speakThroughModel")}
      />
    </Fold>
  );
}
