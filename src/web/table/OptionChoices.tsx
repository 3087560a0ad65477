import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { catalog } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import type { OptionValue, Options } from '../../games/game';
import { rememberOptions } from '../lib/choices';
import { Choices } from '../ui/Choices';

interface Props {
  gameType: GameType;
  /** It is undefined in a game that has no options. */
  chosen: Options | undefined;
  onChoose: (options: Options) => void;
  /** A challenge and a tournament offer no choice of how many play. */
  isForTwo?: boolean;
}

function listsFor({
  gameType,
  isForTwo,
}: Pick<Props, 'gameType' | 'isForTwo'>): [string, readonly OptionValue[]][] {
  const { options, tableSizes } = catalog[gameType];
  return Object.entries({ ...(tableSizes && !isForTwo && { seats: tableSizes }), ...options });
}

/** A form for whatever options the game declares. The choice is remembered. */
export function OptionChoices({ gameType, chosen, onChoose, isForTwo }: Props): ReactNode {
  const { t } = useTranslation('games');
  return listsFor({ gameType, isForTwo }).map(([name, values]) => (
    <Choices
      key={name}
      label={t(`options.${name}.label`)}
      options={values}
      chosen={chosen?.[name] ?? values[0]!}
      show={(value) => t(`options.${name}.${value}`)}
      onChoose={(value) => choose({ gameType, chosen, onChoose }, name, value)}
    />
  ));
}

/** The same form as menus, where there is no room for a row of tiles. */
export function OptionMenus({ className, ...props }: Props & { className: string }): ReactNode {
  const { t } = useTranslation('games');
  return listsFor(props).map(([name, values]) => (
    <select
      key={name}
      aria-label={t(`options.${name}.label`)}
      value={String(props.chosen?.[name] ?? values[0])}
      className={`input min-h-11 w-auto max-w-full px-1.5 text-sm ${className}`}
      onChange={({ target }) => choose(props, name, values[target.selectedIndex]!)}
    >
      {values.map((value) => (
        <option key={String(value)} value={String(value)}>
          {/* A menu has no label in view, so a value may have words of its own that say what it is. */}
          {t([`options.${name}.${value}_inMenu`, `options.${name}.${value}`])}
        </option>
      ))}
    </select>
  ));
}

function choose({ gameType, chosen, onChoose }: Props, name: string, value: OptionValue): void {
  const options = { ...chosen, [name]: value };
  rememberOptions(gameType, options);
  onChoose(options);
}
