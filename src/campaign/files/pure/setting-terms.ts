/** A game's own terms, as the setting file holds them (O5). */
import { changedTerms, isPublished, perTerm, publishedTerms, TERMS, type Terms } from "../../../rules/terms";
import type { FileStory } from "./setting-format";

type FileTerms = Pick<FileStory, "terms" | "off">;

/** Throws the Refusal that `setTerms` would. */
export function termsIn({ terms = {}, off = [] }: FileTerms): Terms {
  const names = perTerm((term) => terms[term]?.name);
  return changedTerms(publishedTerms(), { terms: names, details: terms, off });
}

/** Only what differs from the published game. */
export function fileTermsOf(terms: Terms): FileTerms {
  if (isPublished(terms)) return {};
  const own = TERMS.filter((term) => Object.values(terms.words[term]).some(Boolean));
  const words = own.map((term) => {
    const given = Object.entries(terms.words[term]).filter(([, value]) => value);
    return [term, Object.fromEntries(given)] as const;
  });
  return { terms: Object.fromEntries(words), off: terms.off };
}
