/** Which Foundry the preview imitates. Set once, before the system loads. */
export const conduct = {
  generation: 13,
  /** Do the opposite wherever Foundry's behaviour is unconfirmed. */
  contrary: false,
};

export function notImitated(what: string): never {
  throw new Error(`The preview host doesn't imitate ${what}.`);
}

/** Asked of any object by promises, JSON and the browser's tools. */
const PROBES = ["then", "toJSON", "nodeType", "asymmetricMatch", "$$typeof"];

/** Makes an object throw when asked for something that it hasn't got. */
export function strict<T extends object>(name: string, object: T): T {
  return new Proxy(object, {
    get(target, key, receiver) {
      if (typeof key === "string" && !(key in target) && !PROBES.includes(key)) notImitated(`${name}.${key}`);
      return Reflect.get(target, key, receiver) as unknown;
    },
  });
}
