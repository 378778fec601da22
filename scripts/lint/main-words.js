const NOT_FOR_PLAYERS = [
  // The command line's own messages, and the problems that it and the Studio report to authors.
  'src-main/{cli,packs,analysis}/**',
  'src-main/core/content/**',
  'src-main/host/mods/{check,prover}.ts',
  'src-main/saves/replay/playback.ts',
  // Content, which is translated as a pack's is.
  'src-main/saves/format-1/**',
  // HTTP, and answers to a program that calls the game wrongly.
  'src-main/web/**',
  'src-main/host/{assets,dispatch}.ts',
  'src-main/desktop/ipc.ts',
  'src-shared/emblems.ts',
];

/** @type {import('oxlint').OxlintOverride} */
const sentences = {
  files: ['src-main/**/*.ts', 'src-shared/**/*.ts'],
  excludeFiles: NOT_FOR_PLAYERS,
  rules: {
    'lingui/no-unlocalized-strings': [
      'error',
      {
        // Ids, codes and paths have no space, and do not begin as a sentence does.
        ignore: ['^(?![A-Z][a-z]+[.!?]?$)\\S*$', '^(Dreadward|Library|Application Support)$'],
        ignoreNames: ['BEARING'],
        ignoreFunctions: [
          'phrase',
          'Error',
          'RangeError',
          'TypeError',
          'log.*',
          '*.log.*',
          '*.terminal.warn',
          '*.describe',
          // These tell why the game did not start, and so before any language has been loaded.
          'dialog.showErrorBox',
        ],
      },
    ],
  },
};

const SHOWN = 'Property[key.name=/^(label|detail|title|text|explanation|description|warning|note|message)$/]';
const WORD = 'Literal[value=/^[a-z]{2,}$/]';

/**
 * To the rule above, one small word looks like an id. These are the places where it cannot be one.
 * @type {import('oxlint').OxlintOverride}
 */
const singleWords = {
  files: ['src-main/{presentation,host}/**/*.ts'],
  excludeFiles: NOT_FOR_PLAYERS,
  rules: {
    'eslint-js/no-restricted-syntax': [
      'error',
      ...[
        `${SHOWN} > ${WORD}`,
        `${SHOWN} > :matches(ConditionalExpression, LogicalExpression) > ${WORD}`,
        'TemplateLiteral > TemplateElement[value.raw=/^ [a-z]+$|^[a-z]+ $/]',
      ].map((selector) => ({ selector, message: 'A player reads this. Put it through t() or msg().' })),
    ],
  },
};

/** Refuses words for the player that do not come from the catalogue. */
export const mainWords = [sentences, singleWords];
