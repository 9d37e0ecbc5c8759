import type { ReferenceMap } from '../../core/references/reference-map.js';
import type { Account as StoredAccount } from '../../domain/rules/verdict.js';
import type { Account } from './transfer.dto.js';

export function accountView({ account, character }: StoredAccount, people: ReferenceMap): Account {
  return { account, character: people.get(character) };
}
