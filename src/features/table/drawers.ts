/** What is needed now and then opens beside the stage, one drawer at a time. A shut one costs nothing. */
import { t } from "../../foundry/i18n";
import type { TableViewer } from "../../campaign/table/viewer";
import { agendaCard, tieDrawer } from "./parts/agendas";
import { boundariesDrawer } from "./parts/boundaries";
import { castDrawer } from "./parts/cast";
import { wordsDrawer } from "./parts/scene";
import { prepDrawer } from "../prep";
import type { Drawer, WindowState } from "./state";
import { placesDrawer } from "../places";

/** Each gives its context, or nothing if it isn't for this user now. `table/drawer.hbs` picks its partial. */
const DRAWERS = {
  cast: castDrawer,
  words: wordsDrawer,
  places: placesDrawer,
  agenda: agendaCard,
  tie: tieDrawer,
  boundaries: boundariesDrawer,
  prep: prepDrawer,
};

export type DrawerContext = { id: Drawer; title: string } & {
  [Id in Drawer]?: Awaited<ReturnType<(typeof DRAWERS)[Id]>>;
};

export const isDrawer = (id = ""): id is Drawer => Object.hasOwn(DRAWERS, id);

export async function drawerOf(viewer: TableViewer, state: WindowState): Promise<DrawerContext | undefined> {
  const { drawer: id } = state;
  const content = id && (await DRAWERS[id](viewer, state));
  return content ? { id, title: t(`Table.Drawer.${id}`), [id]: content } : undefined;
}
