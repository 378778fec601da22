export { EffectChain } from './chain';
export { applyEffects } from './effects';
export { bless, learn, queueEncounter } from './run-effects';
export type { EffectSource } from './targets';
export { type Answer, fireTriggers, type Occasion } from './triggers';
