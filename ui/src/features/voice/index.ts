export { PlayButton, PlayFailure, Utterance } from "./Play";
export { type Cue, textOf } from "./player";
export { Marked, Quotation } from "./Quotation";
export { type Playback, usePlayback } from "./usePlayback";
export { useWording, type Wording } from "./useWording";
export { ProjectVoiceFlags, VoiceFlags } from "./VoiceFlags";
