import { Printer } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { groupedCardCode } from '../../../protocol/card-codes';
import type { Card } from '../../../protocol/http';
import { useTranslation } from '../../lib/i18n';
import { useOrigin } from '../../lib/site';
import { Notice } from '../../ui/Notice';
import { QrPicture } from '../../ui/QrPicture';

/** A card is dark on white in both themes, as it will be on paper. */
function PrintedCard({ card: { name, loginCode }, className }: { card: Card; className: string }): ReactNode {
  const { t } = useTranslation('classes');
  const address = `${useOrigin()}/card`;
  return (
    <li className="grid break-inside-avoid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-2 rounded-2xl border-2 border-dashed border-field bg-white p-3 text-night print:rounded-none">
      <div className="grid grid-cols-1 gap-1">
        <p className="text-lg leading-snug font-bold wrap-anywhere">
          <bdi>{name}</bdi>
        </p>
        <p className="text-sm">
          <bdi>{className}</bdi>
        </p>
        <p className="text-xs">{t('cards.how')}</p>
        <p className="text-sm font-bold wrap-anywhere">
          <bdi dir="ltr">{address.replace('http://', '')}</bdi>
        </p>
      </div>
      {/* A browser sends what follows # to no server, so the code reaches no log. */}
      <QrPicture link={`${address}#${loginCode}`} className="size-28" />
      <p dir="ltr" translate="no" className="col-span-2 text-center font-mono text-2xl font-bold">
        {groupedCardCode(loginCode)}
      </p>
    </li>
  );
}

interface Props {
  cards: Card[];
  className: string;
  onDone: () => void;
}

export function CardSheet({ cards, className, onDone }: Props): ReactNode {
  const { t } = useTranslation('classes');
  const isOnlyHere = /\/\/(localhost|127\.|\[::1\])/.test(useOrigin());
  const print = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    print.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className="container-page max-w-3xl py-8 print:max-w-none print:p-0">
      <div className="mb-5 grid grid-cols-1 gap-3 print:hidden">
        <h1 className="text-3xl">{t('cards.title')}</h1>
        <p className="text-muted">{t('cards.once')}</p>
        {isOnlyHere && <Notice tone="info">{t('cards.localAddress')}</Notice>}
        <div className="flex flex-wrap gap-3">
          <button ref={print} type="button" className="btn btn-primary" onClick={() => window.print()}>
            <Printer />
            {t('print')}
          </button>
          <button type="button" className="btn" onClick={onDone}>
            {t('cards.done')}
          </button>
        </div>
      </div>
      <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 print:grid-cols-2">
        {cards.map((card) => (
          <PrintedCard key={card.id} card={card} className={className} />
        ))}
      </ul>
    </div>
  );
}
