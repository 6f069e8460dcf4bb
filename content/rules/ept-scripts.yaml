title: Petal Throne scripts
origin: house
source: The group of like scripts is the article’s own example. The classic forms are our choice.
note: Whoever is literate in one script of a group can try the others, if they speak those languages.
alike:
  - [Engsvanyáli, Tsolyáni, Mu'ugalavyáni, Livyáni]
classic:   # an old form, and the tongue whose readers can try it
  Classical Tsolyáni: Tsolyáni
  Ancient N'lüssa: N'lüss
