import { beforeEach, describe, expect, test } from "vitest";
import { clashCommands } from "../../../companions/src/organisations/rules/clash";
import { leastSeverity } from "../../../companions/src/organisations/rules/flow";
import { followSkills, startingBeads } from "../../../companions/src/organisations/rules/state";
import { organisationCommands, rating } from "../../../companions/src/organisations/rules/organisation";
import { TestTable } from "./table";

let table: TestTable, a: string, b: string, card: string;

const organisation = (aspect: string) => ({
  skills: { force: 3, resources: 3, knowledge: 3, influence: 3 },
  aspects: [{ kind: "strength", text: aspect }],
  ...{ beads: 3, stress: { order: 0, treasury: 0 }, consequences: [], takenOut: false },
});

function bothStand() {
  table.send("A", card, { type: "stand", side: 0 });
  table.send("B", card, { type: "stand", side: 1 });
}

function bothRoll(skill: string, ours: number[], theirs: number[]) {
  table.rolling(...ours).send("A", card, { type: "roll", side: 0, skill });
  table.rolling(...theirs).send("B", card, { type: "roll", side: 1, skill: "resources" });
}

function exchange(skill: string, ours: number[], theirs: number[]) {
  bothRoll(skill, ours, theirs);
  bothStand();
}

const suffer = (severity: string, losses: object) => ({
  type: "suffer",
  severity,
  aspect: "Routed",
  ...losses,
});

beforeEach(() => {
  table = new TestTable({ organisation: organisationCommands, clash: clashCommands });
  a = table.add("organisation", "A", organisation("Boats"));
  b = table.add("organisation", "B", organisation("Salt"));
  card = table.send("A", a, { type: "declare", rival: b, intent: "Close the road" });
});

test("a conflict opens with the declarer's intent", () => {
  expect(table.at(card).intent).toBe("Close the road");
});

test("Beads follow the skills, unless some were spent", () => {
  const edit = { skills: { force: 7 } };
  expect(followSkills(table.at(a), edit)).toEqual({ beads: 5 });
  expect(followSkills({ ...table.at(a), beads: 1 }, edit)).toEqual({});
});

test.each([
  [3, 3],
  [4, 4],
  [6, 4],
  [7, 5],
])("a highest skill of %i starts with %i Beads", (force, beads) => {
  expect(startingBeads({ skills: { force, resources: 1, knowledge: 1, influence: 1 } })).toBe(beads);
});

test.each([
  [2, "mild"],
  [3, "moderate"],
  [4, "moderate"],
  [5, "severe"],
])("an overflow of %i is at least %s", (overflow, severity) => {
  expect(leastSeverity({ hits: [{ overflow }] })).toBe(severity);
});

test("an organisation is in one conflict at a time, and only its owner declares", () => {
  expect(table.refusal("B", b, { type: "declare", rival: a })).toBe("Fighting");
  expect(table.refusal("B", b, { type: "recover" })).toBe("Fighting");
  expect(table.refusal("B", a, { type: "declare", rival: b })).toBe("NotYours");
  expect(table.refusal("A", a, { type: "declare", rival: a })).toBe("NoRival");
  expect(table.refusal("A", card, { type: "answer" })).toBe("NotYours");
});

describe("a dispute over who acts first", () => {
  beforeEach(() => void table.send("B", card, { type: "answer", dispute: true }));

  test("stays with the declarer on equal Force", () => {
    bothStand();
    expect(table.at(card)).toMatchObject({ first: 0, phase: "rolling" });
  });

  test("turns on a Bead paid to a willing rival", () => {
    table.send("B", card, { type: "invoke", side: 1, aspect: "Boats", theirs: true });
    table.send("A", card, { type: "consent", agree: true });
    expect(table.at(card).sides.map(({ edge }) => edge)).toEqual([-1, 0]);
    bothStand();
    expect([table.at(card).first, table.at(a).beads, table.at(b).beads]).toEqual([1, 4, 2]);
    expect(table.refusal("A", card, { type: "roll", side: 0, skill: "force" })).toBe("Wait");
  });
});

