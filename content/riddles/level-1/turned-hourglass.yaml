# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1429
    level: 1
    title: Le chat et le sablier
    picture: ⏳
    strand: measure
    family: turned-hourglass
    ages: [8, 9]
    difficulty: 2
    topics: [time]
    let: {durée: 45, début: "9:00", coulé: 15, chat: début + coulé}
    vary: {durée: [45, 50], début: "7:00..10:30 step 30", coulé: [10, 15, 20]}
    text: >
      Ce matin, Lila fait couler un sablier de {durée} minutes. Mais son chat le retourne ! À quelle heure le sable
      s'arrête-t-il ?
    figure:
      kind: clock
      height: 36
      clocks:
        - {time: début, caption: Lila commence}
        - {time: chat, caption: Le chat le retourne}
    kind: time
    answer: 9:30
    reward: {intelligence: 1, strength: 1}
    hint: Quand le chat retourne le sablier, quel sable se retrouve en haut ?
    explanation: >
      Le sable a coulé pendant {coulé} minutes. C'est ce sable-là que le chat remet en haut : il lui faut encore
      {coulé} minutes pour redescendre. Il est alors {answer}.
    proof:
      start: {heure: début, haut: durée, bas: 0, retourné: 0}
      moves:
        - {if: haut > 0 and (heure != chat or retourné = 1), set: {heure: heure + 5, haut: haut - 5, bas: bas + 5}}
        - {if: heure = chat and retourné = 0, set: {haut: bas, bas: haut, retourné: 1}}
      until: haut = 0
      find: heure
