# yaml-language-server: $schema=../output/schema/site.json
title: People of Tékumel
paper: a4                     # or letter
ink: colour                   # or mono
today: 20 Firasúl 2354 A.S.   # the date in the game: it sets the day's omens and the almanac
engine: auto                  # or weasyprint or plutoprint, to have one print every PDF
sky: dice                     # or orbits: days and new birth charts follow the planets' paths
line-breaks: false            # or true: every new line in pages and notes is kept, as in Obsidian
# url: https://example.org/game/   # where you host output/site, for QR codes and link previews
