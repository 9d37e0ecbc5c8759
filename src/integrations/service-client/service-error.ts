import { z } from 'zod';
import type { ImportProblem } from '../../core/api/problems/import-problem.dto.js';
import { CommandError, type Outcome } from '../../platform/command-error.js';
import { withOptionNames, toOptionName } from './option-names.js';

export const importProblemsSchema = z.array(
  z.object({
    row: z.int().nullable(),
    column: z.string().nullable(),
    severity: z.enum(['error', 'warning']),
    code: z.string(),
    detail: z.string(),
  }),
);

export const problemBodySchema = z.object({
  status: z.int(),
  code: z.string(),
  detail: z.string(),
  errors: z.array(z.object({ pointer: z.string(), detail: z.string() })).default([]),
  problems: importProblemsSchema.default([]),
});

type ProblemBody = z.infer<typeof problemBodySchema>;

/** An error reply from the service. */
export class ServiceError extends CommandError {
  constructor(readonly problem: ProblemBody) {
    super(toOutcome(problem), toMessage(problem));
  }

  /** The import problems that the error's message does not already state. */
  get unreportedProblems(): readonly ImportProblem[] {
    return findSoleProblem(this.problem) ? [] : this.problem.problems;
  }
}

function toOutcome({ status }: ProblemBody): Outcome {
  if ([400, 404, 431].includes(status)) return 'usage';
  return [409, 413, 422].includes(status) ? 'refused' : 'service';
}

function toMessage(problem: ProblemBody): string {
  const { status, detail, errors } = problem;
  if (status === 401 || status === 403) return `${detail} Check --key or QUICKENING_KEY.`;
  if (status === 400 && errors.length > 0)
    return errors
      .map((error) => `${toOptionName(error.pointer.slice(1))}: ${error.detail}`)
      .join(' ');
  const row = findSoleProblem(problem)?.row;
  return (row ? `Row ${row}: ` : '') + withOptionNames(detail);
}

/** A problem with the whole file is both the reply's `detail` and its only listed problem. */
function findSoleProblem({ detail, problems }: ProblemBody): ImportProblem | undefined {
  return problems.length === 1 && problems[0]?.detail === detail ? problems[0] : undefined;
}
