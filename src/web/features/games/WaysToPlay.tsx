import { Bot, CalendarDays, Link2, Users, Zap } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { catalog } from '../../../games/catalog';
import type { GameType } from '../../../games/catalog';
import { isForTwo } from '../../../games/game';
import { DAILY_PAGES } from '../../lib/daily-pages';
import { useTranslation } from '../../lib/i18n';
import { withState } from '../../lib/navigation';
import type { MenuStep } from '../../lib/navigation';
import { Link } from '../../lib/router';
import type { LinkProps } from '../../lib/router';
import { useIsPupil, useUser } from '../../lib/session';
import { Seeks } from '../../lobby/Seeks';
import { useLobby } from '../../lobby/use-lobby';
import { useUnfinished } from '../../match/use-unfinished';
import { opponentName } from '../../opponents/opponent-text';
import { OpponentFace } from '../../opponents/OpponentFace';
import { useLadder } from '../../opponents/use-ladder';
import { ForwardArrow } from '../../ui/Arrows';
import { JoinByCode } from './JoinByCode';

interface WayProps {
  Icon: LucideIcon;
  title: string;
  text: string;
}

function WayText({ Icon, title, text }: WayProps): ReactNode {
  return (
    <>
      <span className="icon-tile size-10 rounded-xl in-[.board-card]:bg-white/15 in-[.board-card]:text-white">
        <Icon />
      </span>
      <span className="min-w-0 grow leading-snug">
        <span className="block font-bold sm:text-lg">{title}</span>
        <span className="block text-sm text-muted in-[.board-card]:text-white">{text}</span>
      </span>
      <ForwardArrow />
    </>
  );
}

function Way({ Icon, title, text, ...link }: LinkProps & WayProps): ReactNode {
  return (
    <Link {...link} className="choice gap-3 px-3 py-1.5 sm:py-3">
      <WayText {...{ Icon, title, text }} />
    </Link>
  );
}

function AgainstComputer({ gameType, toLadder }: { gameType: GameType; toLadder: LinkProps }): ReactNode {
  const { t } = useTranslation('games');
  const { next } = useLadder(gameType);
  const unfinished = useUnfinished(gameType);
  const opponent = unfinished?.opponent ?? next.id;
  return (
    <div className="board-card grid grid-cols-1 gap-1.5 rounded-2xl p-1.5">
      <Link
        {...toLadder}
        className="flex items-center gap-3 rounded-xl px-1.5 py-1 outline-white hover:bg-hole/45 sm:py-2.5"
      >
        <WayText Icon={Bot} title={t('common:modes.computer')} text={t('menu.chooseOpponent')} />
      </Link>
      <Link to={`/game/${gameType}/computer`} className="btn btn-gold m-1.5 mt-0 px-3 sm:text-lg">
        <OpponentFace opponent={opponent} className="size-9" />
        {unfinished ? t('menu.resume') : t('opponents.play', { name: opponentName(t, opponent) })}
      </Link>
    </div>
  );
}

/** The first step of a game's menu, which lists each way to play once. */
export function WaysToPlay({ gameType, onStep }: { gameType: GameType; onStep: () => void }): ReactNode {
  const { t } = useTranslation('games');
  const seeks = useLobby()?.seeks.filter((seek) => seek.gameType === gameType) ?? [];
  // A link to the same address would otherwise replace the history entry.
  const toStep = (step: MenuStep): LinkProps => ({
    to: '.',
    replace: false,
    onClick: onStep,
    ...withState({ step }),
  });
  const isVisitor = useUser() === null;
  const isPupil = useIsPupil();
  const daily = DAILY_PAGES[gameType];
  return (
    <div className="grid grid-cols-1 gap-2">
      <AgainstComputer gameType={gameType} toLadder={toStep('computer')} />
      <Way
        to={`/game/${gameType}/local`}
        Icon={Users}
        title={t('common:modes.local')}
        text={t('menu.local')}
      />
      <h3 className="mt-1 text-sm text-muted">{t('common:modes.online')}</h3>
      {/* A visitor is here only because the server could not be reached. */}
      {isVisitor ? (
        <Way to="/login" Icon={Link2} title={t('layout:login')} text={t('menu.needsConnection')} />
      ) : (
        <>
          <Way {...toStep('create')} Icon={Link2} title={t('room.create')} text={t('menu.create')} />
          {isForTwo(catalog[gameType]) && (
            <Way
              {...toStep('random')}
              Icon={Zap}
              title={t('room.random')}
              text={t(isPupil ? 'menu.randomAsPupil' : 'menu.random')}
            />
          )}
          <JoinByCode />
        </>
      )}
      {/* These come last, so that nothing moves under a finger when someone starts to wait. */}
      {daily && (
        <Way
          to={daily}
          Icon={CalendarDays}
          title={t(`${gameType}:daily.title`)}
          text={t(`${gameType}:daily.text`)}
        />
      )}
      {seeks.length > 0 && (
        <div className="card mt-2 grid grid-cols-1 gap-2 p-4">
          <h3 className="text-lg">{t('lobby.title')}</h3>
          <Seeks seeks={seeks} />
        </div>
      )}
    </div>
  );
}
