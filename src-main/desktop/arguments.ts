/** Switches that Chromium has read by itself. Players, Steam and Playwright all add some. */
const CHROMIUM_SWITCH =
  /^(-psn_|--(no-sandbox|no-zygote|in-process-gpu|inspect|lang=|(disable|enable|force|ignore|use|ozone|gtk|remote-debugging)-))/;

/** The part of Electron's command line that is meant for the game. */
export function gameArguments(argv: readonly string[], { isPackaged }: { isPackaged: boolean }): string[] {
  const words = argv.slice(1).filter((word) => !CHROMIUM_SWITCH.test(word));
  // Unpackaged, Electron is first told which app to run.
  const own = isPackaged ? words : words.slice(1);
  // On Windows, Electron takes `base:ossuary` for a URL and refuses whatever follows, unless this has come first.
  return own[0] === '--' ? own.slice(1) : own;
}
