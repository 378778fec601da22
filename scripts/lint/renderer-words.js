const SPOKEN =
  '/^(label|detail|title|subtitle|caption|explanation|placeholder|alt|aria-(label|description|valuetext))$/';
const LETTERS = '/^(?!Dreadward$)[^]*[A-Za-z]{2}/';
const BARE = `:matches(Literal[value=${LETTERS}], TemplateLiteral:has(> TemplateElement[value.raw=${LETTERS}]))`;
const BRANCH = `:matches(ConditionalExpression, LogicalExpression) > ${BARE}`;

/** Where even one small word is read by the player, though it looks like an id. */
const SHOWN = [
  `JSXText[value=${LETTERS}]`,
  `JSXAttribute[name.name=${SPOKEN}] > ${BARE}`,
  ...[
    ':matches(JSXElement, JSXFragment) > JSXExpressionContainer',
    `JSXAttribute[name.name=${SPOKEN}] > JSXExpressionContainer`,
    `Property[key.name=${SPOKEN}]`,
  ].flatMap((place) => [`${place} > ${BARE}`, `${place} > ${BRANCH}`]),
];

/** Refuses words of the page that do not come from the catalogue. */
export const rendererWords = {
  files: ['src-renderer/**'],

  rules: {
    'lingui/no-unlocalized-strings': [
      'error',
      {
        ignore: [
          // Ids, classes, selectors and styles have no capital at their start, and no two plain words in a row.
          '^(?![A-Z][a-z]+(?![A-Za-z\\d]))(?![\\s\\S]*(^|\\s)[A-Za-z]+,? [a-z]+([\\s.,!?]|$))',
          // Names that are the same in every language.
          '^(Dreadward|Cinzel|Alegreya|Atkinson Hyperlegible Next)$',
          // A selector, and an SVG path.
          '^:is\\(',
          '^M[-\\d\\s.,MLHVCSQTAZmlhvcsqtaz]*$',
        ],
        ignoreNames: ['className', 'key', 'spareKey', { regex: { pattern: '_SELECTOR$' } }],
        ignoreFunctions: ['phrase', 'Error', '*.startsWith', '*.includes', '*.matches', '*.closest'],
      },
    ],
    'eslint-js/no-restricted-syntax': [
      'error',
      ...SHOWN.map((selector) => ({
        selector,
        message: 'A player reads this. Put it through t() or msg().',
      })),
    ],
  },
};
