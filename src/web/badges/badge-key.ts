import { isBadgeType } from '../../protocol/badges';

/**
 * Returns the translation key of a badge's `name` and `description`. A type that this version does not know
 * shows as Unknown.
 */
export const badgeKey = (type: string): string =>
  `personality:badges.${isBadgeType(type) ? type : 'unknown'}`;
