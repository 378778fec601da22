import type { PackView } from '../../../src-shared/channels/mods';
import { describeError } from '../../../src-shared/describe-error';
import { api } from '../../api';
import { goTo } from '../../app/navigation';
import { showToast } from '../../state/toasts';
import { refusals, selectedKey } from './mods-state';
import { toBase64, type Upload } from './uploads';

const WHY_NOT_IN_PLAY: Record<Exclude<PackView['status'], 'loaded'>, string> = {
  faulty: 'but it is left out, for the reasons shown',
  disabled: 'but it is turned off',
  superseded: 'but another copy of it is used',
};

/** A pack that works is only announced. Anything else is explained on the Mods screen. */
export async function installAll(uploads: readonly Upload[]): Promise<void> {
  for (const upload of uploads) {
    await install(upload).catch((cause: unknown) => {
      showToast('error', `${upload.name} was not installed. ${describeError(cause)}`);
    });
  }
}

async function install(upload: Upload): Promise<void> {
  const reply = await api.installPack({ fileName: upload.name, base64: await toBase64(upload) });
  if (!reply.success) {
    showToast('error', reply.error.message);
  } else if (reply.value.outcome === 'refused') {
    refusals.set([...refusals.get(), { ...reply.value, fileName: upload.name }]);
    goTo('mods');
  } else {
    reply.value.packs.forEach(announce);
  }
}

function announce({ key, name, status }: PackView): void {
  selectedKey.set(key);
  if (status === 'loaded') {
    showToast('info', `${name} is installed.`);
  } else {
    showToast('error', `${name} is installed, ${WHY_NOT_IN_PLAY[status]}.`);
    goTo('mods');
  }
}
