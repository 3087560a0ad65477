// Only transforms and opacity are animated, so the browser can draw each frame without the page's thread.
import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { RefObject } from 'react';
import type { Seat } from '../../../games/game';
import { FLIGHT, travelTime } from '../../../games/ludo/pace';
import type { LudoPosition, Step } from '../../../games/ludo/rules';
import { HOME, YARD } from '../../../games/ludo/track';
import { isMuted, playSound } from '../../lib/sound';
import { pointOf } from './geometry';
import type { Point } from './geometry';
import { routeOf, sideOf, translation } from './layout';

const TUMBLE = [
  { transform: 'rotate(-200deg) scale(0.3)', easing: 'ease-out' },
  { transform: 'rotate(10deg) scale(1.18)', offset: 0.7 },
  { transform: 'none' },
];
const SHAKE = [0, -5, 4, -3, 2, 0].map((x) => ({ transform: `translate(${x}px, ${-x / 2}px)` }));
const BURST = [
  { transform: 'scale(0.6)', opacity: 1 },
  { transform: 'scale(3.6)', opacity: 0 },
];

const between = (a: Point, b: Point, lift: number): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2 - lift];
const pose = (point: Point, scale = 1, turns = 0): Keyframe => ({
  transform: `${translation(point)} scale(${scale}) rotate(${turns}turn)`,
});

/** A token rises between each square and the next. */
const hopsAlong = (points: readonly Point[]): Keyframe[] =>
  points.flatMap((point, hop) =>
    hop === 0 ? [pose(point)] : [pose(between(points[hop - 1]!, point, 0.45), 1.3), pose(point)],
  );

function animateStep(
  board: HTMLElement,
  { tokens }: LudoPosition,
  viewer: Seat,
  mover: Seat,
  step: Step,
): void {
  const tokenOf = (seat: Seat, token: number): Element =>
    board.querySelector(`[data-token="${seat},${token}"]`)!;
  const side = sideOf(mover, tokens.length, viewer);
  const arrival = travelTime(step.from, step.to);
  const route = [pointOf(side, step.from, step.token), ...routeOf(side, step.from, step.to)];
  tokenOf(mover, step.token).animate(hopsAlong(route), arrival);

  for (const { seat, token } of step.captures) {
    const [square, yard] = [route.at(-1)!, pointOf(sideOf(seat, tokens.length, viewer), YARD, token)];
    const flight = [pose(square, 0.8), pose(between(square, yard, 1.5), 1.7, 1), pose(yard, 1, 2)];
    tokenOf(seat, token).animate(flight, {
      delay: arrival,
      duration: FLIGHT,
      fill: 'backwards',
      easing: 'ease-out',
    });
  }
  if (step.captures.length > 0) board.animate(SHAKE, { delay: arrival, duration: 280 });
  board.querySelector('[data-burst]')?.animate(BURST, { delay: arrival, duration: 450, easing: 'ease-out' });
}

/** The style sheet's own animations are left to run. */
const scriptedAnimations = (board: HTMLElement): Animation[] =>
  board.getAnimations({ subtree: true }).filter((each) => each.constructor === Animation);

function soundArrival({ captures, to }: Step): void {
  if (captures.length === 0) return to === HOME ? playSound('good') : undefined;
  playSound('check');
  if (!isMuted.get() && navigator.userActivation?.hasBeenActive && 'vibrate' in navigator)
    navigator.vibrate(60);
}

/** Plays out each roll and each move that is made while the board is watched. The board is the element with the returned ref. */
export function useMotion(
  position: LudoPosition,
  viewer: Seat,
  isNew: boolean,
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  const { last, rolls } = position;
  // The position is a new object each time that the server repeats it, so its moment is told by counting.
  const moment = `${rolls.flat().reduce((sum, count) => sum + count)} ${last?.step?.token}`;

  const play = useEffectEvent(() => {
    const board = ref.current!;
    // A roll may come a little early over a network, and must not cut the last move short.
    if (!isNew || last?.step) for (const running of scriptedAnimations(board)) running.cancel();
    if (!isNew || !last) return undefined;
    const { step, seat } = last;
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (!isCalm && step) animateStep(board, position, viewer, seat, step);
    if (!isCalm && !step) board.querySelector('[data-die]')?.animate(TUMBLE, 280);
    return step && setTimeout(() => soundArrival(step), isCalm ? 0 : travelTime(step.from, step.to));
  });
  useLayoutEffect(() => {
    const timer = play();
    return () => clearTimeout(timer);
  }, [moment]);
  return ref;
}
