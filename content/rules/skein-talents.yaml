title: Skein talents
origin: article
rows:
  - {name: Authority, primary: passion, modifying: mind}
  - {name: Charm, primary: passion, modifying: spirit}
  - {name: Perception, primary: dream, modifying: mind}
  - {name: Sex Appeal, primary: body, modifying: passion}
  - {name: Stealth, primary: dream, modifying: spirit}
  - {name: Streetwise, primary: mind, modifying: dream}
  - {name: Survival, primary: body, modifying: mind}
