import type { ReactNode } from 'react';
import type { RunView } from '../../../src-shared/views/run';
import type { WildsMap } from '../../../src-shared/views/wilds';

export function WildsStage({ map }: { readonly view: RunView; readonly map: WildsMap }): ReactNode {
  return <p>{map.rumour}</p>;
}
