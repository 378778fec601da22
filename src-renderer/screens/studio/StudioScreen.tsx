import type { ReactNode } from 'react';
import { ScreenFrame } from '../../ui';

export function StudioScreen(): ReactNode {
  return <ScreenFrame title="Studio">{null}</ScreenFrame>;
}
