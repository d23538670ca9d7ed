# Python, Pango and jeux in a folder of your own, with no administrator's rights. See docs/installing.md.
name: jeux
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - pango>=1.50,<2
  - pip
  - pip:
      - .
