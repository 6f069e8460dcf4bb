# yaml-language-server: $schema=../../output/schema/recipe.json
# Clergy and lay faithful of one temple, bound for somewhere old and dark.
kind: party
title: Temple expedition
event:                # such as: Spring Games. It is printed in every footer.
slot:                 # such as: Saturday 2 pm
system: skein         # or ept
experience: seasoned  # novice, seasoned or veteran
bond: Temple expedition
roles: [Priest, Fighter, Sorcerer, Healer, Scout, Scholar]
needs: [someone literate, someone with Medicine]
avoid: [slavers]
