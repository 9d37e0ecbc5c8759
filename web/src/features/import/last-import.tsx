import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { CampaignLink } from '../../campaign/links';
import { useRead } from '../../campaign/queries';
import { Loaded } from '../../components/loaded';
import { Section } from '../../components/page';
import { Byline } from '../history/byline';
import { UndoButton } from '../history/undo-button';

export interface LastImportProps {
  id: string;
  onUndone: () => void;
}

export function LastImport({ id, onUndone }: LastImportProps): ReactNode {
  const query = useRead('/history/{revision}', { path: { revision: id }, query: { limit: 1 } });
  return (
    <Section title="Your last import">
      <Loaded query={query}>
        {(revision) => (
          <>
            <strong>{revision.summary}</strong>
            <Byline {...revision} />
            <Group gap="xs" mt="sm">
              <Button variant="default" component={CampaignLink} to="characters">
                See the characters
              </Button>
              <Button variant="default" component={CampaignLink} to={`history/${id}`}>
                See all that it did
              </Button>
              <UndoButton revision={revision} onDone={onUndone} />
            </Group>
            {revision.undoable && <p className="faint">You can also undo it later, in History.</p>}
          </>
        )}
      </Loaded>
    </Section>
  );
}
