import { Worker } from 'node:worker_threads';

/** Never answers, so that a test of the source does not depend on whether the game is built. */
export function startIdleSolver() {
  return new Worker('require("node:worker_threads").parentPort.on("message", () => {})', { eval: true });
}
