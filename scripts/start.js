import './prepare.js';

// npm runs a script from the project's root, and a relative path among the arguments is the caller's.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../out/main/cli.js', import.meta.url).href);
