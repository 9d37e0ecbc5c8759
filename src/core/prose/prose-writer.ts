import { Injectable } from '@nestjs/common';
import { keepLinks } from '../../domain/prose/keep-links.js';
import { keepPassages } from '../../domain/prose/keep-passages.js';
import { findLinks, parseHead, replaceRanges, withoutBindings } from '../../domain/prose/links.js';
import { hasPassage } from '../../domain/prose/passages.js';
import type { ShownLink, ShownText } from '../../domain/prose/show-links.js';
import { isExternalName } from '../../domain/text/external-names.js';
import { LIMITS } from '../../platform/limits.js';
import { Problem } from '../api/problems/problem.js';
import type { Scope } from '../auth/scope.js';
import type { LinkTarget, LinkTargets } from './link-targets.js';
import { LinkTargetsRepository } from './link-targets.repository.js';
import { emptyValue, textIn, textsIn, type ProseKind } from './prose-kind.js';
import { ProseReader } from './prose-reader.js';

export const TOO_MANY_LINKS = `A text may have ${LIMITS.linksInText} links at most.`;
const NO_PASSAGES =
  'Only a Storyteller may write %%, which marks a secret passage. To show the signs, write %\\%.';

/** Turns the prose of a request into the prose to store. */
@Injectable()
export class ProseWriter {
  constructor(
    private readonly reader: ProseReader,
    private readonly targets: LinkTargetsRepository,
  ) {}

  /**
   * Gives `patch` with its links bound, and with the passages and links of `before` that its writer
   * could not see. `before` is left out for a new record. `at` is the patch's JSON pointer.
   */
  async accept<Patch extends object>(
    scope: Scope,
    kind: ProseKind,
    patch: Patch,
    before?: object,
    at = '',
  ): Promise<Patch> {
    const fields = kind.prose.filter((field) => Reflect.get(patch, field) !== undefined);
    if (fields.length === 0) return patch;
    const storedIn = (field: string): string => textIn(before, field) ?? '';
    const show = await this.reader.prepare(scope, fields.map(storedIn));
    const links = textsIn(kind, patch).flatMap(([field, text]) => {
      const found = findLinks(text);
      assertFewLinks(found.length, `${at}/${field}`);
      return found;
    });
    const targets = await this.targets.load(scope, links);
    const values = fields.map((field): [string, string | null] => {
      const [stored, typed] = [storedIn(field), textIn(patch, field)];
      const edit = { stored, shown: show(stored), typed: typed ?? '', pointer: `${at}/${field}` };
      if (scope.viewer.reads('passages'))
        return [field, typed ? editAll(edit, targets) : (typed ?? null)];
      return [field, editOpenText(edit, targets) || emptyValue(kind, field)];
    });
    return { ...patch, ...Object.fromEntries(values) };
  }
}

interface Edit {
  readonly stored: string;
  /** What the writer reads of `stored`. */
  readonly shown: ShownText<LinkTarget>;
  readonly typed: string;
  readonly pointer: string;
}

/** An edit by a writer who reads the whole text. */
export function editAll(edit: Omit<Edit, 'pointer'>, targets: LinkTargets): string {
  const { stored, shown, typed } = edit;
  if (isUnchanged(shown, typed, targets)) return stored;
  return keepLinks(shown, typed, (link) => targets.bind(link));
}

/** An edit by a writer who reads no passages. No refusal depends on a passage. */
function editOpenText({ stored, shown, typed, pointer }: Edit, targets: LinkTargets): string {
  if (isUnchanged(shown, typed, targets)) return stored;
  if (hasPassage(typed)) throw Problem.ofField('invalid-request', pointer, NO_PASSAGES);
  // A text of only passages reads as none, so a blank text must too.
  const text = typed.trim() === '' ? '' : withoutBindings(typed);
  const open = keepLinks(shown, text, (link) => targets.bind(link));
  assertFewLinks(findLinks(open).length, pointer);
  return keepPassages(stored, open);
}

/**
 * Whether the text is as it is shown, or as it was first typed, which a sync sends again. The
 * latter is an edit if a link's name would now lead elsewhere.
 */
function isUnchanged({ text, links }: Edit['shown'], typed: string, targets: LinkTargets): boolean {
  if (typed === text) return true;
  const firstTyped = replaceRanges(text, links, ({ stored }) => `[[${stored.head}${stored.rest}]]`);
  return typed === withoutBindings(firstTyped) && links.every((link) => leadsAlike(link, targets));
}

/** Whether a link's name, if it were typed anew, would lead where the stored link does. */
function leadsAlike({ stored, resolution }: ShownLink<LinkTarget>, targets: LinkTargets): boolean {
  const id = parseHead(targets.bind({ ...stored, head: stored.name })).binding?.id;
  if (id === stored.binding?.id || resolution?.name === stored.name) return true;
  if (!resolution) return false;
  // A link keeps its record when one of another kind gets the same external id.
  return id === undefined ? isExternalName(stored.name) : id === resolution.target.id;
}

function assertFewLinks(count: number, pointer: string): void {
  if (count > LIMITS.linksInText) throw Problem.ofField('invalid-request', pointer, TOO_MANY_LINKS);
}
