import { useState } from 'react';
import type { ReactNode } from 'react';
import { GAMES_FOR_TWO, GAME_TYPES, catalog } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import { canTakeDays, isForTwo } from '../../games/game';
import type { Options } from '../../games/game';
import type { DaysPerMove } from '../../protocol/constants';
import type { ClockChoice } from '../../protocol/room';
import { PaceChoice } from '../days/PaceChoice';
import { lastGame, usualGame, usualOptions } from '../lib/choices';
import { onlyOnOffer } from '../lib/games-on-offer';
import { useTranslation } from '../lib/i18n';
import { Form, Submit } from '../ui/Form';
import { Modal, PinnedActions } from '../ui/Modal';
import { Notice } from '../ui/Notice';
import { ClockFields, readClock } from './ClockFields';
import { ConnectionNotice } from './ConnectionNotice';
import { GameChoice } from './GameChoice';
import { OptionChoices } from './OptionChoices';
import type { useSeatRequest } from './use-seat-request';

interface NewGame {
  gameType: GameType;
  options?: Options;
  daysPerMove?: DaysPerMove;
  clock?: ClockChoice;
}

interface Props {
  title: string;
  action: string;
  /** If this is set, there is no choice of how many play. */
  isOnlyForTwo?: boolean;
  /** The dialog shows whether this request is under way, and why it failed. */
  seatRequest: ReturnType<typeof useSeatRequest>;
  /** This gives any further fields for the chosen game. */
  moreFields?: (gameType: GameType) => ReactNode;
  onSubmit: (game: NewGame) => Promise<void>;
  onClose: () => void;
}

/** Asks which game to play, and on what terms, for a challenge or for a group's table. */
export function NewGameDialog(props: Props): ReactNode {
  const { title, action, isOnlyForTwo, seatRequest, moreFields, onSubmit, onClose } = props;
  const { t } = useTranslation();
  const games = onlyOnOffer(isOnlyForTwo ? GAMES_FOR_TWO : GAME_TYPES);
  const [gameType, setGameType] = useState(() => usualGame(games, lastGame()));
  // The options are read from storage, so a choice only needs to render the form again.
  const [, noteChoice] = useState<Options>();
  const options = usualOptions(gameType, isOnlyForTwo ? { seats: 2 } : undefined);
  const hasTwoSeats = isForTwo(catalog[gameType], options);
  const [chosenDays, setChosenDays] = useState<DaysPerMove>();
  const daysPerMove = hasTwoSeats && canTakeDays(catalog[gameType]) ? chosenDays : undefined;
  return (
    <Modal title={title} isLocked={seatRequest.isPending} onClose={onClose}>
      <Form onSubmit={(field) => onSubmit({ gameType, options, daysPerMove, clock: readClock(field) })}>
        <GameChoice games={games} chosen={gameType} onChoose={setGameType} />
        <OptionChoices isForTwo={isOnlyForTwo} gameType={gameType} chosen={options} onChoose={noteChoice} />
        {hasTwoSeats && <PaceChoice gameType={gameType} chosen={daysPerMove} onChoose={setChosenDays} />}
        {hasTwoSeats && !daysPerMove && <ClockFields />}
        {moreFields?.(gameType)}
        {seatRequest.problem && <Notice tone="bad">{seatRequest.problem}</Notice>}
        <ConnectionNotice />
        <PinnedActions news={seatRequest.problem}>
          <button type="button" disabled={seatRequest.isPending} className="btn" onClick={onClose}>
            {t('cancel')}
          </button>
          <Submit>{action}</Submit>
        </PinnedActions>
      </Form>
    </Modal>
  );
}
