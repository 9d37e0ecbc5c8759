import type { Viewer } from '../../access/viewer.js';
import type { BeheadingFacts } from '../../rules/facts.js';
import type { Verdict } from '../../rules/verdict.js';
import type { DeedRecord } from '../reading/deed-sql.js';

export interface KnownDeed extends DeedRecord {
  /** Someone in it is concealed, so its stored verdict tells another story than its facts. */
  readonly recast: boolean;
}

/** The deed without those whom the viewer does not see. A hidden victor is an unknown one. */
export function knownFacts(viewer: Viewer, deed: DeedRecord): KnownDeed {
  const { facts, concealed } = deed;
  const recast = concealed !== null || !viewer.sees(deed.victorVisibility);
  if (!recast || facts.kind !== 'beheading') return { ...deed, recast };

  const isSeen = (character: string): boolean => concealed?.[character] !== 'hidden';
  const partners = facts.partners.filter(isSeen);
  const bystanders = facts.bystanders.filter(({ character }) => isSeen(character));
  const known = { ...facts, partners, bystanders };
  const victorSeen = viewer.sees(deed.victorVisibility) && (!facts.victor || isSeen(facts.victor));
  if (!victorSeen) return { ...byUnknownHand(deed, known), recast };

  const linked = (heir: string | null | undefined): boolean =>
    !concealed?.[facts.victim] && !concealed?.[heir ?? ''];
  const deaths = deed.verdict.deaths.map((death) =>
    linked(death.heir?.character) ? death : { ...death, heir: null },
  );
  const override = deed.override && partners.length === facts.partners.length;
  return { ...deed, facts: known, verdict: { ...deed.verdict, deaths }, override, recast };
}

// The partners, the notes and the Storyteller's choices are all likely to say who did it.
function byUnknownHand(deed: DeedRecord, known: BeheadingFacts): DeedRecord {
  const facts = { ...known, victor: null, victorUnknown: true, partners: [], choices: {} };
  const verdict: Verdict = { ...deed.verdict, deaths: [], effects: [] };
  return { ...deed, facts, verdict, notes: null, override: false, victorVisibility: 'public' };
}
