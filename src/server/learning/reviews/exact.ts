import { VERDICTS } from '../../../games/bot';
import type { Option } from '../../../games/bot';
import { sameJson } from '../../../games/moves';
import type { JudgedMove } from '../../../protocol/http';

/** Judges a move by what it did to the result of best play. */
export function judgeMove(move: unknown, options: Option[]): Omit<JudgedMove, 'ply'> {
  const before = VERDICTS.findLast((verdict) => options.some(({ result }) => result === verdict))!;
  return {
    move,
    before,
    after: options.find((option) => sameJson(option.move, move))!.result,
    best: options.flatMap((option) => (option.result === before ? [option.move] : [])),
    options,
  };
}
