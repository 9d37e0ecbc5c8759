import { z } from 'zod';
import { InvalidValueError, type FieldType } from './property.js';
import { text } from './types.js';

const RFC_3339 = z.iso.datetime({ offset: true });
const YEARS = /^[2-9]\d{3}-/;

/** A moment in real time, as opposed to a date in the story. It is read as text in UTC. */
export const instant: FieldType = {
  ...text(),
  openapi: { type: 'string', format: 'date-time' },
  read(sent) {
    if (typeof sent !== 'string') return sent;
    const utc = RFC_3339.safeParse(sent).success ? new Date(sent).toISOString() : '';
    if (YEARS.test(utc)) return utc;
    throw new InvalidValueError(
      'This must be a time with its zone, from the year 2000 on, such as 2030-03-07T21:30:00Z.',
    );
  },
};
