import type { ReactNode } from 'react';
import type { Choice } from '../../../src-shared/views/parts';
import { ChoiceFigures } from '../../ui/ChoiceFigures';

/** What a fight's button has no room for. The button keeps it all for screen readers. */
export function SkillCaption({ choice }: { readonly choice: Choice | undefined }): ReactNode {
  return (
    <div className="skill-caption" aria-hidden>
      {choice && (
        <div data-figures-only={choice.workings ? undefined : ''}>
          <strong>{choice.label}</strong> {choice.figures && <ChoiceFigures figures={choice.figures} />}{' '}
          {choice.workings}
        </div>
      )}
    </div>
  );
}
