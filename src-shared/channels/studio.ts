export const studioChannels = {};
