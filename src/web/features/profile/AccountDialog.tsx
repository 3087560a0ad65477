import { Suspense, lazy } from 'react';
import type { ComponentProps, ReactNode } from 'react';
import { MissingFile } from '../../lib/failure';
import type * as dialogs from './dialogs';

type Dialogs = typeof dialogs;
type Props = { [Name in keyof Dialogs]: { name: Name } & ComponentProps<Dialogs[Name]> }[keyof Dialogs];

const Loaded = lazy(async () => {
  const loaded = await import('./dialogs').catch(() => Promise.reject(new MissingFile()));
  return {
    default({ name, ...props }: Props): ReactNode {
      const Dialog = loaded[name] as (given: typeof props) => ReactNode;
      return <Dialog {...props} />;
    },
  };
});

/** Most visits to the profile open no dialog, so their file is fetched only when one is asked for. */
export const AccountDialog = (props: Props): ReactNode => (
  <Suspense>
    <Loaded {...props} />
  </Suspense>
);
