import { compact } from 'es-toolkit';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { ContinuityCode, ContinuityFinding } from '../finding.js';
import { isCertainlyBefore, type Life } from '../life.js';
import type { Involvement } from './involvement.js';

type Landmark = 'born' | 'died';
type End = 'from' | 'to';

/** Compares one involvement's dates with its people's lives. A method gives a finding if its name is certainly true. */
export class DateCheck {
  constructor(private readonly involvement: Involvement) {}

  beforeBirth(
    code: ContinuityCode,
    life: Life | null,
    ends: readonly End[] = ['from', 'to'],
  ): ContinuityFinding | undefined {
    if (!life?.born) return undefined;
    const { kind, other } = this.involvement;
    for (const end of ends) {
      const date = this.involvement[end];
      if (!date || !isCertainlyBefore(date, life.born)) continue;
      const detail = `${this.describe(end, date)} before the birth of ${life.name} (${life.born.label}).`;
      return this.toFinding(
        code,
        detail,
        life,
        [date, life.born],
        kind === 'killing' ? other : null,
      );
    }
    return undefined;
  }

  afterDeath(code: ContinuityCode, life: Life | null): ContinuityFinding | undefined {
    const { from } = this.involvement;
    if (!from || !life?.died || !isCertainlyBefore(life.died, from)) return undefined;
    const detail = `${this.describe('from', from)} after the death of ${life.name} (${life.died.label}).`;
    return this.toFinding(code, detail, life, [from, life.died], life);
  }

  personBeforeOther(
    code: ContinuityCode,
    ofPerson: Landmark,
    ofOther: Landmark,
  ): ContinuityFinding | undefined {
    return this.compareLives(code, ofPerson, ofOther, isCertainlyBefore);
  }

  personAfterOther(
    code: ContinuityCode,
    ofPerson: Landmark,
    ofOther: Landmark,
  ): ContinuityFinding | undefined {
    return this.compareLives(code, ofPerson, ofOther, (one, other) =>
      isCertainlyBefore(other, one),
    );
  }

  private compareLives(
    code: ContinuityCode,
    ofPerson: Landmark,
    ofOther: Landmark,
    isWrong: (person: StoryDate, other: StoryDate) => boolean,
  ): ContinuityFinding | undefined {
    const { kind, person, other, label } = this.involvement;
    const [own, theirs] = [person[ofPerson], other?.[ofOther]];
    if (!other || !own || !theirs || !isWrong(own, theirs)) return undefined;
    const verb = kind === 'teaching' ? 'have taught' : `be ${label} of`;
    const detail = `${person.name} (${ofPerson} ${own.label}) cannot ${verb} ${other.name} (${ofOther} ${theirs.label}).`;
    const dead = ofOther === 'died' ? other : null;
    return this.toFinding(code, detail, person, [own, theirs], ofPerson === 'died' ? person : dead);
  }

  /** The start of a sentence, such as `The alias "Nash" begins (1500)`. */
  private describe(end: End, { label }: StoryDate): string {
    const { kind, to } = this.involvement;
    const isMoment = kind === 'entry' || kind === 'killing' || (kind === 'story-event' && !to);
    const verb = end === 'from' ? 'begins' : 'ends';
    const subject = nameOf(this.involvement);
    return isMoment ? `${subject} (${label}) is` : `${subject} ${verb} (${label})`;
  }

  /** `life` is the one that does not fit, and `dead` the one whose death the finding depends on. */
  private toFinding(
    code: ContinuityCode,
    detail: string,
    life: Life,
    dates: readonly StoryDate[],
    dead: Life | null,
  ): ContinuityFinding {
    const { kind, record, person, other, label } = this.involvement;
    const records = compact([record, person, other]);
    return {
      code,
      detail,
      records: records.map(({ type, id, entry, name }) => ({ type, id, entry, name })),
      facts: compact([life.id, kind === 'alias' && label, ...dates.map(({ value }) => value)]),
      since: Math.max(...dates.map(({ start }) => start)),
      deathId: dead?.deathId ?? undefined,
    };
  }
}

function nameOf({ kind, person, other, record, label }: Involvement): string {
  switch (kind) {
    case 'teaching':
      return `The teaching of ${other?.name} by ${person.name}`;
    case 'story-event':
      return `The story event "${record?.name}"`;
    case 'alias':
      return `The alias "${label}"`;
    case 'relationship':
      return `The relationship "${record?.name}"`;
    case 'membership':
      return `The membership of ${person.name} in ${record?.name}`;
    case 'assignment':
      return `The assignment of ${person.name} to watch ${other?.name}`;
    case 'entry':
      return `The entry "${record?.name}" by ${person.name}`;
    case 'killing':
      return `The killing of ${other?.name} by ${person.name}`;
  }
}
