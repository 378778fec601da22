export const platformChannels = {};
