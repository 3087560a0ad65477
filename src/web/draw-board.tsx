// A game's own picture as a file that stands alone, for a link's preview. It runs on the server only.
import { renderToStaticMarkup } from 'react-dom/server';
import { catalog } from '../games/catalog';
import type { GameType } from '../games/catalog';
import { GamePicture, coloursOf } from './boards/GamePicture';
import { GamePiece } from './boards/GamePiece';
import theme from './styles/theme.css?raw';

/** Such a file has no style sheet, so each class that paints is spelt out. The first value of a colour wins. */
function withoutClasses(svg: string, definitions: string): string {
  const paint = (name: string): string => {
    if (name.endsWith('-hidden')) return 'display:none;';
    const [, property, colour, percent = 100] = /^(fill|stroke)-([a-z-]+)(?:\/(\d+))?$/.exec(name) ?? [];
    const value = new RegExp(`--color-${colour}: ?(#\\w+)`).exec(definitions)?.[1];
    return value ? `${property}:${value};${property}-opacity:${Number(percent) / 100};` : '';
  };
  return svg.replace(
    /class="([^"]*)"/g,
    (_, names: string) => `style="${names.split(' ').map(paint).join('')}"`,
  );
}

/** The program that draws the file does not know `text-transform`. */
const withCapitals = (svg: string): string =>
  svg.replace(/(?<=\buppercase\b[^>]*>)[^<]+/g, (text) => text.toUpperCase());

export function drawBoard(gameType: GameType, position: unknown): string {
  const svg = renderToStaticMarkup(
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 630" width="1200" height="630">
      <rect width="1200" height="630" className="fill-page" />
      {catalog[gameType].colors.slice(0, 2).map((color, side) => (
        <svg key={color} x={55 + 960 * side} y="250" width="130" height="130">
          <GamePiece gameType={gameType} color={color} />
        </svg>
      ))}
      {/* In the middle square, which is all that some apps show. */}
      <svg x="300" y="30" width="600" height="570">
        <GamePicture gameType={gameType} position={position} />
      </svg>
    </svg>,
  );
  return withoutClasses(withCapitals(svg), coloursOf(gameType) + theme);
}
