/** Where electron-builder leaves each system's unpacked app, below dist/, and its resources within that. */
export const SYSTEMS = [
  { name: 'windows', folder: 'win-unpacked', resources: 'resources' },
  { name: 'macos', folder: 'mac-universal', resources: 'Dreadward.app/Contents/Resources' },
  { name: 'linux', folder: 'linux-unpacked', resources: 'resources' },
] as const;

export interface SteamBuild {
  readonly appId: number;
  readonly description: string;
  readonly depots: readonly { readonly id: number; readonly folder: string }[];
  readonly branch?: string;
  readonly preview?: boolean;
}

interface KeyValues {
  readonly [key: string]: KeyValues | string | number | undefined;
}

/** SteamPipe's files by name, for a folder beside the built ones. The first is the one to give to steamcmd. */
export function buildScripts(build: SteamBuild): Map<string, string> {
  const { appId, description, depots, branch, preview } = build;
  if (branch !== undefined && /^(default|public)$/i.test(branch)) {
    throw new Error('Steam lets no upload go live on the default branch. Set it live on the partner site.');
  }
  if (new Set([appId, ...depots.map(({ id }) => id)]).size <= depots.length) {
    throw new Error('The app and each depot need an id of their own.');
  }

  const app = {
    AppID: appId,
    Desc: description,
    ContentRoot: '..',
    BuildOutput: 'output',
    Preview: preview ? 1 : 0,
    SetLive: branch,
    Depots: Object.fromEntries(depots.map(({ id }) => [id, depotFile(id)])),
  };
  return new Map([
    [`app_build_${appId}.vdf`, toVdf({ AppBuild: app })],
    ...depots.map(({ id, folder }) => [depotFile(id), toVdf({ DepotBuild: depot(id, folder) })] as const),
  ]);
}

function depotFile(id: number): string {
  return `depot_build_${id}.vdf`;
}

function depot(id: number, folder: string): KeyValues {
  return {
    DepotID: id,
    FileMapping: { LocalPath: `${folder}/*`, DepotPath: '.', Recursive: 1 },
    FileExclusion: '*steam_appid.txt',
  };
}

function toVdf(values: KeyValues, indent = ''): string {
  return Object.entries(values)
    .map(([key, value]) => {
      if (value === undefined) return '';
      if (typeof value === 'object')
        return `${indent}"${key}"\n${indent}{\n${toVdf(value, `${indent}\t`)}${indent}}\n`;
      // A quotation mark would end the value, and steamcmd reads no escapes.
      return `${indent}"${key}"\t"${String(value).replaceAll('"', "'")}"\n`;
    })
    .join('');
}
