import { KeyRound, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { AuthForm, AuthType, ClientAuth, KeyLocation } from "../../generated/bindings";
import { Fold } from "../../shared/controls/Fold";
import { optionsOf } from "../../shared/controls/Select";
import { SelectField, TextField } from "../../shared/form/Field";
import { PairsField } from "../../shared/form/PairsField";
import { useProject } from "../../shared/project/project";
import type { Binding } from "../../shared/state/binding";
import { ValueOrCredential } from "../credentials";
import type { CurlPaste } from "../import";
import { SecretField } from "./SecretField";

const AUTH_TYPES = Object.keys({
  none: 0,
  bearer: 0,
  basic: 0,
  apiKey: 0,
  oauth2: 0,
} satisfies Record<AuthType, 0>) as AuthType[];
const KEY_LOCATIONS: KeyLocation[] = ["header", "query"];
const CLIENT_AUTHS: ClientAuth[] = ["basic", "basicRaw", "body"];

interface Props {
  auth: Binding<AuthForm>;
  secret: Binding<string>;
  paste: CurlPaste;
}

export function AuthFields({ auth, secret, paste }: Props): ReactNode {
  const { t } = useTranslation();
  const { credentials } = useProject();
  const { type } = auth.value;
  const types = optionsOf(AUTH_TYPES, (type) =>
    t(type === "oauth2" ? "service.oauthFull" : `service.auth.${type}`),
  );
  const choices = [
    { value: "", label: t("service.ownCredential") },
    ...credentials.map(({ id, label }) => ({ value: id, label: label || id })),
  ];

  return (
    <>
      <div className="columns">
        <SelectField icon={Lock} label={t("service.auth")} bind={auth.at("type")} options={types} />
        {type !== "none" && (
          <SelectField
            icon={KeyRound}
            label={t("credentials.one")}
            bind={auth.at("credential")}
            options={choices}
          />
        )}
      </div>
      <TypeFields auth={auth} secret={secret} paste={paste} />
    </>
  );
}

function TypeFields({ auth, secret, paste }: Props): ReactNode {
  const { t } = useTranslation();
  const { type, credential } = auth.value;
  if (type === "none") return null;
  const secretField = (
    <SecretField
      key={credential}
      label={t(`service.secret.${type}`)}
      credential={credential}
      bind={secret}
    />
  );

  switch (type) {
    case "bearer":
      return secretField;
    case "basic":
      return (
        <div className="columns">
          <TextField
            mono
            label={t("service.username")}
            bind={auth.at("username")}
            completes="environment"
          />
          {secretField}
        </div>
      );
    case "apiKey":
      return (
        <>
          <div className="columns">
            <TextField
              mono
              label={t("service.keyName")}
              placeholder="X-API-Key"
              bind={auth.at("name")}
            />
            <SelectField
              label={t("service.keyIn")}
              bind={auth.at("in")}
              options={optionsOf(KEY_LOCATIONS, (place) => t(`actions.in.${place}`))}
            />
          </div>
          {secretField}
        </>
      );
    case "oauth2":
      return (
        <>
          <TextField
            mono
            label={t("service.tokenUrl")}
            hint={t("service.tokenUrlHint")}
            placeholder={t("import.urlOrCurl")}
            bind={auth.at("tokenUrl")}
            onPaste={paste.onPaste}
            completes="environment"
          />
          <div className="columns">
            <TextField
              mono
              label={t("service.clientId")}
              bind={auth.at("clientId")}
              completes="environment"
            />
            {secretField}
          </div>
          <TextField
            mono
            label={t("service.scope")}
            hint={t("service.scopeHint")}
            bind={auth.at("scope")}
            completes="environment"
          />
          <OAuthAdvanced auth={auth} />
        </>
      );
  }
}

function OAuthAdvanced({ auth }: { auth: Binding<AuthForm> }): ReactNode {
  const { t } = useTranslation();
  const { audience, clientAuth, extraParams } = auth.value;
  return (
    <Fold
      title={t("service.advanced")}
      defaultOpen={audience !== "" || clientAuth !== "basic" || extraParams.length > 0}
    >
      <div className="columns">
        <TextField
          mono
          label={t("service.audience")}
          hint={t("common.optional")}
          bind={auth.at("audience")}
          completes="environment"
        />
        <SelectField
          label={t("service.clientAuth")}
          bind={auth.at("clientAuth")}
          options={optionsOf(CLIENT_AUTHS, (way) => t(`service.clientAuth.${way}`))}
        />
      </div>
      <PairsField
        label={t("service.extraParams")}
        hint={t("service.extraParamsHint")}
        noun={t("service.extraParam")}
        bind={auth.at("extraParams")}
        valueCell={ValueOrCredential}
        completes="environment"
      />
    </Fold>
  );
}
