import { CalendarDays } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { GameType } from '../../../games/catalog';
import type { Options } from '../../../games/game';
import { DELAYS } from '../../../protocol/constants';
import { GamePicture, coloursOf } from '../../boards/GamePicture';
import { usualOptions } from '../../lib/choices';
import { DAILY_PAGES } from '../../lib/daily-pages';
import { useNavigationState, withState } from '../../lib/navigation';
import { PageVisit, useNavigate } from '../../lib/page-visit';
import { QuickActions } from '../../lobby/QuickActions';
import { Seeks } from '../../lobby/Seeks';
import { useLobby } from '../../lobby/use-lobby';
import { OptionChoices, OptionMenus } from '../../table/OptionChoices';
import { BackArrow, ForwardArrow } from '../../ui/Arrows';
import { toast } from '../../ui/toasts';
import { LevelChoice } from './LevelChoice';
import { MODES } from './modes';
import { RoomForm } from './RoomForm';

function ModeChoice({ gameType, onStep }: { gameType: GameType; onStep: () => void }): ReactNode {
  const { t } = useTranslation('games');
  return (
    <ul className="grid gap-3">
      {MODES.map(({ mode, Icon }) => (
        <li key={mode}>
          <Link
            className="choice"
            {...(mode === 'local'
              ? { to: `/game/${gameType}/local` }
              : // A link to the same address would replace the history entry.
                { to: '.', replace: false, onClick: onStep, ...withState({ step: mode }) })}
          >
            <span className="icon-tile">
              <Icon />
            </span>
            <span className="min-w-0 grow">
              <span className="block text-lg font-bold">{t(`common:modes.${mode}`)}</span>
              <span className="block text-sm text-muted">{t(`menu.${mode}`)}</span>
            </span>
            <ForwardArrow />
          </Link>
        </li>
      ))}
      {DAILY_PAGES[gameType] && (
        <li>
          <Link className="choice" to={DAILY_PAGES[gameType]}>
            <span className="icon-tile">
              <CalendarDays />
            </span>
            <span className="min-w-0 grow">
              <span className="block text-lg font-bold">{t(`${gameType}:daily.title`)}</span>
              <span className="block text-sm text-muted">{t(`${gameType}:daily.text`)}</span>
            </span>
            <ForwardArrow />
          </Link>
        </li>
      )}
    </ul>
  );
}

function PlayNow({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('games');
  const seeks = useLobby()?.seeks.filter((seek) => seek.gameType === gameType) ?? [];
  return (
    <div className="mb-4 grid grid-cols-1 gap-3">
      <div className="patterned overflow-hidden rounded-3xl bg-board p-4 text-white [--fade:linear-gradient(black,black)] [--pattern:rgb(255_255_255/6%)] sm:p-5">
        <QuickActions gameType={gameType} />
      </div>
      {seeks.length > 0 && (
        <div className="card grid grid-cols-1 gap-2 p-4">
          <h2 className="text-lg">{t('lobby.title')}</h2>
          <Seeks seeks={seeks} />
        </div>
      )}
    </div>
  );
}

/** The step is kept in the history entry, so that a phone's back button and a reload both behave. */
export default function MenuPage({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const { step } = useNavigationState();
  // The forms below read the choice from where it is remembered, so they need only be drawn again.
  const [, noteChoice] = useState<Options>();
  const options = usualOptions(gameType);
  // On a phone the online form needs the room, so the game's options move up beside the title.
  const isShortOfRoom = step === 'online';

  const heading = useRef<HTMLHeadingElement>(null);
  const shownStep = useRef(step);
  const areModesBehind = useRef(false);
  useEffect(() => {
    if (!step) areModesBehind.current = false;
    if (shownStep.current !== step) heading.current?.focus();
    shownStep.current = step;
  }, [step]);

  function backToModes(): void {
    if (areModesBehind.current) void navigate(-1);
    else void navigate('.', { replace: true });
    areModesBehind.current = false;
    toast(t('returned_to_modes'), 'info');
    navigator.vibrate?.(DELAYS.vibration);
  }

  return (
    <div className="container-page grid min-h-[80svh] max-w-5xl content-start gap-x-14 gap-y-4 py-4 md:gap-y-6 md:grid-cols-[2fr_3fr] md:grid-rows-[auto_1fr] md:py-14">
      <div className="flex flex-wrap items-center gap-x-4 md:flex-col md:items-start md:gap-6">
        <GamePicture gameType={gameType} className={`shrink-0 md:w-52 ${step ? 'w-11' : 'w-20'}`} />
        <div className={`min-w-0 ${step ? '' : 'max-md:flex-1'}`}>
          <h1 className="text-3xl md:text-5xl">{t(`common:gameNames.${gameType}`)}</h1>
          <p className={`mt-1 text-sm text-muted md:mt-3 md:text-lg ${step ? 'max-md:hidden' : ''}`}>
            {t(`${gameType}:tagline`)}
          </p>
        </div>
        {options && isShortOfRoom && (
          <OptionMenus
            gameType={gameType}
            chosen={options}
            onChoose={noteChoice}
            className="ms-auto md:hidden"
          />
        )}
      </div>

      <section className={`min-w-0 md:row-span-2 ${coloursOf(gameType)}`}>
        {options && (
          <div className={`mb-4 grid gap-4 ${isShortOfRoom ? 'max-md:hidden' : ''}`}>
            <OptionChoices gameType={gameType} chosen={options} onChoose={noteChoice} />
          </div>
        )}
        {!step && <PlayNow gameType={gameType} />}
        <div className="mb-3 flex min-h-11 flex-wrap items-center justify-between gap-x-3">
          <h2 ref={heading} tabIndex={-1} className="text-xl md:text-2xl">
            {step ? t(`common:modes.${step}`) : t('menu.title')}
          </h2>
          {step && (
            <button type="button" className="link text-sm" onClick={backToModes}>
              <BackArrow />
              {t('menu.back')}
            </button>
          )}
        </div>
        {!step && <ModeChoice gameType={gameType} onStep={() => (areModesBehind.current = true)} />}
        {step === 'computer' && <LevelChoice gameType={gameType} />}
        {step === 'online' && (
          <PageVisit>
            <RoomForm gameType={gameType} />
          </PageVisit>
        )}
      </section>

      <section>
        <h2 className="mb-2 text-lg">{t('menu.howToPlay')}</h2>
        <p className="text-muted">{t(`${gameType}:howToPlay`)}</p>
      </section>
    </div>
  );
}