describe("an exchange", () => {
  beforeEach(() => void table.send("B", card, { type: "answer" }));

  test("Force 3 with +2 against Resources 3 with −4 fills Order, and a Mild Consequence is due", () => {
    exchange("force", [5, 3], [1, 5]);
    expect(table.at(b).stress).toEqual({ order: 5, treasury: 0 });
    expect(table.at(card)).toMatchObject({
      phase: "consequence",
      hits: [{ side: 1, stress: 6, overflow: 1 }],
    });
    expect(leastSeverity(table.at(card))).toBe("mild");
  });

  test("Resources hit the Treasury, Knowledge where the winner aims, and a draw nothing", () => {
    exchange("knowledge", [1, 2], [1, 1]);
    expect(table.at(a).stress).toEqual({ order: 0, treasury: 1 });
    exchange("knowledge", [1, 1], [1, 1]);
    exchange("knowledge", [3, 1], [1, 1]);
    expect(table.refusal("B", card, { type: "aim", track: "order" })).toBe("NotYours");
    table.send("A", card, { type: "aim", track: "treasury" });
    expect(table.at(b).stress).toEqual({ order: 0, treasury: 2 });
    expect(table.at(card).exchange).toBe(4);
  });

  test("a Bead counts once for each Aspect, and reopens the bidding", () => {
    bothRoll("force", [1, 1], [1, 1]);
    table.send("B", card, { type: "stand", side: 1 });
    const { turn } = table.at(card);
    table.send("A", card, { type: "invoke", side: 0, aspect: "Boats" });
    expect(table.at(card).sides).toMatchObject([{ edge: 1 }, { stands: false }]);
    expect(table.at(a).beads).toBe(2);
    expect(table.refusal("A", card, { type: "invoke", side: 0, aspect: "Boats" })).toBe("Invoked");
    expect(table.refusal("A", card, { type: "invoke", side: 0, aspect: "Salt" })).toBe("NoAspect");
    expect(table.refusal("B", card, { type: "stand", side: 1, turn })).toBe("Stale");
    table.at(b).beads = 0;
    expect(table.refusal("B", card, { type: "invoke", side: 1, aspect: "Salt" })).toBe("NoBeads");
  });

  test.each([
    [true, 1],
    [false, 0],
  ])("a Bead on the rival's Aspect moves only with consent: %s", (agree, moved) => {
    bothRoll("force", [1, 1], [1, 1]);
    table.send("A", card, { type: "invoke", side: 0, aspect: "Salt", theirs: true });
    expect(table.refusal("A", card, { type: "consent", agree: true })).toBe("NotYours");
    expect(table.refusal("A", card, { type: "stand", side: 0 })).toBe("OfferOpen");
    table.send("B", card, { type: "consent", agree });
    expect([table.at(card).sides[0].edge, table.at(a).beads, table.at(b).beads]).toEqual([
      moved,
      3 - moved,
      3 + moved,
    ]);
  });

  test("a Consequence is as bad as the overflow, and its points add up", () => {
    exchange("force", [6, 1], [1, 4]);
    table.at(b).skills.knowledge = 1;
    expect(table.refusal("B", card, suffer("mild", { force: 1 }))).toBe("TooMild");
    expect(table.refusal("B", card, suffer("moderate", { force: 1 }))).toBe("Points");
    expect(table.refusal("B", card, suffer("moderate", { knowledge: 2 }))).toBe("BelowZero");
    expect(table.refusal("B", card, suffer("moderate", { force: 3, knowledge: -1 }))).toBe("Malformed");
    table.send("B", card, suffer("moderate", { force: 1, knowledge: 1 }));
    expect([rating(table.at(b), "force"), rating(table.at(b), "knowledge")]).toEqual([2, 0]);
  });

  test("the third Consequence takes it out; Mild ends, Moderate is lifted, Severe stays", () => {
    exchange("force", [5, 3], [1, 5]);
    table.send("B", card, suffer("mild", { force: 1 }));
    exchange("force", [2, 1], [1, 1]);
    table.send("B", card, suffer("moderate", { knowledge: 2 }));
    exchange("force", [2, 1], [1, 1]);
    table.send("B", card, suffer("severe", { influence: 3 }));
    expect(table.at(card)).toMatchObject({ phase: "ended", ending: "takenOut", loser: 1 });
    expect(table.refusal("A", a, { type: "declare", rival: b })).toBe("TakenOut");

    expect(table.refusal("B", b, { type: "lift", index: 0 })).toBe("GmOnly");
    expect(table.refusal("GM", b, { type: "lift", index: 1 })).toBe("NotModerate");
    table.send("GM", b, { type: "lift", index: 0 });
    table.send("B", b, { type: "recover" });
    expect(table.at(b)).toMatchObject({
      takenOut: false,
      stress: { order: 0 },
      consequences: [{ severity: "severe" }],
    });
  });

  test("a Concession takes both sides", () => {
    const concede = { type: "concede", side: 0, terms: "Half the tolls" };
    table.send("A", card, concede);
    expect(table.refusal("A", card, { type: "settle", agree: true })).toBe("NotYours");
    table.send("B", card, { type: "settle", agree: false });
    expect(table.at(card)).toMatchObject({ phase: "rolling", concession: null });
    table.send("A", card, concede);
    table.send("B", card, { type: "settle", agree: true });
    expect(table.at(card)).toMatchObject({ phase: "ended", ending: "conceded", loser: 0 });
  });

  test.each([
    ["force", "consequence", 5],
    ["knowledge", "aiming", 0],
  ])("a Concession can be agreed after losing to %s, in the phase %s", (skill, phase, order) => {
    exchange(skill, [6, 1], [1, 4]);
    expect(table.at(card).phase).toBe(phase);
    table.send("B", card, { type: "concede", side: 1, terms: "Peace" });
    table.send("A", card, { type: "settle", agree: true });
    expect(table.at(card)).toMatchObject({ phase: "ended", ending: "conceded", loser: 1 });
    expect(table.at(b)).toMatchObject({ stress: { order }, consequences: [] });
    expect(table.refusal("B", card, { type: "concede", side: 1, terms: "Peace" })).toBe("NotNow");
  });

  test.each([
    [{ type: "settle", agree: true }, ["Organisation.Note.Concedes", "Half the tolls"]],
    [{ type: "callOff" }, ["Organisation.Note.Lapses", ""]],
  ])("after an offer to concede and %j, the newest message says how it ended", (command, note) => {
    table.send("A", card, { type: "concede", side: 0, terms: "Half the tolls" });
    table.send("GM", card, command);
    expect(table.lastNote).toEqual(note);
  });

  test("a Concession is announced, and so is its refusal or its withdrawal", () => {
    const concede = { type: "concede", side: 0, terms: "Half the tolls" };
    table.send("A", card, concede);
    expect(table.lastNote).toEqual(["Organisation.Note.Offers", "Half the tolls"]);
    table.send("B", card, { type: "settle", agree: false });
    expect(table.lastNote).toEqual(["Organisation.Note.Declines", ""]);
    table.send("A", card, concede);
    expect(table.refusal("B", card, { type: "withdraw" })).toBe("NotYours");
    table.send("A", card, { type: "withdraw" });
    expect([table.lastNote[0], table.at(card).concession]).toEqual(["Organisation.Note.Withdraws", null]);
  });

  test("the GM may say which track takes the stress, whatever the skill", () => {
    const ruling = { type: "ruleTrack", track: "treasury" };
    expect(table.refusal("A", card, ruling)).toBe("GmOnly");
    table.send("GM", card, ruling);
    exchange("force", [3, 1], [1, 1]);
    expect(table.at(b).stress).toEqual({ order: 0, treasury: 2 });
  });

  test("only the GM calls it off, until a side is deleted", () => {
    bothRoll("force", [6, 1], [1, 1]);
    expect(table.refusal("A", card, { type: "callOff" })).toBe("GmOnly");
    table.documents.delete(b);
    expect(table.refusal("GM", card, { type: "stand", side: 1 })).toBe("Gone");
    table.send("A", card, { type: "callOff" });
    expect(table.at(card)).toMatchObject({ phase: "ended", ending: "calledOff" });
  });
});
