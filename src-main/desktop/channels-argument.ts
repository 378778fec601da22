/** The preload script is told the channels' names, because importing their table would load every schema too. */
export const CHANNELS_ARGUMENT = '--dreadward-channels=';
