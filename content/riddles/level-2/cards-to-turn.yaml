# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2226
    level: 2
    title: La promesse du marchand
    picture: 🎴
    strand: logic
    family: cards-to-turn
    ages: [12, 13]
    difficulty: 2
    topics: [logic]
    let:
      lot: 1
      cartes: shuffle("🐉 🐸 🦉 4 7 10", lot)
      c1: cell(cartes, 1, 1)
      c2: cell(cartes, 1, 2)
      c3: cell(cartes, 1, 3)
      c4: cell(cartes, 1, 4)
      c5: cell(cartes, 1, 5)
      c6: cell(cartes, 1, 6)
      noms: '"A B C D E F"'
      dragon: cell(noms, 1, column_of(cartes, "🐉"))
      sept: cell(noms, 1, column_of(cartes, 7))
    vary: {lot: 1..9999}
    text: >
      Chaque carte a un animal d'un côté et un nombre de l'autre. Le marchand promet : « Au dos d'un dragon, le nombre est
      toujours pair. »

      Quelles cartes faut-il absolument retourner pour le vérifier ?
    figure:
      kind: row
      shape: card
      items:
        - {label: "{c1}", caption: A}
        - {label: "{c2}", caption: B}
        - {label: "{c3}", caption: C}
        - {label: "{c4}", caption: D}
        - {label: "{c5}", caption: E}
        - {label: "{c6}", caption: F}
    answer: [B, E]
    kind: set
    reward: {strength: 1, agility: 1}
    hint: À quoi ressemblerait une carte qui prouve que le marchand ment ?
    explanation: >
      Seul un dragon avec un nombre impair le ferait mentir. Il faut retourner le dragon ({dragon}) et le 7 ({sept}). Au
      dos d'un nombre pair, tous les animaux sont permis.
    proof:
      unknowns: {place: 1..6, animal: [🐉, 🐸, 🦉], nombre: [4, 7, 10]}
      given:
        - place = column_of(cartes, animal) or place = column_of(cartes, nombre)
        - animal = "🐉" and nombre mod 2 = 1
      firm: [place, nombre]
      all: cell(noms, 1, place)
