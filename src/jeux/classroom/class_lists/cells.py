"""This module tells what one cell of a class list holds: a name, a title, a note, an adult, or something private.

It starts with the words that it goes by, written as `french.fold` gives them.
"""

import re
import unicodedata
from functools import lru_cache

from jeux.classroom.class_lists.grades import is_grade
from jeux.core.french import fold
from jeux.core.tables import MAX_VALUE_LENGTH, Row
from jeux.marking.sheets.headings import PUPIL_WORDS, word_set

PUPIL = word_set("ele, elv, enfants, etudiants, apprenants, participants, joueurs, inscrit, e").union(PUPIL_WORDS)
PARENTS = word_set("""responsable, responsables, resp, parent, parents, pere, mere, tuteur, tutrice, tuteurs, repondant,
    repondants, representant, representants, contact, contacts, urgence, guardian, guardians""")
ADULTS = PARENTS | word_set("""enseignant, enseignante, enseignants, enseignantes, professeur, professeure, professeurs,
    prof, profs, titulaire, maitresse, teacher, teachers, directeur, directrice, aesh, atsem, personnel, staff, owner,
    proprietaire, organizer, organisateur""")
RELATIVES = word_set("""maman, papa, mere, pere, parent, tuteur, tutrice, responsable, mother, father, guardian""")
STAFF = word_set("""aesh, atsem, avs, tes, enseignant, enseignante, professeur, professeure, prof, titulaire, maitresse,
    directeur, directrice, direction, stagiaire, remplacant, remplacante, suppleant, suppleante, orthopedagogue,
    educateur, educatrice, intervenant, intervenante, accompagnateur, accompagnatrice, teacher, orthophoniste,
    infirmier, infirmiere, psychologue, observateur, observer, administrateur, gestionnaire, manager""")
_ADULT_HEADINGS = word_set("""parents, responsables, tuteurs, repondants, representants, contacts, guardians,
    enseignants, enseignantes, professeurs, profs, teachers, personnel, staff, adultes, accompagnateurs, intervenants,
    familles""")
"""These head a list of adults."""
_CIVILITIES = word_set("mme, mlle, madame, monsieur, mr, mrs, mmes")

TITLES = word_set("""liste, listes, classe, classes, eleves, ecole, college, lycee, athenee, institut, etablissement,
    academie, scolaire, effectif, effectifs, total, totaux, moyenne, nombre, nb, filles, garcons, inscrits, annee,
    rentree, trimestre, semestre, periode, groupe, equipe, niveau, edite, editee, edition, imprime, imprimee, export,
    exporte, exportee, extraction, genere, generee, document, confidentiel, signature, mathematiques, maths, pronote,
    enseignant, enseignante, enseignants, professeur, professeure, titulaire, maitresse, directeur, directrice,
    class, list, roster, school, students, pupils, teacher, teachers, level, group, average, count, report, rapport,
    exported, generated, printed, source, remarque""")
"""A cell that holds one of these is a title, a heading or a footer, unless it is written like a name."""
NAMED_THINGS = word_set("""ecole, college, lycee, athenee, institut, etablissement, academie, groupe, equipe, niveau,
    liste, school, group, level""")
"""Before a name, these make it the name of something else, as in “École Jean Moulin”."""
NEVER_SURNAMES = word_set("""eleves, scolaire, effectif, effectifs, inscrits, school, list, roster, class, students,
    pupils, trimestre, semestre, mathematiques, maths, pronote, confidentiel""")
DETERMINERS = word_set("les, ma, mon, mes, notre, nos, chez, sous, grand, the, my, our")
_PARTICLES = word_set("van, von, der, den, ten, ter, ben, bin, bint, ibn, del, della, dos, das, des, ould, abd, ait")
LABELS = (TITLES | ADULTS | STAFF | _ADULT_HEADINGS) | word_set("""date, dates, point, points, possible, possibles, pts,
    bareme, coefficient, coefficients, coef, coeff, note, notes, maximum, minimum, maximale, mediane, ecart, type,
    echeance, limite, remise, ponderation, poids, somme, score, resultat, resultats, moyennes, generale, competence,
    competences, devoir, devoirs, evaluation, categorie, test, due, weight, mean, median, overall, student, etudiant,
    remarques, commentaire, commentaires, observations, attention, rappel, important, legende, absent, absente, absents,
    absentes, presents, nouveaux, mise, jour, maj, piscine, cantine, garderie, sortie, sorties, bibliotheque, sport,
    eps, chorale, salle, horaire, horaires, delegue, deleguee, delegues, allergie, allergies, pai, lundi, mardi,
    mercredi, jeudi, vendredi, matin, midi, sur, general""")
