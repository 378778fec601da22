import { fileURLToPath } from 'node:url';
import { defineConfig } from 'oxlint';
import { boundaries } from './scripts/lint/boundaries.js';
import { rendererWords } from './scripts/lint/renderer-words.js';
import { mainWords } from './scripts/lint/main-words.js';
import { commonRules, sourceRules } from './scripts/lint/rules.js';

const plugin = (specifier) => fileURLToPath(import.meta.resolve(specifier));

export default defineConfig({
  plugins: ['typescript', 'import', 'react'],
  jsPlugins: [
    plugin('./scripts/lint/imports.js'),
    { name: 'lingui', specifier: plugin('eslint-plugin-lingui') },
    { name: 'eslint-js', specifier: plugin('oxlint-plugin-eslint') },
  ],
  categories: { correctness: 'error' },
  env: { builtin: true, node: true, browser: true },
  rules: commonRules,
  overrides: [
    { files: ['**/*.js'], rules: { 'no-undef': 'error' } },
    { files: ['src-*/**'], rules: sourceRules },
    {
      files: ['src-renderer/**'],
      rules: { 'react/rules-of-hooks': 'error', 'react/exhaustive-deps': 'error' },
    },
    { files: ['tests/**'], rules: { 'typescript/no-explicit-any': 'off' } },
    { files: ['**/*.cjs'], rules: { 'typescript/no-require-imports': 'off' } },
    ...boundaries,
    rendererWords,
    ...mainWords,
  ],
});
