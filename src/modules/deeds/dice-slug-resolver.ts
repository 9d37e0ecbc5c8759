import { Injectable } from '@nestjs/common';
import type { Scope } from '../../core/auth/scope.js';
import { SlugsRepository } from '../../core/slugs/slugs.repository.js';
import { CHARACTERS } from '../characters/character.record.js';
import { replaceSlugsInChoices, replaceSlugsInRolls } from './dice-slugs.js';

/** Lets a request's `rolls` and `choices` name a character by any slug that works as a reference. */
@Injectable()
export class DiceSlugResolver {
  constructor(private readonly slugs: SlugsRepository) {}

  /** Gives the input with each person's slugs replaced by the one that the rules know them by. */
  async resolve<Input extends { readonly rolls?: object; readonly choices?: object }>(
    scope: Scope,
    input: Input,
    people: readonly { readonly id: string; readonly slug: string }[],
  ): Promise<Input> {
    const { rolls, choices } = input;
    if (!rolls && !choices) return input;
    const diceSlugs = new Map(people.map(({ id, slug }) => [id, slug]));
    const known = await this.slugs.findByRecords(scope, CHARACTERS, [...diceSlugs.keys()]);
    // `people` come last, so that a slug of the dice wins over another character's present slug.
    const replacements = new Map(
      [...known, ...people].map(({ id, slug }) => [slug, diceSlugs.get(id) ?? slug]),
    );
    return {
      ...input,
      ...(rolls && { rolls: replaceSlugsInRolls(rolls, replacements) }),
      ...(choices && { choices: replaceSlugsInChoices(choices, replacements) }),
    };
  }
}
