export {};

declare module "fvtt-types/configuration" {
  // For the types only: code that runs before `ready` still has to take care.
  interface AssumeHookRan {
    ready: never;
  }
}
