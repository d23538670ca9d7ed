# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 216
    level: 2
    title: L'auberge hantée
    picture: 👻
    strand: counting
    family: page-numbers
    ages: [12, 13]
    difficulty: 2
    topics: [place-value, counting]
    let:
      chiffre: 7
      dernière: 85
      début: 10 * chiffre
      fin: début + 9
      double: 11 * chiffre
      unités: floor((dernière - chiffre) / 10) + 1
      sautés: unités + 9
    vary:
      chiffre: 3..8
      dernière: 10 * chiffre + 10..99
    keep:
      - dernière >= 55
      - dernière mod 10 != chiffre
    text: >
      Dame Froussarde a peur du chiffre {chiffre}. Elle numérote les chambres de son auberge dans l'ordre,
      à partir de 1, mais saute tous les numéros qui contiennent ce chiffre.
      La dernière chambre porte le numéro {dernière}.

      Combien y a-t-il de chambres ?
    answer: 68
    unit: chambres
    reward: {intelligence: 2}
    hint: Compte les numéros sautés. Le chiffre {chiffre} n'est pas toujours celui des unités.
    explanation: >
      Elle saute {unités} numéros qui finissent par {chiffre}, et les 10 numéros de {début} à {fin}.
      Mais {double} est dans les deux listes : cela fait seulement {sautés} numéros sautés.
      Il y a {dernière} - {sautés} = {answer} chambres.
    proof:
      unknowns: {numéro: 1..dernière}
      given:
        - numéro mod 10 != chiffre and floor(numéro / 10) mod 10 != chiffre and floor(numéro / 100) != chiffre
      count: numéro

  - number: 228
    level: 2
    title: Le tampon du copiste
    picture: 📖
    strand: counting
    family: page-numbers
    ages: [12, 13]
    difficulty: 2
    topics: [place-value, counting]
    let:
      grandes: 15
      surplus: 3 * grandes
      coups: 189 + surplus
    vary:
      grandes: 5..50
    text: >
      Un copiste numérote toutes les pages d'un grimoire, à partir de 1.
      Il donne un coup de tampon par chiffre : il lui en faut donc deux pour la page 10.
      À la fin, épuisé, il a donné {coups} coups.

      Combien de pages le grimoire a-t-il ?
    answer: 114
    unit: pages
    reward: {intelligence: 2, strength: 1}
    hint: Combien de coups faut-il pour les pages à un chiffre ? Et pour celles à deux chiffres ?
    explanation: >
      Les pages 1 à 9 demandent 9 coups, et les 90 pages de 10 à 99 en demandent 180.
      Il reste {coups} - 189 = {surplus} coups, soit {grandes} pages à trois chiffres.
      Le grimoire a 99 + {grandes} = {answer} pages.
    proof:
      start: {page: 1, donnés: 1}
      moves:
        - if: donnés < coups
          set:
            page: page + 1
            donnés: donnés + 1 + (page + 1 >= 10) + (page + 1 >= 100) + (page + 1 >= 1000)
      until: donnés = coups
      find: page

  - number: 239
    level: 2
    title: Les nids numérotés
    picture: 🦅
    strand: counting
    family: page-numbers
    ages: [12, 13]
    difficulty: 1
    topics: [place-value, counting]
    let:
      chiffre: 4
      nids: 60
      début: 10 * chiffre
      fin: début + 9
      double: 11 * chiffre
      unités: floor((nids - chiffre) / 10) + 1
    vary:
      chiffre: 2..8
      nids: 10 * chiffre + 10..99
    keep:
      - nids >= 40
    text: >
      Les griffons se trompent toujours de nid ! Pour les aider, Théo peint un numéro sur chacun des {nids} nids,
      de 1 à {nids}.

      Combien de fois peint-il le chiffre {chiffre} ?
    answer: 16
    unit: fois
    reward: {agility: 1}
    hint: Compte d'abord aux unités, puis aux dizaines.
    explanation: >
      Il peint le chiffre {chiffre} aux unités {unités} fois, et aux dizaines 10 fois, de {début} à {fin}.
      Le nid {double} compte bien deux fois, puisqu'il faut y peindre deux {chiffre}.
      En tout, {unités} + 10 = {answer} fois.
    proof:
      unknowns: {numéro: 1..nids}
      total: (numéro mod 10 = chiffre) + (floor(numéro / 10) mod 10 = chiffre) + (floor(numéro / 100) = chiffre)
