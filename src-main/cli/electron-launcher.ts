import type { CliEnvironment, WindowRequest } from './context';
import type { Terminal } from './terminal';

export function launchElectron(
  _root: string,
  _request: WindowRequest,
  _terminal: Terminal,
): ReturnType<CliEnvironment['openWindow']> {
  return Promise.resolve({ unavailable: "Electron's runtime is not available" });
}
