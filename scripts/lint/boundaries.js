import { builtinModules } from 'node:module';

const ELECTRON = { regex: '^electron(-store)?(/|$)', message: 'Only src-main/desktop may import this.' };
const STEAM = { regex: '^steamworks\\.js', message: 'Only src-main/steam may import this.' };
const REACT = { regex: '^react(-dom)?(/|$)', message: 'Only the renderer may import this.' };
const NODE = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'This layer does no I/O.' };

/** Engines round these differently, and a seed must give the same bytes in all of them. */
const INEXACT_MATH =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log2 log10 log1p pow cbrt hypot'.split(
    ' ',
  );

const IMPURE_GLOBALS = [
  'Date',
  'performance',
  'setTimeout',
  'setInterval',
  'setImmediate',
  'crypto',
  'process',
  'fetch',
  'console',
  'Intl',
];

/**
 * @param {string[]} files
 * @param {{ regex: string, message: string }[]} patterns
 * @returns {import('oxlint').OxlintOverride}
 */
function ban(files, patterns) {
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

/** @type {import('oxlint').OxlintOverride[]} */
export const boundaries = [
  { files: ['src-*/**'], rules: { 'imports/direction': 'error', 'import/no-cycle': 'error' } },
  ban(['src-main/**'], [ELECTRON, STEAM, REACT]),
  ban(['tests/**'], [ELECTRON]),
  ban(['src-main/desktop/**'], [STEAM, REACT]),
  ban(['src-main/steam/**'], [ELECTRON, REACT]),
  ban(['src-main/{core,presentation}/**', 'src-shared/**'], [ELECTRON, STEAM, REACT, NODE]),
  ban(['src-renderer/**'], [ELECTRON, STEAM, NODE]),
  {
    files: ['src-main/core/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...IMPURE_GLOBALS.map((name) => ({
          name,
          message: 'The core is pure: take what it needs as an argument.',
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from a named stream of SeededRNG.' },
        ...INEXACT_MATH.map((property) => ({ object: 'Math', property, message: 'Engines differ in this.' })),
        { property: 'localeCompare', message: 'Sort by code unit: locales differ.' },
      ],
      'eslint-js/no-restricted-syntax': [
        'error',
        {
          selector: ':matches(BinaryExpression[operator="**"]:not([left.value=2]), [operator="**="])',
          message: 'Engines differ in powers, but for those of two.',
        },
      ],
    },
  },
];
