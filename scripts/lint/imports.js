import path from 'node:path';

/** The folders of src-main, lowest first. Each may import its own rank and those before it. */
const RANKS = [
  ['core'],
  ['presentation'],
  ['saves', 'packs', 'analysis'],
  ['host'],
  ['steam', 'web'],
  ['cli'],
  ['desktop'],
];

/** The folders of the core, lowest first. Each takes nothing but types from those after it. */
const CORE_LAYERS = [
  'foundation',
  'content',
  'hero',
  'combatant',
  'loot',
  'dread',
  'combat',
  'effects',
  'features',
  'places',
  'engine',
  'camp',
];

const SHARED_WITH_CORE = /^src-shared\/(architecture|commands|compass|vocabulary|words\/message)(\/|$)/;
const CORE_FOLDER = /^src-main\/core\/(places\/\w+|\w+)/;
const ONE_WAY = 'Imports run one way: see docs/architecture.md.';

/** @param {string} file */
function rankOf(file) {
  return RANKS.findIndex((rank) => rank.includes(file.split('/')[1] ?? ''));
}

/** @param {string} file */
function layerOf(file) {
  return CORE_FOLDER.test(file) ? CORE_LAYERS.indexOf(file.split('/')[2] ?? '') : Infinity;
}

/**
 * Why one file may not import another. Both are paths from the root.
 * @param {string} from
 * @param {string} to
 * @param {string | undefined} kind
 */
function faultOf(from, to, kind) {
  const [home, target] = [from.split('/')[0], to.split('/')[0]];
  if (target === 'src-shared') {
    const isAllowed = !CORE_FOLDER.test(from) || SHARED_WITH_CORE.test(to);
    return isAllowed ? undefined : 'The core knows nothing of views or channels.';
  }
  if (target !== home) return target?.match(/^(src-|tests$|scripts$)/) ? ONE_WAY : undefined;
  if (home !== 'src-main') return undefined;
  if (rankOf(to) > rankOf(from)) return ONE_WAY;

  const folder = CORE_FOLDER.exec(to)?.[0];
  if (!folder || from.startsWith(`${folder}/`)) return undefined;
  if (to !== folder) return 'Import a folder of the core by its index.ts.';
  return layerOf(to) > layerOf(from) && kind !== 'type' ? ONE_WAY : undefined;
}

/** @typedef {{ source?: { value?: unknown } | null, importKind?: string, exportKind?: string }} ImportNode */

/** @param {{ cwd: string, filename: string, report: (problem: { node: ImportNode, message: string }) => void }} context */
function create(context) {
  const from = path.relative(context.cwd, context.filename).replaceAll(path.sep, '/');
  /** @param {ImportNode} node */
  function check(node) {
    const source = node.source?.value;
    if (typeof source !== 'string' || !source.startsWith('.')) return;
    const message = faultOf(from, path.posix.join(from, '..', source), node.importKind ?? node.exportKind);
    if (message) context.report({ node, message });
  }
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
  };
}

/** A plugin of the linter, which holds each import to the architecture's one direction. */
export default { meta: { name: 'imports' }, rules: { direction: { create } } };
