import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../games/catalog';
import { hasKit, loadKit } from '../boards';
import { MissingFile } from '../lib/failure';
import { loadStrings, missingStrings, useLanguage, useTranslation } from '../lib/i18n';
import { Loading } from '../ui/Loading';

interface Props {
  gameType: GameType;
  /** Strings that the page's route has not loaded. */
  namespaces?: readonly string[];
  children: ReactNode;
}

/** A page that does not know its game in advance shows its children once the game's rules and board are here. */
export function WithKit({ gameType, namespaces = [], children }: Props): ReactNode {
  const { i18n } = useTranslation();
  const language = useLanguage();
  const [, setLoads] = useState(0);
  const [hasFailed, setFailed] = useState(false);
  const isReady = hasKit(gameType) && missingStrings(i18n, language, namespaces).length === 0;
  const load = useEffectEvent(() =>
    Promise.all([loadKit(gameType), loadStrings(i18n, language, namespaces)]),
  );
  useEffect(() => {
    if (isReady) return;
    load().then(
      () => setLoads((count) => count + 1),
      () => setFailed(true),
    );
  }, [gameType, language, isReady]);
  if (hasFailed) throw new MissingFile();
  return isReady ? children : <Loading />;
}
