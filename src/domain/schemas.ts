import { z } from 'zod';
import { BEGINNING, END, YEAR, type Point } from './dates/point.js';
import type { StoryDate } from './dates/story-date.js';
import { VISIBILITIES } from './visibility.js';

/** Compiles only if the schema and the type allow the same values, so that they cannot drift. */
export function exactly<Type>(): <Schema extends z.ZodType<Type>>(
  schema: Schema & ([Type] extends [z.output<Schema>] ? unknown : never),
) => z.ZodType<Type> {
  return (schema) => schema;
}

export function list<Item>(item: z.ZodType<Item>): z.ZodType<readonly Item[]> {
  return z.array(item);
}

export const text = z.string();
export const flag = z.boolean();
export const count = z.int().nonnegative();
export const jsonObject = z.record(z.string(), z.unknown());
export const anyObject: z.ZodType<object> = jsonObject;

// In lower case, since ids in JSON are compared as text.
export const id = text.regex(/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/).meta({ id: 'Id' });

export const visibility = z.enum(VISIBILITIES).meta({ id: 'Visibility' });

export const point = z
  .int()
  .min(BEGINNING)
  .max(END)
  .refine(isOnCalendar, 'This is no moment of the calendar.')
  .meta({ id: 'Point', description: 'A moment as YYYYMMDDhhmmss, or an end of time.' });

export const date = exactly<StoryDate>()(
  z.strictObject({ value: text, label: text, approximate: flag, start: point, end: point }),
)
  .refine(({ start, end }) => start <= end, 'This date ends before it starts.')
  .meta({ id: 'StoryDate' });

function isOnCalendar(moment: Point): boolean {
  if (moment === BEGINNING || moment === END) return true;
  const withinYear = String(moment - Math.floor(moment / YEAR) * YEAR).padStart(10, '0');
  return /^(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])([01]\d|2[0-3])[0-5]\d[0-5]\d$/.test(withinYear);
}

/** The fields of a `Secrecy`, to spread into the schema of anything that can be hidden. */
export const secrecyFields = { visibility, knownTo: list(id) };
