import { Eye } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { useCampaign } from '../campaign/campaign-context';
import { useSetParameters } from '../campaign/view';
import { Dialog, useDialog } from '../forms/dialog';
import { joinWords } from '../text/words';
import classes from './layout.module.css';

const ViewAsChoices = lazy(() => import('./view-as-choices'));

/** Lets the Storyteller read the campaign as someone else would. */
export function ViewAsButton(): ReactNode {
  const dialog = useDialog('view as');
  if (!useCampaign().may.manage) return null;
  return (
    <>
      <button className={classes.link} onClick={dialog.open}>
        <Eye size="1.1em" aria-hidden /> View as
      </button>
      <Dialog control={dialog} title="View the campaign as" size="md">
        <ViewAsChoices />
      </Dialog>
    </>
  );
}

export function PreviewBanner(): ReactNode {
  const { as, viewer } = useCampaign();
  const setParameters = useSetParameters();
  if (as === undefined) return null;
  const readers = {
    storyteller: 'the Storyteller',
    watcher: 'a Watcher',
    player: `the player of ${joinWords(viewer.characters.map(({ name }) => name))}`,
    guest: 'a guest',
  };
  return (
    <div className={classes.preview}>
      <div className={classes.bar}>
        <span>You are viewing as {readers[viewer.role]}, and can change nothing.</span>
        <button className={classes.link} onClick={() => setParameters({ as: null })}>
          Back to your own view
        </button>
      </div>
    </div>
  );
}
