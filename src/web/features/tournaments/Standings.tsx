import { Flame, Pause, Swords } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { SECOND } from '../../../protocol/constants';
import type { Standing, TournamentView } from '../../../protocol/http';
import { call } from '../../lib/api';
import { useTranslation } from '../../lib/i18n';
import { useDelay } from '../../lib/timers';
import { nameOr, scoreText } from '../../tournaments/tournament-text';
import { Avatar } from '../../ui/Avatar';

/** A long list is not pushed, so it is read afresh this often. */
const WHOLE_LIST = 15 * SECOND;

export function Marks({ standing, isOver }: { standing: Standing; isOver: boolean }): ReactNode {
  const { t } = useTranslation('tournaments');
  const { status, roomId, onStreak, isOut } = standing;
  const mark = (key: string): object => ({
    role: 'img',
    'aria-label': t(`marks.${key}`),
    'aria-hidden': false,
  });
  if (isOver) return null;
  return (
    <span className="flex shrink-0 items-center gap-2 text-muted [&>svg]:size-[1.1em]">
      {roomId && <Swords {...mark('playing')} />}
      {onStreak && <Flame {...mark('streak')} className="text-bad" />}
      {isOut || status === 'left' ? (
        <span className="text-[0.8em]">{t(isOut ? 'marks.out' : 'marks.left')}</span>
      ) : (
        status !== 'active' && <Pause {...mark('paused')} />
      )}
    </span>
  );
}

export function Standings({
  tournament,
  onChoose,
}: {
  tournament: TournamentView;
  onChoose: (standing: Standing) => void;
}): ReactNode {
  const { t } = useTranslation('tournaments');
  const { id, status, you, playerCount, version } = tournament;
  const [whole, setWhole] = useState<TournamentView | null>(null);
  const [hasFailed, setFailed] = useState(false);
  const readWhole = (): void =>
    void call('GET /tournaments/:id', { params: { id }, query: { view: 'standings' } }).then(setWhole, () =>
      setFailed(true),
    );
  useDelay(whole && whole.version < version ? WHOLE_LIST : null, readWhole, whole);

  const listed = (whole ?? tournament).standings;
  const lines =
    you && you.status !== 'removed' && !listed.some(({ userId }) => userId === you.userId)
      ? [...listed, you]
      : listed;
  const hasBegun = tournament.round > 0;
  if (lines.length === 0) return <p className="card p-6 text-center text-muted">{t('nobodyYet')}</p>;
  return (
    <section aria-label={t(hasBegun ? 'standings' : 'entrants')} className="card overflow-hidden">
      <ol className="divide-y divide-line">
        {lines.map((line) => (
          <li key={line.userId}>
            <button
              type="button"
              aria-current={line.userId === you?.userId || undefined}
              className="flex min-h-14 w-full items-center gap-3 px-4 text-start -outline-offset-3 hover:bg-sunken aria-[current]:bg-brand/10"
              onClick={() => onChoose(line)}
            >
              {hasBegun && <span className="min-w-6 font-sans font-bold text-muted">{line.rank}</span>}
              <Avatar avatar={line.avatar} className="size-9" />
              <span className="flex min-w-0 grow">
                <bdi className="truncate font-bold">{nameOr(t, line.name)}</bdi>
              </span>
              <Marks standing={line} isOver={status === 'finished'} />
              {hasBegun && (
                <span className="grid min-w-8 justify-items-end font-sans leading-tight">
                  <span dir="ltr" className="text-lg font-bold">
                    <span className="sr-only">{t('columns.score')} </span>
                    {scoreText(line.score)}
                  </span>
                  {line.tieBreak !== undefined && (
                    <span title={t('columns.tieBreak')} className="text-xs text-muted">
                      <span className="sr-only">{t('columns.tieBreak')} </span>
                      {line.tieBreak}
                    </span>
                  )}
                </span>
              )}
            </button>
          </li>
        ))}
      </ol>
      {!whole && listed.length < playerCount && (
        <button type="button" className="link w-full justify-center border-t border-line" onClick={readWhole}>
          {t(hasFailed ? 'common:retry' : 'showAll')}
        </button>
      )}
    </section>
  );
}
