declare module "@foundryvtt/foundryvtt-cli" {
  /** Compiles a directory of JSON documents into a LevelDB pack. It skips any that has no `_key`. */
  export function compilePack(source: string, destination: string): Promise<void>;
}
