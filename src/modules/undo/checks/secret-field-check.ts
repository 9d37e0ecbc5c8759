import { Injectable } from '@nestjs/common';
import { difference } from 'es-toolkit';
import { toMatchKey } from '../../../domain/annotations.js';
import { LaterRevisionsRepository } from '../later-revisions.repository.js';
import { Obstacle, type Undo, type UndoCheck } from '../obstacle.js';
import { PastStatesRepository } from '../past-states.repository.js';
import { changesTo, SETTINGS, toMapKey, type State } from '../state.js';
import { LaterEdits } from './later-edits.js';

/** Refuses an undo that would show a value which was written while its field was secret. */
@Injectable()
export class SecretFieldCheck implements UndoCheck {
  constructor(
    private readonly states: PastStatesRepository,
    private readonly revisions: LaterRevisionsRepository,
    private readonly edits: LaterEdits,
  ) {}

  async before(undo: Undo): Promise<void> {
    await this.assertRestoredStaySecret(undo);
    await this.assertLaterStaySecret(undo);
  }

  private async assertRestoredStaySecret({ tx, later, changes }: Undo): Promise<void> {
    const versions = await this.states.findAt(tx, [SETTINGS], later.revision.lastSequence);
    const opened = difference(
      secretNamesIn(versions.get(toMapKey(SETTINGS))?.state ?? null),
      tx.campaign.secretFields.map(toMatchKey),
    );
    for (const change of changes) {
      const name = findWrittenField(opened, change.now, change.target);
      if (name === undefined) continue;
      const isSecret = (state: State | null): boolean =>
        secretNamesIn(state).includes(toMatchKey(name));
      const what = [
        `revealed the field "${name}", whose secret value this undo would give`,
        change,
      ];
      throw Obstacle.at(SETTINGS, what, (before, after) => isSecret(before) && !isSecret(after));
    }
  }

  private async assertLaterStaySecret(undo: Undo): Promise<void> {
    const [settings] = changesTo('campaign', undo.changes);
    if (!settings) return;
    const opened = difference(secretNamesIn(settings.now), secretNamesIn(settings.target));
    if (opened.length === 0) return;
    const keys = await this.revisions.listWrittenWithFields(undo.tx, undo.later);
    for (const edit of await this.edits.list(undo, keys)) {
      const name = findWrittenField(opened, edit.before, edit.after);
      if (name === undefined) continue;
      const what = ['gave', edit, `the secret field "${name}", which this undo would reveal`];
      throw Obstacle.at(edit, what, (...one) => findWrittenField(opened, ...one) === name);
    }
  }
}

function secretNamesIn(settings: State | null): string[] {
  return ((settings?.secretFields ?? []) as string[]).map(toMatchKey);
}

/** The name of a field among `matchKeys` to which an edit gives a new value. */
function findWrittenField(
  matchKeys: readonly string[],
  before: State | null,
  after: State | null,
): string | undefined {
  const earlier = new Map(Object.entries(before?.fields ?? {}));
  return Object.entries(after?.fields ?? {}).find(
    ([name, value]) => matchKeys.includes(toMatchKey(name)) && value !== earlier.get(name),
  )?.[0];
}
