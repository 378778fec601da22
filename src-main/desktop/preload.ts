import { contextBridge, ipcRenderer } from 'electron';
import { BRIDGE_NAME } from '../../src-shared/bridge';
import { CHANNELS_ARGUMENT } from './channels-argument';

const listed = process.argv.find((argument) => argument.startsWith(CHANNELS_ARGUMENT)) ?? '';
const channels = listed.slice(CHANNELS_ARGUMENT.length).split(',');

contextBridge.exposeInMainWorld(
  BRIDGE_NAME,
  Object.fromEntries(
    channels.map((channel) => [channel, (request: unknown) => ipcRenderer.invoke(channel, request)]),
  ),
);
