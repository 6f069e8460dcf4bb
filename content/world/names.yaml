title: The sounds of Tsolyáni names
origin: house
source: The sounds follow fan summaries of the language; the names are made up.
note: The weights and the choice of clusters are house values. In a shape, C is a consonant or cluster and V a vowel.
shapes: [VCV 4, VCVC 8, VCVCV 9, CVC 3, CVCV 30, CVCVC 26, CVCVCV 14, CVCVCVC 5]
lineage-shapes: [CVCV 14, CVCVC 30, CVCVCV 40, VCVCV 6, CVCVCVC 8]
vowels: [a 30, e 17, i 15, o 12, u 17, ü 1.2, ai 2.5, au 0.6, oi 0.3]
first: [b 4, ch 6, d 6, dh 1, f 3, g 5, gh 1, h 6, hl 2, j 4, k 9, kh 3, l 3, m 9, n 6, ng 0.5, p 3,
  q 3, r 6, s 6, sh 5, ss 3, t 8, th 1.5, tl 3, ts 3, v 6, w 1, y 2, z 3, zh 1.5,
  dl 1, dr 1.5, gr 1, hr 1, kr 1, mr 1.5, mn 0.5, nj 0.5, sr 1, tr 1.5, vr 2, zn 0.5]
inner: [b 2, ch 4, d 4, dh 0.7, g 3, h 1, j 2, k 6, kh 2, l 9, ll 1, m 7, n 9, ng 2, q 1.5, r 11, s 5,
  sh 5, ss 2, t 4, th 1, tl 2, ts 1, v 3, y 4, z 2, "' 2.5"]
clusters: [dl 2, dr 1, gr 1, kk 3, km 0.5, ks 1, lm 1, ln 1, ly 1, mr 1, nch 3, nd 1, ngg 1, nm 1, nsh 0.5,
  ny 1, rg 1, rk 1, rm 2, rn 1, rs 1, rsh 2, ry 1, shm 1, shn 1, sm 0.5, tr 1, vr 1]
last: [m 3, n 9, ng 1.5, r 6, l 7, kh 1, k 2, s 3, hl 0.5, tl 1, sh 4]
women-end: [a 8, i 2]
# No name contains one of these.
barred: [anal, anus, arse, ass, bich, dik, fag, fak, fuk, gay, hitl, homo, jew, kak, kike, kok, kum, kunt,
  moron, nazi, paki, penis, pis, poo, rape, satan, semen, sex, shag, shat, shit,
  slut, tit, turd, urin, vagin, vomit, wank, mama, papa, dada, salami, banana, karate, tuna, dung, dildo, koran,
  alah, alla, bosh, buda, bum, dago, dum, fus, hamas, isis, jesu, jihad, kung, merd, mong, neg, nig, osama, pedo,
  perv, pub, pus, puta, puto, sado, shiva, suk, tard, tikka, tler, wog]
