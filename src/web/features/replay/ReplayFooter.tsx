import { Download, Microscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasAnalysis } from '../../../games/game';
import { rulesOf } from '../../boards';
import { formatDate } from '../../lib/format';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { Link, useLocation } from '../../lib/router';
import { useOrigin } from '../../lib/site';
import { ReportButton } from '../../people/ReportButton';
import { analysisPath } from '../../table/analysis-link';
import type { Study } from '../../table/analysis-link';
import { DownloadLink } from '../../ui/DownloadLink';
import { ShareLink } from '../../ui/ShareLink';
import type { ReplayedGame } from './subject';

/** Offers what can be done with the game. `played` is as much of it as is on the board. */
export function ReplayFooter({ match, played }: { match: ReplayedGame; played: Study }): ReactNode {
  const { t } = useTranslation('games');
  const language = useLanguage();
  const { gameType, roomId, finishedAt, file } = match;
  const { search } = useLocation();
  const query = new URLSearchParams(roomId ? '' : search);
  query.set('lng', language);
  const link = `${useOrigin()}/replay/${roomId ?? gameType}?${query.toString().replaceAll('%2C', ',')}`;
  return (
    <>
      <section className="card flex flex-wrap items-center justify-between gap-3 rounded-2xl p-3 sm:p-5">
        <p className="min-w-0 grow-[99] text-muted">
          {t(`common:gameNames.${gameType}`)}
          {finishedAt && ` · ${formatDate(language, finishedAt)}`}
        </p>
        {hasAnalysis(rulesOf(gameType)) && (
          <Link to={analysisPath(gameType, played)} className="btn btn-small grow">
            <Microscope />
            {t('analyse')}
          </Link>
        )}
        {file && (
          <DownloadLink
            path={`/games/${roomId}/${file}`}
            fileName={`dorak-${roomId}.${file}`}
            className="btn btn-small grow"
          >
            <Download />
            {t('replay.download', { context: file })}
          </DownloadLink>
        )}
        <div className="grow">
          <ShareLink link={link} text={t('replay.shareText')} copyLabel={t('copyLink')} />
        </div>
      </section>
      {roomId && (
        <ReportButton
          about={Object.keys(match.names).map((color) => ({
            userId: match.players[color] ?? '',
            name: match.names[color] ?? '',
          }))}
          roomId={roomId}
          className="justify-self-center"
        />
      )}
    </>
  );
}
