import { z } from 'zod';
import { CommandError, type Outcome } from '../exit-codes.js';

export const importProblems = z.array(
  z.object({
    row: z.int().nullable(),
    column: z.string().nullable(),
    severity: z.enum(['error', 'warning']),
    code: z.string(),
    detail: z.string(),
  }),
);

export const problemBody = z.object({
  status: z.int(),
  code: z.string(),
  detail: z.string(),
  errors: z.array(z.object({ pointer: z.string(), detail: z.string() })).default([]),
  problems: importProblems.default([]),
});

type ProblemBody = z.infer<typeof problemBody>;

/** The service's answer that it will not do something. */
export class ServiceRefusal extends CommandError {
  constructor(readonly problem: ProblemBody) {
    super(outcomeOf(problem), causeOf(problem));
  }
}

function outcomeOf({ status }: ProblemBody): Outcome {
  if ([400, 404, 431].includes(status)) return 'usage';
  return [409, 413, 422].includes(status) ? 'refused' : 'service';
}

function causeOf({ status, detail, errors }: ProblemBody): string {
  if (status === 401 || status === 403) return `${detail} Check --key or QUICKENING_KEY.`;
  if (status !== 400 || errors.length === 0) return detail;
  return errors.map((error) => `${optionAt(error.pointer)}: ${error.detail}`).join(' ');
}

/** Each parameter is the option of the same name: `/dateOrder` is `--date-order`. */
function optionAt(pointer: string): string {
  return `--${pointer.slice(1).replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}
