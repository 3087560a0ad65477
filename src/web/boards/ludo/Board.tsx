import { memo, useEffect, useState } from 'react';
import type { MouseEvent, ReactNode } from 'react';
import { ludo } from '../../../games/ludo/rules';
import type { LudoMove, LudoPosition } from '../../../games/ludo/rules';
import { HOME } from '../../../games/ludo/track';
import { sameJson } from '../../../games/moves';
import { useTranslation } from '../../lib/i18n';
import { isUsingKeyboard } from '../../lib/input';
import { BoardFrame } from '../BoardFrame';
import { canHover, useBoardControls } from '../controls';
import type { BoardProps } from '../kit';
import { WIDTH, pointOf } from './geometry';
import type { Point } from './geometry';
import { sideOf, spotsOf, tokenNear } from './layout';
import { MarkedTrack } from './MarkedTrack';
import { Placed } from './Placed';
import { Routes } from './Routes';
import { Token } from './Token';
import { useMotion } from './use-motion';
import { Yards } from './Yards';
import { sayChoice, sayTokens } from './words';

const StillTrack = memo(MarkedTrack);
const StillToken = memo(Token, sameJson);

function pointUnder({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  return [WIDTH * ((clientX - left) / width - 0.5), WIDTH * ((clientY - top) / width - 0.5)];
}

export function Board(props: BoardProps<LudoPosition, LudoMove>): ReactNode {
  const { position, legalMoves, viewer = 0, isLastMoveNew, onMove } = props;
  const { t } = useTranslation('ludoBoard');
  const { tokens, last } = position;
  const offered = position.movable.filter((token) => legalMoves.includes(token));
  const owner = offered.length > 0 ? position.seat : viewer;
  const spots = spotsOf(position, viewer, offered);
  const board = useMotion(position, viewer, isLastMoveNew);
  const [aimed, setAimed] = useState<number>();

  function choose(token: number | undefined): void {
    setAimed(undefined);
    if (token !== undefined) onMove(token);
  }
  const { group, button } = useBoardControls({
    count: tokens[owner]!.length,
    columns: tokens[owner]!.length,
    start: 0,
    ownsKeyboard: props.ownsKeyboard,
    isEmpty: (token) => offered.length > 0 && !offered.includes(token),
    onChoose: choose,
  });

  // When a choice comes, the keyboard goes to a token that can move.
  const choiceKey = offered.join();
  useEffect(() => {
    const focused = board.current?.querySelector('[aria-disabled="true"]:focus');
    if (focused && ludo.forcedMove(position) === undefined)
      board.current?.querySelector<HTMLElement>('[aria-disabled="false"]')?.focus({ preventScroll: true });
  }, [board, choiceKey, position]);

  // Squares are smaller than a finger, so a tap anywhere means the nearest choice, whichever button it falls on.
  const tokenUnder = (event: MouseEvent): number | undefined =>
    tokenNear(pointUnder(event), position, viewer, spots);
  function onTap(event: MouseEvent): void {
    if (event.detail === 0) return;
    event.stopPropagation();
    choose(tokenUnder(event));
  }

  const step = last?.step;
  const aimedOffer = offered.find((token) => token === aimed);
  return (
    <div
      ref={board}
      className={`@container isolate touch-manipulation ${aimedOffer === undefined ? '' : 'cursor-pointer'}`}
      onClickCapture={onTap}
      onPointerMove={(event) => setAimed(canHover(event) ? tokenUnder(event) : undefined)}
      onPointerLeave={() => setAimed(undefined)}
    >
      <BoardFrame
        label={t('board')}
        group={group}
        area="inset-0 z-2 overflow-clip"
        drawing={
          <>
            <StillTrack seats={tokens.length} tokensEach={tokens[0]!.length} viewer={viewer} />
            <div aria-hidden className="absolute inset-0 overflow-clip [overflow-clip-margin:0.5rem]">
              <Yards position={position} viewer={viewer} />
              {offered.length > 0 && (
                <Routes
                  position={position}
                  side={sideOf(owner, tokens.length, viewer)}
                  offered={spots.filter((spot) => spot.isOffered)}
                  aimed={aimedOffer}
                />
              )}
              {spots.map((spot) => (
                <StillToken
                  key={`${spot.seat},${spot.token}`}
                  spot={spot}
                  isRaised={spot.seat === last?.seat && spot.token === step?.token}
                />
              ))}
              {step && (step.captures.length > 0 || step.to === HOME) && (
                <Placed at={pointOf(sideOf(last.seat, tokens.length, viewer), step.to)}>
                  <div
                    data-burst
                    className="size-full rounded-full border-2 border-night bg-yellow opacity-0"
                  />
                </Placed>
              )}
            </div>
          </>
        }
        reading={
          <ul aria-label={t('position')}>
            {tokens.map((own, seat) => (
              <li key={seat}>{sayTokens(t, seat, own)}</li>
            ))}
          </ul>
        }
      >
        {spots
          .filter(({ seat }) => seat === owner)
          .map(({ token, at, isOffered }) => {
            const controls = button(token);
            return (
              <Placed key={token} at={at} className="pointer-events-none">
                <button
                  {...controls}
                  aria-label={sayChoice(t, position, owner, token, isOffered)}
                  aria-disabled={!isOffered}
                  className={`size-[max(2.75rem,180%)] rounded-full outline-night -outline-offset-4 focus-visible:shadow-[inset_0_0_0_6px_white] ${isOffered ? 'pointer-events-auto' : ''}`}
                  onBlur={() => setAimed(undefined)}
                  onFocus={(event) => {
                    controls.onFocus?.(event);
                    if (isUsingKeyboard()) setAimed(token);
                  }}
                />
              </Placed>
            );
          })}
      </BoardFrame>
    </div>
  );
}
