/** Wraps a function so that it runs once for each key. */
export function memoize<T>(find: (key: string) => T): (key: string) => T {
  const found = new Map<string, T>();
  return (key) => {
    if (!found.has(key)) found.set(key, find(key));
    return found.get(key) as T;
  };
}

/** Wraps a loader so that it runs once for each key. A load that failed is tried again next time. */
export function memoizeAsync<T>(load: (key: string) => Promise<T>): (key?: string) => Promise<T> {
  const loads = new Map<string, Promise<T>>();
  return (key = "") => {
    const loading = loads.get(key) ?? load(key);
    loads.set(key, loading);
    loading.catch(() => loads.delete(key));
    return loading;
  };
}
