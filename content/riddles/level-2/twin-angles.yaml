# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2248
    level: 2
    title: Les aiguilles jumelles
    picture: 🦉
    strand: geometry
    family: twin-angles
    ages: [12, 13]
    difficulty: 2
    topics: [angles, time, symmetry]
    let:
      t: "2:30"
      miroir: 720 - t
      quart: (t + 195) mod 720
      demi: (t + 390) mod 720
      faux: (miroir + 60) mod 720
      écart: (11 * t / 2) mod 360
      angle: min(écart, 360 - écart)
    vary: {t: ["1:15", "1:30", "2:30", "2:45", "3:30", "3:45", "4:15", "4:30", "1:45"]}
    text: >
      Il est {t:time}. Sur quelle horloge les aiguilles font-elles exactement le même angle que maintenant ?
    kind: choice
    choices:
      - {kind: clock, time: quart}
      - {kind: clock, time: faux}
      - {kind: clock, time: miroir}
      - {kind: clock, time: demi}
    answer: C
    reward: {intelligence: 1, strength: 1}
    hint: La petite aiguille avance aussi entre deux heures. Pense à un miroir.
    explanation: >
      De midi à {t:time}, il s'écoule autant de temps que de {miroir:time} à midi. L'horloge {answer} est donc l'image
      de celle de {t:time} dans un miroir. L'angle est le même : {angle}°.
    proof:
      # In a minute, the long hand turns by 6° and the short one by half a degree.
      given:
        - >
          (6 * choice - choice / 2) mod 360 = (6 * t - t / 2) mod 360
          or (choice / 2 - 6 * choice) mod 360 = (6 * t - t / 2) mod 360
      find: choice
