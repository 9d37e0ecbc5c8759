import { mentionedIn } from '../../domain/timeline/mention.js';
import { ROUND_BEGINS } from './duel-story.js';

/** The steps of an exchange that a player of these fighters reads where sheets are closed. */
export function keepOwnSteps<Step extends { readonly text: string }>(
  steps: readonly Step[],
  fighterIds: readonly string[],
): Step[] {
  let isAboutOthers = false;
  return steps.filter(({ text }) => {
    const named = mentionedIn(text);
    if (named.length > 0) isAboutOthers = !named.some((id) => fighterIds.includes(id));
    // A step that has a number and names nobody goes on about the fighter who was named last.
    const isForAll = named.length === 0 && (!/\d/.test(text) || ROUND_BEGINS.test(text));
    return isForAll || !isAboutOthers;
  });
}
