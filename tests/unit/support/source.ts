const beliefs = ["A", "B", "C", "D"];

/** A setting with 4 Beliefs, A to D, and 3 Factions for each, A1 to D3. */
export const source = {
  ...{ id: "test", title: "Test", genre: "", introduction: "", beliefs, ties: [], talents: [] },
  factions: beliefs.flatMap((belief) =>
    [1, 2, 3].map((number) => ({
      ...{ name: belief + number, mandate: "Rule", belief, agendas: ["Act"] },
      face: { name: `Face ${belief}${number}`, strengths: ["Bold", "Rich"], weakness: "Vain" },
    })),
  ),
};