"""These are the words of notes and of a gradebook's own rows. Any may also be a surname, so they are only a hint."""
TITLE_HINTS = word_set("""activite, activites, appel, atelier, ateliers, calcul, club, concours, cours, defi, defis,
    demi, echecs, enigme, enigmes, feuille, fiche, francais, geometrie, jeu, jeux, lecture, logique, mental, module,
    option, participants, presence, presences, primaire, probleme, problemes, programme, projet, rallye, recre,
    sciences, seance, secondaire, section, semaine, soutien, suivi, tableau, tournoi, trombinoscope, voyage, septembre,
    octobre, novembre, decembre""")
"""These count only against the first line of a list that has no header."""
SMALL_WORDS = word_set("a, au, aux, apres, d, de, des, du, en, et, l, la, le, les, par, of, the")
_COUNTED = word_set("page, table, ilot, salle, local, fille, garcon, date, absents, presents, cycle, semaine")
"""These make a title only before a number, since they could be surnames."""
_NOT_NAMES = word_set("""f, m, g, h, x, fille, garcon, feminin, masculin, female, male, oui, non, yes, no, vrai, faux,
    true, false, externe, interne, demi pensionnaire, dp, eleve, student, etudiant, member, membre, present, presente,
    absent, absente, actif, n a, null""")

