import { group } from "./fields";

export const mapField = () => group({});
