import { Component, type ReactNode } from 'react';
import { describeError } from '../../src-shared/describe-error';
import { t } from '../../src-shared/words';
import { api } from '../api';
import { Button } from '../ui/Button';

export function logFault(fault: unknown): void {
  const message = fault instanceof Error ? (fault.stack ?? fault.message) : String(fault);
  void api.logRendererError({ message: message.slice(0, 4000) });
}

function Fault({ message }: { readonly message: string }): ReactNode {
  return (
    <main className="fault">
      <div className="plate stack" role="alert">
        <h1>{t('The torch has gone out')}</h1>
        <p>
          {t(
            'This screen could not be drawn. Your game was saved after your last move, and nothing is lost.',
          )}
        </p>
        <p className="muted selectable">{message}</p>
        <div className="row">
          <Button variant="primary" onClick={() => location.reload()}>
            {t('Return to the saved game')}
          </Button>
          <Button onClick={() => void api.openLogFolder(null)}>{t('Open the log folder')}</Button>
        </div>
      </div>
    </main>
  );
}

interface BoundaryState {
  readonly message: string | null;
}

/** The host holds the game, so a fresh page is always a way back to it. */
export class ErrorBoundary extends Component<{ readonly children: ReactNode }, BoundaryState> {
  override state: BoundaryState = { message: null };

  static getDerivedStateFromError(fault: unknown): BoundaryState {
    return { message: describeError(fault) };
  }

  override componentDidCatch(fault: unknown): void {
    logFault(fault);
  }

  override render(): ReactNode {
    return this.state.message === null ? this.props.children : <Fault message={this.state.message} />;
  }
}
