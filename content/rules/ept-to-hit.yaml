title: Petal Throne rolls to hit
origin: secondary
note: The d20 needed against armour classes 1 to 9, by the attacker's level. It is the same for every profession.
levels:
  - {up-to: 3, needs: [19, 18, 17, 16, 15, 14, 13, 12, 11]}
  - {up-to: 6, needs: [16, 15, 14, 13, 12, 11, 10, 9, 8]}
  - {up-to: 9, needs: [13, 12, 11, 10, 9, 8, 7, 6, 5]}
  - {up-to: 12, needs: [10, 9, 8, 7, 6, 5, 4, 3, 2]}
  - {up-to: 20, needs: [7, 6, 5, 4, 3, 2, 2, 2, 1]}
