import type { ReactNode } from 'react';
import { Emblem } from '../../ui';

/** Stands where a list would be, and says how to fill it. */
export function Nothing({
  emblem,
  children,
}: {
  readonly emblem: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <p className="camp-nothing">
      <Emblem name={emblem} />
      {children}
    </p>
  );
}
