import type { ReactNode } from 'react';
import type { Question } from '../../../src-shared/views/game';
import { msg, t } from '../../../src-shared/words';
import { goTo } from '../../app/navigation';
import { Choices } from '../../ui/Choices';
import { ScreenFrame } from '../../ui/ScreenFrame';
import './saves.css';

/** Stands in place of the game until the player has settled something about their saves. */
export function QuestionScreen({ question }: { readonly question: Question }): ReactNode {
  return (
    <ScreenFrame
      title={question.title}
      backLabel={t(msg('Title', 'the first screen'))}
      onBack={() => goTo('title')}
      className="question"
    >
      <div className="question__body plate">
        {question.lines.map((line) => (
          <p key={line} className="selectable">
            {line}
          </p>
        ))}
        <Choices choices={question.choices} />
      </div>
    </ScreenFrame>
  );
}
