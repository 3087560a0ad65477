// This is kept apart from `themes.ts`, so that a page can list the themes without the code that finds them.

export const THEMES = ['hanging', 'fork', 'pin', 'skewer', 'discovered', 'backRank'] as const;
export type Theme = (typeof THEMES)[number];
