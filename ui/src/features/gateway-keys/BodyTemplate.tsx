import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ActionForm, Draft, TestInput } from "../../generated/bindings";
import { useEngineQuery, useLastDefined } from "../../shared/backend/queries";
import { useDebounced } from "../../shared/backend/useDebounced";
import { Code } from "../../shared/code/Code";
import { Button } from "../../shared/controls/Button";
import { AreaField, Group } from "../../shared/form/Field";
import type { Binding } from "../../shared/state/binding";

interface Props {
  form: Binding<ActionForm>;
  draft: Draft;
  input: TestInput;
}

/** The body that the action sends without a template. */
function flatBody({ dynamicParams, path }: ActionForm): string {
  const inBody = dynamicParams.filter(
    (param) => param.name && (param.in ? param.in === "body" : !path.includes(`{${param.name}}`)),
  );
  const fields = inBody.map(({ name, wireName }) => [wireName || name, `{{args.${name}}}`]);
  return JSON.stringify(Object.fromEntries(fields), null, 2);
}

export function BodyTemplate({ form, draft, input }: Props): ReactNode {
  const { t } = useTranslation();
  const body = form.at("body");
  const isUsed = body.value !== "";
  const preview = useLastDefined(
    useEngineQuery("preview_body", useDebounced({ draft, input }), { enabled: isUsed }).data,
  );
  if (!isUsed) {
    const start = (
      <Button variant="link" size="s" icon={Plus} onClick={() => body.set(flatBody(form.value))}>
        {t("gatewayKeys.startBody")}
      </Button>
    );
    return (
      <Group label={t("gatewayKeys.body")} hint={t("gatewayKeys.bodyHint")} aside={start}>
        {null}
      </Group>
    );
  }
  return (
    <div className="columns body-template">
      <AreaField
        mono
        rows={4}
        label={t("gatewayKeys.body")}
        hint={t("gatewayKeys.bodyEmpty")}
        bind={body}
        completes="body"
      />
      <Group label={t("gatewayKeys.preview")} hint={t("gatewayKeys.previewHint")}>
        <div className="box" data-preview="body">
          <Code json text={preview ?? ""} />
        </div>
      </Group>
    </div>
  );
}
