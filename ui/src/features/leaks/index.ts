export { LeakNotices, LeakQuote, LeakRemedy } from "./Leak";
export { leakingIn } from "./leakingIn";
export { useHideLeak } from "./useHideLeak";
export { LeakCount, VisibilityBadge } from "./Visibility";
