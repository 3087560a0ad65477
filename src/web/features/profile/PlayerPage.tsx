import { Ban, Undo2, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { findFriendCode } from '../../../protocol/codes';
import type { CallReply } from '../../../protocol/http';
import { EarnedBadge } from '../../badges/BadgeCard';
import { isApiError } from '../../lib/api';
import { formatDate } from '../../lib/format';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { useCall } from '../../lib/query';
import { Link, useParams } from '../../lib/router';
import { useUser } from '../../lib/session';
import { ChallengeButton } from '../../people/ChallengeButton';
import { FRIEND_BUTTONS, useRelationWith, useRelations } from '../../people/relations';
import { ReportRow } from '../../people/ReportButton';
import { GameCardList } from '../../table/GameCard';
import { GoBack } from '../../ui/GoBack';
import { LoadFailed } from '../../ui/ListStates';
import { Loading } from '../../ui/Loading';
import { Message } from '../../ui/Message';
import { PageFrame } from '../../ui/PageFrame';
import { SteadyButton } from '../../ui/SteadyButton';
import { GameRecords } from './GameRecords';
import { Places } from './Places';
import { Section } from '../../ui/Section';
import { Summary } from './Summary';

type Player = CallReply<'GET /players/:id'>;

function BlockButton({ player, isBlocked }: { player: Player; isBlocked: boolean }): ReactNode {
  const { t } = useTranslation('personality');
  const { block, unblock } = useRelations();
  const toggleBlock = isBlocked ? unblock : block;
  return (
    <SteadyButton
      meaning={String(isBlocked)}
      className="btn btn-small ms-auto text-sm"
      onClick={() => void toggleBlock(player)}
    >
      {isBlocked ? <Undo2 /> : <Ban />}
      <span className={isBlocked ? '' : 'max-sm:sr-only'}>
        {t(isBlocked ? 'friends.unblock' : 'friends.block')}
      </span>
    </SteadyButton>
  );
}

function Actions({ player, haveMet }: { player: Player; haveMet: boolean }): ReactNode {
  const { t } = useTranslation('personality');
  const relation = useRelationWith(player.userId);
  const { befriend } = useRelations();
  if (!relation) return <div className="min-h-12" />;
  const { Icon, label, canPress } = FRIEND_BUTTONS[relation];
  return (
    <div className="flex flex-wrap items-center gap-2">
      {relation === 'friend' && <ChallengeButton friend={player} className="btn-primary" />}
      {relation === 'none' && (player.isGuest || !haveMet) ? (
        <p className="grow basis-48 text-sm text-muted">
          {t(player.isGuest ? 'player.isGuest' : 'player.notMet')}
        </p>
      ) : canPress ? (
        <button type="button" className="btn btn-primary" onClick={() => void befriend(player)}>
          <Icon />
          {t(`friends.${label}`)}
        </button>
      ) : (
        <p className="flex min-h-12 items-center gap-2 px-2 text-sm text-muted">
          <Icon />
          {t(`friends.${label}`)}
        </p>
      )}
      <BlockButton player={player} isBlocked={relation === 'blocked'} />
    </div>
  );
}

function PlayerProfile({ player }: { player: Player }): ReactNode {
  const { t } = useTranslation('personality');
  const language = useLanguage();
  const me = useUser();
  const { headToHead, recentGames, badges } = player;
  const haveMet = headToHead.win + headToHead.draw + headToHead.loss > 0;
  return (
    <div className="container-page grid min-h-[80svh] max-w-3xl grid-cols-1 content-start gap-5 py-6 sm:py-10">
      <Summary player={player} heading="h1">
        {player.isGuest
          ? t('common:guest.label')
          : t('player.since', { date: formatDate(language, player.createdAt) })}
      </Summary>
      {me?.id === player.userId ? (
        <p className="flex flex-wrap items-center gap-x-3 text-sm text-muted">
          {t('player.isYou')}
          <Link to="/profile" className="link">
            {t('editProfile')}
          </Link>
        </p>
      ) : me?.isGuest ? (
        <BlockButton player={player} isBlocked={player.isBlocked} />
      ) : (
        <Actions player={player} haveMet={haveMet} />
      )}
      {haveMet && (
        <Section title={t('player.headToHead')}>
          <dl className="card grid grid-cols-3 p-4 text-center">
            {Object.entries(headToHead).map(([result, count]) => (
              <div key={result}>
                <dt className="text-sm text-muted">{t(`player.${result}`)}</dt>
                <dd className="font-sans text-3xl font-bold">{count}</dd>
              </div>
            ))}
          </dl>
        </Section>
      )}
      <GameRecords player={player} />
      <Section title={t('player.recentGames')}>
        {recentGames.length > 0 ? (
          <GameCardList list={recentGames} />
        ) : (
          <p className="card p-6 text-center text-muted">{t('player.noGames')}</p>
        )}
      </Section>
      <Places places={player.tournaments} />
      {badges.length > 0 && (
        <Section title={t('badgeCount')}>
          <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2">
            {badges.map((badge) => (
              <EarnedBadge key={badge.type} {...badge} />
            ))}
          </ul>
        </Section>
      )}
      <ReportRow userId={player.userId} name={player.fullName} />
    </div>
  );
}

/** This page shows a profile as other players see it. */
export default function PlayerPage(): ReactNode {
  const { t } = useTranslation('personality');
  const id = findFriendCode(useParams().code ?? '');
  const { data: player, error, refetch } = useCall('GET /players/:id', { params: { id } });
  if (player) return <PlayerProfile player={player} />;
  if (!error) return <Loading />;
  if (isApiError(error, 'PLAYER_NOT_FOUND', 'VALIDATION_FAILED', 'NOT_FOUND'))
    return (
      <Message isPage Icon={UserX} title={t('player.goneTitle')} text={t('player.goneText')}>
        <GoBack />
      </Message>
    );
  return (
    <PageFrame isNarrow title={t('layout:pages.player.title')}>
      <LoadFailed text={t('player.failed')} onRetry={refetch} />
    </PageFrame>
  );
}
