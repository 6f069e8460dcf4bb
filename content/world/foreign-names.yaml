title: The names of foreigners
origin: house
note: House material throughout, as is the grouping of the small nations. In a form, {head} is one of the parts called head, and {Head} gives it a capital. Each word should get one accent. A homeland that is not listed uses Tsolyáni sounds.
rows:
  - name: Salarvyáni  # long, with doubled consonants, and the name of a feudal house
    lands: [Salarvyá, Pecháno]
    men: ["{Head}{man} {Head}{link}{house}"]
    women: ["{Head}{woman} {Head}{link}{house}"]
    parts:
      head: [bekk, chrugg, dett, dukk, fell, gresh, gurr, hagg, hrukk, jekk, khemm, kurr, lodd, mett, mogg,
        nukk, pell, qett, rugg, shemm, thirr, tsett, vegg, zhull, zorr]
      man: [éshu, áchu, ótto, íllu, émmu, ásku, úshte, éttu, árro, óshku]
      woman: [élle, íshte, ánne, éssa, úlle, íyya, áshe, ómme, étte, írre]
      link: [a, e, i]
      house: [qúmmu, léshmu, tséttu, dárru, chákku, shóggu, vénnu, théllu, móshku]
  - name: Mu'ugalavyáni  # a vowel broken by a catch in the throat
    lands: [Mu'ugalavyá]
    men: ["{Head}{man} {Head}{house}"]
    women: ["{Head}{woman} {Head}{house}"]
    parts:
      head: [ba'á, bu'ú, cha'á, de'é, do'ó, fa'á, ga'á, gu'ú, he'é, ji'í, ko'ó, la'á, me'é, mu'ú, na'á,
        nu'ú, pa'á, qe'é, ro'ó, sa'á, shu'ú, ta'á, tle'é, vo'ó, za'á]
      man: [tish, dish, gal, mur, nek, kesh, dun, lor, vak, rum]
      woman: [la, mi, nai, sha, via, le, ri, ne, dai, lu]
      house: [galu, mabi, tanish, dalish, kuvo, lavu, nemish, rodu, shabi, vedish]
  - name: Livyáni  # smooth and stressed at the end; every family name closes on z
    lands: [Livyánu]
    men: ["{Head}{man} {Head}{link}{house}"]
    women: ["{Head}{woman} {Head}{link}{house}"]
    parts:
      head: [asq, chr, dem, dyar, esh, fash, gyar, hel, ilv, jem, kyar, lyaf, morq, myar, nyel, osm, qel,
        qum, sarv, shev, tlaq, uv, vyel, yash, zev]
      man: [áz, éz, úz, ár, óz, éb, ím, úq, áiz]
      woman: [inéb, aéth, isé, uné, eái, aséb, ifé, oné, ewái]
      link: [ad, an, em, ok, ur, iv]
      house: [áz, éz, óz, úz]
  - name: Yán Koryáni  # a short name, then the mother's after "sa"
    lands: [Yán Kór]
    men: ["{Head}{man} sa{Head}{woman}"]
    women: ["{Head}{woman} sa{Head}{woman}"]
    parts:
      head: [á, bá, chó, dé, dró, fá, gó, hé, já, ké, kró, lé, má, né, pé, qá, ró, shá, tó, thé, vá, vré,
        yó, zhá, zhú]
      man: [dz, rq, shk, rzh, lq, sht, zd, lv, ndz, lzh]
      woman: [lde, rqi, ske, rne, lki, rdi, shti, nde, rvi, lve]
  - name: N'lüss  # a growl, and the name of a war band
    lands: [N'lüss]
    men: ["{Head}{man} {Band}{host}"]
    women: ["{Head}{woman} {Band}{host}"]
    parts:
      head: [brü, chü, drü, ghü, grü, hrü, khü, krü, mrü, nü, skü, thrü, vrü, zhü]
      man: [rg, kh, ng, rsh, gg, rth, zg, rk]
      woman: [rga, kha, nga, rsha, gga, rtha, zga, dda]
      band: [bór, dúr, gár, ghón, hárn, khór, mór, skár, thúr, vór, zhár]
      host: [gukh, dokh, mukh, gokh, nakh, zukh]
  - name: Northern  # stressed at the start, with the father's name and an ending for son or daughter
    lands: [Saá Allaqí, Pijéna, Ghatón, Lorún]
    men: ["{Head}{man} {Head}{man}qen"]
    women: ["{Head}{woman} {Head}{man}qi"]
    parts:
      head: [áv, béj, dáv, él, fén, gáth, hál, íl, jór, kéth, láj, méth, nój, óth, píj, ráth, sáv, tév, úl, wéj]
      man: [ar, en, ol, im, ur, as, em, on]
      woman: [ai, eya, ua, ia, oya, ei, aya]
  - name: Desert  # breathy, and named for the well that the tribe holds
    lands: [Milumanayá]
    men: ["{Head}{man} ul{Head}{well}"]
    women: ["{Head}{woman} ul{Head}{well}"]
    parts:
      head: [adh, bah, dhaf, fah, ghaz, haz, idh, jah, khaf, mazh, nah, rah, sahl, thaw, waz, yah, zaf]
      man: [ún, ím, áth, úr, ésh, ám, óth]
      woman: [úneh, ímeh, átheh, úweh, ésheh, áyeh]
      well: [áwa, úmi, éwi, óshi, íwa, úwa]
  - name: Hill  # quick and clicking, with the name of a valley
    lands: [Kilalámmu, Jánnu, Cháyakku]
    men: ["{Head}{man} {Head}{valley}"]
    women: ["{Head}{woman} {Head}{valley}"]
    parts:
      head: [bíri, chéki, chúpi, díri, húpa, ípi, jíka, kíchi, kúli, líka, míchi, níka, píri, tíka, tsúki, wíchi, yúki]
      man: [k, p, t, nk, tek, pek, mp]
      woman: [n, li, nu, wi, min, yu, lin]
      valley: [lam, yam, tam, nam, wam, jam]
  - name: Island  # open syllables, and the name of the family's boat after "o"
    lands: [Tsolei, Háida Pakála]
    men: ["{Head}{man} o{Head}{boat}"]
    women: ["{Head}{woman} o{Head}{boat}"]
    parts:
      head: [ahe, fale, fe, hau, hole, ile, kau, le, lo, mau, me, nole, pe, pau, te, tau, ume, wai, we]
      man: [fáo, háku, kéo, máro, póu, táho, wáko, róa]
      woman: [léi, náia, méa, hína, lúa, wéna, fía, nóe]
      boat: [lówe, ráui, táwe, hóli, múa, kái, náho]
