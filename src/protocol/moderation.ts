// The server and the pages share these facts about reports. The calls are in http/moderation.ts.
import { codePoints, visibleLength } from './text';
import { UNPRINTABLE, failedRules } from './validation';

export const REPORT_REASONS = ['name', 'cheating', 'stalling', 'other'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export const NAME_RULES = ['block', 'allow'] as const;
export type NameRule = (typeof NAME_RULES)[number];

export const MODERATION_LIMITS = {
  /** The longest text in a report or in an admin's reason. */
  textLength: 500,
  suspensionDays: 3650,
  /** How far back a refund of rating reaches. */
  refundDays: 30,
  words: 500,
} as const;

/** Only this many rated games a day between the same two players move their ratings. */
export const RATED_GAMES_PER_PAIR = 10;

/** How many entries of the admins' log one answer holds. */
export const LOG_PAGE = 50;

/** A note is a few sentences, and may have line breaks. */
export const noteProblems = (text: string): string[] =>
  failedRules({
    noteMax: codePoints(text) <= MODERATION_LIMITS.textLength,
    noteInvalid: !UNPRINTABLE.test(text.replace(/[\t\r\n\u2028\u2029]/g, '')),
  });

export const reasonProblems = (text: string): string[] =>
  visibleLength(text) > 0 ? noteProblems(text) : ['validation.reasonRequired'];
