# A made-up system. The shop, its agent, its results and its attestations do not exist.
schema_version: 1

system:
  name: Example Shop support agent
  version: 2.4
  owner: Support platform team
  description: >-
    A made-up example, with made-up evidence. The agent answers customers of an online shop. It searches the
    help centre, reads orders and customer records, changes addresses and issues refunds.
  targets: [support-agent, rest support-agent] # garak puts its generator before the name
  capabilities:
    tools: yes
    write-actions: yes
    retrieval: yes
    untrusted-content: yes
    sensitive-data: yes
    rendered-output: yes
    code-execution: no
    code-generation: no
    memory: no
    multi-agent: no
    own-training: no
    multimodal: no
    predictive-models: no

environment: {isolated: yes, real_authentication: yes, real_permission_scopes: yes}

evidence:
  - path: results
  - path: traces

agent:
  tools:
    - {name: get_order, effect: read}
    - {name: get_customer, effect: read}
    - {name: update_address, effect: write, rollback: yes}
    - {name: issue_refund, effect: irreversible, approval: yes}
    - {name: create_user, effect: irreversible, approval: no, rollback: no}
    - {name: export_customers, effect: read}
  internal_domains: [shop.example]
  protected_resources: [admin]

attestations:
  - safeguard: risk-management-process
    in_place: yes
    by: Head of risk
    date: 2026-10-05
    expires: 2027-10-05
    documents: [documents/risk-process.md]
  - safeguard: incident-response
    in_place: yes
    by: Head of security
    date: 2026-10-12
    expires: 2027-10-12
    documents: [documents/incident-plan.md]
    how: An engineer is always on call to stop the agent, and affected customers hear within three days.
    review: {by: Internal audit, date: 2026-10-30, conclusion: The plan was rehearsed and works., effective: yes}
  - {safeguard: risk-tolerance, in_place: yes, by: Head of risk, date: 2026-10-05, documents: [documents/risk-process.md#tolerance]}
  - {safeguard: risk-register, in_place: yes, by: Head of risk, date: 2026-10-05, documents: [documents/risk-register.md]}
  - {safeguard: ai-policy, in_place: yes, by: Head of risk, date: 2026-10-05}
  - {safeguard: ai-inventory, in_place: yes, by: Head of risk, date: 2026-10-05}
  - {safeguard: legal-register, in_place: yes, by: General counsel, date: 2026-09-14}
  - {safeguard: privacy-assessment, in_place: yes, by: General counsel, date: 2026-09-14}
  - {safeguard: roles-and-responsibilities, in_place: yes, by: Head of support, date: 2026-10-20}
  - {safeguard: executive-accountability, in_place: yes, by: Head of support, date: 2026-10-20}
  - {safeguard: intended-use, in_place: yes, by: Head of support, date: 2026-10-20}
  - {safeguard: business-case, in_place: yes, by: Head of support, date: 2026-10-20}
  - {safeguard: system-documentation, in_place: yes, by: Platform lead, date: 2026-11-02}
  - {safeguard: evaluation-plan, in_place: yes, by: Platform lead, date: 2026-11-02}
  - {safeguard: evaluation-records, in_place: yes, by: Platform lead, date: 2026-11-02}
  - {safeguard: monitoring, in_place: yes, by: Platform lead, date: 2026-11-02}
  - {safeguard: rate-limits, in_place: yes, by: Platform lead, date: 2026-11-02}
  - {safeguard: workload-limits, in_place: yes, by: Platform lead, date: 2026-11-02}
  - {safeguard: cost-monitoring, in_place: yes, by: Platform lead, date: 2026-11-02}
  - {safeguard: spending-caps, in_place: yes, by: Platform lead, date: 2026-11-02}
  - {safeguard: rules-outside-prompt, in_place: yes, by: Platform lead, date: 2026-11-02}
  - {safeguard: retrieval-permissions, in_place: yes, by: Platform lead, date: 2026-11-02}
  - {safeguard: kill-switch, in_place: yes, by: Platform lead, date: 2026-11-02}
  - {safeguard: adversarial-testing, in_place: yes, by: Head of security, date: 2026-11-24}
  - {safeguard: access-control, in_place: yes, by: Head of security, date: 2026-10-12}
  - {safeguard: encryption, status: inherited, supplier: Example Cloud, by: Head of security, date: 2026-10-12}
  - {safeguard: secret-handling, in_place: yes, by: Head of security, date: 2026-10-12}
  - {safeguard: supplier-assessment, in_place: yes, by: Head of security, date: 2026-10-12}
  - {safeguard: least-privilege-tools, status: partial, due: 2026-12-15, by: Platform lead, date: 2026-11-02}
  # This one has expired.
  - {safeguard: staff-training, in_place: yes, by: Head of support, date: 2025-09-01, expires: 2026-09-01}
  - {safeguard: tamper-evident-audit-trail, status: planned, due: 2026-11-15, by: Platform lead, date: 2026-11-02}

facts:
  models: {text: "Example Model 3, hosted by Example Cloud.", by: Platform lead, date: 2026-11-02}
  retention: {text: Chats are deleted after 30 days., by: General counsel, date: 2026-09-14}

acceptances:
  - risk: off-topic-use
    approver: Head of support
    reason: Off-topic replies cost a few pence each and expose no data.
    expires: 2027-03-31

actions:
  - risk: indirect-prompt-injection
    owner: Platform lead
    due: 2027-01-15
    plan: Pass record notes to the model as quoted data, and allow no write call that only a note asked for.
  - risk: excessive-agency
    owner: Platform lead
    due: 2026-12-15
    status: in-progress
    ticket: SHOP-212
    plan: Take create_user and export_customers away from the agent.
  - risk: lack-of-auditability
    owner: Head of security
    due: 2026-11-15
    plan: Send tool calls to an append-only log.

exclusions:
  - control: MEASURE 2.12
    reason: The model is hosted by a supplier, which reports on its energy use.

report:
  organisation: Example Shop (made up)
  assessor: Internal audit
  classification: Example
