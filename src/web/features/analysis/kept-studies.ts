// The browser keeps a player's recent analyses, so that neither a reload nor another link loses one.
import type { GameType } from '../../../games/catalog';
import { ROOT, emptyTree, nodeAfter, withLine } from '../../../games/move-tree';
import type { MoveTree } from '../../../games/move-tree';
import { sameJson } from '../../../games/moves';
import { savedForPlayer } from '../../lib/player-storage';

const MOST_WORKED_ON = 20;
/** Links that were only looked at are counted apart, so that they never push out someone's work. */
const MOST_LOOKED_AT = 3;
/** The rest of the site shares the browser's five megabytes. */
const MOST_CHARACTERS = 600_000;

export interface Contents {
  start: unknown;
  tree: MoveTree;
  /** These are an imported game's headers. */
  tags?: Record<string, string>;
}

export interface KeptStudy extends Contents {
  id: string;
  /** This is the node on show. */
  at: number;
  savedAt: number;
  /** This is set once it has been imported or changed. */
  isWorkedOn?: boolean;
  isTooLarge?: boolean;
}

const newId = (): string => Math.random().toString(36).slice(2);

export const newStudy = (contents: Contents, at = ROOT): KeptStudy => ({
  ...contents,
  id: newId(),
  at,
  savedAt: 0,
});

export function studyOfLine(start: unknown, moves: readonly unknown[]): KeptStudy {
  const { tree, end } = withLine(emptyTree(), ROOT, moves);
  return newStudy({ start, tree }, end);
}

export const isBlank = ({ tree, tags }: Contents): boolean => tree[ROOT]!.next.length === 0 && !tags;

/** The latest comes first. */
export function keptStudies(gameType: GameType): KeptStudy[] {
  const kept = savedForPlayer.getJson(`analysis:${gameType}`);
  return Array.isArray(kept) ? (kept as KeptStudy[]).filter((each) => each?.tree?.[each.at]) : [];
}

const store = (gameType: GameType, studies: KeptStudy[]): void =>
  savedForPlayer.set(`analysis:${gameType}`, JSON.stringify(studies));

/** Returns the study as it was kept. If another tab has changed it meanwhile, both versions stay. */
export function keepStudy(gameType: GameType, study: KeptStudy): KeptStudy {
  let room = MOST_CHARACTERS - JSON.stringify(study).length;
  if (room < 0) return { ...study, isTooLarge: true };
  const before = keptStudies(gameType);
  const hasDiverged = before.some(({ id, savedAt }) => id === study.id && savedAt !== study.savedAt);
  const savedAt = Math.max(Date.now(), study.savedAt + 1);
  const kept = { ...study, id: hasDiverged ? newId() : study.id, savedAt, isTooLarge: undefined };

  const all = [kept, ...before.filter((each) => each.id !== kept.id && !isBlank(each))];
  const wanted = [
    ...all.filter(({ isWorkedOn }) => isWorkedOn).slice(0, MOST_WORKED_ON),
    ...all.filter(({ isWorkedOn }) => !isWorkedOn).slice(0, MOST_LOOKED_AT),
  ];
  const fitting = wanted.filter((each) => each === kept || (room -= JSON.stringify(each).length) >= 0);
  store(
    gameType,
    all.filter((each) => fitting.includes(each)),
  );
  return kept;
}

/** Remembers the position on show, and makes this study the one to come back to. */
export function keepPlace(gameType: GameType, { id, at }: KeptStudy): void {
  const studies = keptStudies(gameType);
  const kept = studies.find((each) => each.id === id);
  if (kept?.tree[at]) store(gameType, [{ ...kept, at }, ...studies.filter((each) => each !== kept)]);
}

export const forgetStudy = (gameType: GameType, id: string): void =>
  store(
    gameType,
    keptStudies(gameType).filter((each) => each.id !== id),
  );

/** A link to a position in the latest study opens that study there. Any other link begins a new one. */
export function studyForLink(gameType: GameType, start: unknown, moves: readonly unknown[]): KeptStudy {
  const [latest] = keptStudies(gameType);
  const at = latest && sameJson(latest.start, start) ? nodeAfter(latest.tree, moves) : undefined;
  return at === undefined ? keepStudy(gameType, studyOfLine(start, moves)) : { ...latest!, at };
}
