import type { Session, WebContents } from 'electron';
import { shell } from 'electron';
import { LICENCE_LINK } from '../../src-shared/licence-link';

/** Copying a seed needs this one. */
const GRANTED_PERMISSION = 'clipboard-sanitized-write';

const NETWORK = { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] };

export function confineSession(session: Session, pageAddress: string): void {
  session.setPermissionCheckHandler((_, permission) => permission === GRANTED_PERMISSION);
  session.setPermissionRequestHandler((_, permission, answer) => answer(permission === GRANTED_PERMISSION));

  // With any language listed, even a disabled spellchecker downloads its dictionary.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);

  // Only in development is the page itself on the network.
  const ownHost = pageAddress.startsWith('http') ? new URL(pageAddress).host : undefined;
  session.webRequest.onBeforeRequest(NETWORK, ({ url }, answer) =>
    answer({ cancel: new URL(url).host !== ownHost }),
  );
}

/** The page may reload itself. It may not leave, as it would for a dropped file, or open another. */
export function confinePage(page: WebContents, pageAddress: string): void {
  page.setWindowOpenHandler(({ url }) => {
    if (url === LICENCE_LINK) void shell.openExternal(url);
    return { action: 'deny' };
  });
  page.on('will-navigate', (event) => {
    if (event.url !== pageAddress) event.preventDefault();
  });
  page.on('will-attach-webview', (event) => event.preventDefault());
}
