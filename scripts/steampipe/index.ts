import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import { describeError } from '../../src-shared/describe-error';
import { t } from '../../src-shared/words';
import { version } from '../../package.json';
import { wholeNumber } from '../../src-main/cli/option-values';
import { readAppId, readConfiguredAppId } from '../../src-main/steam/app-id';
import { buildScripts, SYSTEMS } from './build-scripts';

interface Options extends Partial<Record<(typeof SYSTEMS)[number]['name'], number>> {
  readonly dist: string;
  readonly branch?: string;
  readonly preview?: true;
}

/** A game that was packaged before its id was set, or with the test app's, must not be uploaded. */
function checkPackagedId(resources: string, appId: number): void {
  const configs = path.join(resources, 'configs');
  const packaged = readConfiguredAppId(configs);
  if (packaged.success && packaged.value === appId) return;
  const found = packaged.success ? `the App ID ${packaged.value}` : 'no App ID';
  throw new Error(
    `${configs} holds ${found}. Write ${appId} into configs/steam.json, and package the game again.`,
  );
}

function writeBuildScripts(options: Options): void {
  const appId = readAppId('configs');
  if (!appId.success) throw new Error(t(appId.error));
  const depots = SYSTEMS.flatMap(({ name, folder, resources }, index) =>
    existsSync(path.join(options.dist, folder))
      ? { id: options[name] ?? appId.value + index + 1, folder, resources }
      : [],
  );
  if (depots.length === 0)
    throw new Error(`${options.dist} holds no built game. Run "npm run package" first.`);
  for (const { folder, resources } of depots)
    checkPackagedId(path.join(options.dist, folder, resources), appId.value);

  const scripts = buildScripts({
    ...options,
    appId: appId.value,
    description: `Dreadward ${version}`,
    depots,
  });
  const folder = path.resolve(options.dist, 'steampipe');
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of scripts) writeFileSync(path.join(folder, name), text);

  const [appScript = ''] = scripts.keys();
  for (const depot of depots) console.log(`Depot ${depot.id}: ${depot.folder}`);
  for (const { folder } of SYSTEMS) {
    if (!depots.some((depot) => depot.folder === folder))
      console.log(`Left out: ${options.dist} has no ${folder}`);
  }
  console.log(`Upload with: steamcmd +login ACCOUNT +run_app_build "${path.join(folder, appScript)}" +quit`);
}

const program = new Command('npm run steampipe --')
  .description('Writes the SteamPipe app and depot files for the built folders.')
  .option('--dist <dir>', 'the folder that holds the unpacked apps', 'dist')
  .option('--branch <name>', 'a beta branch on which the build goes live')
  .option('--preview', 'let steamcmd list the files, and upload nothing');
for (const [index, { name }] of SYSTEMS.entries()) {
  program.option(`--${name} <id>`, `its depot (default: the App ID + ${index + 1})`, wholeNumber(1));
}

try {
  writeBuildScripts(program.parse().opts<Options>());
} catch (cause) {
  program.error(`error: ${describeError(cause)}`);
}
