import { Swords } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { GAMES_FOR_TWO, catalog } from '../../games/catalog';
import { canTakeDays } from '../../games/game';
import type { Options } from '../../games/game';
import { SIDES } from '../../protocol/constants';
import type { DaysPerMove, Side } from '../../protocol/constants';
import { isolate } from '../../protocol/text';
import { PaceChoice } from '../days/PaceChoice';
import { lastGame, usualGame, usualOptions } from '../lib/choices';
import { onlyOnOffer } from '../lib/games-on-offer';
import { useTranslation } from '../lib/i18n';
import { ClockFields, readClock } from '../table/ClockFields';
import { ConnectionNotice } from '../table/ConnectionNotice';
import { OptionChoices } from '../table/OptionChoices';
import { useSeatRequest } from '../table/use-seat-request';
import { Choices } from '../ui/Choices';
import { Form, Submit } from '../ui/Form';
import { Modal, ModalActions } from '../ui/Modal';
import { Notice } from '../ui/Notice';
import type { Person } from './relations';

function ChallengeDialog({ friend, onClose }: { friend: Person; onClose: () => void }): ReactNode {
  const { t } = useTranslation('games');
  const seatRequest = useSeatRequest();
  const [gameType, setGameType] = useState(usualGame(GAMES_FOR_TWO, lastGame()));
  const [side, setSide] = useState<Side>('first');
  const [, noteChoice] = useState<Options>();
  const options = usualOptions(gameType, { seats: 2 });
  const [chosenDays, setChosenDays] = useState<DaysPerMove>();
  const daysPerMove = canTakeDays(catalog[gameType]) ? chosenDays : undefined;
  const { dealPicksStarter } = catalog[gameType];
  return (
    <Modal
      title={t('challenge.title', { name: isolate(friend.fullName) })}
      isLocked={seatRequest.isPending}
      onClose={onClose}
    >
      <Form
        onSubmit={(field) =>
          seatRequest.enter('challenge', {
            friendId: friend.userId,
            gameType,
            options,
            clock: readClock(field),
            daysPerMove,
            side: dealPicksStarter ? 'random' : side,
          })
        }
      >
        <Choices
          label={t('challenge.game')}
          options={onlyOnOffer(GAMES_FOR_TWO)}
          chosen={gameType}
          show={(each) => t(`common:gameNames.${each}`)}
          onChoose={setGameType}
        />
        <OptionChoices isForTwo gameType={gameType} chosen={options} onChoose={noteChoice} />
        <PaceChoice gameType={gameType} chosen={daysPerMove} onChoose={setChosenDays} />
        {!daysPerMove && <ClockFields />}
        {!dealPicksStarter && (
          <Choices
            label={t('challenge.side')}
            options={SIDES}
            chosen={side}
            show={(each) => t(`challenge.${each}`)}
            onChoose={setSide}
          />
        )}
        {seatRequest.problem && <Notice tone="bad">{seatRequest.problem}</Notice>}
        <ConnectionNotice />
        <ModalActions>
          <button type="button" disabled={seatRequest.isPending} className="btn" onClick={onClose}>
            {t('common:cancel')}
          </button>
          <Submit>{t('challenge.send')}</Submit>
        </ModalActions>
      </Form>
    </Modal>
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
