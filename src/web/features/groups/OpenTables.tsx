import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { catalog } from '../../../games/catalog';
import { isForTwo } from '../../../games/game';
import type { Group, GroupTable } from '../../../protocol/http';
import { isolate } from '../../../protocol/text';
import { GamePicture } from '../../boards/GamePicture';
import { rereadGroups } from '../../groups/reread';
import { useGamesOnOffer } from '../../lib/games-on-offer';
import { useTranslation } from '../../lib/i18n';
import { matchPath } from '../../lib/my-matches';
import { Link } from '../../lib/router';
import { useUser } from '../../lib/session';
import { clockText, daysText, describeGame } from '../../table/match-text';
import { NewGameDialog } from '../../table/NewGameDialog';
import { useSeatRequest } from '../../table/use-seat-request';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';

function NewTableDialog({ groupId, onClose }: { groupId: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation('groups');
  const seatRequest = useSeatRequest();
  return (
    <NewGameDialog
      title={t('tables.open')}
      action={t('tables.confirm')}
      seatRequest={seatRequest}
      onSubmit={(game) => seatRequest.enter('create-room', { ...game, groupId })}
      onClose={onClose}
    />
  );
}

function Table({ table, onJoin }: { table: GroupTable; onJoin: () => void }): ReactNode {
  const { t } = useTranslation('groups');
  const ownId = useUser()?.id;
  const { roomId, gameType, options, clock, daysPerMove, players, freeSeats } = table;
  // The free seats say more than the size of the table does.
  const shown = Object.fromEntries(Object.entries(options ?? {}).filter(([name]) => name !== 'seats'));
  const { game, choices } = describeGame(t, gameType, shown);
  const names = players.map(({ name }) => isolate(name)).join(' · ');
  const pace = daysPerMove ? daysText(t, daysPerMove) : clock && clockText(t, clock);
  const seats = !isForTwo(catalog[gameType], options) && t('tables.freeSeats', { seats: freeSeats });
  return (
    <li className="flex items-center gap-3 p-3">
      <GamePicture gameType={gameType} className="aspect-square w-12 shrink-0" />
      <p className="min-w-0 grow">
        <span className="block font-bold wrap-anywhere">{names}</span>
        <span className="block text-sm text-muted">
          {[game, ...choices, pace, seats].filter(Boolean).join(' · ')}
        </span>
      </p>
      {players.some(({ userId }) => userId === ownId) ? (
        <Link to={matchPath(roomId)} className="btn btn-small shrink-0">
          {t('tables.return')}
        </Link>
      ) : (
        <button
          type="button"
          aria-label={`${t('tables.join')}: ${game}, ${names}`}
          className="btn btn-small btn-primary shrink-0"
          onClick={onJoin}
        >
          {t('tables.join')}
        </button>
      )}
    </li>
  );
}

export function OpenTables({ group, isMain }: { group: Group; isMain: boolean }): ReactNode {
  const { t } = useTranslation('groups');
  const seatRequest = useSeatRequest();
  const offered = useGamesOnOffer();
  const [isOpening, setOpening] = useState(false);
  const tables = group.tables.filter(({ gameType }) => offered.includes(gameType));

  async function join({ roomId, daysPerMove }: GroupTable): Promise<void> {
    await seatRequest.enter('join-room', { roomId, daysPerMove });
    // Someone else may have taken the seat first.
    rereadGroups();
  }

  const open = (
    <button
      type="button"
      className={`btn btn-small ${isMain && tables.length === 0 ? 'btn-primary' : ''}`}
      onClick={() => setOpening(true)}
    >
      <Plus />
      {t('tables.open')}
    </button>
  );
  return (
    <Section title={t('tables.title')} action={offered.length > 0 && open}>
      <div className="grid grid-cols-1 gap-3">
        {seatRequest.problem && <Notice tone="bad">{seatRequest.problem}</Notice>}
        {tables.length === 0 ? (
          <p className="text-muted">{t('tables.none')}</p>
        ) : (
          <ul className="card divide-y divide-line">
            {tables.map((table) => (
              <Table key={table.roomId} table={table} onJoin={() => void join(table)} />
            ))}
          </ul>
        )}
      </div>
      {isOpening && <NewTableDialog groupId={group.id} onClose={() => setOpening(false)} />}
    </Section>
  );
}
