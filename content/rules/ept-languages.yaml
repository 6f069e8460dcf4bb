title: Petal Throne languages
origin: secondary
note: The names are from fan sources. Which of them each skill offers is a house choice.
rows:
  - name: Two Modern Languages
    verb: speaks
    count: 2
    choices: [Salarvyáni, Mu'ugalavyáni, Livyáni, Yán Koryáni, Pecháni, Milumanayáni]
  - name: Two Ancient Languages
    verb: reads
    count: 2
    choices: [Engsvanyáli, Bednálljan, Classical Tsolyáni, Llyáni, Mihálli, Ancient N'lüssa]
