/** The Table's drawer of places: a list to pick from, and for the GM the editor of one. */
import type { TableViewer } from "../../campaign/table/viewer";
import { hiddenNames } from "../../foundry/hidden";
import { t } from "../../foundry/i18n";
import { type Place, placesWithout } from "../../rules/place";
import type { PlaceField } from "../../rules/table/places";
import { placeOf } from "../../rules/table/stage";
import { TYPED, PRIMARY, SMALL, QUIET, type CommandButton } from "../../ui/forms/command";

interface PlaceRow extends Pick<Place, "id" | "name" | "line" | "picture"> {
  pick: CommandButton;
  /** The names of its Scene and its Playlist, for the GM. */
  links: string[];
}

interface LinkContext {
  label: string;
  /** The command that a change sends, as JSON. */
  edit: string;
  options: { id: string; name: string; selected: boolean }[];
}

interface EditorContext extends Pick<Place, "id" | "name" | "line" | "picture"> {
  editName: string;
  editLine: string;
  links: LinkContext[];
  remove: CommandButton;
}

/** For `table/places.hbs`. It has either the list or the editor. */
export interface PlacesDrawerContext {
  list?: {
    rows: PlaceRow[];
    leave: CommandButton | false;
    goThere: CommandButton;
    add: CommandButton | false;
    canvas: CommandButton | false;
  };
  editor?: EditorContext;
}

/** The id of the place that this GM is editing, or blank. */
let edited = "";

export function openPlaceEditor(id: string): void {
  edited = id;
}

export const shutPlaceEditor = (): void => openPlaceEditor("");

/** Whether this user gets the stage's button for the drawer: the GM, and whoever frames the Platform. */
export function placeTool(viewer: TableViewer): boolean {
  return viewer.allows({ type: "setPlace", name: "" });
}

function editorOf(viewer: TableViewer, place: Place): EditorContext {
  const { id, name } = place;
  const edit = (field: PlaceField): string => JSON.stringify({ type: "editPlace", id, field });
  const link = (field: "scene" | "playlist", documents: { id: string; name: string }[]): LinkContext => ({
    label: t(`Places.Field.${field}`),
    edit: edit(field),
    options: documents
      .map((each) => ({ id: each.id, name: each.name, selected: each.id === place[field] }))
      .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang)),
  });
  return {
    ...place,
    editName: edit("name"),
    editLine: edit("line"),
    links: [link("scene", game.scenes.contents), link("playlist", game.playlists.contents)],
    remove: viewer.button({ type: "removePlace", id }, t("Common.Delete"), {
      ...QUIET,
      icon: "delete",
      confirm: t("Places.DeleteQuestion", { name }),
    }),
  };
}

function linksOf({ scene, playlist }: Place): string[] {
  const linked = [scene && game.scenes.get(scene), playlist && game.playlists.get(playlist)];
  return linked.flatMap((document) => (document ? [document.name] : []));
}

function rowsOf(viewer: TableViewer): PlaceRow[] {
  const { places, scene } = viewer.table;
  return placesWithout(places, hiddenNames())
    .toSorted((a, b) => Number(b.picture !== "") - Number(a.picture !== ""))
    .map((place) => ({
      ...place,
      links: viewer.sender.isGM ? linksOf(place) : [],
      pick: viewer.button({ type: "setPlace", name: place.name }, place.name, {
        look: "sp-place-choice",
        pressed: place.id === scene.place,
        key: "setPlace",
      }),
    }));
}

export function placesDrawer(viewer: TableViewer): PlacesDrawerContext | false {
  const { table, sender } = viewer;
  if (!placeTool(viewer)) return false;
  const place = sender.isGM ? table.places.find(({ id }) => id === edited) : undefined;
  if (place) return { editor: editorOf(viewer, place) };
  const shown = !table.isCanvasShown;
  const isSomewhere = placeOf(table) !== undefined || table.scene.picture !== "";
  return {
    list: {
      rows: rowsOf(viewer),
      leave:
        isSomewhere &&
        viewer.button({ type: "setPlace", name: "" }, t("Places.Leave"), { ...QUIET, icon: "undo" }),
      goThere: viewer.button({ type: "setPlace", name: TYPED }, t("Places.GoThere"), {
        ...PRIMARY,
        key: "setPlace",
      }),
      add: viewer.forGM({ type: "addPlace", name: TYPED }, t("Places.AddForLater"), SMALL),
      canvas: viewer.forGM(
        { type: "showCanvas", shown },
        t(shown ? "Places.ShowCanvas" : "Places.BringBack"),
        { ...SMALL, icon: "eye" },
      ),
    },
  };
}
