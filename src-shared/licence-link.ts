/** The emblems' licence asks for a link to it. The Credits screen has it, and the window opens no other. */
export const LICENCE_LINK = 'https://creativecommons.org/licenses/by/3.0/';
