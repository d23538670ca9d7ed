"""`jeux adventure`"""
