// Programs are written against the API, so every change to it must show in a diff of api.snapshot.txt.
// A new line is harmless unless it demands an input. A line that is lost or changed may break them.
// To accept a change: npx vitest run protocol/api --update
import { expect, test } from 'vitest';
import { GAME_TYPES } from '../games/catalog';
import { AVATARS } from './avatars';
import { HTTP_ERRORS, SOCKET_ERRORS } from './errors';
import { calls } from './http';
import { errorReply } from './http/call';
import { roomState, watchedState } from './room';
import { events } from './socket';
import { schemaLines } from './testing/schema-lines';
import { typesIn } from './testing/type-lines';

const SCHEMAS = {
  RoomState: roomState,
  WatchedState: watchedState,
  TournamentView: calls['GET /tournaments/:id'].reply,
};
const TYPES = {
  RoomState: 'src/protocol/room.ts',
  WatchedState: 'src/protocol/room.ts',
  TournamentView: 'src/protocol/http/tournaments.ts',
  SocketErrorCode: 'src/protocol/errors.ts',
};
/** These are spelt out once, so that a new game or avatar changes one line. */
const CHOICES = { GameType: GAME_TYPES, Avatar: AVATARS };

const sorted = (record) => Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));
const spelt = (choices) => choices.map((choice) => JSON.stringify(choice)).join(' | ');

function withNamedChoices(text) {
  for (const [name, choices] of Object.entries(CHOICES))
    text = text.replaceAll(spelt(choices), name).replaceAll(spelt(choices.toSorted()), name);
  return text;
}

function callLines([name, call]) {
  const statuses = [call.status ?? 200, call.otherStatus ?? []].flat().join(' or ');
  return [
    `${name}: ${call.access}${call.whileSuspended ? ' or suspended' : ''}, ${statuses}`,
    ...['params', 'query', 'body'].flatMap((part) =>
      call[part] ? schemaLines(`${name} ${part}`, call[part], 'input', SCHEMAS).slice(1) : [],
    ),
    ...(call.reply === SCHEMAS.TournamentView
      ? [`${name} reply: TournamentView`]
      : schemaLines(`${name} reply`, call.reply, 'output', SCHEMAS)),
  ];
}

const eventLines = ([name, { access, payload }]) => [
  `send.${name}: ${access}`,
  ...schemaLines(`send.${name}`, payload, 'input', SCHEMAS).slice(1),
];

test('the HTTP calls and socket events are as the snapshot has them', async () => {
  const typeLines = typesIn('src/protocol/socket.ts', TYPES);
  const blocks = [
    ...sorted(SCHEMAS).map(([name, schema]) => schemaLines(name, schema, 'output', SCHEMAS)),
    ...sorted(calls).map(callLines),
    schemaLines('HTTP error', errorReply, 'output', SCHEMAS),
    sorted(HTTP_ERRORS).map(([code, [status]]) => `HTTP error ${code}: ${status}`),
    sorted(events).flatMap(eventLines),
    typeLines('ack', 'EventReplies'),
    typeLines('refusal', 'Refused'),
    sorted(SOCKET_ERRORS).map(([code]) => `SocketErrorCode ${code}`),
    typeLines('hear', 'ServerEvents'),
  ];
  const text = [
    ...Object.entries(CHOICES).map(([name, choices]) => `${name}: ${spelt(choices)}`),
    ...blocks.map((lines) => withNamedChoices(lines.join('\n'))),
  ];
  await expect(`${text.join('\n\n')}\n`).toMatchFileSnapshot('api.snapshot.txt');
});
