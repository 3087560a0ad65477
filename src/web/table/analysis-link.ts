// A position as an address: /analysis/connect4?moves=3,3,2, with `start` unless that is the usual one.
import type { GameType } from '../../games/catalog';
import { sameJson, usualStart } from '../../games/moves';
import { MOST_ANALYSED_MOVES } from '../../protocol/constants';
import { latinDigits } from '../../protocol/text';
import { rulesOf } from '../boards';

export interface Study {
  start: unknown;
  moves: readonly unknown[];
}

const textOf = (move: unknown): string =>
  typeof move === 'object' ? Object.values(move!).join('.') : `${move as string}`;

export function analysisPath(gameType: GameType, { start, moves }: Study): string {
  const parts = [
    ...(sameJson(start, usualStart(rulesOf(gameType)))
      ? []
      : [`start=${encodeURIComponent(JSON.stringify(start))}`]),
    ...(moves.length > 0 ? [`moves=${moves.map(textOf).join(',')}`] : []),
  ];
  return `/analysis/${gameType}${parts.length > 0 ? '?' : ''}${parts.join('&')}`;
}

function startIn(gameType: GameType, text: string): unknown {
  try {
    return rulesOf(gameType).setUp!(JSON.parse(text));
  } catch {
    return rulesOf(gameType).setUp!(text);
  }
}

/** Reads as much of a link as can be played. A chat app may have cut it short, or added a full stop. */
export function readStudy(gameType: GameType, search: string): Study & { isWhole: boolean } {
  const game = rulesOf(gameType);
  const query = new URLSearchParams(search);
  const given = query.has('start') ? startIn(gameType, query.get('start')!) : usualStart(game);
  if (given === null) return { start: usualStart(game), moves: [], isWhole: false };
  const texts =
    latinDigits(query.get('moves') ?? '')
      .toLowerCase()
      .match(/\w+(\.\d)?/g) ?? [];
  const moves = [];
  let position: unknown = given;
  for (const text of texts.slice(0, MOST_ANALYSED_MOVES)) {
    const move = game.legalMoves(position).find((each) => textOf(each) === text);
    if (move === undefined) break;
    moves.push(move);
    position = game.play(position, move);
  }
  return { start: given, moves, isWhole: moves.length === texts.length };
}
