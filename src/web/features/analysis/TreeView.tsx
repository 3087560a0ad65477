import { useEffect, useMemo, useRef } from 'react';
import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import { partsOf } from '../../../games/chess/annotations';
import { ROOT, runsOf } from '../../../games/move-tree';
import { useTranslation } from '../../lib/i18n';
import { Comment, TreeMove } from './TreeMove';
import type { OpenStudy } from './use-study';

/** Only this many moves around the current one are drawn, so that the largest tree is as quick as an ordinary one. */
const MOST_DRAWN = 400;
const DRAWN_STEP = 100;
const DEEPEST_INDENT = 5;

interface Props extends Pick<OpenStudy, 'study' | 'places' | 'goTo'> {
  gameType: GameType;
  onMenu: (id: number) => void;
  onDelete: () => void;
}

/** The moves are one tab stop. Left and right step along a line, and up and down go from row to row. */
export function TreeView({
  gameType,
  study: { tree, at },
  places,
  goTo,
  onMenu,
  onDelete,
}: Props): ReactNode {
  const { t } = useTranslation('analysis');
  const box = useRef<HTMLDivElement>(null);
  const hasFocus = useRef(false);
  const runs = useMemo(() => runsOf(tree), [tree]);
  const order = runs.flatMap(({ ids }) => ids);
  const centre = DRAWN_STEP * Math.round(order.indexOf(at) / DRAWN_STEP);
  const from = Math.max(0, Math.min(centre - MOST_DRAWN / 2, order.length - MOST_DRAWN));
  const drawn = new Set(order.slice(from, from + MOST_DRAWN));
  const tabStop = at === ROOT ? order[0] : at;

  useEffect(() => {
    const list = box.current!;
    const item = list.querySelector<HTMLElement>('[data-node][tabindex="0"]');
    // A deleted move takes the focus with it, and that must not send the keyboard back to the top of the page.
    if (hasFocus.current) (item ?? list).focus({ preventScroll: true });
    // `scrollIntoView` would move the page as well.
    const top = at === ROOT || !item ? 0 : item.offsetTop;
    if (top < list.scrollTop || top + (item?.offsetHeight ?? 0) > list.scrollTop + list.clientHeight)
      list.scrollTo(0, top - list.clientHeight / 3);
  }, [at, runs]);

  function onPointer(event: MouseEvent, action: (id: number) => void): void {
    const id = (event.target as Element).closest<HTMLElement>('[data-node]')?.dataset.node;
    if (!id) return;
    event.preventDefault();
    action(Number(id));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const isDelete = event.key === 'Delete' || event.key === 'Backspace';
    if (!way && !isDelete) return;
    event.preventDefault();
    if (!way) return event.repeat ? undefined : onDelete();
    const row = runs[runs.findIndex(({ ids }) => ids.includes(at)) + way];
    if (row) goTo(row.ids.at(way < 0 ? -1 : 0)!);
  }

  const beyond = (id: number | undefined, label: string): ReactNode =>
    id !== undefined && (
      <button type="button" data-node={id} tabIndex={-1} className="link px-1.5 text-sm">
        {label}
      </button>
    );

  return (
    <div
      ref={box}
      role="group"
      tabIndex={-1}
      aria-label={t('games:moves')}
      className="relative max-h-72 grow overflow-y-auto px-1.5 pb-1.5 outline-none [scrollbar-width:thin] wide:roomy:h-24 wide:roomy:max-h-none"
      onClick={(event) => onPointer(event, goTo)}
      onContextMenu={(event) => onPointer(event, onMenu)}
      onKeyDown={onKeyDown}
      onFocus={() => (hasFocus.current = true)}
      onBlur={({ target }) =>
        queueMicrotask(
          () =>
            (hasFocus.current =
              !target.isConnected || box.current?.contains(document.activeElement) === true),
        )
      }
    >
      {order.length === 0 && <p className="px-1.5 text-sm text-muted">{t('tree.empty')}</p>}
      <Comment text={tree[ROOT]!.comment} />
      {beyond(order[from - 1], t('tree.earlier'))}
      {runs.map(
        ({ ids, depth, beginsLine }) =>
          ids.some((id) => drawn.has(id)) && (
            <div
              key={ids[0]}
              dir="ltr"
              className={`flex flex-wrap font-sans ${depth === 0 ? 'font-bold' : 'border-s-2 border-line ps-1 text-sm'} ${depth > 0 && beginsLine ? 'mt-1' : ''}`}
              style={{ marginInlineStart: `${0.6 * Math.min(depth, DEEPEST_INDENT)}rem` }}
            >
              {ids
                .filter((id) => drawn.has(id))
                .map((id, index) => {
                  const node = tree[id]!;
                  return (
                    <TreeMove
                      key={id}
                      gameType={gameType}
                      id={id}
                      node={node}
                      before={places.get(node.parent)!}
                      isAfterBreak={index === 0 || partsOf(tree[node.parent]!.comment).words !== ''}
                      isCurrent={id === at}
                      isTabStop={id === tabStop}
                      isInSideLine={depth > 0}
                    />
                  );
                })}
            </div>
          ),
      )}
      {beyond(order[from + MOST_DRAWN], t('tree.later'))}
    </div>
  );
}
