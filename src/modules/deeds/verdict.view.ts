import { mapValues } from 'es-toolkit';
import { toDateView } from '../../core/api/fields/date.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import type { Viewer } from '../../core/visibility/viewer.js';
import { forPlayers } from '../../domain/rules/for-players.js';
import type {
  Change as StoredChange,
  Verdict as StoredVerdict,
} from '../../domain/rules/verdict.js';
import { withNames } from '../../domain/timeline/mention.js';
import { withVisibleId } from '../transfers/transfer-id.js';
import { toAccountView } from '../transfers/transfer.view.js';
import { replaceSlugsInRolls, toSlugReplacements } from './dice-slugs.js';
import type { Change, Explained, Verdict } from './dto/verdict.dto.js';
import { toOwnShare } from './secrets/own-share.js';
import type { VisibleDeed } from './visible-deed.js';

export function withCharacterNames(text: string, people: ReferenceMap): string {
  return withNames(text, (id) => people.get(id)?.name);
}

export function toChangeView(
  { character, field, before, after }: StoredChange,
  people: ReferenceMap,
): Change {
  return { character: people.get(character), field, before, after };
}

export function toRollsAndSteps(verdict: Pick<StoredVerdict, 'rolls' | 'steps'>): Explained {
  const rolls = mapValues(verdict.rolls, ({ faces, result }) => ({ faces, result }));
  return { rolls, steps: [...verdict.steps] };
}

export function toVerdictView(deed: VisibleDeed, viewer: Viewer, people: ReferenceMap): Verdict {
  const { id, date, ledger, rulesetVersion } = deed;
  const open = viewer.reads('rulebookSecrets') ? deed.verdict : forPlayers(deed.verdict);
  const verdict = viewer.readsWholeVerdict(deed.facts.kind) ? open : toOwnShare(viewer, deed, open);
  const { rolls, steps } = toRollsAndSteps(verdict);
  const slugs = toSlugReplacements(viewer, people, Object.entries(deed.slugs));
  // With closed sheets, a player reads only the transfers of their own characters.
  const shown = verdict.transfers.filter(({ from, to }) =>
    [from, to].some(({ character }) => viewer.readsSheetOf(character ?? '')),
  );
  const transfers = shown.map(({ from, to, given, received, reason }, line) => ({
    id: ledger[line] ?? '',
    from: toAccountView(from, people),
    to: toAccountView(to, people),
    given,
    received,
    reason,
    deed: id,
    date: toDateView(date),
    inForce: true,
    reverses: null,
  }));
  return {
    breaches: verdict.breaches,
    rolls: replaceSlugsInRolls(rolls, slugs),
    transfers: transfers.map((transfer, line) => withVisibleId(viewer, transfer, id, line)),
    changes: verdict.changes
      .filter(({ character }) => viewer.readsSheetOf(character))
      .map((change) => toChangeView(change, people)),
    effects: verdict.effects.map((effect) => ({
      ...effect,
      character: people.get(effect.character),
      ...(effect.target && { target: people.get(effect.target) }),
    })),
    steps: steps.map((step) => ({ ...step, text: withCharacterNames(step.text, people) })),
    warnings: verdict.warnings.map((warning) => withCharacterNames(warning, people)),
    rulesetVersion,
  };
}
