import { Checkbox, NativeSelect, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../components/page';
import type { Options, Plan } from './plan';

/** The empty value stands for the service's default. */
type Choice = [name: Exclude<keyof Options, 'overwrite'>, label: string, Record<string, string>];

const BLANKS: Choice = [
  'blanks',
  'Blanks in the file',
  { '': 'Keep what is stored', clear: 'Clear what is stored' },
];
const SPREADSHEET: Choice[] = [
  [
    'kind',
    'New characters are',
    { '': 'Immortal', 'pre-immortal': 'Pre-immortal', mortal: 'Mortal' },
  ],
  [
    'dateOrder',
    'Dates such as 03/04/1985',
    { '': 'Are a problem to show me', dmy: 'Have the day first', mdy: 'Have the month first' },
  ],
  [
    'missing',
    'A name that the archive lacks',
    { '': 'Is added', refuse: 'Is a problem to show me' },
  ],
  BLANKS,
];
const KANKA: Choice[] = [
  [
    'visibility',
    'Who sees it, unless Kanka marks it private',
    { '': 'The Storyteller only', watchers: 'Watchers only', public: 'Everyone' },
  ],
  ['missing', 'What you deleted here before', { '': 'Leave it out', create: 'Bring it back' }],
  BLANKS,
];

export interface ImportOptionsProps {
  plan: Plan;
  onChange: (plan: Plan) => void;
}

export function ImportOptions({ plan, onChange }: ImportOptionsProps): ReactNode {
  const { options, outline } = plan;
  const set = (changes: Options): void =>
    onChange({ ...plan, options: { ...options, ...changes } });
  return (
    <Section title="Options">
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        {(outline.format === 'kanka' ? KANKA : SPREADSHEET).map(([name, label, values]) => (
          <NativeSelect
            key={name}
            label={label}
            value={options[name] ?? ''}
            data={Object.entries(values).map(([value, words]) => ({ value, label: words }))}
            onChange={({ target }) => set({ [name]: target.value || undefined })}
          />
        ))}
      </SimpleGrid>
      <Checkbox
        mt="md"
        label="Let the file overrule the archive"
        description="Otherwise it is a problem if the file contradicts what is stored."
        checked={options.overwrite ?? false}
        onChange={({ target }) => set({ overwrite: target.checked || undefined })}
      />
    </Section>
  );
}
