import { z } from 'zod';
import type { ImportProblem } from '../../core/api/problems/import-problem.dto.js';
import { CommandError, type Outcome } from '../../cli/exit-codes.js';
import { inOptions, optionFor } from './option-names.js';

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

  /** The problems that the message does not tell already. */
  get untold(): readonly ImportProblem[] {
    return soleFaultOf(this.problem) ? [] : this.problem.problems;
  }
}

function outcomeOf({ status }: ProblemBody): Outcome {
  if ([400, 404, 431].includes(status)) return 'usage';
  return [409, 413, 422].includes(status) ? 'refused' : 'service';
}

function causeOf(problem: ProblemBody): string {
  const { status, detail, errors } = problem;
  if (status === 401 || status === 403) return `${detail} Check --key or QUICKENING_KEY.`;
  if (status === 400 && errors.length > 0)
    return errors.map((error) => `${optionFor(error.pointer.slice(1))}: ${error.detail}`).join(' ');
  const row = soleFaultOf(problem)?.row;
  return (row ? `Row ${row}: ` : '') + inOptions(detail);
}

/** A fault of the whole file is both the refusal's detail and its only problem. */
function soleFaultOf({ detail, problems }: ProblemBody): ImportProblem | undefined {
  return problems.length === 1 && problems[0]?.detail === detail ? problems[0] : undefined;
}
