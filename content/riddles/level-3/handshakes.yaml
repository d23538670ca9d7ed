# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 308
    level: 3
    title: Tchin chez les vampires
    picture: 🥂
    strand: counting
    family: handshakes
    ages: [14, 16]
    difficulty: 1
    topics: [counting]
    let: {n: 12, autres: n - 1, double: n * autres, chocs: double / 2}
    vary: {n: 8..16}
    text: >
      À la fête du comte Quenotte, chaque vampire lève son verre de jus de tomate et trinque une seule fois avec chacun des autres.
      On entend {chocs} « tchin », un chaque fois que deux verres se touchent.

      Combien y a-t-il de vampires en tout ?
    answer: 12
    unit: vampires
    reward: {intelligence: 1}
    hint: Si chaque vampire compte ses « tchin », chacun de ces bruits est compté deux fois.
    explanation: >
      Si chaque vampire compte ses « tchin », le total est le double de {chocs}, soit {double}.
      Chacun trinque avec tous sauf lui-même : on cherche deux nombres qui se suivent et dont c'est le produit.
      Or {answer} × {autres} = {double}. Il y a {answer} vampires.
    proof:
      unknowns: {vampires: 2..200}
      given:
        - binomial(vampires, 2) = chocs
      find: vampires

  - number: 332
    level: 3
    title: Le tournoi des écoles
    picture: ⚔️
    strand: counting
    family: handshakes
    ages: [14, 16]
    difficulty: 2
    topics: [counting]
    let: {écoles: 5, taille: 3, tous: écoles * taille, rivaux: tous - taille, double: tous * rivaux}
    vary: {écoles: 4..8, taille: 2..4}
    keep: [10 <= tous <= 24]
    text: >
      {écoles} écoles de magie envoient chacune {taille} élèves à un tournoi.
      Chaque élève affronte une seule fois en duel chaque élève des autres écoles, mais jamais un élève de la sienne.

      Combien de duels y a-t-il en tout ?
    answer: 90
    unit: duels
    reward: {strength: 1, agility: 1}
    hint: Combien d'adversaires un élève a-t-il ? Attention, un duel se joue à deux.
    explanation: >
      Chacun des {tous} élèves a {rivaux} adversaires. Le produit {tous} × {rivaux} = {double} compte chaque duel deux fois,
      une fois pour chaque élève. Il y a donc {answer} duels.
    proof:
      unknowns: {a: 0..tous - 1, b: 0..tous - 1}
      given:
        - a < b
        - floor(a / taille) != floor(b / taille)
      count: [a, b]

  - number: 339
    level: 3
    title: Le troll en retard
    picture: 🤝
    strand: counting
    family: handshakes
    ages: [14, 16]
    difficulty: 3
    topics: [counting]
    let: {n: 11, k: 7, avant: n * (n - 1) / 2, total: avant + k, trop: avant + n, moins: n - 1, plus: n + 1}
    vary: {n: 9..15, k: 3..n - 2}
    text: >
      À une fête, chaque invité serre une fois la main de chacun des autres.
      Puis Bourbignon arrive en retard. Il sent si mauvais que seuls certains invités, pas tous, lui serrent la main, une fois chacun.
      Cela fait {total} poignées de main en tout.

      Combien lui ont serré la main ?
    answer: 7
    unit: invités
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Combien de poignées de main échangent deux invités, puis trois, puis quatre ? Approche-toi de {total}.
    explanation: >
      {n} invités échangent {n} × {moins} ÷ 2 = {avant} poignées de main.
      À {plus}, ils en feraient déjà {trop}, ce qui est trop ; à {moins} ou moins, on n'atteindrait pas {total}, même en saluant tous le troll.
      Il en reste {total} - {avant} = {answer} pour Bourbignon.
    proof:
      unknowns: {invités: 2..total, polis: 1..total}
      given:
        - polis < invités
        - invités * (invités - 1) / 2 + polis = total
      find: polis
