import { Swords } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { catalog } from '../../games/catalog';
import { SIDES } from '../../protocol/constants';
import type { Side } from '../../protocol/constants';
import { isolate } from '../../protocol/text';
import { useTranslation } from '../lib/i18n';
import { NewGameDialog } from '../table/NewGameDialog';
import { useSeatRequest } from '../table/use-seat-request';
import { Choices } from '../ui/Choices';
import type { Person } from './relations';

function ChallengeDialog({ friend, onClose }: { friend: Person; onClose: () => void }): ReactNode {
  const { t } = useTranslation('games');
  const seatRequest = useSeatRequest();
  const [side, setSide] = useState<Side>('first');
  const sideChoice = (
    <Choices
      label={t('challenge.side')}
      options={SIDES}
      chosen={side}
      show={(each) => t(`challenge.${each}`)}
      onChoose={setSide}
    />
  );
  return (
    <NewGameDialog
      title={t('challenge.title', { name: isolate(friend.fullName) })}
      action={t('challenge.send')}
      isOnlyForTwo
      seatRequest={seatRequest}
      moreFields={(gameType) => !catalog[gameType].dealPicksStarter && sideChoice}
      onSubmit={(game) =>
        seatRequest.enter('challenge', {
          ...game,
          friendId: friend.userId,
          side: catalog[game.gameType].dealPicksStarter ? 'random' : side,
        })
      }
      onClose={onClose}
    />
  );
}

export function ChallengeButton({
  friend,
  className = 'btn-small text-sm',
}: {
  friend: Person;
  className?: string;
}): ReactNode {
  const { t } = useTranslation('games');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-label={`${t('challenge.action')}: ${isolate(friend.fullName)}`}
        className={`btn ${className}`}
        onClick={() => setOpen(true)}
      >
        <Swords className="size-4" />
        {t('challenge.action')}
      </button>
      {isOpen && <ChallengeDialog friend={friend} onClose={() => setOpen(false)} />}
    </>
  );
}
