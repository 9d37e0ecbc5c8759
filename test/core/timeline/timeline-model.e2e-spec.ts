import { parseDate } from '../../../src/domain/dates/parse-date.js';
import { END } from '../../../src/domain/dates/point.js';
import { dateAt } from '../../../src/domain/dates/story-date.js';
import {
  PRESENT,
  type ModelCampaign,
  type ModelWrite,
} from '../../domain/timeline/model/campaign.js';
import type { ModelRefusal } from '../../domain/timeline/model/deed.js';
import { AS_OF } from '../../domain/timeline/model/histories.js';
import { statesAfter, findSurvivors } from '../../domain/timeline/model/judgement.js';
import { heirsInVerdicts, findHolder, findLineage } from '../../domain/timeline/model/lineage.js';
import { RULESET_FIXTURES } from '../../domain/timeline/model/rulesets/index.js';
import {
  EFFORT,
  runHistories,
  findRareCases,
  type SystemUnderTest,
} from '../../domain/timeline/model/run-histories.js';
import type { Client, Json } from '../../support/client.js';
import { sample } from '../../support/sample.js';
import { useService } from '../../support/service.js';

// Shrinking a failure through the API would take many minutes.
const RUNS = { runs: 14, shrink: false };
jest.setTimeout(240_000 * EFFORT);

const service = useService();

/** Replaces each reference with its slug, which is how the model names characters. */
const bySlug = (reply: unknown): Json =>
  JSON.parse(JSON.stringify(reply), (_key, value: Json) => value?.slug ?? value);

class ApiUnderTest implements SystemUnderTest {
  /** The API's id for each of the model's deeds. */
  private readonly ids = new Map<string, string>();

  constructor(private readonly game: Client) {}

  async expectRefused(write: ModelWrite, _before: ModelCampaign, { reason }: ModelRefusal) {
    const { status, body } = await this.send(write);
    if (write.type === 'deed' && write.facts.kind === 'prize') {
      expect(body).toMatchObject({ code: 'rule-broken', rule: 'only-one' });
    } else {
      expect(status).toBe(reason === 'conflict' ? 409 : 422);
    }
  }

  async expectAccepted(write: ModelWrite, before: ModelCampaign, after: ModelCampaign) {
    const { body } = await this.send(write);
    const rejudged = after.rejudgedSince(before, write.id).map((id) => ({ id: this.ids.get(id) }));
    expect(body).toMatchObject({ rejudged });
    this.ids.set(write.id, body.id);
  }

  async expectFinally(campaign: ModelCampaign) {
    await this.expectDeeds(campaign);
    await this.expectLedger(campaign);
    await this.expectPeople(campaign, END, '');
    const asOf = AS_OF[campaign.deeds.length % AS_OF.length]!;
    await this.expectPeople(campaign, parseDate(asOf).end, `?asOf=${asOf}`);
    expect(await this.game.get('verify')).toMatchObject({ ok: true, differences: [] });
  }

  private send(write: ModelWrite) {
    const { game } = this;
    const id = this.ids.get(write.id);
    if (write.type === 'retraction') return game.send('DELETE', `deeds/${id}`);
    if (write.type === 'character') {
      const { sheet, ...profile } = write.profile;
      const body = {
        ...profile,
        name: write.id,
        sheet: profile.kind === 'mortal' ? undefined : sheet,
      };
      return id
        ? game.send('PATCH', `characters/${id}`, body)
        : game.send('POST', 'characters', body);
    }
    const { kind, character, input: details, others: _others, ...fields } = write.facts as Json;
    const after = write.after && this.ids.get(write.after);
    const claimant = kind === 'prize' ? character : undefined;
    const override = kind === 'death' || undefined;
    const body = {
      ...fields,
      details,
      claimant,
      override,
      date: write.date,
      after,
      seed: write.id,
    };
    const paths: Record<string, string> = {
      beheading: 'beheadings',
      death: `characters/${character}/death`,
      action: `characters/${character}/actions`,
      adjustment: `characters/${character}/adjustments`,
      'first-death': `characters/${character}/first-death`,
    };
    return id
      ? game.send('PATCH', `deeds/${id}`, body)
      : game.send('POST', paths[kind] ?? kind, body);
  }

