/** A campaign file without what a restore changes: its ids, its ownership, and the referee's list of requests. */
export function contentsOf(text: string) {
  const { setting, actors, journal } = JSON.parse(
    // The server spells an apostrophe in HTML its own way.
    text.replaceAll("&#39;", "'").replace(/(?<![A-Za-z0-9])[A-Za-z0-9]{16}(?=[".])/g, "id"),
    (key, value) => (["ownership", "folder", "format", "requests"].includes(key) ? undefined : value),
  );
  const byName = (documents) => Object.fromEntries(documents.map((each) => [each.name, each]));
  return { setting, actors: byName(actors), journal: byName(journal) };
}
