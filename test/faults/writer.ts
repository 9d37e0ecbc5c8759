import { setTimeout } from 'node:timers/promises';
import type { Json } from '../support/client.js';
import type { SeededRandom } from './random.js';
import type { ApiRequest, RetryingClient } from './traffic.js';

const [FIRST_YEAR, LAST_YEAR] = [1500, 1990];
/** A writer picks among only its latest records, so that its deeds affect each other. */
const RECENT = 8;

export const MARK = /mark-\d+-\d+/g;

/** The names of the two characters that a batch adds. They do not match `MARK`. */
export const namesInBatch = (mark: string) =>
  ['victor', 'victim'].map((part) => mark.replace('mark', part));

/** A write that got a reply. `mark` is a text that is unique among the writes of its kind. */
export interface CompletedWrite {
  kind:
    | 'character'
    | 'beheading'
    | 'back-dated beheading'
    | 'amendment'
    | 'retraction'
    | 'batch'
    | 'undo';
  mark: string;
  /** The record's id, which for a batch is its beheading's, or undefined if the write was refused. */
  id: string | undefined;
  sentAt: number;
}

interface Kill {
  id: string;
  victim: string;
  victor: string;
  year: number;
  mark: string;
  /** The revision that recorded it, until an amendment stands in the way of undoing that. */
  revision?: string;
}

/** Makes random writes about its own characters, in a campaign shared with other writers. */
export class RandomWriter {
  readonly writes: CompletedWrite[] = [];
  private readonly cast: string[] = [];
  private kills: Kill[] = [];

  constructor(
    private readonly number: number,
    private readonly campaign: Pick<ApiRequest, 'path' | 'key'>,
    private readonly http: RetryingClient,
    private readonly random: SeededRandom,
  ) {}

  async run(stopped: AbortSignal) {
    while (!stopped.aborted) {
      await this.next(`mark-${this.number}-${this.writes.length}`);
      await setTimeout(this.random.between(0, 100));
    }
  }

  private next(mark: string) {
    const living = this.cast.slice(-RECENT).filter((id) => !this.deathYear(id));
    const roll = this.random.between(1, 10);
    if (living.length < 3 || roll === 1) return this.addCharacter(mark);
    if (roll === 2) return this.addPairInBatch(mark);
    if (this.kills.length === 0 || roll <= 6) return this.behead(mark, this.random.pick(living));
    const kill = this.random.pick(this.kills.slice(-RECENT));
    if (roll === 7 && kill.revision) return this.undo(kill);
    return roll <= 9 ? this.amend(mark, kill) : this.retract(kill);
  }

  private async addCharacter(mark: string) {
    const id = await this.write('character', mark, 'POST', 'characters', {
      name: mark,
      born: '1400',
    });
    if (!id) throw new Error(`The character ${mark} was refused.`);
    this.cast.push(id);
  }

  /** Adds two characters and a beheading between them. A date before their births fails the batch. */
  private async addPairInBatch(mark: string) {
    const year = this.random.pick([1300, FIRST_YEAR, FIRST_YEAR, FIRST_YEAR]);
    const [victor, victim] = [0, 1].map((index) => ({ $result: [index, 'id'] }));
    const operations = [
      ...namesInBatch(mark).map((name) => ({ path: 'characters', body: { name, born: '1400' } })),
      { path: 'beheadings', body: { victim, victor, date: `${year}`, notes: mark, seed: mark } },
    ].map((operation) => ({ method: 'POST', ...operation }));
    const { body, sentAt } = await this.send('POST', 'batch', { operations });
    const [victorId, , id] = body.results?.map((result: Json) => result.body.id) ?? [];
    this.writes.push({ kind: 'batch', mark, id, sentAt });
    if (victorId) this.cast.push(victorId);
  }

  private async behead(mark: string, victim: string) {
    const victor = this.random.pick(this.cast.slice(-RECENT).filter((id) => id !== victim));
    const year = this.pickYear({ victim, victor });
    const kind = year < this.lastKillBy(victor) ? 'back-dated beheading' : 'beheading';
    const body = { victim, victor, date: `${year}`, notes: mark, seed: `${this.writes.length}` };
    const { body: reply, sentAt, revision } = await this.send('POST', 'beheadings', body);
    const { id } = reply;
    this.writes.push({ kind, mark, id, sentAt });
    if (id) this.kills.push({ id, victim, victor, year, mark, revision });
  }

  private async amend(mark: string, kill: Kill) {
    const year = this.pickYear(kill);
    const body = { date: `${year}`, notes: mark };
    if (await this.write('amendment', mark, 'PATCH', `beheadings/${kill.id}`, body))
      Object.assign(kill, { year, mark, revision: undefined });
  }

  private async retract(kill: Kill) {
    await this.write('retraction', kill.mark, 'DELETE', `beheadings/${kill.id}`);
    this.kills = this.kills.filter((one) => one !== kill);
  }

  private async undo(kill: Kill) {
    const { status, sentAt } = await this.send('POST', `history/${kill.revision}/undo`, {});
    const id = status === 201 ? kill.id : undefined;
    this.writes.push({ kind: 'undo', mark: kill.mark, id, sentAt });
    this.kills = this.kills.filter((one) => one !== kill);
  }

  /** Picks a year in which both are alive. If there is none, the write tests a refusal. */
  private pickYear({ victim, victor }: Pick<Kill, 'victim' | 'victor'>) {
    const from = this.lastKillBy(victim) + 1;
    return this.random.between(from, Math.max(from, (this.deathYear(victor) ?? LAST_YEAR) - 1));
  }

  private deathYear(id: string) {
    return this.kills.findLast(({ victim }) => victim === id)?.year;
  }

  private lastKillBy(id: string) {
    const years = this.kills.filter(({ victor }) => victor === id).map(({ year }) => year);
    return Math.max(FIRST_YEAR, ...years);
  }

  private async write(
    kind: CompletedWrite['kind'],
    mark: string,
    method: string,
    to: string,
    body?: object,
  ) {
    const reply = await this.send(method, to, body);
    const id: string | undefined = reply.status < 300 ? reply.body.id : undefined;
    this.writes.push({ kind, mark, id, sentAt: reply.sentAt });
    return id;
  }

  private send(method: string, to: string, body?: object) {
    const { path, key } = this.campaign;
    const headers = { 'idempotency-key': `${this.number}-${this.writes.length}` };
    return this.http.send({ method, path: `${path}/${to}`, key, body, headers });
  }
}
