import { join } from 'node:path';
import { type GetTextTranslation, po } from 'gettext-parser';
import { BASE_PACK_ID } from '../../core/content';
import { readText } from '../json/read';
import { parsePo, type PoFile } from '../languages/po';
import { keyOf, LANGUAGE_FOLDER, writerOf } from '../languages/read';
import { packOwning, type PackText, patchesOwner } from '../languages/texts';
import { type UpdatedFile, updatePo } from '../languages/update';
import type { PackLoad } from '../load';
import { ContentError } from '../problems/format';
import { ProblemLog } from '../problems/problem';
import { quote } from '../problems/wording';
import type { PackReport } from '../report';
import type { PackFile } from '../sources/source';
import type { InstalledTexts } from './installed-texts';

const INTERFACE = 'interface';
/** Remembers what a file was made for, so that it can be brought up to date with no options. */
const SUBJECTS_HEADER = 'X-Dreadward-For';

export interface TranslationRequest {
  readonly pack: PackReport;
  readonly tag: string;
  /** Ids of packs, and `interface`. With none, those that the file was last written for, or else the usual ones. */
  readonly subjects: readonly string[];
  readonly installed: ReadonlyMap<string, InstalledTexts>;
  readonly readInterfaceTemplate: () => Buffer;
}

/** The new contents of a pack's `.po` file. Nothing is written. */
export function draftTranslation(
  load: PackLoad,
  request: TranslationRequest,
): UpdatedFile & { file: string } {
  const { pack, tag, installed } = request;
  const textsOf = (id: string): readonly PackText[] | undefined =>
    load.textsOf(id) ?? installed.get(id)?.texts;
  const existing = load.languageFiles.find(
    (each) => each.tag === tag && pack.files.includes(each.file),
  )?.file;
  const old = existing ? readPo(existing) : { headers: {}, notes: '', entries: [] };
  const remembered = old.headers[SUBJECTS_HEADER]?.match(/[\w-]+/g);
  const chosen =
    request.subjects.length > 0 ? request.subjects : (remembered ?? usualSubjects(request, load));
  const subjects = [...new Set([pack.id, ...chosen])];

  const wanted = subjects.flatMap((id) =>
    id === INTERFACE ? interfaceMessages(request.readInterfaceTemplate()) : packMessages(id, textsOf(id)),
  );
  const written = new Set(
    [...load.packs.map(({ id }) => id), ...installed.keys()]
      .flatMap((id) => textsOf(id) ?? [])
      .map(({ owner, text }) => keyOf({ msgctxt: owner, msgid: text })),
  );
  const updated = updatePo({
    old,
    wanted,
    isGone(entry) {
      const writer = writerOf(entry);
      if (writer === undefined) return subjects.includes(INTERFACE);
      return textsOf(writer) !== undefined && !written.has(keyOf(entry));
    },
    headers: {
      'Project-Id-Version': `${pack.id} ${pack.version}`,
      Language: tag.replaceAll('-', '_'),
      'MIME-Version': '1.0',
      'Content-Type': 'text/plain; charset=UTF-8',
      'Content-Transfer-Encoding': '8bit',
      ...((request.subjects.length > 0 || remembered) && { [SUBJECTS_HEADER]: chosen.join(', ') }),
    },
  });
  return { ...updated, file: join(pack.path, existing?.name ?? `${LANGUAGE_FOLDER}/${tag}.po`) };
}

function readPo(file: PackFile): PoFile {
  const log = new ProblemLog();
  const document = readText(file, log);
  const parsed = document && parsePo(document, log);
  if (!parsed || log.hasErrors) throw new ContentError(`${file.file} is left as it is.`, log.problems);
  return parsed;
}

/** A pack with content translates itself. One with none translates what it depends on, or else the game and the packs that come with it. */
function usualSubjects({ pack, installed }: TranslationRequest, load: PackLoad): string[] {
  const { id, dependencies, optionalDependencies } = pack;
  if (id === BASE_PACK_ID) return [INTERFACE];
  if (load.hasStatements(id)) return [];
  const others = [...dependencies, ...optionalDependencies.filter((other) => load.textsOf(other))];
  const isForGame = others.includes(BASE_PACK_ID) || dependencies.length + optionalDependencies.length === 0;
  const shipped = [...installed].filter(([, { isShipped }]) => isShipped).map(([other]) => other);
  return isForGame ? [INTERFACE, BASE_PACK_ID, ...others, ...shipped] : others;
}

export function interfaceMessages(template: Buffer): GetTextTranslation[] {
  return Object.values(po.parse(template.toString()).translations)
    .flatMap((byId) => Object.values(byId))
    .filter(({ msgid }) => msgid !== '');
}

function packMessages(packId: string, texts: readonly PackText[] | undefined): GetTextTranslation[] {
  if (!texts) throw new Error(`The pack ${quote(packId)} is not loaded. Install it, or mend its errors.`);
  return texts.map(({ owner, text, field }) => ({
    msgctxt: owner,
    msgid: text,
    msgstr: [''],
    comments: { extracted: field, ...(packOwning(owner) !== packId && { reference: patchesOwner(packId) }) },
  }));
}
