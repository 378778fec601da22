import { CAPS } from '../foundation';

/** Keeps triggers that feed each other from running for ever. There is one for each command. */
export class EffectChain {
  #resolved = 0;
  #depth = 0;
  #hasStopped = false;

  constructor(private readonly onStop: () => void) {}

  get resolved(): number {
    return this.#resolved;
  }

  resolve(effect: () => void): void {
    if (this.#resolved >= CAPS.effectsByCommand || this.#depth >= CAPS.nestedEffects) {
      if (!this.#hasStopped) this.onStop();
      this.#hasStopped = true;
      return;
    }
    this.#resolved++;
    this.#depth++;
    effect();
    this.#depth--;
  }
}
