import type { Client } from '../client.js';
import type { FuzzRandom } from '../fuzz/random.js';

/** Overlapping spans, so that most deeds have room to be moved. The present is 1986. */
const DATES = [
  ...['1984', '1985', '1985-03', '1985-06-01', '1985-09', '1986-02', '1986-07-04'],
  ...['1980/1986', 'c. 1985', 'c. 1983', 'unknown', 'unknown', undefined, undefined],
];
const BIRTHS = ['1500', '1500', 'c. 1985', '1984/1985', undefined];
const PEOPLE = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j'];
/** The first is hidden, and the second passes as a mortal. */
const [HIDDEN, DISGUISED] = PEOPLE;

/** Tells one random story of vaguely dated deeds to two campaigns, the second without secrets. */
export class VagueStory {
  /** The ids of each deed in both campaigns. The second lacks the hidden ones. */
  private readonly deeds: [string, string | undefined][] = [];

  constructor(
    private readonly random: FuzzRandom,
    private readonly full: Client,
    private readonly plain: Client,
  ) {}

  async addPeople() {
    for (const name of PEOPLE) {
      const person = { name, born: this.random.pick(BIRTHS), sheetDate: '1000' };
      const secret = {
        [HIDDEN!]: { visibility: 'storyteller' },
        [DISGUISED!]: { publicKind: 'mortal' },
      }[name];
      await this.full.post('characters', { ...person, ...secret });
      if (name === DISGUISED)
        await this.plain.post('characters', { ...person, kind: 'mortal', sheetDate: undefined });
      else if (name !== HIDDEN) await this.plain.post('characters', person);
    }
  }

  /** A beheading that does not fit the whole story is left out of both. */
  async addBeheading() {
    const { random } = this;
    const victim = random.pick(PEOPLE);
    const victor = random.pick(PEOPLE.filter((one) => one !== victim && one !== DISGUISED));
    const secret = random.pick(['deed', 'victor', 'none', 'none', 'none']);
    const after = this.deeds.length > 0 && random.happens(0.2) ? random.pick(this.deeds) : [];
    const common = { victim, date: random.pick(DATES), seed: victim };
    const reply = await this.full.send('POST', 'beheadings', {
      ...common,
      victor,
      after: after[0],
      visibility: secret === 'deed' ? 'storyteller' : 'public',
      victorVisibility: secret === 'victor' ? 'storyteller' : 'public',
    });
    if (reply.status !== 201) return;
    const known = secret === 'victor' || victor === HIDDEN ? { victorUnknown: true } : { victor };
    const isHidden = secret === 'deed' || victim === HIDDEN;
    const twin = isHidden
      ? undefined
      : await this.plain.post('beheadings', { ...common, ...known, after: after[1] });
    this.deeds.push([reply.body.id, twin?.id]);
  }
}
