import { useState, type ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { Section } from '../../components/page';
import { DialogButton } from '../../forms/dialog';
import { CompareSection } from './compare-section';
import { ForkForm } from './fork-form';
import { NewFork } from './new-fork';
import { Intro, SettingsFrame } from './settings-frame';

export default function ForksPage(): ReactNode {
  const [fork, setFork] = useState<Schemas['Fork'] | null>(null);
  const make = (
    <DialogButton id="fork" title="Make a fork" button={{ variant: 'filled' }}>
      <ForkForm onSaved={setFork} />
    </DialogButton>
  );
  return (
    <SettingsFrame tab="Forks">
      {/* A second fork would replace the first one's key on screen. */}
      <Section title="What if?" actions={!fork && make}>
        <Intro>
          A fork is a copy of this campaign that goes its own way. Let someone else win, play the
          story by other rules, or give it away without its secrets. Nothing here changes.
        </Intro>
        {fork && <NewFork fork={fork} onDone={() => setFork(null)} />}
      </Section>
      <CompareSection />
    </SettingsFrame>
  );
}
