import type { ComponentProps, ReactNode } from 'react';
import type { InputAction } from '../../src-shared/preferences';
import { Emblem } from './Art';
import { Glyph } from './Glyph';

interface ButtonProps extends ComponentProps<'button'> {
  readonly variant?: 'plain' | 'primary' | 'danger' | 'quiet';
  readonly emblem?: string;
  /** The action that presses it from anywhere on the screen. Its glyph is shown. */
  readonly action?: InputAction;
}

export function Button({
  variant = 'plain',
  emblem,
  action,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button button--${variant} ${className}`} data-action={action} {...rest}>
      {emblem && <Emblem name={emblem} />}
      {children}
      {action && <Glyph action={action} />}
    </button>
  );
}
