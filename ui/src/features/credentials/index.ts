export { Credentials } from "./Credentials";
export { NewCredential } from "./NewCredential";
export { Refusal } from "./Refusal";
export { SecretHomeBadge } from "./SecretHomeBadge";
export { SecretPrompt } from "./SecretPrompt";
export { useSecretHint } from "./useSecretHint";
export { useSlot } from "./useSlot";
