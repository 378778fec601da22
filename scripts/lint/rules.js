/**
 * @param {string} names
 * @param {string} [prefix]
 * @returns {Record<string, 'error'>}
 */
function errors(names, prefix = '') {
  return Object.fromEntries(
    names
      .trim()
      .split(/\s+/)
      .map((name) => [prefix + name, 'error']),
  );
}

const RECOMMENDED = `
  no-case-declarations no-empty no-fallthrough no-prototype-builtins no-regex-spaces no-useless-assignment
  preserve-caught-error no-var prefer-const prefer-rest-params prefer-spread no-array-constructor eqeqeq
  typescript/ban-ts-comment typescript/consistent-type-imports typescript/no-empty-object-type
  typescript/no-explicit-any typescript/no-namespace typescript/no-require-imports
  typescript/no-unnecessary-type-constraint typescript/no-unsafe-function-type`;

const STRICT = `
  await-thenable no-array-delete no-base-to-string no-deprecated no-duplicate-type-constituents
  no-dynamic-delete no-extraneous-class no-floating-promises no-for-in-array no-implied-eval
  no-invalid-void-type no-meaningless-void-operator no-misused-promises no-misused-spread
  no-non-null-asserted-nullish-coalescing no-non-null-assertion no-redundant-type-constituents
  no-unnecessary-boolean-literal-compare no-unnecessary-condition no-unnecessary-template-expression
  no-unnecessary-type-arguments no-unnecessary-type-assertion no-unnecessary-type-conversion
  no-unnecessary-type-parameters no-unsafe-argument no-unsafe-assignment no-unsafe-call
  no-unsafe-class-instance-assignment no-unsafe-member-access no-unsafe-return no-unsafe-unary-minus
  no-useless-default-assignment only-throw-error prefer-promise-reject-errors prefer-reduce-type-parameter
  prefer-return-this-type related-getter-setter-pairs require-await unbound-method unified-signatures
  use-unknown-in-catch-callback-variable`;

/**
 * For all code, on top of the linter's own rules of correctness.
 * @type {import('oxlint').DummyRuleMap}
 */
export const commonRules = {
  ...errors(RECOMMENDED),
  'max-lines': ['error', { max: 300 }],
  'no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
};

/**
 * For the source, which has types to check.
 * @type {import('oxlint').DummyRuleMap}
 */
export const sourceRules = {
  ...errors(STRICT, 'typescript/'),
  'no-console': 'error',
  'no-useless-constructor': 'error',
  'typescript/explicit-function-return-type': ['error', { allowExpressions: true }],
  'typescript/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
  'typescript/restrict-plus-operands': [
    'error',
    {
      allowAny: false,
      allowBoolean: false,
      allowNullish: false,
      allowNumberAndString: false,
      allowRegExp: false,
    },
  ],
  'typescript/restrict-template-expressions': [
    'error',
    { allowNumber: true, allowAny: false, allowNullish: false, allowBoolean: false },
  ],
  'typescript/return-await': ['error', 'error-handling-correctness-only'],
  'typescript/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
};
