import { join } from 'node:path';
import { type GetTextTranslation, po } from 'gettext-parser';
import { BASE_PACK_ID } from '../../core/content';
import { readText } from '../json/read';
import { parsePo, type PoFile } from '../languages/po';
import { keyOf, LANGUAGE_FOLDER } from '../languages/read';
import { packOwning } from '../languages/texts';
import { type UpdatedFile, updatePo } from '../languages/update';
import type { PackLoad } from '../load';
import { ContentError } from '../problems/format';
import { ProblemLog } from '../problems/problem';
import { quote } from '../problems/wording';
import type { PackReport } from '../report';
import type { PackFile } from '../sources/source';

const INTERFACE = 'interface';
/** Remembers what a file was made for, so that it can be brought up to date with no options. */
const SUBJECTS_HEADER = 'X-Dreadward-For';

export interface TranslationRequest {
  readonly pack: PackReport;
  readonly tag: string;
  /** Ids of packs, and `interface`. With none, those that the file was last written for, or else the usual ones. */
  readonly subjects: readonly string[];
  readonly readInterfaceTemplate: () => Buffer;
}

/** The new contents of a pack's `.po` file. Nothing is written. */
export function draftTranslation(
  load: PackLoad,
  request: TranslationRequest,
): UpdatedFile & { file: string } {
  const { pack, tag } = request;
  const existing = load.languageFiles.find(
    (each) => each.tag === tag && pack.files.includes(each.file),
  )?.file;
  const old = existing ? readPo(existing) : { headers: {}, notes: '', entries: [] };
  const remembered = old.headers[SUBJECTS_HEADER]?.match(/[\w-]+/g);
  const chosen = request.subjects.length > 0 ? request.subjects : (remembered ?? usualSubjects(pack, load));
  const subjects = [...new Set([pack.id, ...chosen])];

  const wanted = subjects.flatMap((id) =>
    id === INTERFACE ? interfaceMessages(request.readInterfaceTemplate()) : packMessages(id, load),
  );
  const written = new Set(
    load.packs
      .flatMap(({ id }) => load.textsOf(id) ?? [])
      .map(({ owner, text }) => keyOf({ msgctxt: owner, msgid: text })),
  );
  const updated = updatePo({
    old,
    wanted,
    isGone(entry) {
      const owner = packOwning(entry.msgctxt ?? '');
      if (owner === undefined) return subjects.includes(INTERFACE);
      return load.textsOf(owner) !== undefined && !written.has(keyOf(entry));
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

/** A pack with content translates itself. One with none translates what it depends on, or else the game. */
function usualSubjects({ id, dependencies, optionalDependencies }: PackReport, load: PackLoad): string[] {
  if (id === BASE_PACK_ID) return [INTERFACE];
  if (load.hasStatements(id)) return [];
  const others = [...dependencies, ...optionalDependencies.filter((other) => load.textsOf(other))];
  const isForGame = others.includes(BASE_PACK_ID) || dependencies.length + optionalDependencies.length === 0;
  return isForGame ? [INTERFACE, BASE_PACK_ID, ...others] : others;
}

function interfaceMessages(template: Buffer): GetTextTranslation[] {
  return Object.values(po.parse(template.toString()).translations)
    .flatMap((byId) => Object.values(byId))
    .filter(({ msgid }) => msgid !== '');
}

function packMessages(packId: string, load: PackLoad): GetTextTranslation[] {
  const texts = load.textsOf(packId);
  if (!texts) {
    throw new Error(
      `The pack ${quote(packId)} is not loaded. Install it, and list it under "optionalDependencies" in pack.json.`,
    );
  }
  return texts.map(({ owner, text, field }) => ({
    msgctxt: owner,
    msgid: text,
    msgstr: [''],
    comments: { extracted: field },
  }));
}
