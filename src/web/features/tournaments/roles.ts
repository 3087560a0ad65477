import type { TournamentView } from '../../../protocol/http';

/** Its host may run a tournament, and so may any owner of its group. */
export const mayRun = ({ hostId, group }: TournamentView, userId: string | undefined): boolean =>
  userId === hostId || group?.isOwner === true;

/** A pupil plays under their own name, and hosts nothing. */
export const isPupilIn = ({ group }: TournamentView): boolean => group?.kind === 'class' && !group.isOwner;
