import type { ReactNode } from 'react';
import { t } from '../../src-shared/words';
import { goBack } from '../app/navigation';
import { useGameView } from '../game';
import type { VistaName } from '../scene/plan';
import { Vista } from '../scene/Vista';
import { Button } from './Button';

interface ScreenFrameProps {
  readonly title: string;
  readonly subtitle?: ReactNode;
  readonly backdrop?: VistaName;
  /** Who stands in the backdrop. */
  readonly cast?: ReactNode;
  /** Shown in the top bar, before the way back. */
  readonly actions?: ReactNode;
  readonly backLabel?: string;
  readonly onBack?: () => void;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A whole screen: a lit backdrop, a top bar with the way back, and a main area that fills the rest. */
export function ScreenFrame(props: ScreenFrameProps): ReactNode {
  const {
    title,
    subtitle,
    backdrop = 'hall',
    actions,
    backLabel = t('Back'),
    onBack = goBack,
    className = '',
  } = props;
  const view = useGameView();
  const painted = backdrop === 'camp' ? view?.home : view?.title;
  return (
    <div className="screen">
      <Vista name={backdrop} imageId={painted?.backdropId}>
        {props.cast}
      </Vista>
      <header className="top-bar">
        <div className="top-bar__title">
          <h1>{title}</h1>
          {subtitle && <span className="muted">{subtitle}</span>}
        </div>
        {actions}
        <Button variant="quiet" action="back" onClick={onBack}>
          {backLabel}
        </Button>
      </header>
      <main className={`screen__main ${className}`}>{props.children}</main>
    </div>
  );
}
