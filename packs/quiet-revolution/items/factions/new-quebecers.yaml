name: Les Neo-québécois - The New Quebecers
type: faction
img: assets/emblems/quiet-revolution/new-quebecers.svg
added:
  - agendas
system:
  belief: Those who bend do not break
  mandate: Integrate into Québec society
  face: actors/faces/jamila-hachem
  agendas:
    - Open an unlicensed clinic staffed by doctors whose foreign diplomas Québec will not recognize
    - Occupy the immigration office until a family of twelve years' standing is spared deportation
    - Run a slate of immigrant candidates against a borough mayor who has never been opposed
  description: |
    Some fled a war, and some came for a better job. None of them is going back. They have taken Québec at
    its word: learn French, keep the state secular, treat women as equals, and you will be one of us. So
    they go to night school after the late shift and take up hockey in middle age. They disagree, often across
    one dinner table, about how much must be given up, and about why they are still asked where they are
    from.
