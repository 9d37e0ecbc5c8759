import { formatDice } from '../../../dice/storyteller-pool.js';
import type { Move } from '../../../duelling/swordplay.js';
import { PAYMENTS } from '../dice.js';
import type { Book, Fight } from './book.js';
import {
  areFoes,
  currentDuellist,
  currentTarget,
  itemAt,
  type Declaration,
  type Duellist,
  type IntentOf,
} from './bout.js';
import {
  assertOnlyDetails,
  ATTACKS,
  findAttack,
  invalidDetail,
  ROLL_DETAILS,
  type PoolDetails,
} from './moves.js';
import { parsePayments } from './payments.js';
import { demandDice, swordDice } from './pools.js';

const PHRASES: Readonly<Partial<Record<string, string>>> = {
  wait: 'wait, and commit no dice',
  dodge: 'dodge whatever comes',
};

export const RESTING: Declaration = { move: 'rest', target: null, dice: null };

/** Declarations are public, so a fighter with higher initiative hears the others first. */
export function declare<D extends Duellist, Details extends PoolDetails>(
  fight: Fight<D, Details>,
  declared: Move<Details>,
): void {
  const { book, referee, bout } = fight;
  const duellist = currentDuellist(bout);
  const intent = parseDeclaration(fight, declared);
  duellist.intent = intent;
  referee.step(
    book.rules.combat,
    () => `${duellist.form.name} will ${describeDeclaration(fight, intent)}.`,
  );
  if (intent.move === 'guard') duellist.openSince = null;
  book.afterDeclaring?.(referee, duellist);
}

/** The details that the rulebook adds to a declaration. */
export function addedDetails<D extends Duellist, Details extends PoolDetails>(
  book: Book<D, Details>,
  move: string,
): readonly string[] | undefined {
  return book.ownMoves?.[move]?.takes ?? book.alsoTakes?.[ATTACKS.has(move) ? 'attack' : move];
}

/** Fills in a declaration's defaults, and refuses invalid details. Does not change the bout. */
function parseDeclaration<D extends Duellist, Details extends PoolDetails>(
  fight: Fight<D, Details>,
  declared: Move<Details>,
): IntentOf<D> {
  const { book, bout } = fight;
  const { move, details } = declared;
  const rule = book.rules.combat;
  const duellist = currentDuellist(bout);
  const attack = findAttack(book, move);
  if (details) {
    const taken = attack ? ROLL_DETAILS : move === 'dodge' ? PAYMENTS : [];
    assertOnlyDetails(rule, move, details, taken, addedDetails(book, move));
  }
  const target = attack || move === 'behead' ? resolveTarget(fight, declared) : null;
  const payments = parsePayments(book, duellist, details);
  const declaration = { move, target, dice: null, payments };
  const intent = book.completeDeclaration(duellist, declaration, details);
  if (!attack || (details?.dice === undefined && !attack.half)) return intent;
  const pool = swordDice(book, duellist, intent);
  intent.dice = demandDice(rule, duellist, details?.dice ?? Math.ceil(pool / 2), pool);
  return intent;
}

function resolveTarget<D extends Duellist, Details extends PoolDetails>(
  { book, bout }: Fight<D, Details>,
  { move, target }: Move,
): number {
  const duellist = currentDuellist(bout);
  const beheading = move === 'behead';
  let found = -1;
  for (let index = 0; index < bout.duellists.length; index++) {
    const other = itemAt(bout.duellists, index);
    if (!areFoes(duellist, other) || (target !== undefined && other.form.id !== target)) continue;
    if (book.isDown(other) === beheading) return index;
    if (found < 0 && !beheading) found = index;
  }
  if (found >= 0) return found;
  const foe = beheading ? 'a foe who is down' : 'a foe';
  throw invalidDetail(book.rules.combat, 'target', `The target must be ${foe}.`);
}

function describeDeclaration<D extends Duellist, Details extends PoolDetails>(
  { book, bout }: Fight<D, Details>,
  { move, dice }: Declaration,
): string {
  if (move === 'behead') return `strike at the bare neck of ${currentTarget(bout).form.name}`;
  const attack = findAttack(book, move);
  if (!attack) return book.ownMoves?.[move]?.phrase ?? PHRASES[move] ?? move;
  const aim = `${attack.verb} at the ${attack.atNeck ? 'neck' : 'body'} of ${currentTarget(bout).form.name}`;
  const weapon = book.describeWeapon?.(currentDuellist(bout)) ?? '';
  return aim + weapon + (dice === null ? '' : `, using ${formatDice(dice)}`);
}
