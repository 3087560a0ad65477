import type { ReactNode } from 'react';
import type { Grid } from '../../games/grid';
import { useTranslation } from '../lib/i18n';

/** This table lets a screen reader browse the board cell by cell. */
export function GridTable({ grid, namespace }: { grid: Grid; namespace: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <table>
      <caption>{t(`${namespace}:position`)}</caption>
      <thead>
        <tr>
          <td />
          {grid[0]?.map((_, col) => (
            <th key={col} scope="col">
              {t(`${namespace}:columnName`, { column: col + 1 })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {grid.map((cells, row) => (
          <tr key={row}>
            <th scope="row">
              {t(`${namespace}:rowName`, { fromTop: row + 1, fromBottom: grid.length - row })}
            </th>
            {cells.map((cell, col) => (
              <td key={col}>{t(`${namespace}:cells.${cell ?? 'empty'}`)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
