import type { ReactNode } from 'react';
import { Emblem } from '../../ui';

export function Caution({ text }: { readonly text: string }): ReactNode {
  return (
    <p className="toned" data-tone="danger">
      <Emblem name="hazard-sign" /> {text}
    </p>
  );
}
