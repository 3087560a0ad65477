import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { RefObject } from 'react';
import type { Seat } from '../../../games/game';
import type { BackgammonPosition } from '../../../games/backgammon/position';
import { sameJson } from '../../../games/moves';
import type { Frame, Spot } from './geometry';
import type { SeatSteps } from './last-play';
import { hopsThrough, stagesOf } from './stacks';
import type { Hop } from './stacks';

/** A whole play is shown a step at a time, slowly enough to follow. */
const STEP_OF_A_PLAY = 340;
const SINGLE_STEP = 170;

/** A checker's box is as wide as a point, so a unit of the drawing is a hundredth of it. */
export const translation = ([x, y]: Spot): string => `translate(${x - 50}%, ${y - 50}%)`;

function slide(checker: Element, hops: Hop[], stepTime: number): void {
  const steps = hops.at(-1)!.stage + 1;
  const frames = hops.flatMap(({ stage, from, to }) => [
    { offset: stage / steps, transform: translation(from), easing: 'ease-in-out', zIndex: 2 },
    { offset: (stage + 0.9) / steps, transform: translation(to), zIndex: 2 },
  ]);
  checker.animate(
    [{ ...frames[0], offset: 0 }, ...frames, { ...frames.at(-1), offset: 1 }],
    steps * stepTime,
  );
}

interface Sliding {
  layer: RefObject<HTMLDivElement | null>;
  /** Call this when a seat drops a checker, since it is where it belongs already. */
  skipNext: (seat: Seat) => void;
}

/** Slides checkers to where they are drawn. If `play` explains the change, its steps are shown in order. */
export function useSlide(frame: Frame, shown: BackgammonPosition, play: SeatSteps | undefined): Sliding {
  const layer = useRef<HTMLDivElement>(null);
  const previous = useRef(shown);
  const dropper = useRef<Seat>(undefined);

  const onChange = useEffectEvent(() => {
    const [before, skipped] = [previous.current, dropper.current];
    previous.current = shown;
    dropper.current = undefined;
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const stages = play ? stagesOf(before, play.seat, play.steps) : [before];
    const isPlay = sameJson(stages.at(-1)!.checkers, shown.checkers);
    for (const [key, hops] of hopsThrough(frame, isPlay ? stages : [before, shown]))
      if (!key.startsWith(`${skipped}-`))
        slide(
          layer.current!.querySelector(`[data-checker="${key}"]`)!,
          hops,
          isPlay ? STEP_OF_A_PLAY : SINGLE_STEP,
        );
  });
  const layout = JSON.stringify(shown.checkers);
  useLayoutEffect(() => onChange(), [layout]);

  return {
    layer,
    skipNext(seat) {
      dropper.current = seat;
    },
  };
}
