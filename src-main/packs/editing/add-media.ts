import { posix } from 'node:path';
import { describeError } from '../../../src-shared/describe-error';
import { msg, phrase } from '../../../src-shared/words';
import { IMAGE, type Media, type MediaFormat, SOUND } from '../media';
import { type Shape, shapeAt, takesRecording } from '../shapes/shape';
import { freeName } from '../authoring/free-name';
import { EditRefusal } from './refusal';
import { pathNow, type Place, type StepContext, type StepResult } from './step';
import { applyEdit, removeAt } from './text/edits';
import { fieldsOf } from './workspace';

interface Upload {
  readonly fileName: string;
  readonly bytes: Buffer;
}

const EXTENSIONS: Readonly<Record<string, string>> = { 'image/jpeg': '.jpg', 'image/webp': '.webp' };
const NOT_OF_FORMAT = {
  image: msg('That file is not a PNG, JPEG or WebP image.'),
  sound: msg('That file is not an Ogg Vorbis or Ogg Opus sound.'),
};
const NO_MEDIA_FIELD = msg('That field takes no image or sound.');

function formatFor(shape: Shape): MediaFormat | undefined {
  if (shape.type === 'either') return shape.options.map(formatFor).find(Boolean);
  if (shape.type !== 'link') return undefined;
  if (shape.to === 'art' || shape.to === 'image') return IMAGE;
  return shape.to === 'sound' || takesRecording(shape.to) ? SOUND : undefined;
}

function read({ fileName, bytes }: Upload, format: MediaFormat): Media | undefined {
  try {
    return format.read({ file: fileName, name: fileName, size: bytes.length, read: () => bytes });
  } catch (cause) {
    throw new EditRefusal('INVALID_MEDIA', describeError(cause));
  }
}

/** Copies it into the pack, unless the pack has it already, and names it in a field. */
export function addMedia(context: StepContext, place: Place, upload: Upload): StepResult {
  const { workspace, scope } = context;
  const entry = workspace.entry(place.handle);
  const path = pathNow(context, place);
  const fields = fieldsOf(entry);
  const format = formatFor(shapeAt(scope.shapeOf({ kind: entry.kind, fields }), fields, path));
  if (!format) throw new EditRefusal('INVALID_EDIT', NO_MEDIA_FIELD);
  const media = read(upload, format);
  if (!media) throw new EditRefusal('INVALID_MEDIA', NOT_OF_FORMAT[format.noun]);

  const { bytes, mimeType } = media;
  const twin = workspace.snapshot.files.find(
    (file) =>
      file.name.startsWith(`${format.folder}/`) &&
      format.usualName.test(file.name) &&
      file.size === bytes.length &&
      file.read().equals(bytes),
  );
  const nameFor = (stem: string): string =>
    `${format.folder}/${stem}${EXTENSIONS[mimeType] ?? format.extension}`;
  const name =
    twin?.name ??
    nameFor(
      freeName(posix.parse(upload.fileName).name, format.noun, (stem) => workspace.hasFile(nameFor(stem))),
    );
  workspace.put(name, bytes);

  const isNewMember = typeof path.at(-1) === 'number' && !entry.node.at(path);
  applyEdit(entry.node, { op: isNewMember ? 'insert' : 'set', handle: place.handle, path, value: name });
  // Art is never seen behind a figure.
  if (path.at(-1) === 'art') removeAt(entry.node, [...path.slice(0, -1), 'figure']);
  return { label: phrase('Add the file {file}', { file: name }), entry };
}
