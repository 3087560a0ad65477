import { Bot, Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameType } from '../../../../games/catalog';
import { usualOptions } from '../../../lib/choices';
import { useTranslation } from '../../../lib/i18n';
import { opponentName } from '../../../opponents/opponent-text';
import { Message } from '../../../ui/Message';
import { SteadyButton } from '../../../ui/SteadyButton';
import type { SavedGame } from './saved-game';

interface Props {
  gameType: GameType;
  saved: SavedGame;
  onResume: () => void;
  onReplace: () => void;
}

/** A player has one game against the computer, so a game with other options would take its place. */
export function SavedGameChoice({ gameType, saved, onResume, onReplace }: Props): ReactNode {
  const { t } = useTranslation('games');
  const language = saved.options?.language;
  return (
    <Message
      isPage
      Icon={language ? Languages : Bot}
      title={t('saved.title')}
      text={
        saved.state
          ? t('menu.unfinished', { context: language, name: opponentName(t, saved.opponent!) })
          : t('saved.offlineText')
      }
    >
      <button type="button" className="btn btn-primary" onClick={onResume}>
        {t('saved.resume', { context: language })}
      </button>
      <SteadyButton meaning="replace" className="btn" onClick={onReplace}>
        {t('saved.replace', { context: usualOptions(gameType)?.language })}
      </SteadyButton>
    </Message>
  );
}
