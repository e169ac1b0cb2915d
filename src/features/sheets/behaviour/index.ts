/* All that the sheets draw and do. It is one chunk, which `../load.ts` loads when the first sheet opens. */
export { press, runModuleAction } from "../../../ui/actions";
export { hasUnsavedField } from "../../../ui/forms/draft-store";
export { finishEditing } from "../../../ui/forms/editing";
export { morphParts } from "../../../ui/morph";
export * from "./actor";
export * from "./frame";
export * from "./hotbar";
export * from "./item";
export * from "./npc";
export * from "./pc";
export * from "./person";
export * from "./setting";
