# yaml-language-server: $schema=../../output/schema/recipe.json
# Cousins of one clan, sent on an errand that the elders will not trust to outsiders.
kind: party
title: Clan cousins
event:                # such as: Spring Games. It is printed in every footer.
slot:                 # such as: Saturday 2 pm
system: skein         # or ept
experience: seasoned  # novice, seasoned or veteran
bond: Clan cousins
roles: [Fighter, Envoy, Healer, Scout, Sorcerer, Scholar]
needs: [someone literate, someone with Medicine]
avoid: [slavers]