  private async expectDeeds({ deeds }: ModelCampaign) {
    const shown = deeds.filter(({ facts }) => facts.kind !== 'birth');
    const listed = bySlug(await this.game.all('deeds?sort=date&limit=7'));
    expect(listed).toMatchObject(
      shown.map(
        ({ id, point, verdict: { deaths: _deaths, openChanges: _open, rolls, ...verdict } }) => ({
          id: this.ids.get(id),
          placedAt: { value: dateAt(point).value },
          verdict: {
            ...verdict,
            rolls: Object.fromEntries(
              Object.entries(rolls).map(([name, { faces, result }]) => [name, { faces, result }]),
            ),
          },
        }),
      ),
    );
    for (const [index, deed] of shown.entries()) {
      if (deed.facts.kind !== 'prize') continue;
      expect(listed[index].survivors.sort()).toEqual(findSurvivors(deed, deeds).sort());
    }
  }

  private async expectLedger({ deeds, ruleset }: ModelCampaign) {
    const ledger: Json[] = bySlug(await this.game.all('transfers?limit=1000&history=true'));
    for (const [who, { sheet }] of Object.entries(statesAfter(deeds))) {
      for (const [name, pool] of Object.entries(sheet ? ruleset.pools : {})) {
        const moved = (side: string, part: string) =>
          ledger
            .filter((line) => line[side].character === who && line[part].pool === name)
            .reduce((sum: number, line) => sum + Number(line[part].amount), 0);
        expect([who, moved('to', 'received') - moved('from', 'given')]).toEqual([
          who,
          pool.get(sheet!),
        ]);
      }
    }
    const transfers = deeds.flatMap(({ verdict }) => verdict.transfers);
    expect(ledger.filter(({ inForce }) => inForce)).toHaveLength(transfers.length);
  }

  private async expectPeople(campaign: ModelCampaign, until: number, query: string) {
    const deeds = campaign.deeds.filter(({ point }) => point <= until);
    const states = statesAfter(deeds);
    const heirs = heirsInVerdicts(deeds);
    const deaths = deeds.flatMap(({ verdict }) => verdict.deaths);

    for (const { slug, status, sheet, heads } of await this.game.all(`characters${query}`)) {
      const state = states[slug];
      const lineage = bySlug(await this.game.all(`characters/${slug}/lineage${query}`));
      const holder = bySlug(await this.game.get(`characters/${slug}/holder${query}`));
      expect({
        who: `${slug}${query}`,
        status,
        sheet,
        heads,
        lineage: lineage.map(({ character, depth }: Json) => [character, depth]).sort(),
        holder: holder.character ?? holder.account,
      }).toEqual({
        who: `${slug}${query}`,
        status: state?.status ?? 'unborn',
        sheet: state?.sheet ?? null,
        heads: deaths.filter(({ killer, heir }) => killer === slug && heir).length,
        lineage: findLineage(slug, heirs).sort(),
        holder: state?.kind === 'immortal' ? findHolder(slug, heirs) : null,
      });
    }
  }
}

// engine-model.spec.ts covers every ruleset. This test is for the SQL, which all rulesets share.
const SAMPLED = sample('timeline model', RULESET_FIXTURES);

it.each(SAMPLED)('answers as the model does from scratch, under $ruleset.id', async (fixture) => {
  const settings = { ruleset: fixture.ruleset.id, present: PRESENT, enforcement: 'consequences' };
  const reached = await runHistories(
    fixture,
    RUNS,
    async () => new ApiUnderTest(await service.admin.newCampaign(settings)),
  );

  const least = {
    ...{ accepted: 80, conflict: 10, amended: 5, corrected: 3, retracted: 3, undated: 1 },
    ...{ rejudged: 5, movedAnother: 3, pulledBack: 1, tieMoved: 1, prize: 1 },
  };
  expect(findRareCases(reached, least)).toEqual([]);
});
