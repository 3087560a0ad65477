import { useMemo, useState } from 'react';
import type { GameType } from '../../../games/catalog';
import { ROOT, endOf, pathTo } from '../../../games/move-tree';
import type { MoveTree } from '../../../games/move-tree';
import { MOST_ANALYSED_MOVES } from '../../../protocol/constants';
import { rulesOf } from '../../boards';
import { useNavigate } from '../../lib/page-visit';
import { useLocation } from '../../lib/router';
import { useDelay } from '../../lib/timers';
import { analysisPath, readStudy } from '../../table/analysis-link';
import type { PlayedFrom } from '../../table/played';
import { keepPlace, keepStudy, keptStudies, studyForLink } from './kept-studies';
import type { KeptStudy } from './kept-studies';
import { placesIn } from './positions';
import type { Place } from './positions';

/** Browsers limit how often an address may be rewritten. */
const SETTLING = 200;

/** The browser's history holds this beside the address, so that a reload finds the tab's own study. */
interface Bookmark {
  study?: string;
  at?: number;
}

interface State {
  study: KeptStudy;
  /** Stepping forward follows the line through this node, so that it undoes a step back in a side line. */
  through: number;
  isCutShort?: boolean;
}

export interface OpenStudy {
  study: KeptStudy;
  isCutShort?: boolean;
  places: Map<number, Place>;
  /** These are the nodes of the line on show, from the start to its end. */
  line: number[];
  played: PlayedFrom;
  /** This address opens the position on show for anyone. */
  path: string;
  goTo: (id: number) => void;
  change: (tree: MoveTree, at?: number) => void;
  open: (study: KeptStudy) => void;
}

function firstState(gameType: GameType, search: string, bookmark: Bookmark | null): State {
  const kept = keptStudies(gameType);
  const { start, moves, isWhole } = readStudy(gameType, search);
  const own = kept.find(({ id }) => id === bookmark?.study);
  const isBare = !/[?&](start|moves)=/.test(search);
  const study = own
    ? { ...own, at: own.tree[bookmark!.at!] ? bookmark!.at! : own.at }
    : ((isBare ? kept[0] : undefined) ?? studyForLink(gameType, start, moves));
  return { study, through: study.at, isCutShort: !isWhole };
}

/** Holds the tree of moves. It keeps every change in the browser, and the position on show in the address. */
export function useStudy(gameType: GameType): OpenStudy {
  const navigate = useNavigate();
  const location = useLocation();
  const bookmark = location.state as Bookmark | null;
  const game = rulesOf(gameType);
  const [{ study, through, isCutShort }, setState] = useState(() =>
    firstState(gameType, location.search, bookmark),
  );
  const { start, tree, at } = study;
  const places = useMemo(() => placesIn(game, { start, tree }), [game, start, tree]);
  const line = useMemo(() => [ROOT, ...pathTo(tree, endOf(tree, through))], [tree, through]);

  const { played, path } = useMemo(() => {
    const ids = pathTo(tree, at);
    const earlier = ids.map((id) => places.get(tree[id]!.parent)!.position);
    const { position } = places.get(at)!;
    const moves = ids.map((id) => tree[id]!.move);
    // An imported game may go on past a draw that nobody claimed, and a link could not replay that.
    const isLinkable = moves.length <= MOST_ANALYSED_MOVES && !earlier.some((each) => game.outcome(each));
    return {
      played: { start, position, moves, movers: earlier.map((each) => game.turn(each)) },
      path: analysisPath(gameType, isLinkable ? { start, moves } : { start: position, moves: [] }),
    };
  }, [game, gameType, start, tree, at, places]);

  const isSettled =
    path === location.pathname + location.search && bookmark?.study === study.id && bookmark.at === at;
  useDelay(
    isSettled ? null : SETTLING,
    () => {
      keepPlace(gameType, study);
      navigate(path, { replace: true, state: { study: study.id, at } satisfies Bookmark });
    },
    `${study.id} ${at}`,
  );

  const keep = (other: KeptStudy): void => setState({ study: keepStudy(gameType, other), through: other.at });
  return {
    study,
    isCutShort,
    places,
    line,
    played,
    path,
    open(other) {
      keep(other);
      // The button that led here is far below the board on a phone, and gets the focus back as its dialog closes.
      requestAnimationFrame(() => scrollTo(0, 0));
    },
    goTo(id) {
      if (tree[id]) setState({ study: { ...study, at: id }, through: line.includes(id) ? through : id });
    },
    change: (changed, to = at) => keep({ ...study, tree: changed, at: to, isWorkedOn: true }),
  };
}
