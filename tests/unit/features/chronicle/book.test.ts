import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chapterOf, withOpenCard } from "../../../../src/features/chronicle/pure/chapters";
import { markdownOf } from "../../../../src/features/chronicle/pure/markdown";
import { search } from "../../../../src/features/chronicle/pure/search";
import { masked } from "../../../../src/rules/chronicle/masked";
import { recapOf } from "../../../../src/campaign/records/recap";
import { episode, rewrite, scene, t } from "../../support/campaign";
import { searchWords } from "../../../../src/util/text";

const [ann, bob] = ["Ann", "Bob"].map((name) => ({ actor: `Actor.${name}`, name }));
const part = (text: string) => ({ actor: "", name: "", text });
const UNFRAMED = { platform: part(""), tilt: part(""), question: part("") };

const FULL = scene(1, 1, {
  answer: part("Ann does"),
  stage: [{ npc: "Actor.Suki", name: "Suki" }],
  conflicts: [
    {
      winner: ann,
      sides: [
        { ...bob, name: "Suki", npc: "Actor.Suki", declarations: ["We flee"], won: false },
        { ...ann, declarations: ["I hide", "I stay"], won: true },
      ],
      costs: [{ ...ann, influence: 1, harm: 0 }],
    },
  ],
  claims: [{ ...ann, belief: "b", wording: "Trust no one", how: "refuted" }],
});
const line = (faction: string, text: string, blocker = null) => ({ faction, name: faction, text, blocker });
const CARD = {
  kind: "agenda",
  episode: 1,
  lines: [
    { ...line("Guild", "Buy the pass"), focus: true },
    line("Cult", "Burn the rice", bob),
    line("Inn", "Brew"),
  ],
  picks: [{ ...bob, kind: "block", faction: "Cult", factionName: "Cult", why: "He warns the village." }],
};
const CHANGE = rewrite(1, { ...ann, belief: "b", before: "Trust no one", after: "Trust Bob", inspirer: bob });

function markdown(...episodes) {
  const reader = {
    t,
    listed: (names) => names.join(" and "),
    dates: () => "4 May 2026",
    portrait: () => "",
    picture: (path) => path,
  };
  const chapters = episodes.map((each) => chapterOf(reader, each));
  const front = { lead: "", premise: [], cast: [] };
  return markdownOf({ cover: { title: "Chronicle" }, front, chapters, peopleTitle: "People", people: [] });
}

describe("the book", () => {
  it("tells a scene from its Question to its answer", () => {
    const quotations = { lines: [{ ...bob, text: "Not one step back" }] };
    expect(markdown(episode(1, [{ ...FULL, quotations }], "The granary")).split("\n\n")).toEqual([
      "# Chronicle",
      "## Episode 1: The granary",
      "_4 May 2026_",
      "### Scene 1",
      "**Who stays behind in 1.1?**",
      "_With Suki_",
      "The granary at dusk",
      "Riders are seen on the ridge",
      "> Bob: “Not one step back”",
      "**Conflict**",
      "- Ann won: I hide / I stay\n- Suki lost: We flee",
      "Ann paid 1 Influence.",
      "**Answer**",
      "- Ann does",
      "**Beliefs challenged**",
      "- Ann refuted “Trust no one”\n",
    ]);
  });

  it("says so of a scene that was never framed", () => {
    expect(markdown(episode(1, [scene(1, 1, UNFRAMED)]))).toContain(
      "### Scene 1\n\nThis scene was played without a written frame.",
    );
  });

  it("tells how and why an Agenda was blocked, an Inspiration's scene, the epilogues and the wishes", () => {
    const epilogue = { kind: "epilogue", lines: [{ ...ann, topic: "epilogue", text: "She farms" }] };
    const feedback = { kind: "feedback", lines: [{ ...bob, topic: "wish", text: "More boats" }] };
    expect(markdown(episode(1, [CARD, { ...CHANGE, story: "By the well" }, epilogue, feedback]))).toMatch(
      /Guild: Buy the pass.*Blocked.*Cult: Burn.*He warns the village.*By the well.*Ann: She farms.*Bob: More boats/s,
    );
  });

  it("marks a reworded declaration, and tells the Agendas that were settled in play", () => {
    const sides = [{ ...ann, declarations: ["I stay"], won: true, reworded: [0] }];
    const lines = [
      { ...line("Guild", "Buy the pass"), inPlay: "foiled" },
      { ...line("Inn", "Brew"), inPlay: "won" },
    ];
    const told = episode(1, [
      scene(1, 1, { conflicts: [{ sides, costs: [] }] }),
      { ...CARD, lines, picks: [] },
    ]);
    expect(markdown(told)).toContain("Ann won: I stay (reworded)");
    expect(markdown(told)).toContain(
      "**Succeeded**\n\n- Inn: Brew (settled in play)\n\n**Foiled in play**\n\n- Guild: Buy the pass",
    );
    expect(recapOf(t, [told], 2).lines.slice(1)).toEqual([
      "Inn succeeded: Brew.",
      "Guild failed: Buy the pass.",
    ]);
  });

  it("tells the Agenda card in play, and no blank one", () => {
    expect(markdown(...withOpenCard([], { ...CARD, episode: 2 }))).toMatch(
      /Episode 2.*In play.*Guild.*Cult/s,
    );
    expect(withOpenCard([], { episode: 2, lines: [line("Guild", "")] })).toEqual([]);
  });

  it("names no NPC or Faction that has been hidden since", () => {
    const mask = {
      isHidden: (id) => /Suki|Cult/.test(id),
      hiddenNames: () => new Set(["Suki", "Cult"]),
      npcOf: () => undefined,
      someone: "Someone",
    };
    const lines = CARD.lines.map((each) => ({ ...each, vignette: `How the ${each.name} did it` }));
    const records = [FULL, { ...CARD, lines }].map((record) => masked(record, mask));
    expect(JSON.stringify(records)).not.toMatch(/Suki|Cult|Burn|warns/);
    expect(markdown(episode(1, records))).toMatch(/Someone lost: We flee.*Guild: Buy the pass/s);
  });
});

