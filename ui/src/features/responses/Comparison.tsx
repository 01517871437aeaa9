import { Bookmark, Columns2, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Draft, LeakFix, ResponseRow, TestInput, VoiceFlag } from "../../generated/bindings";
import { useEngineQuery, useLastDefined } from "../../shared/backend/queries";
import { ExcerptCode } from "../../shared/code/Code";
import { Button } from "../../shared/controls/Button";
import { Modal } from "../../shared/controls/Modal";
import { Badge, Empty, Failure, Loading, Note } from "../../shared/controls/Notice";
import { Scroller } from "../../shared/controls/Scroller";
import { optionsOf } from "../../shared/controls/Select";
import { Segmented } from "../../shared/controls/Toggles";
import { usePlainName } from "../../shared/i18n/usePlainName";
import { useProject } from "../../shared/project/project";
import { LeakNotices } from "../leaks";
import { OutcomeBadge, PlainModel, ShortSilence, StageTitle, Unspoken } from "../trace";
import { Utterance } from "../voice";

const VIEWS = ["plain", "exact"] as const;

interface Props {
  draft: Draft;
  input: TestInput;
  /** Shows a row's flags, with fixes that go to the draft or to the project. */
  flags: (flags: VoiceFlag[]) => ReactNode;
  onHide?: (fix: LeakFix) => void;
  /** Controls in the header. */
  aside?: ReactNode;
  /** Opens the tool's messages, where the editor is not at hand. */
  onReword?: () => void;
  onClose: () => void;
}

/** What the model gets beside what the caller hears, for each saved response of a tool. */
export function Comparison({
  draft,
  input,
  flags,
  onHide,
  aside,
  onReword,
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation();
  const [view, setView] = useState<(typeof VIEWS)[number]>("plain");
  const compared = useEngineQuery("compare_responses", { draft, input });
  const rows = useLastDefined(compared.data);
  const simulated = useEngineQuery("simulate_cases", { draft, input });
  const cases = useLastDefined(simulated.data) ?? [];
  // A fix mends every row at once, so only the first row that needs it offers it.
  const all = [...(rows ?? []), ...cases.map(([, row]) => row)].flatMap((row) => row.flags);
  const isNews = (flag: VoiceFlag): boolean =>
    !flag.fix || all.find(({ fix }) => JSON.stringify(fix) === JSON.stringify(flag.fix)) === flag;
  const show = (row: ResponseRow, isSimulated: boolean): ReactNode => (
    <Compared
      key={`${isSimulated}/${row.name}`}
      row={row}
      exact={view === "exact"}
      isSimulated={isSimulated}
      onHide={onHide}
    >
      {flags(row.flags.filter(isNews))}
      {!row.spoken && onReword && (
        <div>
          <Button size="s" icon={Pencil} onClick={onReword}>
            {t("responses.writeMessage")}
          </Button>
        </div>
      )}
    </Compared>
  );
  return (
    <Modal
      size="large"
      icon={Columns2}
      title={t("responses.heard")}
      subtitle={draft.form.name}
      aside={
        <>
          <Segmented
            label={t("responses.view")}
            value={view}
            options={optionsOf(VIEWS, (view) => t(`responses.view.${view}`))}
            onChange={setView}
          />
          {aside}
        </>
      }
      footer={
        <p className="caption">
          {t("voice.differs")} {cases.length > 0 && t("responses.simulatedText")}
        </p>
      }
      onClose={onClose}
    >
      <div className="modal-body grow stack">
        <Failure message={compared.error ?? simulated.error} />
        {!rows && !compared.error && <Loading />}
        {rows?.length === 0 && (
          <Empty icon={Bookmark} title={t("responses.empty")} text={t("responses.emptyText")} />
        )}
        {rows && rows.length > 0 && (
          <table className="comparison">
            <thead>
              <tr>
                {(["answer", "model", "voice"] as const).map((stage) => (
                  <th key={stage} scope="col">
                    <StageTitle stage={stage} />
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => show(row, false))}
              {cases.map(([kind, row]) =>
                show({ ...row, name: t(`responses.case.${kind}`) }, true),
              )}
            </tbody>
          </table>
        )}
      </div>
    </Modal>
  );
}

interface RowProps {
  row: ResponseRow;
  exact: boolean;
  isSimulated: boolean;
  onHide: Props["onHide"];
  children: ReactNode;
}

function Compared({ row, exact, isSimulated, onHide, children }: RowProps): ReactNode {
  const { t } = useTranslation();
  const [{ budgetMs }, plain] = [useProject(), usePlainName()];
  return (
    <tr data-outcome={row.outcome}>
      <th scope="row">
        <div className="stack tight">
          <div className="row wrap">
            <b>{row.name}</b>
            <OutcomeBadge outcome={row.outcome} />
            {isSimulated && <Badge>{t("responses.simulated")}</Badge>}
          </div>
          <div>
            <ShortSilence durationMs={row.durationMs} budgetMs={budgetMs} />
          </div>
        </div>
      </th>
      <td>
        <div className="stack tight">
          <Scroller className="box seen" label={t("trace.model")}>
            {exact ? (
              <ExcerptCode condensed excerpt={row.model.content} />
            ) : (
              <PlainModel model={row.model} causes={row.causes} />
            )}
          </Scroller>
          <LeakNotices model={row.model} onHide={onHide} />
        </div>
      </td>
      <td>
        <div className="box heard stack tight">
          {row.spoken ? <Utterance round segments={row.spoken} /> : <Unspoken call={row} />}
          {row.stale.length > 0 && (
            <Note tone="hint">
              {t("responses.stale", { names: row.stale.map(plain).join(", ") })}
            </Note>
          )}
          {children}
        </div>
      </td>
    </tr>
  );
}
