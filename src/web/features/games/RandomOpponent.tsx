import { useState } from 'react';
import type { ReactNode } from 'react';
import { catalog } from '../../../games/catalog';
import type { GameType } from '../../../games/catalog';
import { isForTwo } from '../../../games/game';
import type { DaysPerMove } from '../../../protocol/constants';
import { PaceChoice } from '../../days/PaceChoice';
import { clocksOf, remember, usualOptions, usualSearch } from '../../lib/choices';
import { useTranslation } from '../../lib/i18n';
import { useUser } from '../../lib/session';
import { useSettings } from '../../lib/site';
import { useConnection } from '../../lib/socket';
import { clockText } from '../../table/match-text';
import { useSeatRequest } from '../../table/use-seat-request';
import { Choices } from '../../ui/Choices';
import { Form, Submit } from '../../ui/Form';
import { Switch } from '../../ui/Switch';
import { OnlineStep } from './OnlineStep';

function TableSearch({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('games');
  const seatRequest = useSeatRequest();
  const disabled = useConnection() !== 'connected' || seatRequest.isPending;
  const [allowComputer, setAllowComputer] = useState(true);
  const options = usualOptions(gameType);
  return (
    <OnlineStep problem={seatRequest.problem}>
      <Form onSubmit={() => seatRequest.enter('join-random', { gameType, options, allowComputer })}>
        <p className="text-muted max-sm:text-sm">
          {t('table.searchText')} {t('room.winGives', { count: catalog[gameType].points.online })}
        </p>
        <Switch
          label={t('table.allowComputer')}
          isOn={allowComputer}
          className="text-sm"
          onChange={setAllowComputer}
        />
        <Submit disabled={disabled}>{t('table.find')}</Submit>
      </Form>
    </OnlineStep>
  );
}

function PairSearch({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('games');
  const seatRequest = useSeatRequest();
  const disabled = useConnection() !== 'connected' || seatRequest.isPending;
  const { isGuest, classId } = useUser() ?? {};
  const { allowsGuests } = useSettings();
  // The search is read afresh each time, since the clock follows the options that are chosen above this form.
  const [, noteChoice] = useState<object>();
  const search = usualSearch(gameType);
  const [daysPerMove, setDaysPerMove] = useState<DaysPerMove>();
  const pace = daysPerMove && { daysPerMove, clock: undefined };
  const clocks = clocksOf(gameType);
  function choose(choice: Parameters<typeof remember>[0]): void {
    remember(choice);
    noteChoice(choice);
  }
  return (
    <OnlineStep problem={seatRequest.problem}>
      <Form onSubmit={() => seatRequest.enter('join-random', { ...usualSearch(gameType), ...pace })}>
        <p className="text-muted max-sm:text-sm">
          {classId ? t('room.randomAsPupil') : t(isGuest ? 'room.randomAsGuest' : 'room.randomText')}{' '}
          {t('room.winGives', { count: catalog[gameType].points.online })}
          {!isGuest && catalog[gameType].showsDeal && ` ${t('room.binding')}`}
        </p>
        <PaceChoice gameType={gameType} chosen={daysPerMove} onChoose={setDaysPerMove} />
        {daysPerMove ? (
          <p className="text-sm text-muted">{t('days.explained')}</p>
        ) : (
          <Choices
            label={t('room.clock')}
            options={clocks.map(({ initial }) => initial)}
            chosen={search.clock.initial}
            show={(initial) =>
              clockText(
                t,
                clocks.find((clock) => clock.initial === initial),
              )
            }
            onChoose={(initial) => choose({ [`${gameType}Clock`]: initial })}
          />
        )}
        {allowsGuests && !isGuest && !classId && (
          <Switch
            label={t('room.allowGuests')}
            isOn={search.allowGuests}
            className="text-sm"
            onChange={(isOn) => choose({ avoidsGuests: !isOn })}
          />
        )}
        <Submit disabled={disabled}>{t('room.find')}</Submit>
      </Form>
    </OnlineStep>
  );
}

export function RandomOpponent({ gameType }: { gameType: GameType }): ReactNode {
  const Search = isForTwo(catalog[gameType], usualOptions(gameType)) ? PairSearch : TableSearch;
  return <Search gameType={gameType} />;
}
