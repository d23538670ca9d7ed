"""The words that class lists use in headers, titles and notes, without case or accents, as `fold` gives them."""

from jeux.marking.sheets import words


def _listed(phrases: str) -> frozenset[str]:
    return frozenset(phrase.strip() for phrase in phrases.split(","))


PUPIL = frozenset(words.PUPIL) | _listed("ele, elv, enfants, etudiants, apprenants, participants, joueurs, inscrit, e")
NOISE = words.FILLERS | _listed("en, majuscule, majuscules, officiel, officiels, legal, actuel, actuelle, principal")
"""Both are left out of a header before it is looked up below."""

FULL_NAME = frozenset(words.FULL_NAME) | _listed("""nom famille prenom, nom famille prenoms, prenoms nom, noms prenom,
    nomprenom, nom affiche, nom affichage, display name, displayname, last first, last first name, surname first name,
    nom usage prenom, nom prenom usuel, nom prenom 1""")
FIRST_NAME = frozenset(words.FIRST_NAME) | _listed("""prenom 1, prenom1, premier prenom, 1er prenom, first names,
    givenname, given names, vorname, voornaam""")
LAST_NAME = frozenset(words.LAST_NAME) | _listed("""noms famille, nom naissance, nom patronymique, patronyme,
    nomfamille, familyname, nachname, naam, achternaam""")
USUAL_FIRST_NAME = _listed("prenom usage, prenom usuel, prenom choisi, prenom prefere, preferred first name")
USUAL_LAST_NAME = _listed("nom usage, nom usuel, preferred last name")

LEVEL = _listed("""niveau, niveaux, niv, level, niveau jeu, niveau jeux, niveau enigmes, niveau maths, jeux level,
    niveau difficulte, difficulte, niveau classe""")
YEAR = _listed("""annee, annee etude, annee etudes, annee scolarite, degre, degre scolaire, niveau scolaire,
    niveau etudes, grade, grade level, classification, annee programme""")
HARMOS = _listed("harmos, annee harmos, degre harmos, niveau harmos")
GROUP = frozenset(words.GROUP) | _listed("""classes, groupes, groups, libelle classe, classe rattachement, nom classe,
    code classe, division, div, divcod, code division, structure, code structure, groupe repere, repere, gr rep,
    grp rep, groupe classe, classe groupe, foyer, homeroom, class name, klasse, klas, cohorte, section""")
COURSE = _listed("mef, lib mef, libelle mef, formation, libelle niveau")
EXIT = _listed("date sortie, sortie, sorti, date depart, date radiation, radie, exit date")
ROLE = _listed("""role, roles, fonction, profil, type, type utilisateur, user type, statut,
    qualite, categorie, lien""")
IDENTITY = frozenset(words.EMAIL) | _listed("""id, identifiant, ine, id national, identifiant national, matricule,
    code permanent, fiche, no fiche, n fiche, numero fiche, numero identification, id number, date naissance,
    naissance, ne, nee, ddn, date birth, birth date, birthdate, dob, no avs, n avs, registre national""")
OTHER = _listed("""sexe, genre, gender, sex, age, regime, adresse, ville, commune, telephone, tel, cycle, n, no, numero,
    remarque, remarques, commentaire, commentaires, observations, note, notes, civilite, prix, quantite,
    identifiant classe, id classe, date entree, entree, annee scolaire, enigme, reponse, code postal, cp1, uai""")

PARENTS = _listed("""responsable, responsables, resp, parent, parents, pere, mere, tuteur, tutrice, tuteurs, repondant,
    repondants, representant, representants, contact, contacts, urgence, guardian, guardians""")
CONTACT_DETAILS = _listed("""lien, parente, qualite, relation, relationship, civilite, profession, telephone, tel,
    portable, mobile, cellulaire, phone, courriel, mail, email, adresse, address, postal, cp, ville, commune""")
"""After a column about parents, a header with one of these words is about them too."""
ADULTS = PARENTS | _listed("""enseignant, enseignante, enseignants, enseignantes, professeur, professeure, professeurs,
    prof, profs, titulaire, maitresse, teacher, teachers, directeur, directrice, aesh, atsem, personnel, staff, owner,
    proprietaire, organizer, organisateur""")
RELATIVES = _listed("""maman, papa, mere, pere, parent, tuteur, tutrice, responsable, mother, father, guardian""")
STAFF = _listed("""aesh, atsem, avs, tes, enseignant, enseignante, professeur, professeure, prof, titulaire, maitresse,
    directeur, directrice, direction, stagiaire, remplacant, remplacante, suppleant, suppleante, orthopedagogue,
    educateur, educatrice, intervenant, intervenante, accompagnateur, accompagnatrice, teacher, orthophoniste,
    infirmier, infirmiere, psychologue, observateur, observer, administrateur, gestionnaire, manager""")
ADULT_HEADINGS = _listed("""parents, responsables, tuteurs, repondants, representants, contacts, guardians, enseignants,
    enseignantes, professeurs, profs, teachers, personnel, staff, adultes, accompagnateurs, intervenants, familles""")
"""These head a list of adults."""
CIVILITIES = _listed("mme, mlle, madame, monsieur, mr, mrs, mmes")

