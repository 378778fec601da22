import { describeError } from '../../../../src-shared/describe-error';
import { decodeText, firstMisreadOffset } from '../../json/decode';
import { childNamed, parseXml, type XmlElement } from './xml';

export interface TrizbortMap {
  readonly info: XmlElement | undefined;
  readonly rooms: readonly XmlElement[];
  readonly lines: readonly XmlElement[];
  readonly declaresEntities: boolean;
}

function isPiece({ name, attributes }: XmlElement): boolean {
  return (name === 'room' || name === 'line') && attributes.id !== undefined;
}

function countPieces(element: XmlElement): number {
  return element.children.reduce((count, child) => count + countPieces(child), Number(isPiece(element)));
}

function parse(text: string): XmlElement[] {
  try {
    return parseXml(text);
  } catch (cause) {
    throw new Error(`The map is damaged, and cannot be read as XML: ${describeError(cause).slice(0, 200)}`, {
      cause,
    });
  }
}

/** Throws where the bytes are not one whole map. */
export function readTrizbort(bytes: Buffer): TrizbortMap {
  const text = decodeText(bytes);
  if (!/<trizbort[\s>/]/.test(text))
    throw new Error(
      'This is not a Trizbort map. Name a file that Trizbort has saved, such as cave.trizbort.',
    );
  if (!/<\/trizbort\s*>|<trizbort(\s[^<>]*)?\/>/.test(text))
    throw new Error('The map is cut off before its end. Save it again from Trizbort.');
  if (firstMisreadOffset(bytes, text) !== undefined)
    throw new Error('The map is not in UTF-8. Save it again from Trizbort.');

  const top = parse(text);
  const root = top.find(({ name }) => name === 'trizbort');
  if (!root) throw new Error('This is not a Trizbort map: its outermost element is not <trizbort>.');
  const inMap = childNamed(root, 'map')?.children ?? [];
  // The parser forgives a tag that is not closed, or closed twice, and what follows it then lands elsewhere.
  if (top.reduce((count, element) => count + countPieces(element), 0) !== inMap.filter(isPiece).length)
    throw new Error('The map is damaged: its tags do not match. Save it again from Trizbort.');

  const rooms = inMap.filter(({ name }) => name === 'room');
  if (rooms.length === 0) throw new Error('The map has no rooms.');
  const ids = new Set<string>();
  for (const {
    attributes: { id, name = '' },
  } of rooms) {
    if (id === undefined || ids.has(id))
      throw new Error(`The map is damaged: the room "${name.slice(0, 100)}" has no id of its own.`);
    ids.add(id);
  }
  return {
    info: childNamed(root, 'info'),
    rooms,
    lines: inMap.filter(({ name }) => name === 'line'),
    declaresEntities: text.includes('<!ENTITY'),
  };
}

/** Trizbort writes "yes", and has written "true". */
export function isSet(value: string | undefined): boolean {
  return /^(yes|true)$/i.test(value ?? '');
}
