import { strict } from "./conduct";
import {
  ArrayField,
  BooleanField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "./fields";
import { TypeDataModel } from "./model";

const fields = { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField };

/** The part of `foundry` that data models are written against. */
export const modelling = {
  abstract: strict("foundry.abstract", { TypeDataModel }),
  data: strict("foundry.data", { fields: strict("foundry.data.fields", fields) }),
};
