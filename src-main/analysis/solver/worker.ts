import { parentPort } from 'node:worker_threads';
import { createContentRegistry } from '../../core/content';
import { proveDungeon } from './prove';
import type { ProofRequest } from './thread';

parentPort?.on('message', ({ dungeonId, entries, tuning, seeds }: ProofRequest) => {
  const registry = createContentRegistry(entries, tuning);
  parentPort?.postMessage(proveDungeon(registry.get('dungeon', dungeonId), registry, { seeds }));
});
