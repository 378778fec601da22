import type { ComponentProps, ReactNode } from 'react';
import { Button, Tooltip } from '../../../ui';

/** A button with no words on it. Its label is shown on hover and focus. */
export function IconButton({
  label,
  ...button
}: ComponentProps<typeof Button> & { readonly label: string }): ReactNode {
  return (
    <Tooltip content={label}>
      <Button variant="quiet" className="icon-button" aria-label={label} {...button} />
    </Tooltip>
  );
}
