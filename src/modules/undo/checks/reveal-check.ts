import { Injectable } from '@nestjs/common';
import { difference, differenceBy, keyBy, omit, uniq } from 'es-toolkit';
import { listReferrers } from '../../../core/records/referrers.repository.js';
import { isWithin, PUBLIC, seenByAll, type Secrecy } from '../../../domain/visibility.js';
import { Obstacle, type Undo, type UndoCheck } from '../obstacle.js';
import { PastStatesRepository } from '../past-states.repository.js';
import { listNamedIds } from '../revert-state.js';
import { toMapKey, type State, type StateKey, type Subject } from '../state.js';
import { LaterEdits } from './later-edits.js';
import { REFERENCES } from './reference-check.js';

/** A hidden one of these hides what names it, or at least the part that does. */
const HIDING: readonly Subject[] = ['character', 'chronicle', 'place'];

/** These are never hidden as a whole along with another record. */
const INDEPENDENT: readonly Subject[] = ['character', 'place', 'group', 'story-event'];

/** Refuses an undo that would show what was written while a hidden record hid it. */
@Injectable()
export class RevealCheck implements UndoCheck {
  constructor(
    private readonly states: PastStatesRepository,
    private readonly edits: LaterEdits,
  ) {}

  async before(undo: Undo): Promise<void> {
    await this.assertRestoredStayHidden(undo);
    await this.assertLaterStayHidden(undo);
  }

  /** What the undo brings back must not be about a record that has been revealed since. */
  private async assertRestoredStayHidden(undo: Undo): Promise<void> {
    const saved = undo.changes.filter(({ target }) => target !== null);
    const subjectOf = await this.loadChronicleSubjects(
      undo,
      saved.map(({ target }) => target),
    );
    const named = saved.flatMap(({ target }) => listNamed(target, subjectOf));
    const planned = undo.changes.map(({ id }) => id);
    const keys = difference(uniq(named), planned).flatMap((id) =>
      HIDING.map((subject) => ({ subject, id })),
    );
    const edited = keyBy(await this.edits.list(undo, keys), ({ id }) => id);
    for (const change of saved) {
      for (const hider of listNamed(change.target, subjectOf).flatMap((id) => edited[id] ?? [])) {
        if (!dependsOn(hider, change.subject, change.now)) continue;
        const shows = (before: State | null, after: State | null): boolean =>
          reveals(change.target, before, after);
        if (!shows(hider.before, hider.after)) continue;
        const what = ['revealed', hider, ', so this undo would show a hidden version of', change];
        throw Obstacle.at(hider, what, shows);
      }
    }
  }

  /** What has been written since must not be about a record that the undo reveals. */
  private async assertLaterStayHidden(undo: Undo): Promise<void> {
    const revealed = undo.changes.filter(
      ({ subject, now, target }) => HIDING.includes(subject) && reveals(null, now, target),
    );
    const keys = differenceBy(await listDependants(undo, revealed), undo.changes, toMapKey);
    const edits = await this.edits.list(undo, keys);
    const subjectOf = await this.loadChronicleSubjects(
      undo,
      edits.map(({ after }) => after),
    );
    const byId = keyBy(revealed, ({ id }) => id);
    for (const edit of edits) {
      for (const hider of listNamed(edit.after, subjectOf).flatMap((id) => byId[id] ?? [])) {
        if (!dependsOn(hider, edit.subject, edit.before)) continue;
        if (!reveals(edit.after, hider.now, hider.target)) continue;
        const verb = edit.before ? 'changed' : 'added';
        throw Obstacle.at(edit, [
          verb,
          edit,
          'while',
          hider,
          'was hidden, so this undo would show it',
        ]);
      }
    }
  }

  /** By chronicle, its subject's id, for the chronicles of the entries among these states. */
  private async loadChronicleSubjects(
    { tx, later }: Undo,
    states: readonly (State | null)[],
  ): Promise<Map<unknown, string>> {
    const ids = uniq(states.flatMap((state) => (state?.chronicleId as string | null) ?? []));
    const keys = ids.map((id): StateKey => ({ subject: 'chronicle', id }));
    const versions = await this.states.findAt(tx, keys, later.lastSequence);
    return new Map(
      keys.map((key) => [key.id, versions.get(toMapKey(key))?.state?.subjectId as string]),
    );
  }
}

/** What names any of these, and the entries of the chronicles among that. */
async function listDependants({ tx }: Undo, hiders: readonly StateKey[]): Promise<StateKey[]> {
  const naming = (keys: readonly StateKey[]): Promise<StateKey[]> =>
    listReferrers(
      tx,
      REFERENCES.filter(({ to }) => keys.some(({ subject }) => subject === to)),
      keys.map(({ id }) => id),
    );
  const direct = await naming(hiders);
  return [...direct, ...(await naming(direct.filter(({ subject }) => subject === 'chronicle')))];
}

/** The ids that a state is about: not those who know of it, but an entry's chronicle's subject. */
function listNamed(state: State | null, subjectOf: ReadonlyMap<unknown, string>): string[] {
  const subject = subjectOf.get(state?.chronicleId);
  return [...listNamedIds(state && omit(state, ['knownTo'])), ...(subject ? [subject] : [])];
}

/** Whether `hider`, which the edited subject names, hides any of what the edit writes. */
function dependsOn(hider: StateKey, subject: Subject, before: State | null): boolean {
  const hidesWhole = hider.subject !== 'place' && !INDEPENDENT.includes(subject);
  return hidesWhole || !listNamedIds(before).includes(hider.id);
}

/** Whether more readers see `thing` once what hides it has gone from `before` to `after`. */
function reveals(thing: State | null, before: State | null, after: State | null): boolean {
  if (!before || !after) return false;
  const secrecyIn = (state: State | null): Secrecy => ({ ...PUBLIC, ...state });
  return !isWithin(seenByAll(secrecyIn(thing), secrecyIn(after)), secrecyIn(before));
}
