import type { Bot } from '../bot';
import type { Opponent } from '../game';
import { pick } from '../random';
import { judge } from './judge';
import { ludo } from './rules';
import type { LudoMove, LudoPosition } from './rules';

interface Style {
  /** This is the chance of moving without a look at the board. */
  haste: number;
  seesDanger: boolean;
}

const STYLES: Partial<Record<Opponent, Style>> = {
  chick: { haste: 1, seesDanger: false },
  fennec: { haste: 0.6, seesDanger: false },
  camel: { haste: 0.1, seesDanger: false },
  owl: { haste: 0, seesDanger: true },
};

export default function ludoBot(): Bot<LudoPosition, LudoMove> {
  return {
    choose(position, { opponent, random }) {
      const { haste, seesDanger } = STYLES[opponent]!;
      const { movable, seat } = position;
      if (movable.length === 1 || random() < haste) return pick(movable, random);
      const values = movable.map((token) => judge(ludo.play(position, token), seat, seesDanger));
      return movable[values.indexOf(Math.max(...values))];
    },
  };
}
