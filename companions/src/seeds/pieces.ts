export { actionCard, fateCard, magicCard } from "./cards";
export { rebelSheet } from "./sheet";
