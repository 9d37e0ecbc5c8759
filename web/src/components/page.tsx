import { Group } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { use, type ReactNode } from 'react';
import { CampaignContext } from '../campaign/campaign-context';
import classes from './page.module.css';

export interface PageProps {
  title: string;
  /** The small line above the title: what kind of thing this is, and its stamps. */
  label?: ReactNode;
  /** The page's buttons. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, label, actions, children }: PageProps): ReactNode {
  const campaign = use(CampaignContext)?.campaign.name;
  const site = campaign && campaign !== title ? campaign : 'The Watchers’ Archive';
  useDocumentTitle(`${title} · ${site}`);
  return (
    <>
      <div className={classes.head}>
        <div>
          {label && <div className={`label ${classes.label}`}>{label}</div>}
          <h1>{title}</h1>
        </div>
        {actions && <Group gap="xs">{actions}</Group>}
      </div>
      {children}
    </>
  );
}

export interface SectionProps {
  title: string;
  actions?: ReactNode;
  id?: string;
  children?: ReactNode;
}

export function Section({ title, actions, id, children }: SectionProps): ReactNode {
  return (
    <section id={id} className={classes.section}>
      <div className={classes.sectionHead}>
        <h2>{title}</h2>
        {actions && <Group gap="xs">{actions}</Group>}
      </div>
      {children}
    </section>
  );
}

/** A page's body beside its facts. On a phone, the facts come first. */
export function Columns({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={classes.columns}>
      <div className={`card ${classes.aside}`}>{aside}</div>
      <div className={classes.body}>{children}</div>
    </div>
  );
}

/** Says that there is nothing to show, and why. */
export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className={classes.empty}>{children}</p>;
}
