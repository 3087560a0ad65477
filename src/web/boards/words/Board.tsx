import { Delete } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { worthOf } from '../../../games/words/best-word';
import { PASS, TURNS, ownersAfter, tilesOf, turnOf, wasPlayed } from '../../../games/words/rules';
import type { WordsMove, WordsPosition } from '../../../games/words/rules';
import { announce } from '../../lib/announce';
import { saved } from '../../lib/storage';
import { Spinner } from '../../ui/Loading';
import { SteadyButton } from '../../ui/SteadyButton';
import type { BoardProps } from '../kit';
import { lastPlayNote, progressNote, ruleNote } from './notes';
import { Tiles } from './Tiles';
import type { ShownPath } from './Tiles';
import { faultOf, useDraft } from './use-draft';
import { WordField } from './WordField';

/** On a phone held sideways, the grid stands beside everything else. */
const LAYOUT =
  'grid grid-cols-1 gap-1.5 low:grid-cols-[68%_minmax(0,1fr)] low:grid-rows-[auto_auto_1fr] low:*:nth-2:row-span-3 low:*:nth-2:row-start-1';

type Props = BoardProps<WordsPosition, WordsMove>;

/** The word just played, and its path. A miss is never shown. */
function lastWordOf({ position, lastMove, isLastMoveNew, marks }: Props): {
  word?: string;
  shown?: ShownPath;
} {
  const last = position.plays.at(-1);
  const advised = marks?.[0]?.move;
  const word = last?.kind === 'word' ? last.word : undefined;
  if (advised && 'path' in advised) return { word: marks[0]!.label, shown: { ...advised, isAdvice: true } };
  return {
    word,
    shown: word && lastMove && 'path' in lastMove ? { ...lastMove, isNew: isLastMoveNew } : undefined,
  };
}

function StillBoard(props: Props): ReactNode {
  const { language } = props.position;
  const { word, shown } = lastWordOf(props);
  return (
    <div className={LAYOUT}>
      <p
        lang={language}
        className="h-11 text-center font-arabic text-[1.7rem] leading-11 low:text-xl font-bold uppercase"
      >
        {word}
      </p>
      <Tiles {...props.position} path={[]} shown={shown} />
    </div>
  );
}

/** A word can be got ready during the opponent's turn. It is never sent by letting go, since a wrong try costs one. */
function LiveBoard(props: Props): ReactNode {
  const { position, legalMoves, pendingMoves, viewer = 0, ownsKeyboard, onMove } = props;
  const { t } = useTranslation('wordsBoard');
  const { language, letters, plays } = position;
  const canMove = legalMoves.length > 0;
  const seat = canMove ? turnOf(position) : viewer;
  const draft = useDraft(letters, (path) => worthOf(position, path, seat));
  const [isLearning] = useState(() => saved.get('knowsWords') === null);
  const [sent, setSent] = useState<{ word: string; after: number }>();
  const [refused, setRefused] = useState<{ text: string; why: string }>();

  // A draft stays until the server has it, so that a lost move need not be traced again.
  if (sent && sent.after >= 0 && plays.length > sent.after) {
    setSent({ ...sent, after: -1 });
    draft.trace([]);
  }
  const miss = lastPlayNote(t, position, sent?.word);
  useEffect(() => void (miss && announce(miss)), [miss]);

  function submit(): void {
    const wasTried = plays.some((play) => play.kind === 'miss' && play.word === draft.word);
    const why =
      faultOf(t, language, draft) ??
      (wasPlayed(position, draft.word) ? t('fault.played') : wasTried ? t('fault.tried') : undefined);
    if (why) return (setRefused({ text: draft.text, why }), announce(why));
    if (pendingMoves) return;
    setSent(canMove ? { word: draft.word, after: plays.length } : undefined);
    onMove({ path: draft.path });
  }

  function pass(): void {
    setSent({ word: '', after: plays.length });
    onMove(PASS);
  }

  const after = ownersAfter(position, draft.path, seat);
  const gain = tilesOf({ owners: after }, seat) - tilesOf(position, seat);
  const cannotTrace = draft.path.length < draft.word.length ? faultOf(t, language, draft) : undefined;
  const problem = cannotTrace ?? (refused?.text === draft.text ? refused.why : draft.text ? undefined : miss);
  const note =
    problem ?? ruleNote(t, position, seat, isLearning) ?? (plays.at(-1)?.kind === 'pass' && t('passed'));
  const { word, shown } = lastWordOf(props);
  return (
    <div className={LAYOUT}>
      <div className="relative">
        <WordField {...{ language, draft, ownsKeyboard }} placeholder={word} onEnter={submit} />
        {gain > 0 && (
          <span
            data-gain
            dir="ltr"
            className="absolute end-0 top-2 low:hidden rounded-full bg-ink px-2.5 font-sans leading-7 font-bold text-page"
          >
            +{gain}
          </span>
        )}
      </div>
      <Tiles {...position} ownersAfter={after} path={draft.path} shown={shown} onPath={draft.trace} />
      <div className="mt-0.5 flex flex-wrap gap-2 text-sm">
        <button
          type="button"
          aria-disabled={!canMove}
          className="btn btn-primary btn-small grow px-2"
          onClick={submit}
        >
          {pendingMoves && <Spinner />}
          {t('play')}
        </button>
        <button
          type="button"
          aria-label={t('clear')}
          title={t('clear')}
          className="btn btn-icon"
          onClick={() => draft.trace([])}
        >
          <Delete className="rtl:-scale-x-100" />
        </button>
        <SteadyButton
          meaning={`${position.turns} ${canMove}`}
          aria-disabled={!canMove}
          className="btn btn-small px-3"
          onClick={pass}
        >
          {t('pass')}
        </SteadyButton>
      </div>
      <p data-note className="min-h-[2lh] text-center text-sm low:text-xs leading-snug text-muted">
        <b>{progressNote(t, position)}</b>
        {note && ' · '}
        <span className={problem ? 'font-bold text-bad' : ''}>{note}</span>
      </p>
    </div>
  );
}

export function Board(props: Props): ReactNode {
  const isOver = props.position.turns >= TURNS;
  const hasFinished = isOver && props.isLastMoveNew && !props.isStill;
  useEffect(() => void (hasFinished && saved.set('knowsWords', 'true')), [hasFinished]);
  return isOver || props.isForShow ? <StillBoard {...props} /> : <LiveBoard {...props} />;
}
