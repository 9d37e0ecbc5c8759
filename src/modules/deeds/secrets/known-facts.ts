import type { Viewer } from '../../../core/visibility/viewer.js';
import type { VisibleDeed } from '../deed.sql.js';
import { maskParticipants } from '../../beheadings/mask-beheading.js';

export interface KnownDeed extends VisibleDeed {
  /** Someone in it is concealed, so its stored verdict tells another story than its facts. */
  readonly recast: boolean;
}

/** The deed with the cast that the viewer knows, and no link to anyone else in its verdict. */
export function knownFacts(viewer: Viewer, deed: VisibleDeed): KnownDeed {
  const { facts, concealed } = deed;
  const recast = concealed !== null || !viewer.sees(deed.victorVisibility);
  if (!recast || facts.kind !== 'beheading') return { ...deed, recast };

  const { victorSeen, notes, victorVisibility, ...cast } = maskParticipants(
    viewer,
    { ...deed, ...facts },
    (character) => concealed?.[character] !== 'hidden',
  );
  const known = { ...deed, facts: { ...facts, ...cast }, notes, victorVisibility, recast };
  if (!victorSeen) {
    // The Storyteller's choices and the outcome would say who did it too.
    const verdict = { ...deed.verdict, deaths: [], effects: [] };
    return { ...known, facts: { ...known.facts, choices: {} }, verdict, override: false };
  }

  const linked = (heir: string | null | undefined): boolean =>
    !concealed?.[facts.victim] && !concealed?.[heir ?? ''];
  const deaths = deed.verdict.deaths.map((death) =>
    linked(death.heir?.character) ? death : { ...death, heir: null },
  );
  const override = deed.override && cast.partners.length === facts.partners.length;
  return { ...known, verdict: { ...deed.verdict, deaths }, override };
}
