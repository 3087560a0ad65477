// The site: pages, the host's choices, profiles, alerts, monitoring, the operator's commands, and the socket events named after a game.
// Other areas import from this file alone.
export { alertsFeature } from './alerts';
export { dailyMailFeature } from './alerts/daily-mail';
export { composePush } from './alerts/wording';
export { siteChoicesFeature } from './choices';
export { backupsFeature } from './operations/backup-schedule';
export { setUpMonitoring } from './operations/monitoring';
export type { BanOptions } from './operations/users';
export { serveSite } from './pages';
export { loadRenderer, warmUp } from './pages/pages';
export { linkPreviews } from './pages/previews';
export { classesFeature } from './classes';
export { profileFeature } from './profile';
export { specEventsFeature } from './spec-events';
export { moveInPayload, perGameMessages } from './spec-events/per-game';
