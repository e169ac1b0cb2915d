import type { Document } from "../documents/document";
import { JournalEntrySheet, RollTableSheet, UserConfig } from "./core-sheets";
import type { DocumentSheetV2 } from "./document-sheet";

interface Registration {
  documentName: string;
  Sheet: typeof DocumentSheetV2;
  types?: string[];
}

const registrations: Registration[] = [
  { documentName: "JournalEntry", Sheet: JournalEntrySheet },
  { documentName: "RollTable", Sheet: RollTableSheet },
  { documentName: "User", Sheet: UserConfig },
];

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: typeof Document,
    _scope: string,
    Sheet: typeof DocumentSheetV2,
    { types }: { types?: string[] } = {},
  ): void {
    registrations.push({ documentName, Sheet, types });
  },
};

export function sheetFor(document: Document): DocumentSheetV2 | null {
  const found = registrations.findLast(({ documentName, types }) => {
    return documentName === document.documentName && (types?.includes(document.type) ?? true);
  });
  return found ? new found.Sheet({ document }) : null;
}
