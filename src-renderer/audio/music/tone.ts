// The package's own entry opens a context as it loads, whose clock is a worker that the CSP forbids.
export { Panner } from 'tone/build/esm/component/channel/Panner.js';
export { BiquadFilter } from 'tone/build/esm/component/filter/BiquadFilter.js';
export { Context } from 'tone/build/esm/core/context/Context.js';
export { Gain } from 'tone/build/esm/core/context/Gain.js';
export { setContext } from 'tone/build/esm/core/Global.js';
export { FeedbackDelay } from 'tone/build/esm/effect/FeedbackDelay.js';
export { Reverb } from 'tone/build/esm/effect/Reverb.js';
export { ToneBufferSource } from 'tone/build/esm/source/buffer/ToneBufferSource.js';
export { ToneOscillatorNode } from 'tone/build/esm/source/oscillator/ToneOscillatorNode.js';
