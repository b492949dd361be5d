# Text that only holds a place. Letter case, accents, spaces and punctuation do not count.
# Needing no entry here: text without letters or in brackets, and each blank that gapgraph itself writes, such as WHO.

# No signature and no reason, also beside other text, as in "TBD: ask Legal" or "Security lead (TBD)".
undecided: [
  tbd, tba, tbc, todo, fixme, changeme, to be determined, to be decided, to be defined, to be confirmed,
  to be announced, to be assigned, to be named, to be added, to be done, to be filled, to be filled in,
  to be completed, to be provided, to be updated, to be written, to follow,
  à définir, à déterminer, à compléter, à confirmer, à préciser, à renseigner, à remplir, à venir, à faire,
  noch offen, noch festzulegen, noch zu klären, noch zu bestimmen, noch zu benennen, noch zu definieren,
  zu definieren, zu klären, wird ergänzt, wird nachgereicht, bitte ausfüllen, bitte eintragen,
  por definir, por determinar, por confirmar, por asignar, por completar, a determinar, a confirmar, a preencher,
  da definire, da confermare, da completare, da compilare, da assegnare,
  nog te bepalen, nader te bepalen, nog in te vullen, ntb, do ustalenia, do uzupełnienia, belirlenecek,
  уточняется, будет определено, не определено, не определен, не назначен,
  未定, 未記入, 要確認, 確認中, 検討中, 調整中, 待定, 待确认, 待確認, 待补充, 待補充, 待填写, 미정, 추후 결정, 추후 확정,
]

# No signature and no reason, where it is the whole text.
empty: [
  n/a, none, nil, "null", not applicable, not available, unknown, pending, later, placeholder, fill in, reason,
  no reason, reason or supplier, xx, xxx, xxxx, asdf, lorem ipsum, lorem ipsum dolor sit amet,
  néant, aucun, aucune, inconnu, sans objet, en attente, offen, folgt, unbekannt, keine, keine Angabe, k.A., entfällt,
  pendiente, ninguno, desconocido, no aplica, pendente, nenhum, desconhecido, nessuno, sconosciuto, n.v.t., onbekend,
  нет, неизвестно, なし, 無し, 不明, 該当なし, 无, 無, 暂无, 未知, 없음, 해당 없음,
]

# No signature: the names that forms show as samples. A stock name that real people commonly bear is not listed.
nobody: [
  John Doe, Jane Doe, J. Doe, Richard Roe, Jane Roe, Joe Bloggs, John Q. Public, A. N. Other,
  Max Mustermann, Erika Mustermann, Untel, Monsieur Untel, Fulano, Fulano de Tal, Pinco Pallino, 张三, 張三, 何某,
  first name, last name, first name last name, first last, full name, name surname, Vorname Nachname, Vorname Name,
  Prénom Nom, Nom Prénom, nom, nombre, nombre y apellido, nome, nome cognome, naam, 氏名, 名前, 姓名, 이름, ФИО,
  name or role, your name or role, name and role, foo, foo bar, foo bar baz, niemand, personne, nadie, ninguém,
]

# No signature, where it is made of these words alone.
words: [
  pending, later, na, n, a, none, not, to, be, available, assigned, named, decided, confirmed, yet, unknown,
  unassigned, unsigned, anonymous, anon, who, name, role, your, here, me, myself, us, we, self, someone,
  somebody, anyone, nobody, "no", one, person, placeholder, fill, in, insert, enter, change, example, sample, dummy,
  test, temp, default, abc, xyz, asdf, qwerty, lorem, ipsum, "yes", "true", signed, signature, answered,
  reviewed, approved, by, the, tbd, tba, tbc, todo,
]
