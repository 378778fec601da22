// Loaded into the web host, so that a test meets the same fresh seeds each time that it runs.
const crypto = require('node:crypto');
const { syncBuiltinESMExports } = require('node:module');

let draws = 0;
crypto.randomInt = (bound) =>
  crypto.hash('sha256', `${process.env.DREADWARD_E2E_LAUNCH}/${draws++}`, 'buffer').readUInt32BE() % bound;
syncBuiltinESMExports();
