import { pick } from '../../games/random';
import type { TFunction } from '../../protocol/strings';

/** Makes up a name for a guest. The number tells classmates apart. */
export const suggestName = (t: TFunction): string =>
  `${pick(t('common:guest.names').split(' '), Math.random)} ${Math.floor(10 + 90 * Math.random())}`;
