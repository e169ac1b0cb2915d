export { effortCard, featCard } from "./cards";
export { heroSheet } from "./sheet";
