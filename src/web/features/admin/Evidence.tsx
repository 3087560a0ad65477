import { useState } from 'react';
import type { ReactNode } from 'react';
import { DEFAULT_GAME, SOLVED_GAMES } from '../../../games/catalog';
import type { GameType } from '../../../games/catalog';
import { SECOND } from '../../../protocol/constants';
import type { Evidence as Findings } from '../../../protocol/http';
import { useTranslation } from '../../lib/i18n';
import { useCall } from '../../lib/query';
import { useDelay } from '../../lib/timers';
import { GameChoice } from '../../table/GameChoice';
import { ProgressBar } from '../../ui/ProgressBar';
import { RecordLink } from './Account';
import { Loaded } from './Loaded';

const POLL_DELAY = 100;
/** With fewer hard positions than this, luck explains any share. */
const MIN_HARD_POSITIONS = 10;

type Sample = Findings['player'];

const seconds = (ms: number): string => (ms / SECOND).toFixed(1);
const timesText = (times: Sample['moveTimes']): string =>
  times ? `${seconds(times[1])} (${seconds(times[0])}–${seconds(times[2])})` : '–';

const LINES: Record<string, (sample: Sample) => string | number> = {
  games: ({ games }) => games,
  found: ({ found, hard }) => (hard ? `${Math.round((100 * found) / hard)}% (${found}/${hard})` : '–'),
  moveTimes: ({ moveTimes }) => timesText(moveTimes),
  hardMoveTimes: ({ hardMoveTimes }) => timesText(hardMoveTimes),
};

function Figures({ rating, player, peers, gained, mostFrom }: Findings): ReactNode {
  const { t } = useTranslation('admin');
  if (player.games === 0) return <p className="text-muted">{t('evidence.noGames')}</p>;
  return (
    <>
      <table className="w-full table-fixed text-center text-sm wrap-anywhere">
        <thead>
          <tr>
            <td />
            <th scope="col">{t('evidence.player')}</th>
            <th scope="col">{t('evidence.peers', { rating })}</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(LINES).map(([line, show]) => (
            <tr key={line} className="border-t border-line">
              <th scope="row" className="py-2 text-start font-normal">
                {t(`evidence.${line}`)}
              </th>
              {[player, peers].map((sample, at) => (
                <td key={at} dir="ltr" className="px-1 font-sans font-bold">
                  {show(sample)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {player.hard < MIN_HARD_POSITIONS && <p className="text-sm font-bold">{t('evidence.tooFew')}</p>}
      {mostFrom && (
        <p className="text-sm wrap-anywhere">
          {t('evidence.mostFrom', { part: mostFrom.gained, gained, games: mostFrom.games })}{' '}
          <RecordLink person={mostFrom} />
        </p>
      )}
      <p className="text-sm text-muted">{t('evidence.caution')}</p>
    </>
  );
}

function LoadedEvidence({ id, gameType }: { id: string; gameType: GameType }): ReactNode {
  const { t } = useTranslation('admin');
  const query = useCall('GET /admin/users/:id/evidence', { params: { id }, query: { gameType } });
  const { data, error, isFetching, refetch } = query;
  useDelay(data?.progress && !isFetching && !error ? POLL_DELAY : null, () => void refetch());
  return (
    <Loaded query={query}>
      {({ evidence, progress }) =>
        evidence ? <Figures {...evidence} /> : <ProgressBar label={t('evidence.working')} {...progress!} />
      }
    </Loaded>
  );
}

/** The evidence needs reviews of many games, so it is requested only once it is opened. */
export function Evidence({ id, reportedGame }: { id: string; reportedGame?: GameType }): ReactNode {
  const { t } = useTranslation('admin');
  const [isOpen, setOpen] = useState(false);
  const [chosen, setChosen] = useState<GameType>();
  const gameType = chosen ?? reportedGame ?? DEFAULT_GAME;
  return (
    <details className="card px-4" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="cursor-pointer py-3 font-bold">{t('evidence.title')}</summary>
      <div className="grid grid-cols-1 gap-4 pb-4">
        <GameChoice games={SOLVED_GAMES} chosen={gameType} onChoose={setChosen} />
        {isOpen && <LoadedEvidence id={id} gameType={gameType} />}
      </div>
    </details>
  );
}
