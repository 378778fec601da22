import { spread } from '../../../core/foundation';
import { dungeonSchema, MAX_ROOMS_PER_FLOOR } from '../../../core/content';
import { type Path, pathText } from '../../json/values';
import { inMegabytes, LIMITS } from '../../limits';
import { manifestSchema } from '../../manifest';
import { overlongLists } from '../../shapes/bounds';
import { shapeOf } from '../../shapes/shape';
import { MANIFEST_NAME } from '../../sources/source';
import { idFrom, nameFrom, type PackFiles } from '../scaffold';
import { exitsOf, type SkippedLine, type WrittenExit } from './lines';
import { isSet, readTrizbort, type TrizbortMap } from './read';
import { cellsOf, idMaker, objectsIn } from './rooms';
import { childNamed } from './xml';

const MOST_LINES = 5000;
const ROOMS_NAMED = 8;
const LANTERN = {
  id: 'lantern',
  name: 'Lantern',
  type: 'trinket',
  art: 'old-lantern',
  value: 0,
  shopWeight: 0,
  light: true,
};

export interface ImportedPack {
  readonly id: string;
  readonly files: PackFiles;
  readonly rooms: number;
  /** The lines that became exits. */
  readonly connections: number;
  readonly skipped: readonly SkippedLine[];
  /** Whatever else its author should know. */
  readonly notes: readonly string[];
}

/** So that a file need not be read to be refused. */
export function checkMapSize(bytes: number): void {
  if (bytes > LIMITS.jsonBytes)
    throw new Error(`The map is ${inMegabytes(bytes)}, and the most is ${inMegabytes(LIMITS.jsonBytes)}.`);
}

function checkCounts({ rooms, lines }: TrizbortMap): void {
  if (rooms.length > MAX_ROOMS_PER_FLOOR)
    throw new Error(
      `The map has ${rooms.length} rooms, and a floor holds at most ${MAX_ROOMS_PER_FLOOR}. Split it.`,
    );
  if (lines.length > MOST_LINES)
    throw new Error(`The map has ${lines.length} lines, and the most is ${MOST_LINES}.`);
}

/** The loader's own bounds, so that no import writes a pack that does not load. */
function checkBounds(dungeon: object, roomNames: readonly string[]): void {
  const issues = dungeonSchema.safeParse(dungeon).error?.issues ?? [];
  const faults = issues.map(({ message, path }) => ({
    message,
    path: path.filter((key) => typeof key !== 'symbol'),
  }));
  const fault = faults.at(0) ?? overlongLists(shapeOf(dungeonSchema), dungeon).at(0);
  if (!fault) return;
  const [, , , index, ...inRoom]: Path = fault.path;
  const where =
    typeof index === 'number'
      ? `the room "${roomNames[index]?.slice(0, 60) ?? ''}", at ${pathText(inRoom)}`
      : `its ${pathText(fault.path)}`;
  throw new Error(`The map is past a pack's limits in ${where}. ${fault.message}`);
}

function unreachedFrom(start: string, exits: ReadonlyMap<string, readonly WrittenExit[]>): string[] {
  const next = new Map([...exits].map(([id, own]) => [id, own.map(({ to }) => to)]));
  for (const [id, own] of exits) for (const { to, oneWay } of own) if (!oneWay) next.get(to)?.push(id);
  const reached = spread([start], (id) => next.get(id) ?? []);
  return [...exits.keys()].filter((id) => !reached.has(id));
}

function notesOn(
  { rooms, lines, info, declaresEntities }: TrizbortMap,
  unreached: readonly string[],
): string[] {
  const leftOut = [
    rooms.some(({ attributes }) => attributes.subtitle && attributes.description) &&
      'the subtitles of rooms that have a description',
    rooms.some(({ attributes: { region } }) => region && region !== 'NoRegion') && 'regions',
    rooms.some(({ attributes }) => isSet(attributes.isEndRoom)) && 'end rooms',
    rooms.some(({ attributes }) => attributes.referenceRoom) && 'references from one room to another',
    lines.some(({ attributes }) => attributes.style === 'dashed') && 'dashes on lines',
    lines.some(({ attributes }) => attributes.door) && 'doors and their locks',
    lines.some(({ attributes }) => attributes.description) && 'descriptions of lines',
    childNamed(info, 'history')?.text && 'the history',
  ].filter(Boolean);
  const named = [
    ...unreached.slice(0, ROOMS_NAMED),
    ...(unreached.length > ROOMS_NAMED ? ['and more'] : []),
  ].join(', ');
  return [
    leftOut.length > 0 && `Left out, along with colours and shapes: ${leftOut.join('; ')}.`,
    declaresEntities && 'The map declares XML entities. They are left as they are written.',
    unreached.length > 0 &&
      `No line leads from the start to ${unreached.length} of the rooms: ${named}. Give them an exit.`,
  ].filter((note) => typeof note === 'string');
}

