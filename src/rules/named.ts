/** An actor's UUID, with the name to show once the actor is gone. */
export interface Named {
  actor: string;
  name: string;
}

/** Just what a record keeps of someone. */
export function named({ actor, name }: Named): Named {
  return { actor, name };
}
