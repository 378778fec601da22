import { type ReactNode, useEffect, useState } from 'react';
import type { EditorView } from '../../../../src-shared/views/editor';
import { t } from '../../../../src-shared/words';
import { useStore } from '../../../state/store';
import { Button, Dialog, Panel, ScreenFrame, Tabs } from '../../../ui';
import { ArenaTab } from '../ArenaTab';
import { changeSubject, studioView } from '../studio-state';
import { SubjectBar } from '../SubjectBar';
import { editorTab, editorView, inTurn, useLivePack } from './editor-state';
import { EntriesTab } from './EntriesTab';
import { History } from './History';
import { MapTab } from './map/MapTab';
import { mappedDungeon, mappedHandle } from './map/plan-state';
import { importNotes } from './opening';
import { play } from './play';
import { ProblemsTab } from './ProblemsTab';
import { ShareDialog } from './ShareDialog';

/** After the edits that are on their way. */
function close(): void {
  void inTurn(() => Promise.resolve({ success: true, value: null }), editorView.set);
}

export function PackScreen({ view }: { readonly view: EditorView }): ReactNode {
  const tab = useStore(editorTab);
  const studio = useStore(studioView);
  const notes = useStore(importNotes);
  const dungeon = mappedDungeon(view, useStore(mappedHandle));
  const [isSharing, setSharing] = useState(false);
  useLivePack();

  const dungeonId = dungeon?.id;
  useEffect(() => {
    if (dungeonId) changeSubject({ dungeonId });
  }, [dungeonId]);

  const count = view.problems.length;
  const hasErrors = view.problems.some(({ severity }) => severity === 'error');
  const tabs = [
    { id: 'map', label: t('Map'), emblem: 'treasure-map' },
    { id: 'entries', label: t('Entries'), emblem: 'open-book' },
    { id: 'arena', label: t('Arena'), emblem: 'crossed-swords' },
    {
      id: 'problems',
      label: t('{count, plural, =0 {Problems} one {# problem} other {# problems}}', { count }),
      emblem: hasErrors ? 'cancel' : count > 0 ? 'hazard-sign' : 'spanner',
    },
  ] as const;

  return (
    <ScreenFrame
      title={view.name}
      subtitle={t('Each change is saved at once')}
      className="studio editor"
      onBack={close}
      actions={
        <div className="row">
          <History view={view} />
          <Button emblem="cardboard-box" onClick={() => setSharing(true)}>
            {t('Share')}
          </Button>
          {dungeon && (
            <Button variant="primary" emblem="footsteps" onClick={() => void play(dungeon)}>
              {t('Play')}
            </Button>
          )}
        </div>
      }
    >
      <Tabs label={t('Editor')} tabs={tabs} selected={tab} onSelect={editorTab.set}>
        {tab === 'map' && (dungeon ? <MapTab view={view} entry={dungeon} /> : <NoDungeon />)}
        {tab === 'entries' && <EntriesTab view={view} />}
        {tab === 'arena' && studio && (
          <div className="stack">
            <SubjectBar view={studio} hasDungeon={false} />
            <ArenaTab studio={studio} />
          </div>
        )}
        {tab === 'problems' && <ProblemsTab view={view} />}
      </Tabs>
      {isSharing && <ShareDialog view={view} onClose={() => setSharing(false)} />}
      {notes.length > 0 && (
        <Dialog title={t('Notes on the import')} lines={notes} onClose={() => importNotes.set([])}>
          {null}
        </Dialog>
      )}
    </ScreenFrame>
  );
}

function NoDungeon(): ReactNode {
  return (
    <Panel title={t('No dungeon yet')} className="editor__notice">
      <p>{t('Add a dungeon among the entries, or patch another pack’s, and its map is drawn here.')}</p>
      <Button onClick={() => editorTab.set('entries')}>{t('Go to the entries')}</Button>
    </Panel>
  );
}
