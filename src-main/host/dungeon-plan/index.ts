import type { Reply } from '../../../src-shared/channels';
import type { DungeonPlan, dungeonPlanChannels } from '../../../src-shared/channels/dungeon-plan';
import type { EditorView, WrittenEntry } from '../../../src-shared/views/editor';
import { msg } from '../../../src-shared/words';
import { ok } from '../../core/foundation';
import { floorOf } from '../../core/places/dungeon';
import { takeSpecimen } from '../../presentation/studio/specimen';
import type { Editor } from '../editor';
import type { Handlers, HandlersFor } from '../handlers';
import type { ContentLibrary } from '../mods/content-library';
import { refused } from '../refused';
import { numberForNewFloor } from './floor-edits';
import { editsFor } from './gestures';
import { asRead, asWritten, locatorFor } from './patching';
import { Palette } from './palette';
import { pickablesFor } from './pickables';
import { type Sketch, sketchOf, type Written } from './sketch';
import { trace } from './tracing';
import { presentFloors } from './view';

const NO_DUNGEON = { code: 'UNKNOWN_DUNGEON', reason: msg('The pack no longer has that dungeon.') };

interface PlanParts {
  readonly editor: Editor;
  readonly forms: Handlers<'getPickables'>;
  readonly library: ContentLibrary;
}

interface Opened {
  readonly view: EditorView;
  readonly entry: WrittenEntry;
  readonly sketch: Sketch;
  readonly palette: Palette;
}

/** A gesture begins on the files that the last one left, and the editor gives the same values for the same bytes. */
const sketches = new WeakMap<Written, Sketch>();

function sketchFor(entry: WrittenEntry): Sketch {
  const dungeon = asRead(entry);
  const sketch = sketches.get(dungeon) ?? sketchOf(dungeon);
  sketches.set(dungeon, sketch);
  return sketch;
}

function presentPlan({ view, entry, sketch, palette }: Opened): DungeonPlan {
  return {
    handle: entry.handle,
    revision: view.revision,
    floors: presentFloors(sketch, palette, locatorFor(entry)),
    newFloor: numberForNewFloor(sketch),
    palette: palette.shelves(),
  };
}

/** The editor's map. It turns each gesture into edits, and leaves the files to the editor. */
export function createPlanHandlers({
  editor,
  forms,
  library,
}: PlanParts): HandlersFor<typeof dungeonPlanChannels> {
  async function open(key: string, handle: string): Promise<Reply<Opened>> {
    const view = await editor.look(key);
    return view.success ? openIn(view.value, handle) : view;
  }

  async function openIn(view: EditorView, handle: string): Promise<Reply<Opened>> {
    const entry = view.entries.find((each) => each.handle === handle && each.kind === 'dungeon');
    if (!entry) return refused(NO_DUNGEON);
    const pickables = await forms.getPickables({ key: view.key });
    // A pack whose manifest is broken can name nothing, and is drawn all the same.
    const picks = pickables.success ? pickablesFor(pickables.value, view, library.current().registry) : [];
    return ok({ view, entry, sketch: sketchFor(entry), palette: new Palette(picks) });
  }

  function traceFloor({ view, entry, palette }: Opened, floor: number, seed: string): Written | undefined {
    const { registry } = library.current();
    const template = view.status === 'loaded' ? registry.find('dungeon', entry.id ?? '') : undefined;
    if (!template) return undefined;
    const { dungeon } = takeSpecimen(template, { seed, dread: 0 }, registry);
    return trace(floorOf(dungeon, floor), (id) => palette.asWritten(id));
  }

  return {
    async getDungeonPlan({ key, handle }) {
      const opened = await open(key, handle);
      return opened.success ? ok(presentPlan(opened.value)) : opened;
    },

    async editDungeonPlan({ key, handle, floor, gesture }) {
      const opened = await open(key, handle);
      if (!opened.success) return opened;
      const { view, entry, sketch } = opened.value;
      const made = editsFor(gesture, floor, sketch, (seed) => traceFloor(opened.value, floor, seed));
      if (!made.success) return refused({ code: 'CANNOT_DRAW', reason: made.error });
      if (made.value.length === 0) return ok({ view, plan: presentPlan(opened.value) });

      const edited = await editor.handlers.editPack({
        key,
        revision: view.revision,
        edits: asWritten(entry, made.value),
      });
      const after = edited.success ? await openIn(edited.value.view, handle) : edited;
      return after.success ? ok({ view: after.value.view, plan: presentPlan(after.value) }) : after;
    },
  };
}
