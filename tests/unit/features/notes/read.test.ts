import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readNotes } from "../../../../src/features/notes/pure/read";
import { isRefusal, refusalOf } from "../../../../src/rules/refusal";
import "../../support/dom-parser";
import { fixture, namesOf, publicWords, read, t } from "./support";

const ORCHARD = fixture("long-orchard.md");
const vault = (files: Record<string, string>) =>
  readNotes(
    Object.entries(files).map(([path, text]) => ({ path, text })),
    t,
  );

describe("whole notes", () => {
  it("reads notes that were written for Spark", () => {
    const noFace = { image: "", strengths: [], weakness: "", description: "" };
    const blank = { image: "", belief: "", description: "" };
    expect(read(ORCHARD)).toEqual({
      ...{ format: "spark-setting", version: 3, title: "The Long Orchard", genre: "", image: "" },
      introduction:
        "A generation ship, two hundred years out. The trees are dying, and the log says that we arrived last spring.",
      beliefs: [
        "The voyage matters more than the voyagers",
        "Nobody owns what grows",
        "Children should be told the truth",
      ],
      factions: [
        {
          ...blank,
          name: "The Pruners",
          mandate: "To keep the ship's numbers in balance",
          face: {
            ...noFace,
            name: "Warden Oyelaran",
            strengths: ["the birth rolls", "patience"],
            weakness: "her own twins",
          },
          agendas: ["Close deck nine before the harvest"],
        },
        {
          ...blank,
          name: "The Landfall Society",
          mandate: "To open the doors",
          face: { ...noFace, name: "Teo Marsh" },
          agendas: [],
        },
      ],
      ties: [{ from: "The Pruners", text: "spy on", to: "The Landfall Society", mutual: false }],
      talents: [],
      npcs: [{ name: "Bix", image: "", strengths: [], description: "eleven, has been outside", secret: "" }],
      places: ["The seed vault", "deck nine", "the window that was painted over"].map((name) => ({
        name,
        line: "",
        picture: "",
      })),
      secrets: [{ title: "", text: "The ship has been in orbit for forty years." }],
      leftovers: [],
    });
  });

  it("reads plain text from a word processor, with no Beliefs", () => {
    expect(read(fixture("gannet-rock.txt"))).toMatchObject({
      title: "The Light at Gannet Rock",
      beliefs: [],
      factions: [
        {
          name: "The Board of Lights",
          description: "runs every lighthouse on the coast.",
          mandate: "keep the lamp lit, whatever it costs",
          face: { name: "Inspector Crewe" },
        },
        { name: "The Wreckers", face: { name: "Mother Tamsin" } },
        { name: "The Drowned Crew", description: "they come up the steps at low tide" },
      ],
      npcs: [
        {
          name: "Bosun Harrow",
          description: "drowned in ’88.",
          secret: "Secretly, he still winds the lamp.",
        },
        { name: "Nan Pike", description: "sells eggs, hears everything" },
      ],
      places: [{ name: "The lamp room", line: "“never go up alone”" }, { name: "The tide steps" }],
      ties: [
        { from: "The Wreckers", text: "fear", to: "The Drowned Crew", mutual: false },
        { from: "The Board of Lights", text: "are at war", to: "The Wreckers", mutual: true },
      ],
      secrets: [
        { title: "GM NOTES", text: "There was never a storm." },
        { title: "The Wreckers", text: "she is the keeper’s widow" },
      ],
      leftovers: [{ title: "HOUSE RULES", text: "No phones at the table" }],
    });
  });

  it("reads French, with bold lines, a table and a callout", () => {
    const file = read(fixture("cour-des-masques.md"));
    expect(file).toMatchObject({
      title: "La Cour des Masques",
      beliefs: ["Un serment vaut plus qu’une vie", "La vérité est un luxe", "Le sang ne ment jamais"],
      factions: [
        { name: "Les Chambellans", mandate: "Garder le roi invisible", face: { name: "Dame Isaure" } },
        { name: "La Garde grise", face: { name: "Capitaine Morvan" } },
      ],
      ties: [{ from: "Les Chambellans", to: "La Garde grise", mutual: true }],
      npcs: [{ name: "Perrin", description: "Page de douze ans, qui a vu sous le masque." }],
      places: [{ name: "la galerie des miroirs" }, { name: "les jardins noyés" }],
    });
    expect(publicWords(file)).not.toMatch(/fils du roi|est mort/);
  });

  it("reads a vault with a file for each thing", () => {
    const file = vault({
      "Rustbelt/Rustbelt.md": "The rain is metered.\n\n![[map.png]]",
      "Rustbelt/Factions/Meter Corp.md":
        '---\nleader: "[[Ada Voss]]"\ncreated: 2024-01-02\n---\nSells [[Rain|the rain]].\n## Goals\n- Own the river\n## History\nFounded on a lie.\n## Members\n',
      "Rustbelt/misc/gutter.md": "---\ntype: faction\nname: The Gutter Union\n---\n- [ ] write their song",
      "Rustbelt/People/Ada Voss.md": "Never gets wet.\n\n> [!warning]- Spoilers\n> She is rust inside.",
      "Rustbelt/misc/Pim.md":
        "---\ntags:\n  - npc\n---\n# Pim Okoro\n| | |\n|-|-|\n| Skills | locks, lying |\n| Age | 14 |",
      "Rustbelt/Locations/The Cistern.md": "Always full.",
      "Rustbelt/DM notes/Factions/The Cloud.md": "It is alive.",
      "Rustbelt/Session 1.md": "They stole a bucket.",
    });
    expect(file).toMatchObject({
      title: "Rustbelt",
      introduction: "The rain is metered.",
      factions: [
        {
          name: "Meter Corp",
          description: "Sells the rain.",
          mandate: "Own the river",
          face: { name: "Ada Voss", description: "Never gets wet." },
        },
        { name: "The Gutter Union", description: "" },
      ],
      npcs: [{ name: "Pim Okoro", strengths: ["locks", "lying"], description: "Age: 14" }],
      places: [{ name: "The Cistern", line: "Always full." }],
    });
    expect(JSON.stringify(file.secrets)).toMatch(/It is alive.*rust inside/);
    expect(JSON.stringify(file.leftovers)).toMatch(/2024-01-02.*on a lie.*their song.*bucket.*map\.png/);
  });

  it.each([
    ["Windows line ends", ORCHARD.replaceAll("\n", "\r\n")],
    ["a byte-order mark", `\ufeff${ORCHARD}`],
    ["hard spaces", ORCHARD.replaceAll(" ", "\u00a0")],
    ["Word's bullets", ORCHARD.replace(/^- /gm, "•\t")],
    ["a blank line after each", ORCHARD.replaceAll("\n", "\n\n")],
    ["no blank lines", ORCHARD.replace(/\n+/g, "\n")],
    ["an indent, and spaces at the ends", ORCHARD.replace(/^.+$/gm, "    $&  ")],
    ["bold labels", ORCHARD.replace(/^(Mandate|Face|Agenda):/gm, "**$1:**")],
    ["labels as bullets", ORCHARD.replace(/^(Mandate|Face|Agenda):/gm, "* **$1**:")],
    ["underlined headings", ORCHARD.replace(/^## (.*)/gm, "$1\n---")],
    ["bold lines as headings", ORCHARD.replace(/^#+ (.*)/gm, "**$1**")],
    ["colons as headings", ORCHARD.replace(/^## (.*)/gm, "$1:").replace(/^#+ /gm, "")],
    ["no marks on headings", ORCHARD.replace(/^#+ /gm, "")],
    ["capitals and emoji", ORCHARD.replace(/^## (.*)/gm, (_, word) => `## 🌳 ${word.toUpperCase()}`)],
    ["a level that slips up", ORCHARD.replace("### The Landfall", "## The Landfall")],
    ["a level that slips down", ORCHARD.replace("### The Landfall", "#### The Landfall")],
    ["one level throughout", ORCHARD.replace(/^#+/gm, "#")],
    ["a fence around it", `\`\`\`markdown\n${ORCHARD}\`\`\``],
  ])("reads the same with %s", (_name, text) => {
    expect(read(text)).toEqual(read(ORCHARD));
  });
});

describe("notes as other editors and other people write them", () => {
  it.each([
    ["no space after a heading's marks", ORCHARD, /^(##+) /gm, "$1"],
    ["no space after the title's mark", ORCHARD, /^# /, "#"],
    ["one mark and no space on every heading", ORCHARD, /^##? /gm, "#"],
    ["wide colons", ORCHARD, /: /g, "："],
    ["Word's bullets in a quotation", ORCHARD, /^- /gm, "> •\t"],
    ["an anchor after each heading", ORCHARD, /^#.*/gm, "$& {#an-anchor}"],
    ["a backslash for a line break", ORCHARD, /^(Mandate|Face):.*/gm, "$&\\"],
    ["no space after a dash", ORCHARD, /^- /gm, "-"],
    ["an escaped dash", ORCHARD, /^- /gm, "\\- "],
    ["an escaped number", ORCHARD, /^- /gm, "1\\. "],
    ["a code fence around it all", ORCHARD, /[^]+/, "```\n$&```\n"],
    ["spaces for Word's tabs", fixture("gannet-rock.txt"), /\t/g, " "],
  ])("read the same with %s", (_change, notes, written, rewritten) => {
    const variant = notes.replace(written, rewritten);
    expect(variant).not.toBe(notes);
    expect(read(variant)).toEqual(read(notes));
  });
});

describe("entries", () => {
  it.each([
    "#NPC\n\nA small child.",
    "#npc #child\nA small child.",
    "# Bix\n#npc\n\nA small child.",
    "A small child.\n\n#npcs",
    "A small child.\n\nTags: #child, #npc",
  ])("knows what a file is about from the tags in %j", (text) => {
    const { npcs } = vault({ "Bix.md": text, "Home.md": "# Orchard" });
    expect(npcs).toMatchObject([{ name: "Bix", description: "A small child." }]);
  });

  it("reads whole notes as a setting, whatever tags they end in", () => {
    expect(namesOf(read(`${ORCHARD}\n#campaign #factions`).factions)).toEqual(
      namesOf(read(ORCHARD).factions),
    );
  });

  it("leaves a wide colon in prose as it is", () => {
    expect(read("# Orchard\n\n她说：你好").introduction).toBe("她说：你好");
  });

  it.each([
    "## Groups\n- **Pruners** — Goal: balance\n- **Landfall**: want out",
    "## Organisations\n**Pruners**\nThey count. Goal: balance\n\n**Landfall**\nThey want out.",
    "## Factions\nPruners\nGoal: balance\nSize: small\nLandfall\nLeader: Teo",
    "## Factions\nName: Pruners\nGoal: balance\n\nName: Landfall",
    "## Factions\n| Faction | Goal |\n|-|-|\n| Pruners | balance |\n| Landfall | out |",
    "## Factions\n### Pruners\n| Goal | balance |\n|-|-|\n| Size | small |\n### Landfall (new)",
    "## Factions\n### Pruners\n**Goal**\nbalance\n#### History\nOld.\n### Landfall – the young",
    "## Factions\nTwo groups run the whole ship:\n1. Pruners (goal: balance)\n2. Landfall",
    "## Factions\n### Upper decks\n#### Pruners\nGoal: balance\n#### Landfall\nYoung.",
    "- Factions\n\t- Pruners\n\t\t- Goal: balance\n\t- Landfall",
    "Faction: Pruners\nGoal: balance\n\nFaction: Landfall",
    "## Faction: Pruners\nGoal: balance\n## Faction: Landfall",
    "<h2>Factions</h2><ul><li><b>Pruners:</b> old<ul><li>Goal: balance</li></ul></li><li>Landfall</li></ul>",
    `<meta charset="utf-8"><b style="font-weight:normal"><p><span style="font-weight:700">Factions</span></p>
     <table><tr><td><p>Name</p></td><td>Goal</td></tr><tr><td>Pruners</td><td>balance</td></tr><tr><td>Landfall</td><td></td></tr></table></b>`,
    `<html><body><h1>Factions</h1><p style='mso-list:l0 level1 lfo1'><span style='mso-list:Ignore'>·</span>Pruners</p>
     <p style='mso-list:l0 level2 lfo1'><span style='mso-list:Ignore'>o</span>Goal:
     balance</p><p style='mso-list:l0 level1 lfo1'>Landfall</p></body></html>`,
  ])("finds two Factions in %j", (text) => {
    const { factions } = read(text);
    expect(namesOf(factions)).toEqual(["Pruners", "Landfall"]);
    expect(factions[0].mandate).toBe("balance");
  });

  it("reads the letters that an export wrote as HTML entities", () => {
    const { factions } = read("## Factions\n- L&#39;&Eacute;toile &amp; Co\n- R&D");
    expect(namesOf(factions)).toEqual(["L'Étoile & Co", "R&D"]);
  });

  it("takes the name from a sentence, and leaves other prose alone", () => {
    const file = read("## Factions\nThere are many.\n\nThe Salt Kings own every well in the desert.");
    expect(namesOf(file.factions)).toEqual(["The Salt Kings"]);
    expect(file.leftovers).toEqual([{ title: "Factions", text: "There are many." }]);
  });

  it("finds a leader in prose, under a numbered heading", () => {
    const { factions } = read(
      "## Factions\n### 1. The Company\nThey are led by **Director Hale**. She is patient.",
    );
    expect(factions).toMatchObject([{ name: "The Company", face: { name: "Director Hale" } }]);
  });

  it("doesn't take where someone lives for a list of places", () => {
    const file = read("## Cast\n### Bix\nLocation: deck nine\nFaction: Landfall");
    expect(file).toMatchObject({ places: [], factions: [] });
    expect(file.npcs[0].description).toBe("Location: deck nine\nFaction: Landfall");
  });

  it("keeps a tie that it can't make", () => {
    const file = read("Factions: Ash; Elm\n## Ties\n- Ash fears Elm\n- Elm loves Ash\n- Elm owes Oak");
    expect(file.ties).toHaveLength(1);
    expect(file.leftovers[0].text).toBe("Elm loves Ash\nElm owes Oak");
  });

  it("keeps what a list has no room for", () => {
    const file = read(
      `## NPCs\n${Array.from({ length: 120 }, (_, n) => `- Extra ${n}: walks on`).join("\n")}`,
    );
    expect(file.npcs).toHaveLength(100);
    expect(file.leftovers[0].text).toContain("Extra 119\nwalks on");
  });
});

describe("the GM's own", () => {
  const SECRETS = [
    "#### Spoilers\nCANARY",
    "**DM notes**\nCANARY",
    "Secrets (don’t read):\n- CANARY",
    "Secret: CANARY",
    "**Secret**：CANARY",
    "Kind. Her secret：CANARY",
    "**Secret** CANARY",
    "GM only: it is so\nand CANARY too.",
    "- Secrets\n  - CANARY",
    "> [!secret]\n> CANARY",
    "> [!note]- GM notes\n> ## Factions\n> - CANARY",
    "> **GM note:** listen\n> CANARY",
    "%% CANARY %%",
    "<!-- CANARY -->",
    "<details><summary>More</summary>CANARY</details>",
    '<section class="secret">CANARY</section>',
    "Kind ||CANARY|| soul",
    "Kind. He is actually CANARY",
    "Kind. She secretly works for\nThe CANARY Company, and is paid well.",
    "Kind. Her secret: CANARY",
    "Kind (spoiler: CANARY)",
    "Ash is secretly CANARY of Elm",
    "| Name | Secret |\n|-|-|\n| Pim | CANARY |",
    "Notes du MJ :\nCANARY",
    "## Secrets of the deep\n### Factions\n- CANARY",
  ];
  const PLACES = [
    "",
    "## Pitch",
    "## Beliefs",
    "## Ties",
    "## NPCs",
    "## Factions\n### Ash",
    "## NPCs\n### Bix",
    "## Places\n### Pit",
  ];

  it.each(SECRETS)("keeps %j from the players, wherever it stands", (secret) => {
    for (const place of PLACES) {
      const file = read(`# Title\n\nFactions: Ash; Elm\n\n${place}\n\n${secret}`);
      expect(publicWords(file), place).not.toContain("CANARY");
      expect(JSON.stringify(file), place).toContain("CANARY");
    }
  });

  it.each(["#secret", "#spoilers", "Tags: #faction #gm"])(
    "keeps a file that ends in %j from the players",
    (tags) => {
      const file = vault({ "Factions/Ash.md": `They feed the CANARY.\n\n${tags}`, "Home.md": "# Orchard" });
      expect(publicWords(file)).not.toContain("CANARY");
      expect(JSON.stringify(file)).toContain("CANARY");
    },
  );

  it("takes a title and a Faction's name for what they are", () => {
    const file = read(
      "# Secrets of the Deep\n## Factions\n### The Secret Police\n### The People\nGoal: bread",
    );
    expect(file.title).toBe("Secrets of the Deep");
    expect(namesOf(file.factions)).toEqual(["The Secret Police", "The People"]);
  });

  it("keeps markup as words, and uses no picture", () => {
    const file = read("## NPCs\n- Bix: <script>go()</script> ![face](https://example.com/a.png)");
    expect(file.npcs).toMatchObject([{ image: "", description: "<script>go()</script>" }]);
    expect(file.leftovers[0].text).toBe("face: https://example.com/a.png");
  });
});

describe("limits", () => {
  const many = (count: number) => Array.from({ length: count }, (_, n) => ({ path: `${n}.md`, text: "a" }));

  it.each([
    ["Empty", () => read(" \n")],
    ["TooBig", () => read("a".repeat(5 * 2 ** 20 + 1))],
    ["TooManyFiles", () => readNotes(many(5001), t)],
    ["TooDeep", () => read(`${">".repeat(5000)} a`)],
    ["TooDeep", () => read(`${"Places: ".repeat(5000)}a`)],
    ["TooDeep", () => read(`## NPCs\n### Bix\n${"Looks: ".repeat(5000)}a`)],
    ["TooDeep", () => read(`${"- ".repeat(5000)}a`)],
    ["TooDeep", () => read(Array.from({ length: 40 }, (_, n) => `${"\t".repeat(n)}- a`).join("\n"))],
    ["TooDeep", () => read(`<body>${"<div>".repeat(200)}a`)],
    ["TooDeep", () => read("a", `${"in/".repeat(40)}a.md`)],
  ])("refuses with %s", (cause, reading) => {
    expect(refusalOf(reading)?.key).toContain(cause);
  });
});

describe("any notes", () => {
  const STARTS = [
    "",
    "",
    "# ",
    "## ",
    "### ",
    "- ",
    "  - ",
    "•\t",
    "> ",
    "1. ",
    "- [ ] ",
    "**@**",
    "- **@** — ",
    "@: ",
    "@; ",
    "| @ | ",
  ];
  const KNOWN = [
    "Factions",
    "NPCs",
    "Places",
    "Beliefs",
    "Ties",
    "Secrets",
    "Talents",
    "Pitch",
    "Mandate",
    "Face",
    "Agenda",
    "Strong",
    "Weak",
    "Allies",
    "Name",
    "Genre",
    "History",
    "Description",
  ];
  const known = fc.constantFrom(...KNOWN);
  const line = fc.oneof(
    fc
      .tuple(fc.constantFrom(...STARTS), fc.constantFrom("@", "@ @.", "@, @", "@ (@)", "@ - @", "@:"))
      .map((it) => it.join("")),
    fc
      .tuple(
        fc.constantFrom("", "## ", "### ", "- ", "  - "),
        known,
        fc.constantFrom("", ":", ": @", ": @; @"),
      )
      .map((it) => it.join("")),
    fc.constantFrom("", "---", "|-|-|"),
  );

  it("drops no word", () => {
    const keepsAll = (lines: string[]) => {
      let count = 0;
      const text = ["@", ...lines].join("\n").replaceAll("@", () => `Word${++count}x`);
      const kept = new Set(JSON.stringify(read(text)).match(/Word\d+x/g));
      expect(
        text.match(/Word\d+x/g).filter((word) => !kept.has(word)),
        text,
      ).toEqual([]);
    };
    fc.assert(fc.property(fc.array(line, { maxLength: 14, size: "max" }), keepsAll), {
      seed: 1,
      numRuns: 400,
    });
  });

  it("gives a setting or a refusal, whatever the signs", () => {
    const sign = fc.constantFrom(
      ..."*_`[]()<>|#\\%&:;,-\n\t\0\u200d\ud800".split(""),
      "```",
      "[[",
      "<!--",
      "---\n",
      "\n\n",
    );
    const text = fc.array(fc.oneof(sign, known, line, fc.string({ unit: "binary", maxLength: 3 })), {
      maxLength: 40,
      size: "max",
    });
    const survives = (parts: string[]) => {
      try {
        expect(read(parts.join("")).title).not.toBe("");
      } catch (error) {
        if (!isRefusal(error) || !/Empty|TooDeep/.test(error.key)) throw error;
      }
    };
    fc.assert(fc.property(text, survives), { seed: 1, numRuns: 400 });
  });
});

describe("a GM's stray lines", () => {
  const PLACES = "Places:\n1. The Night Market - lanterns\n2. Pump Station 9 - never off\n";

  it.each([
    `${PLACES}\ntodo buy snacks, ask Marta`,
    `${PLACES}\nmaybe snacks, ask Marta`,
    `${PLACES}TODO: snacks`,
    `${PLACES}3. TODO snacks`,
    "Factions\nThe Wardens: keep the pumps\nTODO ask about snacks",
    "The Market\n\nTODO buy snacks\n\nA flooded city.",
  ])("stay hers in %j", (notes) => {
    const file = read(notes);
    expect(publicWords(file)).not.toContain("snacks");
    expect(JSON.stringify(file.leftovers)).toContain("snacks");
  });

  it("say more of the Faction above them, and start no new one", () => {
    const { factions } = read(
      "Factions\nThe Mothers – feed the children\nwants to: open the sluice\nmeets at: the old lock",
    );
    expect(factions).toMatchObject([{ name: "The Mothers", agendas: ["open the sluice"] }]);
    expect(factions[0].description).toContain("the old lock");
  });

  it("are entries, if she never uses capitals", () => {
    expect(namesOf(read("Places:\nthe market - lanterns\nthe pumps - never off").places)).toHaveLength(2);
  });

  it("aren't filed under the last entry of a list, if a blank line sets a secret apart", () => {
    expect(read(`${PLACES}\nSECRET: the flood was deliberate`).secrets).toEqual([
      { title: "", text: "the flood was deliberate" },
    ]);
  });
});

it("knows a Faction in a tie by the last word of its name, unless another shares it", () => {
  const factions = "Factions\n- The Dike Wardens\n- The Barge Mothers\n- Salt Guild\n- Eel Guild";
  const { ties, leftovers } = read(
    `${factions}\n\nTies\n- Wardens hate the Mothers\n- The Guild robs the Wardens\n- Eel Guild scares mothers`,
  );
  expect(ties).toEqual([{ from: "The Dike Wardens", text: "hate", to: "The Barge Mothers", mutual: false }]);
  expect(leftovers[0].text).toBe("The Guild robs the Wardens\nEel Guild scares mothers");
});

describe("ties that are written as prose under the Factions", () => {
  const FACTIONS =
    "# Polder\n\n## Factions\n\n- **The Dike Wardens**: keep the sea out\n- **The Guild**: sells salt\n- **The Choir**: sings\n";
  const SPYING = { from: "The Dike Wardens", text: "spy on", to: "The Guild", mutual: false };

  it.each([
    "\nThe Wardens spy on the Guild.",
    "- The Dike Wardens spy on the Guild.",
    "\nWardens spy on the Guild",
  ])("%j is a tie, and nothing else", (line) => {
    const file = read(FACTIONS + line);
    expect(file).toEqual({ ...read(FACTIONS), ties: [SPYING] });
  });

  it("reads each sentence of a paragraph, and keeps those that tie nobody", () => {
    const file = read(
      `${FACTIONS}\nIt rains. The Wardens spy on the Guild. The Guild and the Choir are at war.`,
    );
    expect(file.ties).toMatchObject([SPYING, { text: "are at war", mutual: true }]);
    expect(file.leftovers).toEqual([{ title: "Factions", text: "It rains." }]);
  });

  it("finds them in and after entries that are headings, and leaves a Faction its own words", () => {
    const entries =
      "### The Dike Wardens\nOld.\n### The Guild\nThe Guild pays the Choir.\n### The Choir\nSings.";
    const { ties, factions } = read(`# Polder\n## Factions\n${entries}\n\nThe Wardens spy on the Guild.`);
    expect(ties).toMatchObject([SPYING, { from: "The Guild", text: "pays", to: "The Choir" }]);
    expect(factions.map(({ description }) => description)).toEqual([
      "Old.",
      "The Guild pays the Choir.",
      "Sings.",
    ]);
  });

  it("makes no tie of a secret", () => {
    expect(read(`${FACTIONS}\nThe Wardens spy on the Guild. Secret: they are paid to.`).ties).toEqual([]);
  });
});

describe("notes typed in a hurry", () => {
  const file = read(`SALTMARROW - campaign notes (v3, after talking to Jo)

Pitch: The sea went out forty years ago.

Themes / what I want to argue about
- The sea will come back.
- You owe the dead nothing

Factions

The Lamplighters - keep the lighthouse burning. They want to relight the second lamp.

Hullbreakers - salvage gangs. Boss is a kid called Tack, 16. Want to crack open the liner.

The Lamplighters hate the Hullbreakers (grave robbing).`);

  it("takes the title from a line that also files the notes, and keeps that line for the GM", () => {
    expect(file).toMatchObject({ title: "SALTMARROW", introduction: "The sea went out forty years ago." });
    expect(JSON.stringify(file.leftovers)).toContain("after talking to Jo");
  });

  it("reads a heading that goes on after a slash", () => {
    expect(file.beliefs).toEqual(["The sea will come back.", "You owe the dead nothing"]);
  });

  it("finds Agendas and a Face in prose", () => {
    expect(file.factions).toMatchObject([
      { name: "The Lamplighters", agendas: ["Relight the second lamp"] },
      { name: "Hullbreakers", agendas: ["Crack open the liner"], face: { name: "Tack" } },
    ]);
  });

  it("reads a tie that ends in a remark, and keeps the remark", () => {
    expect(file.ties).toMatchObject([{ from: "The Lamplighters", text: "hate", to: "Hullbreakers" }]);
    expect(JSON.stringify(file.leftovers)).toContain("grave robbing");
  });

  it.each([
    "GM ONLY!!",
    "GM only.",
    "SECRETS!",
    "Spoilers below this line",
    "Not for players!",
    "Réservé au MJ !",
  ])("keeps what follows “%s” from the players", (warning) => {
    const warned = read(`Places\n* The Flats\n\n${warning}\n- The Dam - holds back the sea\n\nRoake knows`);
    expect(namesOf(warned.places)).toEqual(["The Flats"]);
    expect(publicWords(warned)).not.toMatch(/Dam|Roake/);
    expect(JSON.stringify(warned.secrets)).toMatch(/Dam.*Roake/);
  });
});