FIRST_NAMES = word_set("""aaron, adam, adele, adrien, agathe, alexandre, alexis, alice, alicia, amelie, amine, amir,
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

_MONTH = "(?:janv|f[ée]v|mars|avr|mai|juin|juil|ao[uû]|sept|oct|nov|d[ée]c)[a-zéû]{0,6}\\.?"
_DATE = (
    rf"\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}|\d\d? \d\d \d{{2,4}}|\d\d? ans\b|(?:\d\d?(?:er)?[ -])?{_MONTH}[ -]\d{{2,4}}"
)
_PRIVATE = re.compile(rf"(?<!\S)(?:(?:\(?n[ée]+(?:\(e\))? le )?\(?(?:{_DATE})\S*|\S+@\S+\.\S+|\S*\d{{4}}\S*)", re.I)
_SEX = re.compile(r" \((?:[FMG]|fille|garçon)\)")
_BULLET = re.compile(
    r"^(?:(?:[nN]° ?|[#(])?\d{1,3}(?: ?[-–—.)/:]+ ?|° | )(?=[^\W\d])|[a-z]\) |(?:\[[ xX]?\]|[-–—*•·●○◦▪■►→✓☐] ?)+ ?)"
)
_LABEL_START = re.compile(r" ?[:;,=(] ?| [-–—] | ")
_LONGEST_NAME_IN_WORDS = 7


def tidy(text: str) -> str:
    """Returns the text on one line, with plain spaces, composed accents and nothing invisible."""
    text = " ".join(text[:MAX_VALUE_LENGTH].split())
    if not text.isprintable():
        text = " ".join("".join(letter for letter in text if letter.isprintable() or letter == "\u200d").split())
    return unicodedata.normalize("NFC", text.strip("\u200d "))


def texts(row: Row) -> list[str]:
    """Returns the tidied texts of the cells that hold something."""
    return [text for cell in row.cells if (text := tidy(cell.text))]


@lru_cache(maxsize=1024)
def name_and_label(text: str) -> tuple[str, str]:
    """Splits “3. Léa Roy (CM1)” into “Léa Roy” and “CM1”. The name is empty if there is none."""
    if text.startswith("#") and text[1:2].isalpha():
        return "", ""
    text = _SEX.sub("", _BULLET.sub("", text.replace("**", "")))
    if is_private(text):
        text = re.sub(r" [FMG](?!\S)", "", without_private(text))
    name, label = _split_label(text.strip(" ,;:-–—"))
    return (name, label) if re.search(r"[^\W\d_]", name) else ("", "")


def without_remark(name: str) -> str:
    """Turns “Léa Roy (nouvelle élève)” into “Léa Roy”."""
    return re.sub(r" \([^()]*\)$", "", name)


def without_private(text: str) -> str:
    """Returns the text without its dates, ids and e-mail addresses."""
    return tidy(_PRIVATE.sub("", text))


def prose_words(text: str) -> list[str]:
    """Returns the words in lower case, which a name would not have."""
    words = re.findall(r"(?<![\w'’-])[^\W\d_]{3,}", text)
    return [word for word in words if word.islower() and fold(word) not in _PARTICLES]


def is_name(text: str) -> bool:
    """Returns whether the text could be someone's name."""
    name = name_and_label(text)[0]
    return bool(name) and fold(name) not in _NOT_NAMES and not is_title(text) and not is_sentence(text)


def has_first_name(text: str) -> bool:
    """Returns whether one of the words is a common first name."""
    return not FIRST_NAMES.isdisjoint(fold(text).split())


@lru_cache(maxsize=1024)
def is_title(text: str) -> bool:
    """Returns whether the text is a title, a heading or a footer, such as “CM1” or “Effectif : 28”."""
    name = without_remark(name_and_label(text)[0])
    words = fold(name).split()
    if not words:
        return is_grade(text)
    return (
        (not TITLES.isdisjoint(words) and not _is_a_surname(name, words))
        or (words[0] in _COUNTED and bool(re.match(r"\w+\W+\d", text)))
        or bool(re.search(r"20\d\d ?[-–/] ?20\d\d|^\d+ [FG]\b", text))
        or text.endswith(":")
        or bool(re.match(r"(?i)(?:m[ae]s?|nos|les) \S*\d|(?:[lm]es|nos|notre) \S{3}|fait [àl]", text))
        or is_grade(text)
    )


def is_label(text: str) -> bool:
    """Returns whether the text has only words of notes and totals, such as “Points possibles” or “Mise à jour”."""
    words = {word for word in fold(without_remark(text)).split() if not word.isdecimal()} - SMALL_WORDS
    return bool(words) and words <= LABELS


def is_sentence(text: str) -> bool:
    words = text.split()
    small = sum(word.islower() for word in words)
    return small >= 3 and (len(words) > _LONGEST_NAME_IN_WORDS or text.endswith((".", "!", "?")))


def is_adult(text: str) -> bool:
    """Returns whether the text names an adult, as “Mme Roy”, “Maman de Léa” and “Anne Roy (mère)” do."""
    words, roles = fold(text).split(), RELATIVES | STAFF
    if not words:
        return False
    if words[0] in _CIVILITIES or text.startswith("M. ") or not {"aesh", "atsem"}.isdisjoint(words):
        return True
    before = re.match(r"(\w+)(?: \d| l[ée]gale?)* ?(?::| de | d['’])", text)
    after = re.search(r"(?:\(| [-–—] )(\w+)(?:\)?$| de | d['’])", text)
    return any(found and fold(found[1]) in roles for found in (before, after))


def heads_adults(text: str) -> bool:
    """Returns whether the text heads a list of adults, as “Parents délégués” and “Liste des responsables” do."""
    words = set(fold(text).split())
    others = words - LABELS - SMALL_WORDS - {"legaux", "urgence", "coordonnees"}
    return not words.isdisjoint(_ADULT_HEADINGS) and not others


def is_numbered(text: str) -> bool:
    """Returns whether the text starts with a number or a bullet."""
    return bool(_BULLET.match(text))


def is_private(text: str) -> bool:
    """Returns whether the text holds a date, an id or an e-mail address."""
    return bool(_PRIVATE.search(text))


def _split_label(text: str) -> tuple[str, str]:
    for start in _LABEL_START.finditer(text):
        label = text[start.end() :].rstrip(")")
        if is_grade(label) or (label.isdecimal() and start[0].strip() not in ("", "(")):
            return text[: start.start()], label
    return text, ""


def _is_a_surname(name: str, words: list[str]) -> bool:
    """Returns whether the word of a title is here someone's name, as in “Jean Classe” or “SOURCE Eva”."""
    titles = [word for word in words if word in TITLES]
    written = name.replace(",", " ").split()
    if len(titles) > 1 or len(words) < 2 or not 1 < len(written) <= 4 or re.search(r"[\d:]", name):
        return False
    if name.islower() or name.isupper():
        return has_first_name(name) and len(written) == 2 and words[0] not in NAMED_THINGS | STAFF
    if prose_words(name) or titles[0] in NEVER_SURNAMES or words[0] in DETERMINERS:
        return False
    if words[0] != titles[0]:
        return True
    if len(words[1]) < 2 or words[1] in SMALL_WORDS:
        return False
    is_set_apart = written[0].isupper() or "," in name
    if words[0] in STAFF:
        return is_set_apart
    return words[0] not in NAMED_THINGS or (len(written) == 2 and (is_set_apart or has_first_name(name)))
