import type { ReactNode } from 'react';
import type { EditorView } from '../../../../src-shared/views/editor';
import { type Message, msg, t } from '../../../../src-shared/words';
import { api } from '../../../api';
import { goTo } from '../../../app/navigation';
import { Button, Panel } from '../../../ui';
import { ProblemList } from '../../mods/ProblemList';
import { toastRefusal } from '../studio-state';
import { seek } from './map/plan-state';

const STANDINGS: Record<EditorView['status'], Message> = {
  loaded: msg('The game has this pack as it is now.'),
  faulty: msg('The game leaves this pack out until its errors are mended.'),
  disabled: msg('This pack is turned off, so it cannot be played.'),
  superseded: msg('Another copy of this pack is used in its place.'),
};

function standingOf({ loadNumber, isProving, status }: EditorView): string {
  if (loadNumber === null) return t('Working it out…');
  return status === 'loaded' && isProving
    ? t('It loads. Its floors are being proved…')
    : t(STANDINGS[status]);
}

export function ProblemsTab({ view }: { readonly view: EditorView }): ReactNode {
  const { key, status, problems, entries } = view;
  return (
    <Panel title={t('Problems')} aside={problems.length} className="editor__notice">
      <p role="status">{standingOf(view)}</p>
      {(status === 'disabled' || status === 'superseded') && (
        <Button onClick={() => goTo('mods')}>{t('Go to Mods')}</Button>
      )}
      <ProblemList
        problems={problems}
        actionFor={({ handle, path }) => {
          const entry = entries.find((each) => each.handle === handle);
          return entry ? (
            <Button emblem="pointing" onClick={() => void seek({ handle: entry.handle, path })}>
              {t('Show it in {name}', { name: entry.name })}
            </Button>
          ) : (
            <Button onClick={() => void toastRefusal(api.openPackFolder({ key }))}>
              {t('Open the pack’s own folder')}
            </Button>
          );
        }}
      />
    </Panel>
  );
}
