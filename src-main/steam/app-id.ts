import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { ParseError } from 'jsonc-parser';
import { parse } from 'jsonc-parser';
import { z } from 'zod';
import { type Message, phrase } from '../../src-shared/words';
import { err, ok, type Result } from '../core/foundation';
import { decodeText } from '../packs/json/decode';

const VARIABLE = 'DREADWARD_STEAM_APP_ID';
const NOT_SET = phrase(
  'This copy of the game has no Steam App ID. It is set in configs/steam.json or {variable}.',
  { variable: VARIABLE },
);

const appIdSchema = z.uint32().positive();
/** A game that the player added to Steam by hand is given 0, or a number past the 24 bits of a real App ID. */
const launchedAppIdSchema = appIdSchema.lt(2 ** 24);
const configSchema = z.object({ appId: appIdSchema.nullable() });

/** Ours overrides Steam's own variable, which names the app that it launched: a demo or a playtest has its own id. */
export function readAppId(configsFolder: string): Result<number, Message> {
  const variable = process.env[VARIABLE];
  if (variable === 'off') return err(phrase('Steam is switched off by {variable}.', { variable: VARIABLE }));
  if (variable) {
    const appId = appIdSchema.safeParse(Number(variable));
    return appId.success
      ? ok(appId.data)
      : err(
          phrase('{variable} must be a number such as 480, or off, not "{value}".', {
            variable: VARIABLE,
            value: variable,
          }),
        );
  }
  const launched = launchedAppIdSchema.safeParse(Number(process.env.SteamAppId));
  return launched.success ? ok(launched.data) : readConfiguredAppId(configsFolder);
}

export function readConfiguredAppId(configsFolder: string): Result<number, Message> {
  const file = path.join(configsFolder, 'steam.json');
  if (!existsSync(file)) return err(NOT_SET);
  const faults: ParseError[] = [];
  const text = decodeText(readFileSync(file));
  const config = configSchema.safeParse(parse(text, faults, { allowTrailingComma: true }));
  if (faults.length > 0 || !config.success)
    return err(phrase('{file} must read like {example}.', { file, example: '{ "appId": 480 }' }));
  return config.data.appId === null ? err(NOT_SET) : ok(config.data.appId);
}
