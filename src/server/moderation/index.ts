// Moderation: reports, and what admins and the operator do about them.
// Other areas import from this file alone.
export { moderationFeature } from './feature';
export { addToModerationLog } from './log';
export { Sanctions } from './sanctions';
