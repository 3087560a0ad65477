import type { ReactNode } from 'react';
import { catalog } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import type { OptionValue, Options } from '../../games/game';
import { valuesOf } from '../../games/options';
import { rememberOptions } from '../lib/choices';
import { useTranslation } from '../lib/i18n';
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
  chosen,
  isForTwo,
}: Omit<Props, 'onChoose'>): [string, readonly OptionValue[]][] {
  const game = catalog[gameType];
  const lists = Object.keys(game.options ?? {}).map((name): [string, readonly OptionValue[]] => [
    name,
    valuesOf(game, name, chosen),
  ]);
  return game.tableSizes && !isForTwo ? [['seats', game.tableSizes], ...lists] : lists;
}

/** A form for whatever options the game declares. The choice is remembered. */
export function OptionChoices({ gameType, chosen, onChoose, isForTwo }: Props): ReactNode {
  const { t } = useTranslation('games');
  return listsFor({ gameType, chosen, isForTwo }).map(([name, values]) => (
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
      className={`input min-h-11 w-auto max-w-full ps-2 pe-6 text-sm ${className}`}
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
  const options: Options = { ...chosen, [name]: value };
  // A choice may rule out the value of a later option, which then goes back to its default.
  for (const [later, values] of listsFor({ gameType, chosen: options, isForTwo: true }))
    if (!values.includes(options[later]!)) options[later] = values[0];
  rememberOptions(gameType, options);
  onChoose(options);
}
