// Every HTTP call, under /api. Validation, the client's types and the OpenAPI document all come from here.
import * as z from 'zod/mini';
import { accountCalls } from './accounts';
import { alertCalls } from './alerts';
import type { Call } from './call';
import { dailyGridCalls } from './daily-grids';
import { gameCalls } from './games';
import { groupCalls } from './groups';
import { learningCalls } from './learning';
import { moderationCalls } from './moderation';
import { opponentCalls } from './opponents';
import { passkeyCalls } from './passkeys';
import { pupilCalls } from './pupils';
import { puzzleCalls } from './puzzles';
import { rankingCalls } from './rankings';
import { siteChoiceCalls } from './site-choices';
import { socialCalls } from './social';
import { todayCalls } from './today';
import { tournamentCalls } from './tournaments';

export type { LoggedIn, Login, Profile, User } from './accounts';
export type { PushSettings } from './alerts';
export type { Person } from './call';
export type { DailyGrid } from './daily-grids';
export type {
  Grade,
  JudgedMove,
  Lobby,
  OpenGame,
  PastGame,
  ReviewedMove,
  ReviewProgress,
  ReviewSummary,
  Why,
} from './games';
export type { Group, GroupMember, GroupSummary, GroupTable, Season } from './groups';
export type { Analysis, Mistake } from './learning';
export type { AdminAccount, Evidence, LogEntry, Report } from './moderation';
export type { Card, PupilProgress } from './pupils';
export type { PuzzlePack, PuzzleState, RunProgress, RunState } from './puzzles';
export type { Friends, Notification, Relation } from './social';
export type { Today } from './today';
export type {
  Standing,
  TournamentGame,
  TournamentPlace,
  TournamentSummary,
  TournamentView,
} from './tournaments';

export const calls = {
  'GET /health': {
    summary:
      'Whether the server is ready: `ok`, or `degraded` without Redis or mail. 503 while it cannot store anything',
    access: 'open',
    reply: z.object({ status: z.string(), mail: z.enum(['ok', 'refused', 'unreachable']) }),
  },
  ...accountCalls,
  ...passkeyCalls,
  ...rankingCalls,
  ...gameCalls,
  ...opponentCalls,
  ...learningCalls,
  ...puzzleCalls,
  ...dailyGridCalls,
  ...todayCalls,
  ...socialCalls,
  ...groupCalls,
  ...pupilCalls,
  ...alertCalls,
  ...tournamentCalls,
  ...moderationCalls,
  ...siteChoiceCalls,
} as const satisfies Record<string, Call>;

export type CallName = keyof typeof calls;
type Part<N extends CallName, K extends string> = (typeof calls)[N] extends Record<K, infer S> ? S : never;
type Parts<N extends CallName> = Extract<keyof (typeof calls)[N], 'body' | 'query' | 'params'>;

/** `CallInput` is what a client sends, and `CallParsed` is what the handler gets once that is cleaned. */
export type CallInput<N extends CallName> = { [K in Parts<N>]: z.input<Part<N, K>> };
export type CallParsed<N extends CallName> = { [K in Parts<N>]: z.output<Part<N, K>> };
export type CallReply<N extends CallName> = z.output<Part<N, 'reply'>>;
