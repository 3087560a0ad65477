import { games } from '../../../games';
import { writeMat } from '../../../games/backgammon/mat';
import type { MatRecord } from '../../../games/backgammon/mat';
import type { Matches } from '../../matches';
import { winningSeat } from '../../matches';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import { finishedMatch } from './calls';
import { headingOf, sendAsFile } from './game-file';

export function matCall(api: Api, core: Core, matches: Matches): void {
  api('GET /games/:roomId/mat', async ({ identity, address, params, reply }) => {
    const reader = { userId: identity?.userId ?? null, address };
    const match = await finishedMatch(matches, reader, params.roomId);
    if (games[match.gameType].fileFormat?.(match.start, match.moves) !== 'mat') throw new HttpError('NO_MAT');
    await matches.lookUps.beforeReplaying(reader, match);
    const { event, link, date, names } = await headingOf(core, match, reader.userId);
    sendAsFile(reply, 'text/plain', `${match.id}.mat`);
    return writeMat({
      ...({ start: match.start, moves: match.moves } as Pick<MatRecord, 'start' | 'moves'>),
      names,
      winner: winningSeat(match),
      tags: { Site: link, Event: event, EventDate: date },
    });
  });
}
