# yaml-language-server: $schema=../../output/schema/recipe.json
# Soldiers and camp followers who have marched together.
kind: party
title: Legion comrades
event:                # such as: Spring Games. It is printed in every footer.
slot:                 # such as: Saturday 2 pm
system: skein         # or ept
experience: seasoned  # novice, seasoned or veteran
bond: Legion comrades
roles: [Fighter, Archer, Healer, Scout, Envoy, Sorcerer]
needs: [someone with Medicine]
avoid: [slavers]
