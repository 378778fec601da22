import type { ReactNode } from 'react';
import { holdInputDuring } from '../../../input/dispatch';
import { Button, Dialog } from '../../../ui';

interface AskDialogProps {
  readonly title: string;
  readonly lines?: readonly string[];
  readonly label: string;
  /** Resolves to null where it is refused, and the dialog then stays. */
  readonly onSubmit: () => Promise<object | null>;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A few fields, and the button that sends them. */
export function AskDialog({ label, onSubmit, children, ...dialog }: AskDialogProps): ReactNode {
  async function submit(): Promise<void> {
    if (await holdInputDuring(onSubmit())) dialog.onClose();
  }
  return (
    <Dialog {...dialog}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        {children}
        <Button type="submit" variant="primary">
          {label}
        </Button>
      </form>
    </Dialog>
  );
}
