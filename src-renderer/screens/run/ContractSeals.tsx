import type { ReactNode } from 'react';
import type { ContractProgress } from '../../../src-shared/views/works';
import { msg, t } from '../../../src-shared/words';
import { Art, Emblem, Term } from '../../ui';

const STATES = {
  met: { label: msg('{name}: its terms are met'), tone: 'treasure', mark: 'check-mark' },
  open: { label: msg('{name}: not met yet'), tone: 'plain', mark: null },
  lost: { label: msg('{name}: failed for this run'), tone: 'muted', mark: 'cancel' },
} as const;

/** How the run stands against each contract that it could fulfil. */
export function ContractSeals({ contracts }: { readonly contracts: readonly ContractProgress[] }): ReactNode {
  if (contracts.length === 0) return null;
  return (
    <ul className="seals" aria-label={t('Contracts')}>
      {contracts.map(({ id, name, art, state, explanation }) => {
        const { label, tone, mark } = STATES[state];
        return (
          <li key={id}>
            <Term className="seal" explanation={explanation}>
              <Art art={art} tone={tone} />
              {mark && <Emblem name={mark} tone={tone} className="seal__mark" />}
              <span className="visually-hidden">{t(label, { name })}</span>
            </Term>
          </li>
        );
      })}
    </ul>
  );
}
