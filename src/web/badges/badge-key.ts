import { isBadgeType } from '../../protocol/badges';

/** Where a badge's `name` and `description` are. A type that this version does not know shows as Unknown. */
export const badgeKey = (type: string): string =>
  `personality:badges.${isBadgeType(type) ? type : 'unknown'}`;
