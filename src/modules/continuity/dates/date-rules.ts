import { compact } from 'es-toolkit';
import { generalTypeOf } from '../../../domain/relationships/relationship-types.js';
import { foldText } from '../../../domain/text/unicode.js';
import type { ContinuityFinding } from '../finding.js';
import { DateCheck } from './date-check.js';
import type { Involvement, InvolvementKind } from './involvement.js';

/** The types of story event in which the dead may be. */
const OPEN_TO_THE_DEAD = ['funeral', 'burial', 'memorial', 'revival', 'vision', 'dream'];
/** A night's play may have its real date, and tell of any time. */
const UNCHECKED_EVENT = 'session';

const ELDERS = ['parent', 'grandparent', 'ancestor'];
const DESCENDANTS = ['child', 'grandchild', 'descendant'];
/** One can become kin to the dead, as a child who is born after its father's death. */
const KIN = [...ELDERS, ...DESCENDANTS, 'sibling', 'cousin', 'relative'];
/** The relationships for which both must have been alive at once. */
const CONTEMPORARIES = [
  ...['spouse', 'lover', 'partner', 'betrothed', 'twin', 'friend', 'ally', 'companion'],
  ...['colleague', 'acquaintance', 'guardian', 'ward', 'employer', 'employee', 'master'],
  ...['servant', 'teacher', 'pupil'],
];

const RULES: Record<
  InvolvementKind,
  (check: DateCheck, of: Involvement) => (ContinuityFinding | undefined)[]
> = {
  teaching: (check, { person, other }) => [
    check.afterDeath('teacher-dead', person) ??
      check.personBeforeOther('teacher-dead', 'died', 'born'),
    check.beforeBirth('teacher-unborn', person) ??
      check.personAfterOther('teacher-unborn', 'born', 'died'),
    check.afterDeath('pupil-dead', other),
    check.beforeBirth('pupil-unborn', other),
  ],
  'story-event': (check, { person, label, to }) => {
    const type = foldText(label ?? '');
    if (type === UNCHECKED_EVENT) return [];
    // Someone can be born into an event that lasts, such as a residence.
    const unborn = check.beforeBirth('event-before-birth', person, [to ? 'to' : 'from']);
    return OPEN_TO_THE_DEAD.includes(type)
      ? [unborn]
      : [unborn, check.afterDeath('event-after-death', person)];
  },
  alias: (check, { person }) => [check.beforeBirth('alias-before-birth', person)],
  relationship: checkRelationship,
  membership: (check, { person }) => [
    check.afterDeath('membership-after-death', person),
    check.beforeBirth('membership-before-birth', person),
  ],
  // A Watcher can study a subject who is dead.
  assignment: (check, { person, other }) => [
    check.afterDeath('assignment-after-death', person),
    check.beforeBirth('assignment-before-birth', person),
    check.beforeBirth('assignment-before-birth', other),
  ],
  // An entry has the date that it tells of, which can be long before its author's birth.
  entry: (check, { person }) => [check.afterDeath('entry-after-death', person)],
  killing: (check, { person }) => [check.beforeBirth('killer-unborn', person)],
};

/** Finds what cannot be true of an involvement, however its vague dates are read. */
export function checkDates(involvement: Involvement): ContinuityFinding[] {
  return compact(RULES[involvement.kind](new DateCheck(involvement), involvement));
}

function checkRelationship(
  check: DateCheck,
  { person, other, label }: Involvement,
): (ContinuityFinding | undefined)[] {
  const type = generalTypeOf(label ?? '');
  const findings = [person, other].flatMap((life) => [
    check.beforeBirth('relationship-before-birth', life),
    KIN.includes(type) ? undefined : check.afterDeath('relationship-after-death', life),
  ]);
  if (ELDERS.includes(type))
    findings.push(check.personAfterOther('parent-born-later', 'born', 'born'));
  if (DESCENDANTS.includes(type))
    findings.push(check.personBeforeOther('parent-born-later', 'born', 'born'));
  if (CONTEMPORARIES.includes(type) && !findings.some(Boolean)) {
    findings.push(
      check.personBeforeOther('relationship-lives-apart', 'died', 'born'),
      check.personAfterOther('relationship-lives-apart', 'born', 'died'),
    );
  }
  return findings;
}
