/** Opens a document's sheet. The types allow for an old-style sheet, and Spark has none. */
export async function showSheet(document: { sheet: unknown } | null | undefined): Promise<void> {
  await (document?.sheet as foundry.applications.api.ApplicationV2 | null | undefined)?.render({
    force: true,
  });
}
