import { XMLParser } from 'fast-xml-parser';
import { z } from 'zod';
import { LIMITS } from '../../limits';

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Partial<Record<string, string>>>;
  readonly children: readonly XmlElement[];
  readonly text: string;
}

const ATTRIBUTES = ':@';
const TEXT = '#text';
const BUILT_IN_ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }));
const LAST_CODE_POINT = 0x10ffff;

const nodesSchema = z.array(z.record(z.string(), z.unknown()));
const attributesSchema = z.record(z.string(), z.string()).default({});

/** Reads XML's own five entities, and numbered characters. Any that a file declares stay as they are written. */
function decode(text: string): string {
  return text.replace(/&(#x[\da-f]{1,6}|#\d{1,7}|[a-z]{2,4});/gi, (written, name: string) => {
    if (!name.startsWith('#')) return BUILT_IN_ENTITIES.get(name) ?? written;
    const code = Number(`0${name.slice(1)}`);
    return code > 0 && code <= LAST_CODE_POINT ? String.fromCodePoint(code) : written;
  });
}

function elementsOf(parsed: unknown): XmlElement[] {
  return nodesSchema.parse(parsed).flatMap((node) => {
    const name = Object.keys(node).find((key) => key !== ATTRIBUTES);
    if (name === undefined || name === TEXT) return [];
    const texts = nodesSchema.parse(node[name]).map((child) => child[TEXT]);
    return {
      name,
      attributes: attributesSchema.parse(node[ATTRIBUTES]),
      children: elementsOf(node[name]),
      text: texts.filter((text) => typeof text === 'string').join(''),
    };
  });
}

/** The elements at the top of a document. Throws where it cannot be read. */
export function parseXml(text: string): XmlElement[] {
  const ignore = (): void => undefined;
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
    trimValues: false,
    ignoreDeclaration: true,
    ignorePiTags: true,
    maxNestedTags: LIMITS.nesting,
    entityDecoder: {
      decode,
      addInputEntities: ignore,
      setExternalEntities: ignore,
      setXmlVersion: ignore,
      reset: ignore,
    },
  });
  return elementsOf(parser.parse(text));
}

export function childNamed(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return element?.children.find((child) => child.name === name);
}
