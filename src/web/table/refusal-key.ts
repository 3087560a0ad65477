import { isEngineLocked } from '../lib/engine-lock';

/** Names the words for an engine's refusal. Outside a live game, `already_in_game` concerns only the position asked about. */
export const refusalKey = (code: string): string =>
  `games:refusals.${code === 'already_in_game' && !isEngineLocked() ? 'inPlay' : code}`;
