export { AnswerStage } from "./AnswerStage";
export { Causes, Findings } from "./Findings";
export { Latency, ShortSilence, Silence } from "./Meter";
export { ModelStage } from "./ModelStage";
export { CallResult, OutcomeBadge, StageBars } from "./Outcome";
export { Facts, Lines, PlainModel } from "./Plain";
export { RequestStage } from "./RequestStage";
export { SpeechEditor } from "./SpeechEditor";
export {
  STAGES,
  Stage,
  type StageName,
  StageNumber,
  StagePlaceholder,
  Stages,
  StageTitle,
} from "./Stage";
export { Unspoken } from "./Unspoken";
export { VoiceStage } from "./VoiceStage";
export { Waiting } from "./Waiting";
