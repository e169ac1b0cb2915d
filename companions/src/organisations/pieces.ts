export { clashCard } from "./card";
export { organisationSheet } from "./sheet";