/** Turns a map into the files of a pack that is named for its folder. Throws, with the reason, where it cannot. */
export function packFromTrizbort(bytes: Buffer, folderName: string): ImportedPack {
  checkMapSize(bytes.length);
  const map = readTrizbort(bytes);
  checkCounts(map);

  const names = map.rooms.map(({ attributes }) => attributes.name?.trim() || 'Room');
  const ids = names.map(idMaker('room'));
  const { exits, skipped } = exitsOf(
    map.lines,
    new Map(map.rooms.map(({ attributes }, index) => [attributes.id, ids[index] ?? ''])),
  );
  const start = ids[map.rooms.findIndex(({ attributes }) => isSet(attributes.isStartRoom))] ?? ids[0] ?? '';
  const cells = cellsOf(map.rooms);
  const dark = ids.filter((_, index) => isSet(map.rooms[index]?.attributes.isDark));
  // In the dark it could not be found.
  const lanternIsCarried = dark.includes(start);

  const rooms = map.rooms.map((room, index) => {
    const id = ids[index] ?? '';
    const sceneryId = idMaker('thing');
    const scenery = objectsIn(room).map((name) => ({ id: sceneryId(name), name }));
    return {
      id,
      name: names[index],
      description: room.attributes.description || (room.attributes.subtitle ?? ''),
      at: cells[index],
      ...(id === start && { type: 'stairwell', extractOnly: true }),
      ...(id === start && dark.length > 0 && !lanternIsCarried && { items: [LANTERN.id] }),
      ...(dark.includes(id) && { dark: true }),
      ...(scenery.length > 0 && { scenery }),
      ...(exits.get(id)?.length ? { exits: exits.get(id) } : {}),
    };
  });

  const [title, author, description] = ['title', 'author', 'description'].map(
    (field) => childNamed(map.info, field)?.text.trim() || undefined,
  );
  const id = idFrom(folderName);
  const dungeon = {
    id: 'map',
    name: title ?? nameFrom(folderName),
    description,
    ...(lanternIsCarried && { startingKit: [LANTERN.id] }),
    // A map is long, and is there to be walked.
    dread: { perRoom: 0, perTurn: 0 },
    floors: [{ floor: 1, layoutType: 'authored', start, extractionCost: 'free', rooms }],
  };
  const manifest = {
    format: 1,
    id,
    name: nameFrom(folderName),
    version: '0.1.0',
    description,
    authors: author ? [author] : [],
  };
  checkBounds(dungeon, names);
  if (!manifestSchema.safeParse(manifest).success)
    throw new Error("The map is past a pack's limits: its author's name is too long.");

  const files = [
    fileOf(MANIFEST_NAME, manifest),
    fileOf('dungeons/map.json', dungeon),
    ...(dark.length > 0 ? [fileOf('items/lantern.json', LANTERN)] : []),
  ];
  const notes = notesOn(map, unreachedFrom(start, exits));
  return { id, files, rooms: rooms.length, connections: map.lines.length - skipped.length, skipped, notes };
}

function fileOf(path: string, value: object): PackFiles[number] {
  // A cell reads better on one line.
  const text = `${JSON.stringify(value, null, 2).replace(/\[\n\s+(\d+),\n\s+(\d+)\n\s+\]/g, '[$1, $2]')}\n`;
  const bytes = Buffer.byteLength(text);
  if (bytes > LIMITS.jsonBytes)
    throw new Error(
      `The map comes to ${inMegabytes(bytes)} of JSON, and a file holds at most ${inMegabytes(LIMITS.jsonBytes)}.`,
    );
  return [path, text];
}
