import type { ReactNode } from 'react';
import { ScreenFrame } from '../../ui';

export function ModsScreen(): ReactNode {
  return <ScreenFrame title="Mods">{null}</ScreenFrame>;
}
