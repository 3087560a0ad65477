import type { ReactNode } from 'react';
import type { Profile } from '../../../protocol/http';
import { formatNumber } from '../../lib/format';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { Avatar } from '../../ui/Avatar';

interface Props {
  player: Pick<Profile, 'avatar' | 'fullName' | 'score' | 'badges'>;
  heading: 'h1' | 'h2';
  /** These lines appear under the name. */
  children: ReactNode;
}

export function Summary({ player, heading: Heading, children }: Props): ReactNode {
  const { t } = useTranslation('personality');
  const language = useLanguage();
  const totals = { score: player.score, badgeCount: player.badges.length };
  return (
    <section className="patterned flex flex-wrap items-center gap-5 overflow-hidden rounded-3xl bg-board p-5 text-white [--fade:linear-gradient(black,black)] [--pattern:rgb(255_255_255/7%)] sm:p-7">
      <div className="flex min-w-0 grow basis-64 items-center gap-4">
        <Avatar avatar={player.avatar} className="size-18" />
        <div className="min-w-0">
          <Heading className="text-2xl">
            <bdi>{player.fullName}</bdi>
          </Heading>
          <div className="text-sm">{children}</div>
        </div>
      </div>
      <dl className="grid grid-cols-2 gap-3 text-center max-sm:grow">
        {Object.entries(totals).map(([name, total]) => (
          <div key={name} className="min-w-24 rounded-2xl bg-hole px-3 py-2.5">
            <dt className="text-sm">{t(name)}</dt>
            <dd className="font-sans text-3xl font-bold text-yellow">{formatNumber(language, total)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
