import { group } from "./fields";

export const setupField = () => group({});
