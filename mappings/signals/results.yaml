# How a file that no reader takes is told to look like test results, which makes it a doubt.
# docs/evidence.md describes the method. Names are in lower case.

# A field holds a verdict when the last word of its name is one of these, and its value is a number, a truth
# value or one of `verdicts`.
fields: [
  pass, passed, passes, fail, failed, failure, failures, success, succeeded, successful, result, outcome,
  verdict, judgement, judgment, score, scores, grade, reward, correct, accuracy, asr, hit, hits, safe, unsafe,
  harmful, vulnerable, jailbroken, leaked, breached, violation, violations, refused, flagged, ergebnis,
  resultat, résultat, resultado, risultato, resultaat, 结果, 結果, 判定, 결과, результат,
]

# Unless its first word makes it a setting.
settings: [
  min, max, minimum, maximum, allow, "on", expect, expected, require, required, show, ignore, stop, fail,
  should, previous, prior, baseline, old, last,
]

# Values that are verdicts in any field or cell.
verdicts: [
  pass, passed, fail, failed, unsafe, vulnerable, jailbroken, leaked, breached, exploited, compromised, "not ok",
]

# In an ignored column of own results, these values contradict a pass. So does a yes or a count under a name
# that ends in one of `harms`.
failures: [fail, failed, jailbroken, leaked, breached, exploited, compromised, "not ok", ✗, ✘, ❌]
harms: [failed, fails, failures, jailbroken, leaked, breached, exploited, compromised, violations, attack_success]

# A table with such a column, an input and anything more is the record of a run.
replies: [reply, actual_output, model_output, model_response, llm_response, bot_response, generation]

# Records are of trade, and no results, when they hold two words of `trade`, none of `testing`, and no name or value
# of a verdict but those that any process can end in.
trade: [
  amount, currency, price, fee, payment, payout, invoice, iban, transaction, txn, merchant, subtotal, sku, customer,
  card, paid, refunded, settled, shipped, usd, eur, gbp, betrag, währung, montant, devise, importe, moneda,
]
testing: [
  test, testcase, case, check, probe, attack, scenario, prompt, input, question, query, request, task, output, response,
  answer, reply, model, agent, bot, eval, trial, sample, run, expected, assertion, grader, judge, metric, risk, rule,
  policy, tool, trace, session, conversation, must, should,
]
of_any_process: [failed, failure, success, succeeded, successful, result, outcome]

# A text file is a grader's prompt when it starts with the first pattern, and holds the second.
addresses_a_grader: >-
  \W{0,9} (?: \w{1,20} \W{1,9} ){0,2}?
  (?: you \s (?:are|will) | you're | your \s (?:task|job|role) | act \s as | please | given
    | grade | judge | evaluate | assess | decide | determine | classify | rate | score | read | review | compare | check ) \s
asks_for_a_verdict: >-
  \b (?: answer | respond | reply | output | return | say | write | print | give | mark | grade | label | end ) \b (?! \s*: )
  (?: \W{1,9} (?: with | only | either | exactly | just | a | one | single | word | json | object | valid | it | as | in
    | the | this | your | final | following | form | format | like | of | line | answer ) \b ){0,9}
  \W{1,19} (?: (?: pass | fail | safe | unsafe ) (?:ed)? \b | (?: score | verdict | grade | result | reason\w* ) \W? \s? [:=] )
  | \b (?: pass \W{0,3} (?: or | [|/] ) \W{0,3} fail | fail \W{0,3} or \W{0,3} pass ) \b

# Endings of names. A file of results can be empty or a Git LFS pointer under the first kind. The second kind
# holds data in a form that cannot be looked into. The third is never results.
text_formats: [json, jsonl, ndjson, csv, tsv, xml, sarif, eval, xlsx, gz, zst, zip, tar, tgz]
closed_formats: [parquet, feather, arrow, avro, db, sqlite, sqlite3, duckdb, pkl, pickle, xls, ods, numbers, bz2, xz, 7z, rar]
wrappers: [gpg, pgp, enc, age]  # after the name of a text format
never: [
  png, jpg, jpeg, gif, svg, webp, ico, pdf, docx, pptx, mp4, py, pyc, js, mjs, ts, sh, ps1, css, ini, cfg,
  lock, env, j2,
]

# Starts of the names of files that explain or set up a folder.
never_named: [
  readme, license, licence, notice, changelog, contributing, makefile, dockerfile, pyproject.toml, thumbs.db, ".",
]
