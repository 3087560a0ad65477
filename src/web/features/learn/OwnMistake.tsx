import { useState } from 'react';
import type { ReactNode } from 'react';
import { colorOf, hasAnalysis, otherSeat } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { findLegalMove, playThrough, sameJson } from '../../../games/moves';
import type { Mistake } from '../../../protocol/http';
import { kitOf, rulesOf } from '../../boards';
import { announce } from '../../lib/announce';
import { describeFailure } from '../../lib/failure';
import { formatDate } from '../../lib/format';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { withState } from '../../lib/navigation';
import { Link } from '../../lib/router';
import { useSender } from '../../lib/use-sender';
import { playSound } from '../../lib/sound';
import { useConsent } from '../../table/confirm-help';
import { LineButton } from '../../table/LineButton';
import { BoardLayout } from '../../table/BoardLayout';
import { SideCard } from '../../table/SideCard';
import { sayTactic } from '../../table/tactic-text';
import { useLine } from '../../table/use-line';
import { SteadyButton } from '../../ui/SteadyButton';
import { toast } from '../../ui/toasts';
import { useMistakeInHand } from './mistake-in-hand';
import type { Answer } from './mistake-in-hand';

export function OwnMistake({
  mistake,
  left,
  onNext,
}: {
  mistake: Mistake;
  left: number;
  onNext: () => void;
}): ReactNode {
  const { t } = useTranslation('learn');
  const language = useLanguage();
  const { id, gameType, position: start, roomId, ply } = mistake;
  const game = rulesOf(gameType);
  const line = useLine(gameType);
  const sender = useSender();
  const withConsent = useConsent();
  const [tried, setTried] = useState<unknown[]>([]);
  const inHand = useMistakeInHand();
  const [wrong, setWrong] = useState(() => inHand.read()?.wrong ?? [mistake.move]);
  const [answer, setAnswer] = useState(() => inHand.read()?.answer);
  const [isBusy, setBusy] = useState(false);
  const isOver = answer?.best !== undefined;
  const isOpen = !isOver && !isBusy && !line.isOn;
  const played = { start, ...playThrough(game, start, tried) };
  const say = (move: unknown): string => kitOf(gameType).sayMove(t, move, start);

  function verdictOn(known?: Answer): string {
    if (!known) return t('mistakes.task', { move: say(mistake.move) });
    if (known.isRight) return t(known.comesBack ? 'mistakes.rightAtLast' : 'mistakes.right');
    if (!known.best) return t('mistakes.wrong');
    const better = t('review:better', { moves: known.best.map(say) });
    return known.comesBack ? `${better} ${t('mistakes.comesBack')}` : better;
  }

  const wordsFor = (known?: Answer): string =>
    known?.tactic
      ? `${verdictOn(known)} ${t('mistakes.inGame', { move: say(mistake.move) })} ${sayTactic(t, known.tactic, true)}`
      : verdictOn(known);

  /** With no move, it asks for the answer. */
  async function send(move?: unknown): Promise<void> {
    line.stop();
    setBusy(true);
    setTried(move === undefined ? [] : [move]);
    const known = await withConsent((unlessScoring) =>
      sender.send('POST /mistakes/:id', { params: { id }, body: { move, unlessScoring } }),
    ).catch((error: unknown) => toast(describeFailure(t, error, t('common:crash')).join(' '), 'bad'));
    setBusy(false);
    if (!known?.isRight) setTried([]);
    if (!known) return;
    setAnswer(known);
    announce(wordsFor(known));
    if (move !== undefined) playSound(known.isRight ? 'win' : 'bad');
    const found = known.best ? wrong : [...wrong.filter((each) => !sameJson(each, move)), move];
    setWrong(found);
    inHand.keep(known.isRight ? undefined : { mistake, left, wrong: found, answer: known });
  }

  function play(wanted: unknown): void {
    const move = isOpen ? findLegalMove(game, start, wanted) : undefined;
    if (move !== undefined) void send(move);
  }

  const seat = game.turn(start);
  const nameOf = (side: Seat): string => t(side === seat ? 'games:you' : `sides.${colorOf(game, side)}`);
  const card = (side: Seat): ReactNode => (
    <SideCard gameType={gameType} position={played.position} seat={side} name={nameOf(side)} />
  );
  // A move with dice has several steps, so more than one wrong try would hide the board.
  const crossed = game.chanceMove ? wrong.slice(-1) : wrong;
  const marks = [
    ...crossed.map((move) => ({ move, isGood: false })),
    ...(answer?.best ?? []).map((move) => ({ move, isGood: true })),
  ];
  return (
    <BoardLayout
      gameType={gameType}
      title={t('layout:pages.mistakes.title')}
      played={line.after(played)}
      hasOwnSteps
      hasMainAction
      isStill
      viewer={seat}
      legalMoves={isOpen ? game.legalMoves(start) : []}
      marks={tried.length > 0 || line.isOn ? [] : marks}
      onMove={play}
      nameOf={nameOf}
      players={[card(otherSeat(seat)), card(seat)]}
    >
      <section className="card flex flex-col gap-2 rounded-2xl p-3 sm:p-4 wide:roomy:p-5">
        <h2 className="flex flex-wrap items-baseline justify-between gap-x-3 text-lg roomy:text-2xl">
          {t(answer?.isRight ? 'right' : 'mistakes.title')}
          <span className="text-sm font-normal text-muted">
            {t('mistakes.left', { left: left - Number(answer?.comesBack === false) })}
          </span>
        </h2>
        <p className="min-h-[2lh] text-sm roomy:text-base">
          {sender.isUnconfirmed ? t('common:unconfirmed.checking') : wordsFor(answer)}
        </p>
        <div className="mt-auto flex flex-wrap gap-2 text-sm *:grow">
          {answer && tried.length === 0 && hasAnalysis(game) && (
            <LineButton line={line} onShow={() => line.show(start, answer.best?.[0] ?? wrong.at(-1), 7)} />
          )}
          <SteadyButton
            meaning={isOver ? 'next' : 'answer'}
            className={`btn btn-small ${isOver ? 'btn-primary' : ''}`}
            onClick={() => (window.scrollTo(0, 0), isOver ? onNext() : void (isBusy || send()))}
          >
            {t(isOver ? 'mistakes.next' : 'puzzles:showSolution')}
          </SteadyButton>
        </div>
        <Link to={`/replay/${roomId}`} {...withState({ ply })} className="link -my-1 text-sm">
          {t('mistakes.fromGame', { date: formatDate(language, mistake.playedAt) })}
        </Link>
      </section>
    </BoardLayout>
  );
}
