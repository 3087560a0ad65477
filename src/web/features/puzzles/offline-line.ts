import type { GameType } from '../../../games/catalog';
import type { TFunction } from '../../../protocol/strings';
import { rulesOf } from '../../boards';
import { refusalOf } from '../../lib/engine-lock';
import type { FindLine } from '../../table/use-line';
import { toast } from '../../ui/toasts';

/** With no network this browser's engine answers a wrong move, unless a live game has locked it. */
export const offlineLine =
  (t: TFunction, gameType: GameType): FindLine =>
  async (start, first) => {
    try {
      const { bestLine, engine } = await import('../../offline');
      const game = rulesOf(gameType);
      const position = game.play(start, first);
      return {
        line: game.outcome(position) ? [] : await bestLine(game, engine.adviserFor(gameType), position),
      };
    } catch (error) {
      toast(t(`games:refusals.${refusalOf(error)}`), 'bad');
      return null;
    }
  };
