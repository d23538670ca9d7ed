# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 211
    level: 2
    title: Le concert de la nuit
    picture: 🐺
    strand: measure
    family: bells-and-buses
    ages: [12, 13]
    difficulty: 1
    topics: [multiples, time]
    let:
      loup: 12
      hibou: 18
      début: 22:10
      attente: lcm(loup, hibou)
      fois_loup: attente / loup
      fois_hibou: attente / hibou
    vary:
      loup: 6..20
      hibou: 8..30
      début: 21:00..22:30 step 5
    keep:
      - gcd(loup, hibou) > 1
      - fois_loup >= 2 and fois_hibou >= 2
      - 24 <= attente <= 75
    text: >
      Un loup hurle toutes les {loup} minutes. Un hibou hulule toutes les {hibou} minutes.
      À {début}, ils crient en même temps et réveillent tout le village.

      À quelle heure crieront-ils ensemble la prochaine fois ?
    kind: time
    answer: 22:46
    reward: {agility: 1}
    hint: Écris après combien de minutes chacun crie de nouveau, et compare tes deux listes.
    explanation: >
      Il faut attendre un nombre de minutes qui soit un multiple de {loup} et de {hibou}.
      Le plus petit est {attente}, car {fois_loup} × {loup} = {fois_hibou} × {hibou} = {attente}.
      Ils crieront donc ensemble {attente} minutes après {début}, à {answer}.
    proof:
      unknowns: {minutes: 1..1440}
      given:
        - minutes mod loup = 0
        - minutes mod hibou = 0
      minimum: début + minutes

  - number: 219
    level: 2
    title: La course de balais
    picture: 🧹
    strand: measure
    family: bells-and-buses
    ages: [12, 13]
    difficulty: 2
    topics: [multiples, speed]
    let:
      rapide: 20
      lent: 36
      attente: lcm(rapide, lent)
      tours_lent: attente / lent
    vary:
      rapide: 12..36
      lent: rapide + 4..54
    keep:
      - gcd(rapide, lent) >= 3
      - tours_lent >= 3
      - 5 <= attente / rapide <= 12
      - attente <= 240
    text: >
      Sur son balai, Aïcha fait le tour du donjon en {rapide} secondes, et Félix en {lent} secondes.
      Ils partent ensemble du drapeau et tournent jusqu'à ce qu'ils y repassent au même instant.

      Combien de tours Aïcha aura-t-elle faits ?
    answer: 9
    unit: tours
    reward: {strength: 1, agility: 1}
    hint: Cherche d'abord au bout de combien de secondes ils finissent tous les deux un tour.
    explanation: >
      Ils sont ensemble au drapeau après un nombre de secondes multiple de {rapide} et de {lent} :
      le plus petit est {attente}. Félix a alors fait {tours_lent} tours.
      Aïcha en a fait {answer}, car {answer} × {rapide} = {attente}.
    proof:
      unknowns: {tours_aïcha: 1..200, tours_félix: 1..200}
      given:
        - tours_aïcha * rapide = tours_félix * lent
      minimum: tours_aïcha

  - number: 234
    level: 2
    title: Ding et dong
    picture: 🔔
    strand: measure
    family: bells-and-buses
    ages: [12, 13]
    difficulty: 3
    topics: [multiples, time]
    let:
      petite: 4
      grosse: 6
      périodes: 5
      période: lcm(petite, grosse)
      durée: périodes * période
      coups_petite: durée / petite + 1
      coups_grosse: durée / grosse + 1
      ensemble: périodes + 1
    vary:
      petite: 3..8
      grosse: petite + 1..12
      périodes: 3..6
    keep:
      - grosse mod petite != 0
      - période <= 24
      - 48 <= durée <= 120
    text: >
      Une cloche sonne toutes les {petite} secondes, une autre toutes les {grosse} secondes.
      Elles commencent ensemble, et finissent sur un même coup {durée} secondes plus tard.
      Quand elles sonnent en même temps, on n'entend qu'un coup.

      Combien de coups entend-on en tout ?
    answer: 21
    unit: coups
    reward: {intelligence: 1, strength: 2}
    hint: Combien de fois sonnent-elles en même temps ? N'oublie pas le tout premier coup.
    explanation: >
      En comptant le premier coup, une cloche sonne {coups_petite} fois et l'autre {coups_grosse} fois.
      Elles sonnent ensemble au début, puis toutes les {période} secondes, soit {ensemble} fois.
      On entend donc {coups_petite} + {coups_grosse} - {ensemble} = {answer} coups.
    proof:
      unknowns: {seconde: 0..durée}
      given:
        - seconde mod petite = 0 or seconde mod grosse = 0
      count: seconde
