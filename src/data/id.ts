export const SYSTEM_ID = "spark-rpg";

/** Where Foundry serves the system's files from. */
export const SYSTEM_PATH = `systems/${SYSTEM_ID}`;

/** The system's socket channel. */
export const CHANNEL = `system.${SYSTEM_ID}`;

/**
 * The id of a document that Spark makes for a campaign is the first ten characters of its Setting's id, then six
 * that name the document. A repeated write therefore creates nothing twice.
 */
export const idStart = (settingId: string): string => settingId.slice(0, 10);

/** The id of the folder that holds a campaign's episodes. */
export const recordFolderId = (settingId: string): string => `${idStart(settingId)}Record`;

/** The id of the folder that holds a campaign's actors. */
export const actorFolderId = (settingId: string): string => `${idStart(settingId)}Actors`;

/** The journal of the secrets and other notes that came with a setting. */
export const gmNotesId = (settingId: string): string => `${idStart(settingId)}GmNote`;

/** The id prefix of the NPCs that come from a Setting's notes or worksheet. */
export const ownNpcIdStart = (setting: string): string => `${idStart(setting)}Own`;
