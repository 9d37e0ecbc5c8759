import type { DuelRecord, ExchangeRecord, Landing, Opening, Standing } from './duel.js';

interface OfDuel<Type extends string, Data> {
  readonly type: `duel.${Type}`;
  readonly data: { readonly id: string } & Data;
}

interface Exchanged<After> {
  readonly exchange: ExchangeRecord;
  readonly standing: After;
}

export type DuelEvent =
  | OfDuel<'opened', Opening & Exchanged<Standing>>
  /** Of the exchanges in one write, only the last has the standing. */
  | OfDuel<'exchanged', Exchanged<Standing | null>>
  /** The exchange in which the last of these fighters steps in. */
  | OfDuel<'joined', Pick<Opening, 'fighters'> & Exchanged<Standing>>
  | OfDuel<'ended', Landing>
  /** A fighter of an ended duel was merged into another character. */
  | OfDuel<'updated', Pick<DuelRecord, 'fighterIds' | 'visibility'>>
  | OfDuel<'deleted', object>;
