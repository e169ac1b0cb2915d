export const SYSTEM_ID = "spark-rpg";

/** Where Foundry serves the system's files from. */
export const SYSTEM_PATH = `systems/${SYSTEM_ID}`;

/** The system's socket channel. */
export const CHANNEL = `system.${SYSTEM_ID}`;

/**
 * What Spark makes for a campaign has an id that starts as its Setting's does, and ends in six characters that
 * say what it is. So a write that is repeated creates nothing twice.
 */
export const idStart = (settingId: string): string => settingId.slice(0, 10);

/** The id of the folder that holds a campaign's episodes. */
export const recordFolderId = (settingId: string): string => `${idStart(settingId)}Record`;

/** The id of the folder that holds a campaign's actors. */
export const actorFolderId = (settingId: string): string => `${idStart(settingId)}Actors`;

/** How the ids start of the NPCs that a Setting's notes or worksheet gave it. */
export const ownNpcIdStart = (setting: string): string => `${idStart(setting)}Own`;