TITLES = _listed("""liste, listes, classe, classes, eleves, ecole, college, lycee, athenee, institut, etablissement,
    academie, scolaire, effectif, effectifs, total, totaux, moyenne, nombre, nb, filles, garcons, inscrits, annee,
    rentree, trimestre, semestre, periode, groupe, equipe, niveau, edite, editee, edition, imprime, imprimee, export,
    exporte, exportee, extraction, genere, generee, document, confidentiel, signature, mathematiques, maths, pronote,
    enseignant, enseignante, enseignants, professeur, professeure, titulaire, maitresse, directeur, directrice,
    class, list, roster, school, students, pupils, teacher, teachers, level, group, average, count, report, rapport,
    exported, generated, printed, source, remarque""")
"""A cell that holds one of these is a title, a heading or a footer, unless it is written like a name."""
NAMED_THINGS = _listed("""ecole, college, lycee, athenee, institut, etablissement, academie, groupe, equipe, niveau,
    liste, school, group, level""")
"""Before a name, these make it the name of something else, as in “École Jean Moulin”."""
NEVER_SURNAMES = _listed("""eleves, scolaire, effectif, effectifs, inscrits, school, list, roster, class, students,
    pupils, trimestre, semestre, mathematiques, maths, pronote, confidentiel""")
DETERMINERS = _listed("les, ma, mon, mes, notre, nos, chez, sous, grand, the, my, our")
PARTICLES = _listed("van, von, der, den, ten, ter, ben, bin, bint, ibn, del, della, dos, das, des, ould, abd, ait")
LABELS = (TITLES | ADULTS | STAFF | ADULT_HEADINGS) | _listed("""date, dates, point, points, possible, possibles, pts,
    bareme, coefficient, coefficients, coef, coeff, note, notes, maximum, minimum, maximale, mediane, ecart, type,
    echeance, limite, remise, ponderation, poids, somme, score, resultat, resultats, moyennes, generale, competence,
    competences, devoir, devoirs, evaluation, categorie, test, due, weight, mean, median, overall, student, etudiant,
    remarques, commentaire, commentaires, observations, attention, rappel, important, legende, absent, absente, absents,
    absentes, presents, nouveaux, mise, jour, maj, piscine, cantine, garderie, sortie, sorties, bibliotheque, sport,
    eps, chorale, salle, horaire, horaires, delegue, deleguee, delegues, allergie, allergies, pai, lundi, mardi,
    mercredi, jeudi, vendredi, matin, midi, sur, general""")
"""The words of notes and of a gradebook's own rows. Any may also be a surname, so they are only a hint."""
SMALL_WORDS = _listed("a, au, aux, apres, d, de, des, du, en, et, l, la, le, les, par, of, the")
COUNTED = _listed("page, table, ilot, salle, local, fille, garcon, date, absents, presents, cycle, semaine")
"""These make a title only before a number, since they could be surnames."""
NOT_NAMES = _listed("""f, m, g, h, x, fille, garcon, feminin, masculin, female, male, oui, non, yes, no, vrai, faux,
    true, false, externe, interne, demi pensionnaire, dp, eleve, student, etudiant, member, membre, present, presente,
    absent, absente, actif, n a, null""")

OPTIONS = _listed("""option, latin, latiniste, latinistes, grec, lca, anglais, allemand, espagnol, italien, chinois,
    neerlandais, lv1, lv2, bilangue, euro, immersion, chorale, musique, cham, theatre, arts, sport, ulis, upe2a,
    francisation, soutien""")
"""The words of groups that cross classes. Another word after a grade may be a class's own name, as in “6e Mozart”."""

FRANCE = _listed("ine, mef, division, divcod, rattachement, regime, pronote, academie, lycee, college")
QUEBEC = _listed("permanent, fiche, repere, gpi, mozaik")
"""Words of a title or a header that tell the country."""

FIRST_NAMES = _listed("""aaron, adam, adele, adrien, agathe, alexandre, alexis, alice, alicia, amelie, amine, amir,
    ambre, anais, anna, anne, anouk, antoine, apolline, arthur, axel, aya, ayoub, baptiste, bastien, beatrice, benjamin,
    camille, capucine, celia, charles, charlie, charlotte, chloe, clara, clemence, clement, dorian, eden, edouard,
    elena, eli, elias, eliott, elisa, elise, elodie, eloi, eloise, elsa, emile, emilie, emma, emy, enzo, ethan, eva,
    evan, fatima, fatou, felix, florence, francois, gabin, gabriel, gabrielle, gaspard, heloise, hugo, ibrahim, ilyes,
    ines, iris, isaac, jacob, jade, jean, jeanne, jules, julia, julie, julien, juliette, justine, kenza, laura,
    laurence, lea, leila, lena, leo, leon, leonie, liam, lila, lily, lina, lisa, lison, livia, logan, loic, lola, lou,
    louane, louis, louise, luca, lucas, lucie, luna, mael, maelle, maelys, malo, manon, margaux, margot, marie, marius,
    matheo, mathilde, mathis, max, maxence, maxime, maya, mehdi, mia, mila, mohamed, naima, nael, nathan, nicolas, nina,
    nino, noa, noah, noam, noe, noemie, nolan, nora, nour, oceane, olivia, olivier, oscar, paul, pauline, pierre,
    quentin, raphael, rayan, romain, romane, romy, rosalie, rose, sacha, salome, sami, samuel, sara, sarah, sofia,
    sophie, theo, tiago, timeo, tom, ulysse, valentin, valentine, victor, victoria, william, xavier, yanis, yasmine,
    youssef, zack, zelie, zoe""")
"""These are only a hint, for lists with no header: no name has to be here."""
