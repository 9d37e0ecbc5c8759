import { DEED_DEFAULTS } from '../../../domain/timeline/deed.js';
import { mention } from '../../../domain/timeline/mention.js';
import { byPosition } from '../../../domain/timeline/placing/position.js';
import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import { blankDeath } from '../../../modules/deaths/death.kind.js';
import { hashedUuid } from '../../../platform/hashed-uuid.js';
import type { Losses } from './losses.js';
import type { Life, LifeEnd, Story, StoryDeed } from './story.js';

/**
 * Gives each character the kind and the end that they have in the source, where the story lacks the
 * deed that caused it: a later First Death, say, or an action that only the former ruleset has.
 */
export function keepLandmarks(story: Story, losses: Losses): Story {
  const { records, lives } = story;
  const deedIds = new Set(story.deeds.map(({ id }) => id));
  const characters = records.character.map((character) => {
    const life = lives.get(character.id);
    return !life || deedIds.has(life.waking?.deedId ?? '') ? character : withKind(character, life);
  });
  const ended = new Map(lives);
  const deeds = [...story.deeds];
  for (const [id, life] of lives) {
    if (!life.end || deedIds.has(life.end.deedId)) continue;
    const death = toDeath(id, life.end);
    deeds.push(death);
    const summary = `the end of ${mention(id)} (${death.date.label})`;
    const reason = 'It is kept as a plain death, without the deed that caused it.';
    losses.add('death', { id: life.end.deedId, summary, reason });
    ended.set(id, { ...life, end: { ...life.end, deedId: death.id } });
  }
  return {
    ...story,
    records: { ...records, character: characters },
    lives: ended,
    deeds: deeds.sort(byPosition),
  };
}

function withKind(character: CharacterRecord, { kind, waking }: Life): CharacterRecord {
  if (kind === character.kind) return character;
  if (kind !== 'immortal' || !waking?.isSecret) return { ...character, kind };
  // A disguise keeps the secret that the deed kept. On a public character, `knownTo` would open it.
  const knownTo = character.visibility === 'public' ? [] : character.knownTo;
  return { ...character, kind, publicKind: 'mortal', kindVisibility: 'storyteller', knownTo };
}

function toDeath(character: string, end: LifeEnd): StoryDeed {
  const { entry, date, position, isSecret } = end;
  return {
    ...DEED_DEFAULTS,
    ...{ id: hashedUuid(`death of ${character}`), entry, date, position },
    facts: blankDeath(character),
    visibility: isSecret ? 'storyteller' : 'public',
    override: true,
  };
}
