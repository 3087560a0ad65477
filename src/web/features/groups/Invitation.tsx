import type { ReactNode } from 'react';
import type { Group } from '../../../protocol/http';
import { isolate } from '../../../protocol/text';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { useOrigin } from '../../lib/site';
import { ShareLink } from '../../ui/ShareLink';

/** Only an owner is given the link. A class's invites another teacher, because pupils come in by their cards. */
export function Invitation({
  group: { code, kind, name },
  isMain,
}: {
  group: Group;
  isMain?: boolean;
}): ReactNode {
  const { t } = useTranslation('groups');
  const link = `${useOrigin()}/group/${code}?lng=${useLanguage()}`;
  if (!code) return null;
  return (
    <section className="card grid grid-cols-1 gap-3 p-5">
      <h2 className="text-xl">{t(`invite.${kind}.title`)}</h2>
      <p className="text-muted">{t(`invite.${kind}.text`)}</p>
      <ShareLink
        isInvite={isMain}
        link={link}
        text={t(`invite.${kind}.message`, { name: isolate(name) })}
        copyLabel={t('games:copyLink')}
      />
    </section>
  );
}
