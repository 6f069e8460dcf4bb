# yaml-language-server: $schema=../../output/schema/recipe.json
# Clanless foreigners, newly landed. Good for players who do not know Tékumel.
kind: party
title: Fresh off the boat
event:                # such as: Spring Games. It is printed in every footer.
slot:                 # such as: Saturday 2 pm
system: skein         # or ept
experience: seasoned  # novice, seasoned or veteran
bond: Fresh off the boat
roles: [Fighter, Envoy, Healer, Scout, Sorcerer, Rogue]
needs: [someone with Medicine]
avoid: [slavers]
