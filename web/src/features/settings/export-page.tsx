import { Button, Group } from '@mantine/core';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { campaignUrl } from '../../api/client';
import { useCampaign } from '../../campaign/campaign-context';
import type { QueryOf } from '../../campaign/queries';
import { Empty, Section } from '../../components/page';
import { toSent } from '../../forms/form-values';
import { nameOfReader, ReaderChoice, WHOLE } from './reader-choice';
import { Intro, SettingsFrame } from './settings-frame';
import classes from './settings.module.css';

type ExportQuery = QueryOf<'/export'>;

const SPREADSHEETS: Record<NonNullable<ExportQuery['type']>, string> = {
  characters: 'Characters',
  beheadings: 'Beheadings',
  deaths: 'Other deaths',
  'first-deaths': 'First Deaths',
  teachers: 'Teachers',
  aliases: 'Aliases',
  relationships: 'Relationships',
  groups: 'Groups',
  places: 'Places',
  'story-events': 'Story events',
  entries: 'Chronicle entries',
};

export default function ExportPage(): ReactNode {
  const [reader, setReader] = useState(WHOLE);
  const as = nameOfReader(toSent(reader));
  return (
    <SettingsFrame tab="Export">
      <div className={classes.controls}>
        <ReaderChoice label="The files hold" value={reader} onChange={setReader} />
      </div>
      {as ? <Downloads as={as} /> : <Empty>Pick the player’s character.</Empty>}
    </SettingsFrame>
  );
}

function Downloads({ as }: { as: string }): ReactNode {
  const isWhole = as === 'storyteller';
  return (
    <>
      <Section title="The campaign in one file">
        <ul className="cards">
          <Format
            title={isWhole ? 'Backup' : 'Archive'}
            button={
              <DownloadButton query={{ format: 'archive', as }} isMain>
                Download the {isWhole ? 'backup' : 'archive'}
              </DownloadButton>
            }
          >
            {isWhole
              ? 'Every record, portrait and change, without keys or webhooks. Import it into a new campaign to get this one back.'
              : 'All that this reader sees, for a program to read. It is no backup, and cannot be imported.'}
          </Format>
          <Format
            title="Obsidian"
            button={
              <DownloadButton query={{ format: 'obsidian', as }}>Download the notes</DownloadButton>
            }
          >
            A zip of linked Markdown notes. Unpack it into your vault, or read it in any editor.
          </Format>
          <Format
            title="MediaWiki"
            button={
              <DownloadButton query={{ format: 'mediawiki', as }}>
                Download the pages
              </DownloadButton>
            }
          >
            Pages to upload on a wiki’s import page.{' '}
            {as !== 'public' && (
              <span className="warning">
                These hold secrets. For a public wiki, choose “Only what a guest reads”.
              </span>
            )}
          </Format>
        </ul>
      </Section>
      <Section title="Spreadsheets">
        <Intro>CSV files for Excel and its like. You can edit one and import it again.</Intro>
        <Group gap="xs">
          {Object.entries(SPREADSHEETS).map(([type, label]) => (
            <DownloadButton key={type} query={{ type, as }}>
              {label}
            </DownloadButton>
          ))}
        </Group>
      </Section>
    </>
  );
}

function Format(props: { title: string; button: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li className={`card ${classes.format}`}>
      <h3>{props.title}</h3>
      <p>{props.children}</p>
      {props.button}
    </li>
  );
}

interface DownloadButtonProps {
  query: Record<string, string>;
  isMain?: boolean;
  children: ReactNode;
}

/** A plain link, so that the browser saves a large file as it comes and shows the progress. */
function DownloadButton({ query, isMain, children }: DownloadButtonProps): ReactNode {
  const url = campaignUrl(useCampaign().campaign.id);
  return (
    <Button
      component="a"
      download
      href={`${url}/export?${new URLSearchParams(query).toString()}`}
      variant={isMain ? 'filled' : 'default'}
      leftSection={<Download size="1em" aria-hidden />}
    >
      {children}
    </Button>
  );
}
