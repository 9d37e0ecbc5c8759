import { useIntersection } from '@mantine/hooks';
import { Suspense, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Loading } from '../../../components/loaded';
import { Section } from '../../../components/page';
import classes from './dossier.module.css';

/** Renders a lazy section once it nears the window. Until then its heading stands in for it. */
export function WhenNear({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const { ref, entry } = useIntersection({ rootMargin: '200px' });
  // After a reload, the section may be what has a dialog open.
  const hasDialog = Boolean((useLocation().state as { dialog?: string } | null)?.dialog);
  const [isShown, setShown] = useState(hasDialog);
  if (entry?.isIntersecting && !isShown) setShown(true);

  const standIn = (
    <div ref={ref} className={classes.standIn}>
      <Section title={title}>{isShown && <Loading />}</Section>
    </div>
  );
  return isShown ? <Suspense fallback={standIn}>{children}</Suspense> : standIn;
}