describe("the recap", () => {
  it("tells what happened in the latest episode that had anything in it", () => {
    const first = episode(
      1,
      [FULL, scene(1, 2, { ...UNFRAMED, retired: [bob] }), CHANGE, CARD],
      "The granary",
    );
    expect(recapOf(t, [first, episode(2, []), episode(3, [scene(3, 1)])], 3)).toEqual({
      title: "Previously, in episode 1, “The granary”",
      lines: [
        "Who stays behind in 1.1? Ann does.",
        "Bob left the story.",
        "Ann now believes: “Trust Bob”",
        "Guild succeeded: Buy the pass.",
        "Bob blocked Cult: Burn the rice.",
      ],
    });
    expect(recapOf(t, [first], 1)).toBeUndefined();
  });

  it("makes do with the Tilt and the winning declaration where nobody wrote a Question or an answer", () => {
    const told = episode(1, [{ ...FULL, question: part(""), answer: undefined }]);
    expect(recapOf(t, [told], 2).lines).toEqual(["Riders are seen on the ridge. Ann won: I hide / I stay."]);
  });

  it("has at most 60 words for two scenes, whatever was typed", () => {
    const prose = fc.nat(90).map((count) => "word ".repeat(count).trim());
    const played = fc.record({ question: prose.map(part), answer: prose.map(part) });
    const check = (first, second, title) => {
      const told = episode(1, [scene(1, 1, first), scene(1, 2, second), CHANGE, CARD], title);
      const recap = recapOf(t, [told], 2);
      expect([recap.title, ...recap.lines].join(" ").split(/\s+/).length).toBeLessThanOrEqual(60);
      expect(recap.lines.length).toBeGreaterThanOrEqual(2);
    };
    fc.assert(fc.property(played, played, prose, check), { seed: 3, numRuns: 200 });
  });

  it("shortens only what is long", () => {
    const long = scene(1, 2, { answer: part("on and ".repeat(50)) });
    const [first, second] = recapOf(t, [episode(1, [FULL, long])], 2).lines;
    expect(first).toBe("Who stays behind in 1.1? Ann does.");
    expect(second).toMatch(/^Who stays behind in 1.2\? on and .*…$/);
  });
});

describe("a search", () => {
  const episodes = [
    episode(1, [FULL, CHANGE, CARD]),
    episode(2, [scene(2, 1, { tilt: part("Annabel’s café burns, and Kurosan laughs") })], "Ashes"),
  ];
  const found = (query: string, subject?) =>
    search(episodes, searchWords(query), subject).map(({ page }) => page.uuid);

  it.each([
    ["granary", ["2.0", "1.0"]],
    ["  FLEE granary ", ["1.0"]],
    ["annabel's cafe", ["2.0"]],
    ["ashes", ["2.0"]],
    ["warns", ["1.2"]],
    ["(.*", []],
  ])("for %j finds %j", (query, pages) => {
    expect(found(query)).toEqual(pages);
  });

  it.each(["platform", "tilt", "question", "answer"])("finds the scene whose %s a PC wrote", (written) => {
    const framed = episode(1, [scene(1, 1, { [written]: { ...bob, text: "Rain" } }), scene(1, 2)]);
    expect(
      search([framed], [], { references: [bob.actor], names: ["Bob"] }).map(({ page }) => page.uuid),
    ).toEqual(["1.0"]);
  });

  it.each([
    ["a character, and not a longer name", { references: [ann.actor], names: ["Ann"] }, ["1.0", "1.1"]],
    ["an NPC who was renamed", { references: ["Actor.Suki"], names: ["Lady Sato"] }, ["1.0"]],
    ["a Faction, and its Face", { references: ["Guild"], names: ["Kurosan, Commander"] }, ["2.0", "1.2"]],
    ["a Faction's short name", { references: [], names: ["The Rice Traders (Guild)"] }, ["1.2"]],
    ["a Belief, through its rewording", { references: [`${ann.actor}.Item.b`], names: [] }, ["1.0", "1.1"]],
  ])("filters by %s", (_kind, subject, pages) => {
    expect(found("", subject)).toEqual(pages);
  });
});
