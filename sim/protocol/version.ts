/** Of the messages and the feed. A client that speaks another is told to reload. */
export const PROTOCOL_VERSION = 1;
