# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 204
    level: 2
    title: La fête des sorcières
    picture: 🧙
    strand: patterns
    family: calendar
    ages: [12, 13]
    difficulty: 3
    topics: [time, multiples]
    let:
      # Monday is 0.
      jour: 2
      date: 20
      repère: 2 + 7 * floor((date - 2) / 7)
      écart: date - repère
    vary:
      jour: 0..6
      date: 11..29
    keep:
      - écart >= 2
    text: >
      « Étrange ! dit la sorcière. Ce mois-ci, trois {jour:weekday}s tombent à des dates paires. »
      La fête des sorcières a lieu le {date} de ce mois.

      Quel jour de la semaine a-t-elle lieu ?
    kind: text
    answer: dimanche
    accept: ["un {answer}", "le {answer}"]
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Si un {jour:weekday} tombe à une date paire, que peux-tu dire du {jour:weekday} d'après ?
    explanation: >
      D'un {jour:weekday} au suivant, on ajoute 7 : les dates sont tour à tour paires et impaires.
      Pour en avoir trois paires, il faut cinq {jour:weekday}s : le 2, le 9, le 16, le 23 et le 30.
      Le {date} arrive {écart} jours après le {jour:weekday} {repère} : c'est un {answer}.
    proof:
      # `premier` is the date of the first such weekday in the month.
      unknowns: {longueur: 28..31, premier: 1..7, fête: 0..6}
      given:
        - >
          (premier mod 2 = 0) + ((premier + 7) mod 2 = 0) + ((premier + 14) mod 2 = 0) + ((premier + 21) mod 2 = 0)
          + (premier + 28 <= longueur and (premier + 28) mod 2 = 0) = 3
        - date <= longueur
        - fête = (jour + date - premier) mod 7
      find: >
        if(fête = 0, "lundi", if(fête = 1, "mardi", if(fête = 2, "mercredi", if(fête = 3, "jeudi",
        if(fête = 4, "vendredi", if(fête = 5, "samedi", "dimanche"))))))

  - number: 232
    level: 2
    title: L'œuf de Flambeplume
    picture: 🥚
    strand: patterns
    family: calendar
    ages: [12, 13]
    difficulty: 1
    topics: [time, multiples]
    let:
      # Monday is 0.
      jour: 3
      durée: 45
      semaines: floor(durée / 7)
      reste: durée mod 7
    vary:
      jour: 0..6
      durée: 30..90
    keep:
      - reste >= 2
    text: >
      Crac ! L'œuf de Flambeplume éclot un {jour:weekday}, exactement {durée} jours après avoir été pondu.

      Quel jour de la semaine a-t-il été pondu ?
    kind: text
    answer: lundi
    accept: ["un {answer}", "le {answer}"]
    reward: {strength: 1}
    hint: Recule d'abord par semaines entières.
    explanation: >
      {durée} jours, c'est {semaines} semaines et {reste} jours.
      En reculant de {semaines} semaines, on retombe sur un {jour:weekday}.
      Il faut encore reculer, et non avancer, de {reste} jours : on arrive à un {answer}.
    proof:
      unknowns: {ponte: 0..6}
      given:
        - (ponte + durée) mod 7 = jour
      find: >
        if(ponte = 0, "lundi", if(ponte = 1, "mardi", if(ponte = 2, "mercredi", if(ponte = 3, "jeudi",
        if(ponte = 4, "vendredi", if(ponte = 5, "samedi", "dimanche"))))))

  - number: 243
    level: 2
    title: Le bain de l'ogre
    picture: 🛁
    strand: patterns
    family: calendar
    ages: [12, 13]
    difficulty: 3
    topics: [time, algebra]
    let:
      date1: 5
      date2: date1 + 7
      date3: date1 + 14
      somme: 4 * date1 + 42
      reste: somme - 42
    vary:
      date1: 4..7
    text: >
      L'ogre prend un bain chaque samedi, et jamais un autre jour.
      Il additionne les dates de tous ses bains du mois de mai et trouve {somme}.

      À quelle date a-t-il pris son dernier bain de mai ?
    answer: 26
    unit: mai
    reward: {intelligence: 1, agility: 2}
    hint: Un mois a quatre ou cinq samedis. De combien chaque date dépasse-t-elle la première ?
    explanation: >
      Cinq samedis feraient au moins 1 + 8 + 15 + 22 + 29 = 75 : il y en a donc quatre.
      Les trois derniers dépassent le premier de 7, 14 et 21, soit 42 en tout.
      Le premier est le {date1}, car {somme} - 42 = {reste} = 4 × {date1}.
      On a bien {date1} + {date2} + {date3} + {answer} = {somme}.
    proof:
      unknowns: {premier: 1..7}
      given:
        - premier + (premier + 7) + (premier + 14) + (premier + 21) + if(premier + 28 <= 31, premier + 28, 0) = somme
      find: if(premier + 28 <= 31, premier + 28, premier + 21)
