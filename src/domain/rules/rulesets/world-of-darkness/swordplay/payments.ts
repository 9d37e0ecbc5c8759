import { formatList } from '../../../../text/format.js';
import { PAYMENT_NAMES, PAYMENTS, type Payment } from '../dice.js';
import type { Book, Fight } from './book.js';
import type { Duellist } from './bout.js';
import { invalidDetail, type PoolDetails } from './moves.js';

const WILLPOWER = ['willpower'] as const;
const QUICKENING = ['quickening'] as const;

/** Whether the fighter can still buy a success this round with `payment`. */
export function canPay<D extends Duellist>(
  { payments }: Pick<Book<D, PoolDetails>, 'payments'>,
  duellist: D,
  payment: Payment,
): boolean {
  const source = payment === 'willpower' ? payments.willpower : payments.quickening;
  return source.canPay(duellist) && !duellist.form.mortal && !duellist.paid?.includes(payment);
}

/** The payments that the details ask for, if any. Refuses one that the fighter cannot make. */
export function parsePayments<D extends Duellist, Details extends PoolDetails>(
  book: Book<D, Details>,
  duellist: D,
  details: Details | undefined,
): readonly Payment[] | undefined {
  if (!details?.willpower && !details?.quickening) return undefined;
  const payments = details.willpower ? (details.quickening ? PAYMENTS : WILLPOWER) : QUICKENING;
  const lacking = payments.find((payment) => !canPay(book, duellist, payment));
  if (lacking === undefined) return payments;
  const detail = `${duellist.form.name} cannot spend ${PAYMENT_NAMES[lacking]} on a success this round.`;
  throw invalidDetail(book.rules.combat, lacking, detail);
}

/** Makes those of the payments that are still possible, and returns the successes bought. */
export function buySuccesses<D extends Duellist, Details extends PoolDetails>(
  { book, referee }: Fight<D, Details>,
  duellist: D,
  wanted: readonly Payment[] | undefined,
): number {
  const made = wanted?.filter((payment) => canPay(book, duellist, payment));
  if (!made?.length) return 0;
  for (const payment of made) book.payments[payment].pay(duellist);
  duellist.paid = duellist.paid?.length ? [...duellist.paid, ...made] : made;
  referee.step(book.rules.combat, () => {
    const points = formatList(made.map((payment) => PAYMENT_NAMES[payment]));
    return `${duellist.form.name} spends ${points}.`;
  });
  return made.length;
}
