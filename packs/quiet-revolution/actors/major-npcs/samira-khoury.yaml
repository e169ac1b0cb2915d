name: Samira Khoury
type: majorNpc
img: assets/portraits/quiet-revolution/samira-khoury.svg
added: true
system:
  pronouns: she/her
  strengths:
    - The Whole Street Listens
  description: |
    The owner of the restaurant, who stopped paying. Samira left Beirut with a baby and her mother's
    recipes, and has run Le Cèdre Bleu for twenty-six years. In January she stood up at the shopkeepers'
    meeting and said that she owned a shovel. She is on the pavement now in a red coat over her nightdress,
    handing out coffee from a neighbour's urn to the people who put out her restaurant.

    **She wants** to hear a police officer say the name aloud. **She says:** "I have been burned out by
    professionals, habibi. These were not even tidy."
