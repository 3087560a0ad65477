// The server and the pages share these facts about groups. The calls are in http/groups.ts.
export const GROUP_KINDS = ['club', 'class'] as const;
export type GroupKind = (typeof GROUP_KINDS)[number];

export const GROUP_PERIODS = ['weekly', 'monthly', 'all'] as const;
export type GroupPeriod = (typeof GROUP_PERIODS)[number];

export const GROUP_LIMITS = {
  members: 200,
  groupsPerPerson: 20,
  /** A season counts only this many tournaments, which are its latest. */
  seasonLength: 100,
} as const;
