import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { AmendActionForm } from '../sheets/action-forms';
import { AmendAdjustmentForm } from '../sheets/adjustment-forms';
import { AmendBeheadingForm } from './beheading-forms';
import { AmendDeathForm, AmendFirstDeathForm } from './death-forms';
import { WhenAndWhereFields } from './deed-fields';
import { AmendDeedForm } from './deed-form';
import { toDeedValues } from './deed-values';
import { AmendPrizeForm } from './game-forms';

export default function AmendForm({ deed }: { deed: Schemas['Deed'] }): ReactNode {
  switch (deed.kind) {
    case 'beheading':
      return <AmendBeheadingForm deed={deed} />;
    case 'death':
      return <AmendDeathForm deed={deed} />;
    case 'first-death':
      return <AmendFirstDeathForm deed={deed} />;
    case 'prize':
      return <AmendPrizeForm deed={deed} />;
    case 'action':
      return <AmendActionForm deed={deed} />;
    case 'adjustment':
      return <AmendAdjustmentForm deed={deed} />;
    default:
      return <AmendDeedForm deed={deed} toValues={toDeedValues} fields={<WhenAndWhereFields />} />;
  }
}
