// These functions put dominoes into words, for screen readers and for the tips under the board.
import { facts } from '../../../games/dominoes/facts';
import { tilesOf } from '../../../games/dominoes/position';
import type { DominoMove, DominoView } from '../../../games/dominoes/position';
import { highestOf, pipsIn } from '../../../games/dominoes/tiles';
import type { Tile } from '../../../games/dominoes/tiles';
import type { Seat } from '../../../games/game';
import type { TFunction } from '../../../protocol/strings';

const sayTile = (t: TFunction, [high, low]: Tile): string => t('dominoesBoard:tile', { high, low });
const sayColor = (t: TFunction, seat: Seat): string => t(`dominoesBoard:cells.${facts.colors[seat]}`);

export function sayMove(t: TFunction, move: DominoMove): string {
  if (typeof move === 'string') return t(`dominoesBoard:moves.${move}`);
  if ('tile' in move) return sayTile(t, move.tile);
  if ('deal' in move) return t('dominoesBoard:moves.deal');
  const words = { color: sayColor(t, move.to), tile: move.drawn && sayTile(t, move.drawn) };
  return t(move.drawn ? 'dominoesBoard:moves.drawnTile' : 'dominoesBoard:moves.drawn', words);
}

/** Says how a hand ended, or else which numbers are open. */
export function sayTable(t: TFunction, view: DominoView): string {
  const { result, ends, players } = view;
  if (!result)
    return ends ? t('dominoesBoard:ends', { one: ends[0], other: ends[1] }) : t('dominoesBoard:empty');
  const pips = players.map((_, seat) => `${sayColor(t, seat)} ${pipsIn(tilesOf(view, seat))}`);
  return [
    t(result.isBlocked ? 'dominoesBoard:blocked' : 'dominoesBoard:wentOut'),
    t('dominoesBoard:pipsLeft', { list: pips.join(t('common:listSeparator')) }),
    result.winner === null
      ? t('dominoesBoard:tied')
      : t('dominoesBoard:scored', { color: sayColor(t, result.winner), points: result.points }),
  ].join(' ');
}

export function describeMove(t: TFunction, player: string, move: DominoMove, after: DominoView): string {
  const said = t('dominoesBoard:moved', { player, move: sayMove(t, move) });
  const changesTable = after.result !== null || (typeof move === 'object' && 'tile' in move);
  return changesTable ? `${said} ${sayTable(t, after)}` : said;
}

/** Lists what a sighted player can see of the table, apart from their own tiles. */
export function readTable(t: TFunction, view: DominoView): string[] {
  const list = view.line.map((tile) => sayTile(t, tile)).join(t('common:listSeparator'));
  const counts = view.players.map(({ tiles }, seat) => `${sayColor(t, seat)} ${tiles.length}`);
  return [
    t('dominoesBoard:tilesHeld', { list: counts.join(t('common:listSeparator')) }),
    ...(list ? [t('dominoesBoard:line', { list })] : []),
  ];
}

export function tip(t: TFunction, view: DominoView, seat: Seat): string | undefined {
  const { player, due, ends, round } = view;
  if (player !== seat) return undefined;
  if (due === 'draw' || due === 'pass') return t(`dominoesBoard:tips.${due}`);
  const hand = tilesOf(view, seat);
  if (ends || due || hand.length === 0) return undefined;
  return round === 1
    ? t('dominoesBoard:tips.mustLead', { tile: sayTile(t, highestOf(hand)) })
    : t('dominoesBoard:tips.lead');
}
