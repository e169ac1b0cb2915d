export { fateRollCard, struggleCard } from "./cards";
export { adventurerSheet } from "./sheet";
