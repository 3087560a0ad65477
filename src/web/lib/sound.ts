import { saved } from './storage';
import { Store } from './store';

/** Each note is a pitch in hertz, a start and a length in seconds. */
const TUNES = {
  move: [[220, 0, 0.09]],
  turn: [
    [247, 0, 0.09],
    [659, 0.16, 0.18],
  ],
  good: [
    [659, 0.12, 0.12],
    [988, 0.22, 0.22],
  ],
  check: [
    [220, 0, 0.09],
    [587, 0.08, 0.08],
    [740, 0.17, 0.16],
  ],
  bad: [[165, 0, 0.25]],
  win: [
    [523, 0.3, 0.16],
    [659, 0.42, 0.16],
    [784, 0.54, 0.16],
    [1047, 0.66, 0.4],
  ],
  loss: [
    [392, 0.3, 0.22],
    [311, 0.5, 0.4],
  ],
  draw: [
    [440, 0.3, 0.18],
    [440, 0.52, 0.3],
  ],
  alert: [
    [880, 0, 0.1],
    [880, 0.16, 0.1],
  ],
} satisfies Record<string, [number, number, number][]>;

export type Sound = keyof typeof TUNES;

export const isMuted = new Store(false);
isMuted.set(saved.get('muted') === 'true');

export function toggleMute(): void {
  isMuted.set(!isMuted.get());
  saved.set('muted', String(isMuted.get()));
}

let audio: AudioContext | undefined;

/** A sound that would come later than this is no longer about what just happened. */
const LATEST = 500;

/** Making the context takes a slow phone 60 ms, so it waits until the tap's effect has been painted. */
const makeAudio = (): Promise<AudioContext> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))).then(
    () => (audio ??= new AudioContext()),
  );

function wakeAudio(): Promise<AudioContext> | undefined {
  // Browsers refuse sound until the visitor has touched the page.
  if (isMuted.get() || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  const resume = (context: AudioContext): Promise<AudioContext> => context.resume().then(() => context);
  return audio ? resume(audio) : makeAudio().then(resume);
}

// iOS starts audio only inside a tap, and leaves it interrupted after a call or a switch of app.
for (const type of ['click', 'keydown'])
  globalThis.window?.addEventListener(type, () => {
    if (audio?.state !== 'running') wakeAudio()?.catch(() => undefined);
  });

export function playSound(sound: Sound): void {
  const askedAt = performance.now();
  wakeAudio()?.then(
    (context) => performance.now() - askedAt < LATEST && playTune(context, sound),
    () => undefined,
  );
}

function playTune(context: AudioContext, sound: Sound): void {
  for (const [frequency, delay, length] of TUNES[sound]) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.22, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
