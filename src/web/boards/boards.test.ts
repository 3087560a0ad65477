// What must be true of every game's board and strings.
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { GAME_TYPES, games } from '../../games';
import { duel } from '../../games/duel';
import { CHANCE, seenBy } from '../../games/game';
import { positionsOf } from '../../games/moves';
import { seededRandom } from '../../games/random';
import { resources } from '../../locales';
import { createTranslator } from '../../protocol/strings';
import { botFor } from '../../server/platform/workers/bot-for';
import { I18nContext } from '../lib/i18n';
import { GamePicture } from './GamePicture';
import { GamePiece } from './GamePiece';
import { kitOf, loadKit } from './index';

await Promise.all(GAME_TYPES.map(loadKit));

describe.each(GAME_TYPES.flatMap((type) => ['en', 'ar'].map((language) => [type, language])))(
  '%s in %s',
  (gameType, language) => {
    const [game, kit] = [games[gameType], kitOf(gameType)];
    const translator = (_, namespace = 'common') =>
      createTranslator({ [language]: resources[language] }, language, namespace, (key) =>
        expect.unreachable(`${key} is missing`),
      );
    const t = translator(language);
    const draw = (component, props) =>
      renderToStaticMarkup(
        createElement(
          I18nContext,
          { value: { i18n: { translator }, language } },
          createElement(component, props),
        ),
      );
    const { start, moves } = duel(
      game,
      botFor(gameType),
      game.colors.map(() => 'fennec'),
      seededRandom(1),
    );
    const viewerOf = (position) =>
      game.hasHands && game.turn(position) !== CHANCE ? game.turn(position) : null;
    const positions = positionsOf(game, start, moves).map((position) =>
      seenBy(game, position, viewerOf(position)),
    );

    test('has the strings that the site’s pages ask for', () => {
      const keys = [
        `gameNames.${gameType}`,
        ...['tagline', 'howToPlay', 'won'].map((key) => `${gameType}:${key}`),
        ...['hint', ...game.colors.map((color) => `cells.${color}`)].map((key) => `${gameType}Board:${key}`),
      ];
      expect(keys.filter((key) => !t(key))).toEqual([]);
    });

    test('gives each seat a piece of its own', () => {
      expect(new Set(game.colors.map((color) => draw(GamePiece, { gameType, color }))).size).toBe(
        game.colors.length,
      );
    });

    test('draws and describes a whole game, with one tab stop and something to press', () => {
      for (const [ply, move] of moves.entries()) {
        const [position, after] = positions.slice(ply);
        const legalMoves = game.legalMoves(position);
        const marks = game.review ? [{ move, isGood: true }] : [];
        const board = draw(kit.Board, {
          position,
          legalMoves,
          marks,
          lastMove: moves[ply - 1],
          isLastMoveNew: true,
          winning: [],
        });
        expect(board.match(/tabindex="0"/g)).toHaveLength(1);
        expect(board.includes('aria-disabled="false"')).toBe(
          game.turn(position) !== CHANCE &&
            !((game.hasHands || kit.confirmsMoves) && game.forcedMove?.(position)),
        );
        expect(board.includes('data-mark')).toBe(game.review !== undefined);
        const words = [
          kit.describeMove(t, 'Sara', move, after, position),
          kit.sayMove(t, move, position),
          renderToStaticMarkup(kit.nameMove(move, position)),
        ];
        expect(words[0]).toContain('Sara');
        expect([board, ...words, draw(GamePicture, { gameType, position })].join()).not.toMatch(
          /undefined|NaN|\{\{/,
        );
      }
    });
  },
);
