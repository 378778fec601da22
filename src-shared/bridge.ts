/** The scheme from which the desktop window gets its page and the packs' images and sounds. */
export const DESKTOP_SCHEME = 'dreadward';
export const DESKTOP_ADDRESS = `${DESKTOP_SCHEME}://game/`;

/** The global through which the desktop's preload script offers the game's functions. */
export const BRIDGE_NAME = 'dreadward';

/** Paths below the page's own address. */
export const API_PATH = 'api/';
export const MEDIA_PATH = 'media/';
