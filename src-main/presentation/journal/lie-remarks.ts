import type { LieFate } from '../../../src-shared/vocabulary';
import { type Message, msg, t } from '../../../src-shared/words';
import type { EventOf } from '../../core/foundation';
import { gain, harm, plain, type Remark } from './remark';

const FADES = msg('{foe} thins like breath, and is gone. It was never there.');
const FEINTS = msg('{foe} does not do as it showed. Its stance told you so.');

const ENDS: Readonly<Record<'intent' | 'phantom', Record<LieFate, Message<'foe'>>>> = {
  intent: {
    caught: msg('You call the lie, and it breaks. Now you see what {foe} means to do.'),
    revealed: msg('With clear sight, you see what {foe} really means to do.'),
    walkedInto: FEINTS,
    passedBy: FEINTS,
  },
  phantom: {
    caught: msg('You call it a phantom, and {foe} breaks like glass.'),
    revealed: FADES,
    walkedInto: FADES,
    passedBy: FADES,
  },
};

export function remarkOnLie({ kind, fate }: EventOf<'FOE_LIE_ENDED'>, foe: string): Remark {
  const line = t(ENDS[kind][fate], { foe });
  return fate === 'caught' || fate === 'revealed' ? gain(line) : plain(line);
}

export function remarkOnWrongCall({ kind }: EventOf<'FOE_PROVED_TRUE'>, foe: string): Remark {
  return harm(
    kind === 'intent'
      ? t('You call a lie, but {foe} means just what it shows.', { foe })
      : t('You call it a phantom, but {foe} is real.', { foe }),
  );
}
