import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../games/catalog';
import { hasKit, loadKit, stringsOfGame } from '../boards';
import { MissingFile } from '../lib/failure';
import { alsoOnShow, loadStrings, missingStrings, useLanguage, useTranslation } from '../lib/i18n';
import { Loading } from '../ui/Loading';

interface Props {
  gameType: GameType;
  children: ReactNode;
}

/** A page that does not know its game in advance shows its children once the game's rules, board and strings are here. */
export function WithKit({ gameType, children }: Props): ReactNode {
  const { i18n } = useTranslation();
  const language = useLanguage();
  const [, setLoads] = useState(0);
  const [hasFailed, setFailed] = useState(false);
  const namespaces = stringsOfGame(gameType);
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
  useEffect(() => {
    const shown = stringsOfGame(gameType);
    alsoOnShow.add(shown);
    return () => void alsoOnShow.delete(shown);
  }, [gameType]);
  if (hasFailed) throw new MissingFile();
  return isReady ? children : <Loading />;
}
