import { ChevronsDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Estimate, Evaluation } from '../../../games/bot';
import type { GameType } from '../../../games/catalog';
import { reversed } from '../../../games/chances';
import { positionsOf } from '../../../games/moves';
import { kitOf, rulesOf } from '../../boards';
import { useTranslation } from '../../lib/i18n';
import { evaluationText } from '../../table/evaluation-text';
import { Spinner } from '../../ui/Loading';
import { Switch } from '../../ui/Switch';
import { LINES, mayGoDeeper } from './deepen';
import type { Lines } from './deepen';
import { Refusal } from './Refusal';
import type { Answer } from './use-answer';

const LONGEST_SHOWN = 8;
const ROW = 'h-11 wide:roomy:pointer-fine:h-8';

/** An evaluation is White's, as players write it. */
export const forFirstSeat = (gameType: GameType, position: unknown, evaluation: Evaluation): Evaluation =>
  rulesOf(gameType).turn(position) === 1 ? reversed(evaluation) : evaluation;

interface LineProps {
  gameType: GameType;
  position: unknown;
  onMove: (move: unknown) => void;
}

function Line({ gameType, position, estimate, onMove }: LineProps & { estimate: Estimate }): ReactNode {
  const { t } = useTranslation('analysis');
  const kit = kitOf(gameType);
  const moves = estimate.line.slice(0, LONGEST_SHOWN);
  const positions = positionsOf(kit.rules, position, moves);
  const standing = forFirstSeat(gameType, position, estimate);
  return (
    <button
      type="button"
      className={`relative flex w-full items-center gap-2 rounded-xl px-1.5 font-sans text-sm -outline-offset-3 hover:bg-sunken ${ROW}`}
      onClick={({ detail }) => detail < 2 && onMove(moves[0])}
    >
      <span className="sr-only">{kit.sayMove(t, moves[0], position)}: </span>
      <span
        className={`w-12 shrink-0 rounded-md border border-field py-0.5 text-center font-bold ${standing.lead <= -5 ? 'bg-night text-white' : 'bg-white text-night'}`}
      >
        {evaluationText(standing)}
      </span>
      <span aria-hidden className="flex h-6 min-w-0 flex-wrap gap-x-1.5 overflow-hidden">
        {moves.map((move, ply) => {
          const before = positions[ply];
          const isSecond = kit.rules.turn(before) === 1;
          return (
            <span key={ply} className={`flex h-6 items-center ${ply === 0 ? 'font-bold' : ''}`}>
              {(!isSecond || ply === 0) && (
                <span className="text-xs font-normal text-muted">
                  {kit.moveNumber?.(before)}
                  {isSecond ? '…' : '.'}
                </span>
              )}
              {kit.nameMove(move, before)}
            </span>
          );
        })}
      </span>
    </button>
  );
}

interface Props extends LineProps {
  search: Answer<Lines>;
  isOn: boolean;
  onSwitch: (isOn: boolean) => void;
  /** This takes the place of the lines once the game is over. */
  ending?: ReactNode;
}

/** The rows are there before their lines, so that nothing moves under a finger. */
export function EngineLines({ search, isOn, onSwitch, ending, ...line }: Props): ReactNode {
  const { t } = useTranslation('analysis');
  const { answer, error } = search;
  const isSearching = isOn && !ending && !error;
  const rows = Array.from({ length: LINES }, (_, rank) => answer?.lines[rank]);
  return (
    <section className="card rounded-2xl px-1.5">
      {isSearching && (
        <ol dir="ltr" aria-label={t('engine.lines')} className="pt-1">
          {rows.map((estimate, rank) => (
            <li key={rank} aria-hidden={!estimate} className={ROW}>
              {estimate && <Line {...line} estimate={estimate} />}
            </li>
          ))}
        </ol>
      )}
      {(ending || (isOn && !isSearching)) && (
        <div className="grid gap-2 px-1.5 pt-3">{ending || <Refusal {...search} />}</div>
      )}
      <div className="flex items-center gap-2 px-1.5 text-sm">
        <Switch label={t('engine.switch')} isOn={isOn} onChange={onSwitch} className="me-auto" />
        {isSearching && answer && (
          <span className="text-muted">{t('engine.depth', { depth: answer.depth })}</span>
        )}
        {isSearching && (
          <button
            type="button"
            aria-label={t('engine.deeper')}
            title={t('engine.deeper')}
            aria-disabled={!answer || answer.isWorking || !mayGoDeeper(answer)}
            className="-me-1.5 grid size-11 place-items-center rounded-xl text-brand -outline-offset-3 hover:bg-sunken aria-disabled:text-muted"
            onClick={() => answer?.isWorking === false && search.askForMore()}
          >
            {answer?.isWorking === false ? <ChevronsDown /> : <Spinner className="size-4" />}
          </button>
        )}
      </div>
    </section>
  );
}
