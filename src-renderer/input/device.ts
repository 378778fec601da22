import { createStore } from '../state/store';

export type Device = 'keyboard' | 'mouse' | 'gamepad';

export const lastDevice = createStore<Device>('keyboard');

export function noteDevice(device: Device): void {
  if (document.documentElement.dataset.device === device) return;
  document.documentElement.dataset.device = device;
  lastDevice.set(device);
}
