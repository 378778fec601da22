export const steamChannels = {};
