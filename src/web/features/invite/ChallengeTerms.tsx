import type { ReactNode } from 'react';
import type { Invite } from '../../../protocol/site';
import { useTranslation } from '../../lib/i18n';
import { useCall } from '../../lib/query';
import { challengeTerms } from '../../table/challenge-terms';
import { paceText } from '../../table/match-text';

/** Only the challenged player's own list says who starts. */
export function ChallengeTerms({ invite }: { invite: Invite }): ReactNode {
  const { t } = useTranslation('games');
  const challenge = useCall('GET /challenges').data?.find((each) => each.roomId === invite.roomId);
  return challenge ? challengeTerms(t, challenge) : paceText(t, invite);
}
