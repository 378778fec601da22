import { builtinModules } from 'node:module';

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

const upwardImports = RANKS.slice(0, -1).map((rank, index) => ({
  target: rank.map((folder) => `./src-main/${folder}`),
  from: RANKS.slice(index + 1).flatMap((higher) => higher.map((folder) => `./src-main/${folder}`)),
  message: 'Imports run one way: see docs/architecture.md.',
}));

const BY_ITS_INDEX = 'Import a folder of the core by its index.ts.';

/** The folders of the core, lowest first. */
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

/**
 * A folder is imported by its index, and takes nothing but types from those above it.
 * @param {string} layer
 * @param {number} index
 * @returns {import('eslint').Linter.Config}
 */
function coreLayer(layer, index) {
  const higher = CORE_LAYERS.slice(index + 1);
  const patterns = [
    {
      regex: `^(\\.\\./)+(${CORE_LAYERS.filter((each) => each !== 'places').join('|')}|places/\\w+)/`,
      message: BY_ITS_INDEX,
    },
    ...(higher.length > 0
      ? [
          {
            regex: `^(\\.\\./)+(${higher.join('|')})(/|$)`,
            allowTypeImports: true,
            message: 'Imports run one way: see docs/architecture.md.',
          },
        ]
      : []),
  ];
  return {
    files: [`src-main/core/${layer}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

const zones = [
  ...upwardImports,
  {
    target: './src-main/core',
    from: './src-shared',
    except: ['./commands', './vocabulary.ts', './architecture.ts', './words/message.ts'],
    message: 'The core knows nothing of views or channels.',
  },
  { target: './src-main', from: './src-renderer' },
  { target: './src-renderer', from: './src-main', message: 'The renderer gets views, and holds no rule.' },
  { target: './src-shared', from: ['./src-main', './src-renderer'] },
  { target: ['./src-main', './src-renderer', './src-shared'], from: ['./tests', './scripts'] },
];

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
 * @returns {import('eslint').Linter.Config}
 */
function ban(files, patterns) {
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

/** @type {import('eslint').Linter.Config[]} */
export const boundaries = [
  {
    files: ['src-*/**'],
    rules: {
      'import-x/no-restricted-paths': ['error', { zones }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
    },
  },
  {
    files: ['src-main/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [{ regex: '/core/(places/\\w+|(?!places)\\w+)/', message: BY_ITS_INDEX }] },
      ],
    },
  },
  ...CORE_LAYERS.map(coreLayer),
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
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(BinaryExpression[operator="**"]:not([left.value=2]), [operator="**="])',
          message: 'Engines differ in powers, but for those of two.',
        },
      ],
    },
  },
];
