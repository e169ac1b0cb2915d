export const MODULE_ID = "spark-companions";

/** Foundry puts a module's id in front of its sub-types. */
export const subType = (name: string): string => `${MODULE_ID}.${name}`;

export const templatePath = (name: string): string => `modules/${MODULE_ID}/templates/${name}.hbs`;
