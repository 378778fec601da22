import path from 'node:path';
import Conf from 'conf';
import type { Installation } from '../host/installation';

/** A checkout or an npm install, whose package.json is in `root`. */
export function nodeInstallation(root: string): Installation {
  return {
    resources: root,
    rendererFolder: path.join(root, 'out', 'renderer'),
    interfaceTemplate: path.join(root, 'out', 'main', 'interface.pot'),
    openSettingsFile: (cwd, configName) => new Conf({ cwd, configName }),
  };
}
