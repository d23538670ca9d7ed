"""This script brings the French catalogue in line with the source. It leaves new messages for you to translate.

Usage: uv run tools/update_catalogue.py
"""

from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).resolve().parent.parent / "src" / "jeux"
CATALOGUE = SOURCE / "locale" / "fr.po"
HEADER = b"""msgid ""
msgstr ""
"Language: fr\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\\n"

"""


def source_messages() -> Catalog:
    found = read_po(BytesIO(HEADER))
    for _, _, text, *_ in extract_from_dir(SOURCE, keywords={"msg": (1,), "plural": (1, 2)}):
        found.add(text)
    return found


def main() -> None:
    with CATALOGUE.open("rb") as file:
        known = read_po(file)
    wanted = source_messages()
    for message in wanted:
        message.flags.clear()
        if message.id and (translated := known.get(message.id)) and translated.id == message.id:
            message.string = translated.string
    with CATALOGUE.open("wb") as file:
        file.write(HEADER)
        write_po(file, wanted, width=0, omit_header=True, sort_output=True)
    print(sum(not message.string for message in wanted if message.id), "messages to translate")


if __name__ == "__main__":
    main()
