export { CallRefusal } from "./CallRefusal";
export { Credentials } from "./Credentials";
export { NewCredential } from "./NewCredential";
export { SecretHomeBadge } from "./SecretHomeBadge";
export { SecretPrompt } from "./SecretPrompt";
export { useSecretHint } from "./useSecretHint";
export { useSecretSlot } from "./useSecretSlot";
