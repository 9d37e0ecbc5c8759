import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { asRole } from '../../core/visibility/published-as.js';
import type { Role } from '../../core/visibility/roles.js';

/** Finds the characters that a request gives to a key or an invite. */
@Injectable()
export class KeyCharacterResolver {
  constructor(private readonly references: ReferenceResolver) {}

  /** A slug may be the writer's or the holder's, so the two must not name different characters. */
  async resolve(
    scope: Scope,
    names: readonly string[],
    role: Role,
    held: readonly string[] = [],
  ): Promise<string[]> {
    const forWriter = await this.references.lookUp(scope, 'character', names);
    const forHolder = await this.references.lookUp(asRole(scope, role), 'character', names);
    const ids = names.map((name, index) => {
      const pointer = `/characters/${index}`;
      const [own, theirs] = [forWriter.get(name), forHolder.get(name)];
      if (own && theirs && own.id !== theirs.id && !held.includes(own.id)) {
        const detail = `To you "${name}" is ${own.name} (${own.id}), and to a ${role} it is ${theirs.name} (${theirs.id}). Give the id.`;
        throw Problem.ofField('invalid-request', pointer, detail);
      }
      return (own ?? forHolder.required(name, pointer)).id;
    });
    return uniq(ids);
  }
}
