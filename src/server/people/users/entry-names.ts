// This file says what a player is called in a tournament. Only a name that was typed for it is stored there, and
// any other is looked up.
import type { Tables } from '../../storage/tables';

type Entry = Pick<Tables['tournament_players'], 'alias' | 'namesake' | 'is_expelled'>;

/** The second Layla H. to enter is Layla H. 2. */
export const numberedName = (name: string, namesake: number | null): string =>
  namesake !== null && namesake > 1 ? `${name} ${namesake}` : name;

/** `usualName` is empty for someone who is deleted or suspended, and then their alias is hidden too. */
export const entryNameOf = (usualName: string, { alias, namesake, is_expelled }: Entry): string =>
  !usualName || is_expelled ? '' : (alias ?? numberedName(usualName, namesake));
