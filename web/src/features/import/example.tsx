import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../components/page';
import classes from './import.module.css';

const FILE_NAME = 'example-beheadings.csv';
const HEADERS = ['Loser', 'Winner', 'When', 'Where'];
const ROWS = [
  ['Bram Ott', 'Mira Holt', 'c. 1620', 'Prague'],
  ['Oda Vance', 'Jon Reyes', '1794', 'Paris'],
  ['Jon Reyes', 'Mira Holt', 'May 1985', 'Lisbon'],
];

function toFile(): File {
  const text = [HEADERS, ...ROWS].map((row) => row.join(',')).join('\r\n');
  return new File([text], FILE_NAME, { type: 'text/csv' });
}

function download(): void {
  const href = URL.createObjectURL(toFile());
  Object.assign(document.createElement('a'), { href, download: FILE_NAME }).click();
  URL.revokeObjectURL(href);
}

export function Example({ onFile }: { onFile: (file: File) => void }): ReactNode {
  return (
    <Section title="An example">
      <p>
        Give each character, beheading or place a row, under headings of your own. The people and
        places that a row names are added for you.
      </p>
      <table className={classes.example}>
        <thead>
          <tr>
            {HEADERS.map((header) => (
              <th key={header}>{header}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.map((row, index) => (
            <tr key={index}>
              {row.map((cell) => (
                <td key={cell}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Group gap="xs">
        <Button variant="default" onClick={() => onFile(toFile())}>
          Try the example
        </Button>
        <Button variant="default" onClick={download}>
          Download it
        </Button>
      </Group>
    </Section>
  );
}
