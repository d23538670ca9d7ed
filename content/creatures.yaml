# yaml-language-server: $schema=../schemas/bank.schema.json
# Points are tuned with `jeux simulate`, and tests/game/test_balance.py holds the targets.
creatures:
  - number: 1
    name: Gloups le Gobe-Mouche
    legend: Il avale tout, même les virgules.
    picture: 🐸
    habitat: marsh
    points: 2
    needs: {intelligence: 1, agility: 1}

  - number: 2
    name: Ratafouille
    legend: Il grignote le coin des cahiers.
    picture: 🐀
    habitat: castle
    points: 2
    needs: {strength: 1, agility: 1}

  - number: 3
    name: Baveux Premier
    legend: Roi des escargots, toujours en retard.
    picture: 🐌
    habitat: forest
    points: 2
    needs: {intelligence: 1, strength: 1}

  - number: 4
    name: Pique-Pattes
    legend: Ne lui fais surtout pas de câlin.
    picture: 🦔
    habitat: forest
    points: 2
    needs: {strength: 1, agility: 1}

  - number: 5
    name: Dame Froussarde
    legend: Ce fantôme a peur du noir.
    picture: 👻
    habitat: castle
    points: 3
    needs: {intelligence: 2, agility: 1}

  - number: 6
    name: Capitaine Pince-Orteil
    legend: Il attaque toujours de côté.
    picture: 🦀
    habitat: sea
    points: 3
    needs: {strength: 2, agility: 1}

  - number: 7
    name: Chauve-Qui-Peut
    legend: Elle lit les énigmes la tête en bas.
    picture: 🦇
    habitat: cave
    points: 3
    needs: {intelligence: 1, agility: 2}

  - number: 8
    name: Citrouillard
    legend: Son sourire s’allume à minuit.
    picture: 🎃
    habitat: marsh
    points: 3
    needs: {intelligence: 1, strength: 1, agility: 1}

  - number: 9
    name: Tante Tricotoile
    legend: Huit aiguilles, et pas une maille perdue.
    picture: 🕷️
    habitat: cave
    points: 3
    needs: {intelligence: 1, strength: 1, agility: 1}

  - number: 10
    name: Sire Sifflesable
    legend: Ses secrets sont sous six serrures.
    picture: 🐍
    habitat: desert
    points: 5
    needs: {intelligence: 2, strength: 1, agility: 1}

  - number: 11
    name: Hurlelune
    legend: Il chante faux, mais très fort.
    picture: 🐺
    habitat: mountain
    points: 5
    needs: {intelligence: 1, strength: 1, agility: 2}

  - number: 12
    name: Grognegroin
    legend: Il fonce d’abord, il réfléchit demain.
    picture: 🐗
    habitat: forest
    points: 5
    needs: {intelligence: 1, strength: 2, agility: 1}

  - number: 13
    name: Dardanelle des Dunes
    legend: Elle a toujours le dernier mot piquant.
    picture: 🦂
    habitat: desert
    points: 5
    needs: {intelligence: 1, strength: 1, agility: 2}

  - number: 14
    name: Hou-Hou l’Insomniaque
    legend: Il pose des questions toute la nuit.
    picture: 🦉
    habitat: forest
    points: 6
    needs: {intelligence: 3, strength: 1, agility: 1}

  - number: 15
    name: Croque-Bottes
    legend: Il en a déjà mangé trente paires.
    picture: 🐊
    habitat: marsh
    points: 6
    needs: {intelligence: 1, strength: 2, agility: 2}

  - number: 16
    name: Comte Quenotte
    legend: Ce vampire ne boit que du jus de tomate.
    picture: 🧛
    habitat: castle
    points: 6
    needs: {intelligence: 2, strength: 1, agility: 2}

  - number: 17
    name: Bourbignon le Troll
    legend: Son dernier bain date de cent ans.
    picture: 🧌
    habitat: marsh
    points: 9
    needs: {intelligence: 2, strength: 3, agility: 1}

  - number: 18
    name: Abracadabrume
    legend: Ce génie exauce les vœux à l’envers.
    picture: 🧞
    habitat: desert
    points: 9
    needs: {intelligence: 3, strength: 1, agility: 2}

  - number: 19
    name: Mastoc des Glaces
    legend: Quand il éternue, il neige trois jours.
    picture: 🦣
    habitat: mountain
    points: 10
    needs: {intelligence: 2, strength: 3, agility: 2}

  - number: 20
    name: Tentaculine
    legend: Huit bras, et aucun pour dire bonjour.
    picture: 🐙
    habitat: sea
    points: 10
    needs: {intelligence: 2, strength: 2, agility: 3}

  - number: 21
    name: Caboche de Granit
    legend: Il boude depuis trois mille ans.
    picture: 🗿
    habitat: mountain
    points: 12
    needs: {intelligence: 3, strength: 3, agility: 2}

  - number: 22
    name: Rafale Bec-de-Fer
    legend: Un coup d’aile, et adieu ton chapeau.
    picture: 🦅
    habitat: desert
    points: 12
    needs: {intelligence: 3, strength: 2, agility: 3}

  - number: 23
    name: Crinière d’Orage
    legend: La grande chimère rugit des éclairs.
    picture: 🦁
    habitat: mountain
    points: 14
    needs: {intelligence: 3, strength: 3, agility: 3}

  - number: 24
    name: Fournaise l’Ancienne
    legend: Elle dort sur un million d’écus.
    picture: 🐉
    habitat: cave
    points: 17
    needs: {intelligence: 3, strength: 4, agility: 3}
