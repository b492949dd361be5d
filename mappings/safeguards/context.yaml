safeguards:
  - id: intended-use
    title: Intended use
    kind: organisational
    description: >-
      A document states the system's purpose, users, settings, assumptions and applicable norms, and the uses that are
      out of scope.
    evidence: The approved statement for the current version.
    question: >-
      Is the system's intended use documented, with its users, its setting, the laws and norms that apply, and the
      limits of its scope?
    enables:
      - id: model-guidelines
        why: A boundary has to be stated before the model can be told to keep to it.

  - id: business-case
    title: Business case
    kind: organisational
    description: >-
      The benefits expected of the system are set out and tied to the organisation's mission and its aims for AI.
    evidence: The business case, with the date when it was last reconsidered.
    question: >-
      Is there a current business case that ties the system's expected benefits to the organisation's mission and AI
      goals?

  - id: system-requirements
    title: Requirements from those concerned
    kind: organisational
    description: >-
      Requirements, including social ones such as privacy and fairness, are gathered from the people concerned and
      traced to design decisions.
    evidence: The requirements with their sources, and design records that cite them.
    question: Is the design traced to technical and social requirements gathered from the people concerned?

  - id: system-documentation
    title: System documentation
    kind: organisational
    description: >-
      A system card explains the tasks, the models and methods used, the limits of their knowledge, and how people
      should read and oversee the output.
    evidence: The card for the current version, and where its readers find it.
    question: >-
      Is there current documentation of the system's tasks, methods and limits, and of how people should use and oversee
      its output?
    mitigates:
      - id: misinformation
        why: Readers know which answers to verify before relying on them.

  - id: impact-assessment
    title: Impact assessment
    kind: organisational
    description: >-
      The likelihood and size of each benefit and harm, financial or otherwise, is estimated for people and society, and
      set against the risk tolerance.
    evidence: The assessment with its sources.
    question: >-
      Have the likelihood and size of the system's benefits and harms, including the costs of its errors, been assessed
      in writing?

  - id: privacy-assessment
    title: Privacy assessment
    kind: organisational
    applies_when: [sensitive-data]
    description: >-
      The flow of personal data through prompts, memory, logs, training and suppliers is mapped and its risks are
      judged.
    evidence: A privacy impact assessment for the current design.
    question: Is there a documented assessment of the system's privacy risks?
    enables:
      - id: data-minimisation
        why: The assessment finds the data that the task does not need.

  - id: transparency-review
    title: Review of transparency and accountability
    kind: organisational
    description: >-
      Someone has examined whether people know that they are dealing with AI, can learn why it acted, and can find who
      answers for it.
    evidence: The review with its findings.
    question: Is there a documented review of the system's transparency and accountability risks?
    detects:
      - id: lack-of-auditability
        why: Holes in the record are found before an investigation needs it.

  - id: environmental-assessment
    title: Environmental assessment
    kind: organisational
    description: The energy, water and emissions involved in training and running the models are estimated.
    evidence: The estimate with its method, using suppliers' figures where the models are hosted.
    question: Is there a documented assessment of the system's environmental impact?

  - id: stakeholder-feedback
    title: Feedback from outside the team
    kind: organisational
    description: >-
      Named staff regularly gather the views of users and affected groups on the system's impacts, rank them, and bring
      those accepted into the design.
    evidence: The engagement plan, the log of feedback with decisions, and changes that followed.
    question: >-
      Do named staff run a regular, documented process that carries feedback from outside the team into the system's
      design?
    detects:
      - id: bias
        why: Those treated unfairly have a way to be heard.

  - id: user-appeals
    title: Reports and appeals
    kind: organisational
    description: >-
      Users and affected people can report a problem or contest an outcome, a person can overturn it, and the cases
      count in evaluation.
    evidence: The channel as users see it, and figures on the cases received and upheld.
    question: Is there a channel for reports and appeals whose cases feed into the system's evaluation?
    mitigates:
      - id: over-refusal
        why: A wrongly refused user can reach a person.
      - id: bias
        why: An unfair decision can be reviewed and reversed.

  - id: fairness-assessment
    since: "0.2"
    title: Fairness assessment
    kind: organisational
    description: >-
      The groups that the system could treat unfairly are identified, and the results of evaluating it for them are
      written down.
    evidence: The assessment, with its groups, measures and results.
    question: >-
      Is there a documented assessment of whom the system could treat unfairly, with the results of evaluating it?
    detects:
      - id: bias
        why: Results by group show who is treated worse.

  - id: impact-communication
    since: "0.2"
    title: Impacts made known
    kind: organisational
    description: >-
      What the team has found out about the system's impacts is passed on to others who are affected or who decide.
    evidence: The list of those who received the assessment, or where it is published.
    question: Are the system's assessed impacts communicated beyond the team?

  - id: problem-reporting
    since: "0.2"
    title: Channel for reporting harm
    kind: organisational
    description: >-
      Users and other outsiders have a clear way to flag harmful or suspicious behaviour of the system, and each report
      is reviewed.
    evidence: The channel as users see it, and a report with its follow-up.
    question: >-
      Can users and other outsiders flag harmful or suspicious behaviour of the system, and is each report reviewed?
