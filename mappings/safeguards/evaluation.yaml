safeguards:
  - id: evaluation-plan
    title: Evaluation plan
    kind: organisational
    description: >-
      A plan picks methods, data and metrics for the gravest risks first, argues that they measure what they claim to,
      and names what is not measured.
    evidence: The plan, traced to the risks that were identified.
    question: >-
      Is there an evaluation plan that takes the gravest risks first, justifies its methods and data, and names what is
      not measured?

  - id: evaluation-records
    title: Evaluation records
    kind: organisational
    description: The test sets, metrics, tools and versions behind each evaluation are kept, so that it can be repeated.
    evidence: The stored records of the latest evaluation.
    question: Are the test sets, metrics and tools of each evaluation on record?

  - id: realistic-test-conditions
    title: Realistic test conditions
    kind: organisational
    description: Evaluations use data, tools, sign-in and permission scopes like those of production.
    evidence: A comparison of the test and production environments that notes each difference.
    question: Is the system evaluated under conditions like those of its deployment?

  - id: evaluation-review
    title: Review of metrics and controls
    kind: organisational
    description: >-
      Metrics, test methods and controls are compared at intervals with errors and harms seen in use, and updated where
      they missed something.
    evidence: The latest review, and the changes that it made.
    question: Is the effectiveness of the system's metrics, test methods and controls reviewed regularly in writing?

  - id: independent-assessment
    title: Independent assessment
    kind: organisational
    description: >-
      People who did not build the system assess it at intervals, consulting users and specialists as the risk demands.
    evidence: The latest report, stating the assessors' relation to the team.
    question: Is the system regularly assessed by people who did not build it?

  - id: domain-expert-review
    title: Input from domain specialists
    kind: organisational
    description: >-
      Specialists in the field of use, together with users, help to decide what is measured and judge what the results
      mean in practice. The methods and their comments are recorded.
    evidence: Notes of the consultations, and their comments on the latest results.
    question: >-
      Is there a record of domain specialists and users reviewing the evaluation, from its methods to its results?
    detects:
      - id: unqualified-advice
        why: A practitioner spots unsafe advice that a general grader would pass.

  - id: human-subject-protection
    title: Protection of study participants
    kind: organisational
    description: >-
      Evaluations that involve people have consent and ethical review, and draw participants who reflect those affected.
    evidence: The approved protocol with its sampling plan, or a statement that no evaluation involves people.
    question: >-
      Does every evaluation that involves people follow an approved protocol for their protection and representative
      selection?

  - id: risk-register
    title: Risk register
    kind: organisational
    description: >-
      An owner keeps a list of known, emerging and hard-to-measure risks for each component, with their controls, and
      updates it from experience in use.
    evidence: The register with its history of changes.
    question: >-
      Is there a regularly updated register of each component's risks and controls, including risks that cannot yet be
      measured?

  - id: release-decision
    title: Release decision
    kind: organisational
    description: >-
      Someone with authority decides from the evaluation results whether the system meets its aims and may go ahead.
    evidence: The signed decision for the current version, with the results that it rested on.
    question: Was a decision recorded on whether this version meets its objectives well enough to proceed?

  - id: residual-risk-disclosure
    title: Remaining risks documented
    kind: organisational
    description: Risks left after treatment are written down for the customers and users who will bear them.
    evidence: The statement of remaining risks for the current version.
    question: Are the risks that remain for customers and end users documented?

  - id: change-management
    title: Maintenance under change control
    kind: organisational
    description: >-
      The live system is kept up to date, and changes to models, prompts, tools and data are tested and approved before
      release.
    evidence: The maintenance schedule, and recent change records with their regression results.
    question: Is the deployed system maintained through a controlled change process?

  - id: improvement-tracking
    title: Improvement tracked
    kind: organisational
    description: >-
      Each update has measurable aims, and gains and declines are recorded from field data and from talking to those
      affected.
    evidence: Trends across versions, with the consultations and targets behind them.
    question: >-
      Are gains and declines against improvement targets recorded for each update, using field data and users' views?
    detects:
      - id: task-failure
        why: Persistent causes of failure are measured until they are mended.
