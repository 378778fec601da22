import type { ReactNode } from 'react';
import { msg } from '../../src-shared/words';
import { Rich } from './Rich';

/** A figure beside the emblem of coins. A screen reader hears its unit too. */
export function Gold({ amount }: { readonly amount: number }): ReactNode {
  return (
    <span>
      <Rich
        message={msg('{amount}<spoken> gold</spoken>')}
        values={{ amount }}
        tags={{ spoken: <span className="visually-hidden" /> }}
      />
    </span>
  );
}
