import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { worthOf } from '../../../games/words/best-word';
import { PASS, TURNS, ownersAfter, tilesOf, turnOf, wasPlayed } from '../../../games/words/rules';
import type { WordsMove, WordsPosition } from '../../../games/words/rules';
import { isolate } from '../../../protocol/text';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { saved } from '../../lib/storage';
import { Spinner } from '../../ui/Loading';
import type { BoardProps } from '../kit';
import { lastPlayNote, ownMissNote, roundNote } from './notes';
import type { Reader } from './notes';
import { PassButton } from './PassButton';
import { Tiles } from './Tiles';
import type { ShownPath } from './Tiles';
import { faultOf, useDraft } from './use-draft';
import { GRID_LAYOUT, WordEntry } from './WordEntry';

type Props = BoardProps<WordsPosition, WordsMove>;

/** Returns the advised path, or else the path of the word just played. A miss is never drawn. */
function shownPathOf({ position, lastMove, isLastMoveNew, marks }: Props): ShownPath | undefined {
  const advised = marks?.[0]?.move;
  if (advised && 'path' in advised) return { ...advised, isAdvice: true };
  const isWord = position.plays.at(-1)?.kind === 'word';
  return isWord && lastMove && 'path' in lastMove ? { ...lastMove, isNew: isLastMoveNew } : undefined;
}

function StillBoard(props: Props): ReactNode {
  const { position, viewer = 0, nameOf, marks } = props;
  const { t } = useTranslation('wordsBoard');
  const advised = marks?.[0]?.label;
  const reader: Reader = nameOf ? { nameOf, sharesDevice: false } : { seat: viewer };
  return (
    <div className={GRID_LAYOUT}>
      <p
        data-note
        className="min-h-11 content-center text-center text-sm leading-tight font-bold wrap-anywhere"
      >
        {advised ? t('hindsight.shown', { word: isolate(advised) }) : lastPlayNote(t, position, reader)}
      </p>
      <Tiles {...position} path={[]} shown={shownPathOf(props)} />
    </div>
  );
}

/**
 * A player can prepare a word during the opponent's turn. Ending a drag does not send it, because tries are
 * limited.
 */
function LiveBoard(props: Props): ReactNode {
  const { position, legalMoves, pendingMoves, viewer = 0, nameOf, ownsKeyboard, onMove } = props;
  const { t } = useTranslation('wordsBoard');
  const { language, letters, plays } = position;
  const canMove = legalMoves.length > 0;
  const seat = canMove ? turnOf(position) : viewer;
  const draft = useDraft(letters, (path) => worthOf(position, path, seat));
  /** This is the number of plays that there were when the draft was sent. */
  const [sentAfter, setSentAfter] = useState<number>();
  const [refused, setRefused] = useState<{ text: string; why: string }>();

  // A draft stays until the server has it, so that a lost move need not be traced again.
  if (sentAfter !== undefined && plays.length > sentAfter) {
    setSentAfter(undefined);
    draft.trace([]);
  }
  const reader: Reader = nameOf ? { nameOf, sharesDevice: true } : { seat: viewer };
  const miss = ownMissNote(t, position, reader);
  useEffect(() => {
    if (miss) announce(miss);
  }, [miss]);

  function submit(): void {
    const wasTried = plays.some((play) => play.kind === 'miss' && play.word === draft.word);
    const why =
      faultOf(t, language, draft) ??
      (wasPlayed(position, draft.word) ? t('fault.played') : wasTried ? t('fault.tried') : undefined);
    if (why) {
      setRefused({ text: draft.text, why });
      announce(why);
      return;
    }
    if (pendingMoves) return;
    setSentAfter(canMove ? plays.length : undefined);
    onMove({ path: draft.path });
  }

  function pass(): void {
    setSentAfter(plays.length);
    onMove(PASS);
  }

  const after = ownersAfter(position, draft.path, seat);
  const gain = tilesOf({ owners: after }, seat) - tilesOf(position, seat);
  const cannotTrace = draft.path.length < draft.word.length ? faultOf(t, language, draft) : undefined;
  const problem = cannotTrace ?? (refused?.text === draft.text ? refused.why : miss);
  const note = problem ?? lastPlayNote(t, position, reader);
  return (
    <WordEntry
      isInMatch
      draft={draft}
      tiles={{ ...position, ownersAfter: after, shown: shownPathOf(props) }}
      ownsKeyboard={ownsKeyboard}
      canSubmit={canMove}
      onSubmit={submit}
      submitLabel={
        <>
          {pendingMoves && <Spinner />}
          {t('play')}
        </>
      }
      note={
        <>
          {gain > 0 && (
            <span
              data-gain
              dir="ltr"
              className="absolute end-2 top-2 rounded-full bg-ink px-2.5 font-sans leading-7 font-bold text-page low:hidden"
            >
              +{gain}
            </span>
          )}
          <p
            data-note
            className="mt-1 min-h-[2lh] content-center text-center text-sm leading-tight wrap-anywhere low:text-xs"
          >
            <span className="text-muted">
              {plays.length === 0 ? t(`tips.first_${language}`) : roundNote(t, position)}
              {note && ' · '}
            </span>
            <b className={problem ? 'text-bad' : ''}>{note}</b>
          </p>
        </>
      }
    >
      <PassButton turn={canMove ? position.turns : null} onPass={pass} />
    </WordEntry>
  );
}

export function Board(props: Props): ReactNode {
  const isOver = props.position.turns >= TURNS;
  const hasFinished = isOver && props.isLastMoveNew && !props.isStill;
  useEffect(() => {
    if (hasFinished) saved.set('knowsWords', 'true');
  }, [hasFinished]);
  return isOver || props.isForShow ? <StillBoard {...props} /> : <LiveBoard {...props} />;
}
