import { useState } from 'react';
import type { ReactNode } from 'react';
import type { FoundGame } from '../../../games/chess/import/find-games';
import { latinDigits } from '../../../games/digits';
import { useTranslation } from '../../lib/i18n';
import { Field } from '../../ui/Field';
import { known, sayPlayers } from './players';

const PAGE = 30;
const PREVIEW = 60;

const detailsOf = ({ tags }: FoundGame): string[] =>
  ['Result', 'Event', 'Date'].flatMap((name) => known(tags.get(name))?.replaceAll('.??', '') ?? []);
const previewOf = ({ tags, movetext }: FoundGame): string =>
  movetext.slice(0, PREVIEW).trim() || (tags.get('FEN') ?? '');

export function GameChoice({
  games,
  onChoose,
}: {
  games: FoundGame[];
  onChoose: (game: FoundGame) => void;
}): ReactNode {
  const { t } = useTranslation('analysis');
  const [filter, setFilter] = useState('');
  const [shown, setShown] = useState(PAGE);
  const words = latinDigits(filter).toLowerCase().match(/\S+/g) ?? [];
  const matching: number[] = [];
  for (let index = 0; index < games.length && matching.length <= shown; index++) {
    const { tags } = games[index]!;
    const headers = tags.size > 0 ? latinDigits([...tags.values()].join(' ')).toLowerCase() : '';
    if (words.every((word) => headers.includes(word))) matching.push(index);
  }

  return (
    <>
      <p role="status">{t('import.choose', { games: games.length })}</p>
      {games.length > 8 && (
        <Field
          type="search"
          dir="auto"
          label={t('import.filter')}
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      <ul className="grid max-h-[45svh] grid-cols-1 gap-2 overflow-y-auto">
        {matching.slice(0, shown).map((index) => {
          const game = games[index]!;
          return (
            <li key={index}>
              <button
                type="button"
                className="grid min-h-11 w-full grid-cols-1 rounded-xl bg-sunken px-3 py-2 text-start -outline-offset-3 wrap-anywhere"
                onClick={() => onChoose(game)}
              >
                <span className="font-bold">
                  {sayPlayers(t, game.tags.get('White'), game.tags.get('Black')) ??
                    t('import.game', { number: index + 1 })}
                </span>
                <span dir="ltr" className="text-sm text-muted rtl:text-end">
                  {detailsOf(game).join(' · ') || previewOf(game)}
                </span>
              </button>
            </li>
          );
        })}
        {matching.length === 0 && <li className="text-muted">{t('import.noMatch')}</li>}
        {matching.length > shown && (
          <li>
            <button type="button" className="link" onClick={() => setShown(shown + PAGE)}>
              {t('import.more')}
            </button>
          </li>
        )}
      </ul>
    </>
  );
}
