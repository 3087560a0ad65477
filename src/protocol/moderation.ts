import { codePoints, visibleLength } from './text';
import { UNPRINTABLE, failed } from './validation';

// What the server and the pages both know of reports and their handling, apart from their calls.
export const REPORT_REASONS = ['name', 'cheating', 'stalling', 'other'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export const NAME_RULES = ['block', 'allow'] as const;
export type NameRule = (typeof NAME_RULES)[number];

export const MODERATION_LIMITS = {
  /** In a report, or an admin's reason. */
  textLength: 500,
  suspensionDays: 3650,
  /** How far back a refund of rating reaches. */
  refundDays: 30,
  words: 500,
} as const;

/** Rated games between the same two players that move their ratings, in a day. */
export const RATED_GAMES_PER_PAIR = 10;

/** Entries of the admins' log in one answer. */
export const LOG_PAGE = 50;

/** A few sentences, which may have line breaks. */
export const noteProblems = (text: string): string[] =>
  failed({
    noteMax: codePoints(text) <= MODERATION_LIMITS.textLength,
    noteInvalid: !UNPRINTABLE.test(text.replace(/[\t\r\n\u2028\u2029]/g, '')),
  });

export const reasonProblems = (text: string): string[] =>
  visibleLength(text) > 0 ? noteProblems(text) : ['validation.reasonRequired'];
