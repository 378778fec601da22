export const modsChannels = {};
