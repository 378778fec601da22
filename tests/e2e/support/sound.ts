import type { Page } from '@playwright/test';

/** Notes what is handed to Web Audio: a recording by its length, and a score's notes by their own context's rate. */
export async function overhear(page: Page) {
  const started = await page.evaluateHandle(() => {
    const heard = new Set<string>();
    for (const { prototype } of [AudioBufferSourceNode, OscillatorNode]) {
      const { start } = prototype;
      prototype.start = function (this: any, ...times: number[]) {
        heard.add(this.buffer ? `${this.buffer.duration.toFixed(1)} s` : `${this.context.sampleRate} Hz`);
        start.apply(this, times as []);
      };
    }
    return heard;
  });
  return () => started.evaluate((all) => [...all]);
}
