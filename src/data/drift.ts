/**
 * Foundry silently drops a key that a model's schema lacks. So each schema is held to its type in `stored.ts`,
 * and through that to the rules' types. This file is only for the compiler.
 */
import type { MODELS } from "./models";
import type { NpcData } from "./stored";
import type { SubType, Systems } from "./system";

type Models = typeof MODELS.Actor & typeof MODELS.Item & typeof MODELS.ChatMessage;

/** What Foundry stores for a sub-type, going by its schema. */
type BySchema<Type extends SubType> = foundry.data.fields.SchemaField.SourceData<
  ReturnType<Models[Type]["defineSchema"]>
>;

/** What Spark expects. `NpcData` also serves for Faces, and so has a Weakness that a Major NPC doesn't store. */
type ByType<Type extends SubType> = { format: number } & (Type extends "majorNpc"
  ? Omit<NpcData, "weakness">
  : Systems[Type]);

/** The paths at which two types differ: a key that only one of them has, or values of different types. */
type Differences<A, B, Path extends string> = [null extends A ? 1 : 0, null extends B ? 1 : 0] extends
  | [0, 1]
  | [1, 0]
  ? Path
  : Within<Exclude<A, null>, Exclude<B, null>, Path>;

type Within<A, B, Path extends string> = [A, B] extends [(infer EntryA)[], (infer EntryB)[]]
  ? Differences<EntryA, EntryB, `${Path}[]`>
  : [A, B] extends [object, object]
    ? AtKey<A, B, Path, (keyof A | keyof B) & string>
    : [A, B] extends [B, A]
      ? never
      : Path;

type AtKey<A, B, Path extends string, Key extends string> = Key extends keyof A & keyof B
  ? Differences<A[Key], B[Key], `${Path}.${Key}`>
  : `${Path}.${Key}`;

type Drift<Type extends SubType> = Type extends unknown
  ? Differences<BySchema<Type>, ByType<Type>, Type>
  : never;

type None<Paths extends never> = Paths;

/** An error here names the path, such as `"setting.table.roster[].present"`, that the schema or the type lacks. */
export type SchemasMatchTheirTypes = None<Drift<SubType>>;

/** An error here names a model that `Systems` lacks. */
export type EveryModelHasAType = None<Exclude<keyof Models, SubType>>;
