import type { Reply } from '../../../src-shared/channels';
import type { BackupView, Installation, PackView } from '../../../src-shared/channels/mods';
import { describeError } from '../../../src-shared/describe-error';
import { type Message, msg, t } from '../../../src-shared/words';
import { api } from '../../api';
import { goTo } from '../../app/navigation';
import { showToast } from '../../state/toasts';
import { type InstallReport, installReports, selectedKey } from './mods-state';
import { MAP_EXTENSION, toBase64, type Upload } from './uploads';

const ARRIVALS: Record<PackView['status'], Message<'pack'>> = {
  loaded: msg('{pack} is installed.'),
  faulty: msg('{pack} is installed, but it is left out, for the reasons shown.'),
  disabled: msg('{pack} is installed, but it is turned off.'),
  superseded: msg('{pack} is installed, but another copy of it is used in its place.'),
};

/** A Trizbort map becomes a new pack, and opens in the editor. */
export async function installAll(uploads: readonly Upload[]): Promise<void> {
  for (const upload of uploads) {
    if (upload.name.toLowerCase().endsWith(MAP_EXTENSION)) {
      const { importMap } = await import('../studio/editor/opening');
      await importMap(upload);
      continue;
    }
    try {
      tell(upload.name, await api.installPack({ fileName: upload.name, base64: await toBase64(upload) }));
    } catch (cause) {
      showToast(
        'error',
        t('{file} was not installed. {reason}', { file: upload.name, reason: describeError(cause) }),
      );
    }
  }
}

export async function restore({ name, path }: BackupView): Promise<void> {
  tell(name, await api.restorePack({ path }));
}

/** A pack that works and displaces nothing is only announced. Anything else is explained on the Mods screen. */
function tell(fileName: string, reply: Reply<Installation>): void {
  if (!reply.success) {
    showToast('error', reply.error.message);
  } else if (reply.value.outcome === 'refused') {
    const { reason, problems } = reply.value;
    report({ title: t('{file} was not installed', { file: fileName }), lines: [reason], problems });
  } else {
    const { packs, consequences } = reply.value;
    const lines = [...packs.map(describeArrival), ...consequences];
    selectedKey.set(packs[0]?.key ?? null);
    if (consequences.length === 0 && packs.every(({ status }) => status === 'loaded')) {
      showToast('info', lines.join(' '));
    } else
      report({
        title: t('{file} was installed', { file: fileName }),
        lines,
        problems: packs.flatMap(({ problems }) => problems),
      });
  }
}

function describeArrival({ name, version, form, status }: PackView): string {
  const title = version === null || form === 'file' ? name : `${name} ${version}`;
  return t(ARRIVALS[status], { pack: title });
}

function report(added: InstallReport): void {
  installReports.set([...installReports.get(), added]);
  goTo('mods');
}
