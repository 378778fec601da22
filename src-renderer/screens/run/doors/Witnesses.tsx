import type { ReactNode } from 'react';
import type { WitnessesView } from '../../../../src-shared/views/witnesses';
import { msg, t } from '../../../../src-shared/words';
import { Art, Emblem } from '../../../ui';
import './witnesses.css';

const SENSES = [
  { sense: 'sound', emblem: 'human-ear', label: msg('Sound') },
  { sense: 'air', emblem: 'nose-side', label: msg('Air') },
] as const;

/** A door's two phrases. Under each is the pair of rooms that it fits, which the stylesheet may hold back. */
export function Witnesses({ witnesses }: { readonly witnesses: WitnessesView }): ReactNode {
  return (
    <ul className="witnesses">
      {SENSES.map(({ sense, emblem, label }) => {
        const { text, kinds, meaning } = witnesses[sense];
        return (
          <li key={sense}>
            <span className="witnesses__phrase">
              <Emblem name={emblem} />
              <span className="visually-hidden">{t(label)} </span>
              {text}
            </span>{' '}
            <span className="witnesses__pair">
              {kinds.map(({ label: kind, art, tone }) => (
                <Art key={kind} art={art} tone={tone} />
              ))}
              <span>{meaning}</span>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
