import type { Plugin } from 'vite';

const LEFT_OUT = '\0without-ajv';

const REFUSAL = `function refuse() {
  throw new Error('ajv is left out of the build. Check settings with zod, and give conf no schema.');
}
export { refuse as Ajv2020, refuse as default };`;

/** conf loads ajv at every launch, for schemas that it is never given. That is a seventh of the host's code. */
export function withoutAjv(): Plugin {
  return {
    name: 'without-ajv',
    enforce: 'pre',
    resolveId: { filter: { id: /^ajv(-formats|\/dist\/2020\.js)$/ }, handler: () => LEFT_OUT },
    load: (id) => (id === LEFT_OUT ? REFUSAL : null),
  };
}
