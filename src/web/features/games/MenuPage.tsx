import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import type { Options } from '../../../games/game';
import { DELAYS } from '../../../protocol/constants';
import { kitOf } from '../../boards';
import { KitPicture } from '../../boards/KitArt';
import { usualOptions } from '../../lib/choices';
import { useGamesOnOffer } from '../../lib/games-on-offer';
import { useTranslation } from '../../lib/i18n';
import { useNavigationState } from '../../lib/navigation';
import { PageVisit, useNavigate } from '../../lib/page-visit';
import { NotOnOffer } from '../../table/NotOnOffer';
import { OptionChoices, OptionMenus } from '../../table/OptionChoices';
import { BackArrow } from '../../ui/Arrows';
import { toast } from '../../ui/toasts';
import { CreateRoom } from './CreateRoom';
import { OpponentChoice } from './OpponentChoice';
import { RandomOpponent } from './RandomOpponent';
import { WaysToPlay } from './WaysToPlay';

const STEPS = {
  computer: { title: 'common:modes.computer', Form: OpponentChoice },
  random: { title: 'room.random', Form: RandomOpponent },
  create: { title: 'room.create', Form: CreateRoom },
};

/** The step is kept in the history entry, so that a phone's back button and a reload both behave. */
export default function MenuPage({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const { step: stepName } = useNavigationState();
  const step = stepName && STEPS[stepName];
  // The forms below read the choice from where it is remembered, so they need only be drawn again.
  const [, noteChoice] = useState<Options>();
  const options = usualOptions(gameType);

  const heading = useRef<HTMLHeadingElement>(null);
  const shownStep = useRef(step);
  const areModesBehind = useRef(false);
  useEffect(() => {
    if (!step) areModesBehind.current = false;
    if (shownStep.current !== step) heading.current?.focus();
    shownStep.current = step;
  }, [step]);

  function backToModes(): void {
    if (areModesBehind.current) navigate(-1);
    else navigate('.', { replace: true });
    areModesBehind.current = false;
    toast(t('returned_to_modes'), 'info');
    navigator.vibrate?.(DELAYS.vibration);
  }

  if (!useGamesOnOffer().includes(gameType)) return <NotOnOffer />;
  return (
    <div className="container-page grid min-h-[80svh] max-w-5xl content-start gap-x-14 gap-y-3 py-3 md:grid-cols-[2fr_3fr] md:grid-rows-[auto_1fr] md:gap-y-6 md:py-14">
      <div className="group/title flex flex-wrap items-center gap-x-3 gap-y-1.5 md:flex-col md:items-start md:gap-6">
        {/* On a phone, two menus fit beside the title only without the picture. */}
        <KitPicture
          gameType={gameType}
          className="w-11 shrink-0 max-md:group-has-[select+select]/title:hidden md:w-52"
        />
        <div className="min-w-0">
          <h1 className="text-2xl md:text-5xl">{t(`common:gameNames.${gameType}`)}</h1>
          <p className="mt-3 text-lg text-muted max-md:hidden">{t(`${gameType}:tagline`)}</p>
        </div>
        {/* A phone needs the room below for the ways to play, so there the game's options go beside the title. */}
        <OptionMenus
          gameType={gameType}
          chosen={options}
          onChoose={noteChoice}
          className="first-of-type:ms-auto md:hidden"
        />
      </div>

      <section className={`min-w-0 md:row-span-2 ${kitOf(gameType).colours}`}>
        <div className="mb-4 grid gap-4 empty:hidden max-md:hidden">
          <OptionChoices gameType={gameType} chosen={options} onChoose={noteChoice} />
        </div>
        <div className={step ? 'mb-1 flex flex-wrap items-center justify-between gap-x-3' : 'sr-only'}>
          <h2 ref={heading} tabIndex={-1} className="text-xl md:text-2xl">
            {t(step?.title ?? 'menu.title')}
          </h2>
          {step && (
            <button type="button" className="link text-sm" onClick={backToModes}>
              <BackArrow />
              {t('menu.back')}
            </button>
          )}
        </div>
        <PageVisit key={stepName}>
          {step ? (
            <step.Form gameType={gameType} />
          ) : (
            <WaysToPlay gameType={gameType} onStep={() => (areModesBehind.current = true)} />
          )}
        </PageVisit>
      </section>

      <section>
        <h2 className="mb-2 text-lg">{t('menu.howToPlay')}</h2>
        <p className="whitespace-pre-line text-muted">{t(`${gameType}:howToPlay`)}</p>
      </section>
    </div>
  );
}
