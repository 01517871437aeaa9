export { LeakNotices, LeakQuote, LeakRemedy } from "./Leak";
export { leakingIn } from "./leakingIn";
export { useHideLeak } from "./useHideLeak";
export { useLeakCause } from "./useLeakCause";
export { LeakCount, VisibilityBadge } from "./Visibility";
