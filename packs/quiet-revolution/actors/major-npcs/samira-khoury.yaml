name: Samira Khoury
type: majorNpc
img: assets/portraits/quiet-revolution/samira-khoury.svg
added: true
system:
  pronouns: she/her
  strengths:
    - The Whole Street Listens
  description: |
    The owner of the restaurant, who stopped paying. Samira left Beirut with a baby and her mother's recipes,
    and has run Le Cèdre Bleu for twenty-six years. In January she told the shopkeepers' meeting that she
    owned a shovel. She is on the sidewalk now, red coat over her nightgown, pouring coffee for the
    firefighters and giving orders in three languages.

    "Yalla, drink. You know who did it, I know who did it, the dog knows. Say the name, monsieur l'agent. I
    want to watch your mouth do it."
