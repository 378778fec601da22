import { parse } from 'node:path';
import type { Reply } from '../../../src-shared/channels';
import type { Edited, editorChannels } from '../../../src-shared/channels/editor';
import type { EditablePacks, EditorView } from '../../../src-shared/views/editor';
import { msg, packText, phrase } from '../../../src-shared/words';
import { ok } from '../../core/foundation';
import { type PackLoad, packOf, type PackReport } from '../../packs';
import {
  addMedia,
  applyEdits,
  beginPatch,
  EditRefusal,
  newPackFiles,
  renameEntry,
  renameRoom,
} from '../../packs/editing';
import { isManifestName } from '../../packs/sources/source';
import { describeDiskError, isDiskError } from '../../saves';
import type { HandlersFor } from '../handlers';
import type { ContentLibrary } from '../mods/content-library';
import { keyOf } from '../mods/view';
import { refused } from '../refused';
import type { HostServices } from '../services';
import type { ContentWatch } from '../studio/watcher';
import { exportPack, exportsFolder } from './export';
import type { Way } from './history';
import { freeFolder, type NewFolder, packOfMap, writePack } from './new-pack';
import { OpenPack, type StepRequest } from './open-pack';
import { EditorPresenter } from './view';

interface EditorParts {
  readonly services: HostServices;
  readonly library: ContentLibrary;
  readonly watch: ContentWatch;
}

const NOT_EDITABLE = msg(
  'Only a pack that is a folder in your mods folder can be edited. Patch it from one of your own.',
);

function isEditable({ form, origin, files }: PackReport): boolean {
  return form === 'folder' && origin === 'user' && files.some(({ name }) => isManifestName(name));
}

function presentEditable({ packs, registry }: PackLoad): EditablePacks {
  const own = packs.filter(isEditable);
  return {
    packs: own.map((pack) => ({ key: keyOf(pack), id: pack.id, name: pack.name })),
    dungeons: registry.all('dungeon').map(({ id, name }) => {
      const pack = own.find((each) => each.isChosen && each.id === packOf(id));
      return { id, name: packText(name, id), packKey: pack ? keyOf(pack) : null };
    }),
  };
}

export interface Editor {
  readonly handlers: HandlersFor<typeof editorChannels>;
  /** The files as they are now, whether or not the game has loaded them yet. */
  readonly look: (key: string) => Promise<Reply<EditorView>>;
}

export function openEditor({ services, library, watch }: EditorParts): Editor {
  const opened = new Map<string, { pack: OpenPack; presenter: EditorPresenter }>();
  let { packs } = library.current();
  library.subscribe((load) => {
    // The proofs of a load come after it, and are of the same files.
    if (load.packs !== packs) for (const { presenter } of opened.values()) presenter.noteLoad();
    ({ packs } = load);
  });

  /** A key holds the pack's id, which an edit or a slip in the manifest may have changed since. */
  function reportOf(key: string): PackReport {
    const folder = key.slice(0, key.lastIndexOf('#'));
    const report = packs.find((pack) => isEditable(pack) && (keyOf(pack) === key || pack.path === folder));
    if (!report) throw new EditRefusal('NOT_EDITABLE', NOT_EDITABLE);
    return report;
  }

  function open(key: string): { pack: OpenPack; presenter: EditorPresenter } {
    const { path, id } = reportOf(key);
    const known = opened.get(path);
    if (known) return known;
    const pack = new OpenPack(path, id, (file, bytes) => watch.noteWrite(file, bytes));
    const fresh = { pack, presenter: new EditorPresenter(pack) };
    opened.set(path, fresh);
    return fresh;
  }

  function viewOf(key: string): EditorView {
    return { key, ...open(key).presenter.present(reportOf(key), library.current()) };
  }

  function edited(key: string, handle: string | undefined): Edited {
    const view = viewOf(key);
    return { view, handle: view.entries.find((entry) => entry.handle === handle)?.handle ?? null };
  }

  async function answer<Value>(work: () => Value | Promise<Value>): Promise<Reply<Value>> {
    await watch.start();
    try {
      return ok(await work());
    } catch (cause) {
      if (cause instanceof EditRefusal) {
        // The page may be showing files, or a step to undo, that are no longer there.
        if (cause.code === 'EDIT_CLASH') services.changes.announce('packs');
        return refused(cause);
      }
      if (!isDiskError(cause)) throw cause;
      services.log.warn('The Studio could not write.', cause);
      return refused({
        code: 'WRITE_FAILED',
        reason: phrase('That could not be saved: {cause}.', { cause: describeDiskError(cause) }),
      });
    }
  }

  /** For work that needs the game to have loaded every edit. An edit itself never waits for that. */
  function whenLoaded<Value>(work: () => Value | Promise<Value>): Promise<Reply<Value>> {
    return answer(async () => {
      await watch.catchUp();
      return work();
    });
  }

  function step(
    { key, revision }: { key: string; revision?: string },
    make: StepRequest['make'],
  ): Promise<Reply<Edited>> {
    return answer(() => edited(key, open(key).pack.takeStep({ revision, load: library.current(), make })));
  }

  function travel(key: string, way: Way): Promise<Reply<Edited>> {
    return answer(() => edited(key, open(key).pack.travel(way)));
  }

  async function openNew({ id, path }: NewFolder): Promise<Edited> {
    opened.delete(path);
    await library.reload();
    const view = viewOf(keyOf({ id, path }));
    return { view, handle: view.entries.find(({ kind }) => kind === 'dungeon')?.handle ?? null };
  }

  async function show(folder: string): Promise<null> {
    await services.shell.openFolder(folder);
    return null;
  }

  const handlers: Editor['handlers'] = {
    getEditablePacks: () => whenLoaded(() => presentEditable(library.current())),
    getEditor: ({ key }) => whenLoaded(() => viewOf(key)),

    createPack: ({ name, copyOf }) =>
      whenLoaded(() => {
        const folder = freeFolder(name, library.current(), services);
        writePack(folder, newPackFiles({ id: folder.id, name, copyOf }, library.current()));
        return openNew(folder);
      }),

    importMap: ({ fileName, base64 }) =>
      whenLoaded(async () => {
        const folder = freeFolder(parse(fileName).name, library.current(), services);
        const { files, skipped, notes } = packOfMap(Buffer.from(base64, 'base64'), folder);
        writePack(folder, files);
        return { ...(await openNew(folder)), skipped: [...skipped], notes: [...notes] };
      }),

    editPack: (request) => step(request, (context) => applyEdits(context, request.edits)),
    renameEntry: (request) => step(request, (context) => renameEntry(context, request.handle, request.to)),
    renameRoom: (request) => step(request, (context) => renameRoom(context, request, request.to)),
    patchEntry: (request) => step(request, (context) => beginPatch(context, request.id)),
    addMedia: ({ fileName, base64, ...request }) =>
      step(request, (context) =>
        addMedia(context, request, { fileName, bytes: Buffer.from(base64, 'base64') }),
      ),
    undoEdit: ({ key }) => travel(key, 'undo'),
    redoEdit: ({ key }) => travel(key, 'redo'),

    exportPack: ({ key }) => answer(() => exportPack(reportOf(key), services)),
    openExportsFolder: () => answer(() => show(exportsFolder(services))),
    openPackFolder: ({ key }) => answer(() => show(reportOf(key).path)),
  };
  return { handlers, look: (key) => answer(() => viewOf(key)) };
}
