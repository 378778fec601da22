import type { ReactNode } from 'react';
import type { ProblemView } from '../../../src-shared/channels/mods';
import { t } from '../../../src-shared/words';
import { Emblem } from '../../ui';
import './problems.css';

interface ProblemListProps<Problem> {
  readonly problems: readonly Problem[];
  /** A button to set under a problem. */
  readonly actionFor?: (problem: Problem) => ReactNode;
}

/** Each problem can take focus, so that keys and the gamepad can scroll through them. */
export function ProblemList<Problem extends ProblemView>({
  problems,
  actionFor,
}: ProblemListProps<Problem>): ReactNode {
  return (
    <ul className="problems">
      {problems.map((problem, index) => (
        <ProblemItem key={index} problem={problem} action={actionFor?.(problem)} />
      ))}
    </ul>
  );
}

function ProblemItem({
  problem,
  action,
}: {
  readonly problem: ProblemView;
  readonly action: ReactNode;
}): ReactNode {
  const { severity, code, message, place, excerpt } = problem;
  return (
    <li
      className="problem selectable"
      data-tone={severity === 'error' ? 'danger' : 'treasure'}
      tabIndex={action ? undefined : 0}
    >
      <p className="problem__head">
        <span className="toned">
          <Emblem name={severity === 'error' ? 'cancel' : 'hazard-sign'} />{' '}
          {severity === 'error' ? t('error {code}', { code }) : t('warning {code}', { code })}
        </span>
        <code>{place}</code>
      </p>
      <p lang="en">{message}</p>
      {excerpt && <Excerpt {...excerpt} />}
      {action}
    </li>
  );
}

/** The caret hangs from its character, so that it stays true where the line wraps. */
function Excerpt({ line, text, caret }: NonNullable<ProblemView['excerpt']>): ReactNode {
  const [marked = ' ', ...after] = Array.from(text.slice(caret));
  return (
    <pre className="problem__excerpt">
      <span className="muted">{line}</span>
      <span>
        {text.slice(0, caret).trimStart()}
        <mark>{marked}</mark>
        {after.join('')}
      </span>
    </pre>
  );
}
