import { useHotkeys } from '@mantine/hooks';
import { Search } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import classes from '../../app/layout.module.css';
import { Dialog, useDialog } from '../../forms/dialog';

const QuickSearch = lazy(() => import('./quick-search'));

export function SearchButton(): ReactNode {
  const dialog = useDialog('search');
  // The empty list lets the keys work while a field has the focus too.
  useHotkeys([['mod+K', dialog.open]], []);
  return (
    <>
      <button className={classes.link} title="Ctrl+K" onClick={dialog.open}>
        <Search size="1.1em" aria-hidden /> Search
      </button>
      <Dialog control={dialog} title="Search the campaign">
        <QuickSearch />
      </Dialog>
    </>
  );
}
