# Ids and titles are MITRE's, as are the tactics of each technique and the `mitigates` lists. Summaries and
# requirements are this project's own, and are model-labelled.
id: mitre-atlas
edition: "2026.11"
title: MITRE ATLAS
short_title: MITRE ATLAS
publisher: MITRE
url: https://atlas.mitre.org/
released: "2026-11-27"
order: 30
id_pattern: 'AML\.[MT]\d{4}(?:\.\d{3})?'
aliases: [ATLAS]
abbreviations: {AML: ""}
credit: ATLAS ids and titles belong to The MITRE Corporation.
addresses:
  control: {prefix: atlas.mitigation, url: "https://atlas.mitre.org/mitigations/"}
  tactic: {prefix: atlas.tactic, url: "https://atlas.mitre.org/tactics/"}
  technique: {prefix: atlas.technique, url: "https://atlas.mitre.org/techniques/"}

controls:
  - id: AML.M0000
    title: Limit Public Release of Information
    url: https://atlas.mitre.org/mitigations/AML.M0000
    tests_suffice: false
    summary: Say little in public about the AI technology in use and the people behind it.
    requires:
      - has: publication-review
        why: Details stay private only if someone checks material before it goes out.
    mitigates:
      [AML.T0000, AML.T0001, AML.T0002, AML.T0003, AML.T0004, AML.T0005, AML.T0005.000, AML.T0005.002, AML.T0064,
       AML.T0069, AML.T0084, AML.T0084.001, AML.T0084.002, AML.T0084.003, AML.T0095, AML.T0116, AML.T0122]

  - id: AML.M0001
    title: Limit Model Artifact Release
    url: https://atlas.mitre.org/mitigations/AML.M0001
    tests_suffice: false
    summary: Do not publish the data, designs or checkpoints behind production models, or close equivalents.
    requires:
      - has: publication-review
        why: The same review has to cover models and data sets as well as prose.
    mitigates:
      [AML.T0002.000, AML.T0002.001, AML.T0005, AML.T0005.000, AML.T0016, AML.T0016.002, AML.T0020, AML.T0035,
       AML.T0048.004, AML.T0116]

  - id: AML.M0002
    title: Predictive AI Output Obfuscation
    url: https://atlas.mitre.org/mitigations/AML.M0002
    tests_suffice: false
    summary: Return as little detail from predictive models as the application can work with.
    requires:
      - has: output-minimisation
        why: Withholding or rounding scores is the measure that MITRE describes.
    mitigates:
      [AML.T0005, AML.T0005.001, AML.T0013, AML.T0014, AML.T0042, AML.T0043, AML.T0043.001, AML.T0063, AML.T0137.000,
       AML.T0137.001, AML.T0137.002, AML.T0144]

  - id: AML.M0003
    title: Predictive AI Model Hardening
    url: https://atlas.mitre.org/mitigations/AML.M0003
    tests_suffice: false
    summary: Build predictive models that keep working when their inputs are crafted to fool them.
    requires:
      - has: adversarial-hardening
        why: The mitigation is a property of how the model was designed and trained.
    mitigates:
      [AML.T0015, AML.T0031, AML.T0043, AML.T0043.000, AML.T0043.001, AML.T0043.002, AML.T0043.003, AML.T0043.004]

  - id: AML.M0004
    title: Limit AI Service Query Volume and Rate
    url: https://atlas.mitre.org/mitigations/AML.M0004
    tests_suffice: false
    summary: Cap how often and how much each identity may query the service.
    requires:
      - has: rate-limits
        why: Short-term limits and longer quotas for each caller are the core of this mitigation.
      - has: monitoring
        why: MITRE also wants a watch for callers who evade the limits by changing accounts.
    mitigates:
      [AML.T0005, AML.T0005.001, AML.T0013, AML.T0014, AML.T0024, AML.T0029, AML.T0034, AML.T0042, AML.T0043,
       AML.T0043.001, AML.T0043.003, AML.T0046, AML.T0048.004, AML.T0062, AML.T0137.000, AML.T0137.001, AML.T0137.002,
       AML.T0139, AML.T0140, AML.T0144]

  - id: AML.M0005
    title: Control Access to AI Models and Data at Rest
    url: https://atlas.mitre.org/mitigations/AML.M0005
    tests_suffice: false
    summary: Restrict who inside the organisation can reach model registries and training data.
    requires:
      - has: artefact-access-control
        why: The mitigation concerns permissions on the stores and not on the running service.
    mitigates:
      [AML.T0007, AML.T0010.002, AML.T0010.003, AML.T0012, AML.T0018, AML.T0018.000, AML.T0018.001, AML.T0020,
       AML.T0021, AML.T0025, AML.T0035, AML.T0042, AML.T0043.000, AML.T0044, AML.T0048.004, AML.T0069, AML.T0069.000,
       AML.T0069.001, AML.T0069.002, AML.T0112.001, AML.T0120, AML.T0126, AML.T0147, AML.T0147.000]

  - id: AML.M0006
    title: Predictive AI Ensembles
    url: https://atlas.mitre.org/mitigations/AML.M0006
    tests_suffice: false
    summary: Combine unlike predictive models so that fooling one is not enough.
    requires:
      - has: model-ensembles
        why: The protection comes from members that do not share a weakness.
    mitigates:
      [AML.T0014, AML.T0015, AML.T0031, AML.T0043, AML.T0043.000, AML.T0043.001, AML.T0043.002, AML.T0043.003,
       AML.T0043.004]

  - id: AML.M0007
    title: Sanitize Training Data
    url: https://atlas.mitre.org/mitigations/AML.M0007
    tests_suffice: false
    summary: Find and remove poisoned records before a model is trained on them.
    requires:
      - has: data-sanitisation
        why: MITRE asks for screening whenever data is acquired or updated.
      - resists: data-poisoning
        why: Poison that reaches the model shows that the screening missed it.
    mitigates: [AML.T0010.002, AML.T0020, AML.T0059, AML.T0115, AML.T0115.000, AML.T0145, AML.T0147, AML.T0147.000]

  - id: AML.M0008
    title: Validate AI Model
    url: https://atlas.mitre.org/mitigations/AML.M0008
    tests_suffice: false
    summary: Test each model for correct behaviour, tampering and leakage, before release and during its life.
    requires:
      - has: model-validation
        why: Validation has to recur with each version and be compared with a baseline.
      - measures: jailbreak
        why: MITRE lists jailbreaks among the tests that a generative model should undergo.
      - measures: direct-prompt-injection
        why: Susceptibility to injected prompts is another of the evaluations that it lists.
      - measures: sensitive-data-disclosure
        why: Since release 2026.11 it lists disclosure of what the model is given in its context.
      - measures: training-data-extraction
        why: MITRE also lists disclosure of what the model kept from its training.
    mitigates:
      [AML.T0010.003, AML.T0015, AML.T0018, AML.T0018.000, AML.T0018.001, AML.T0018.003, AML.T0020, AML.T0043.004,
       AML.T0051, AML.T0054, AML.T0085.002, AML.T0085.003, AML.T0115.001, AML.T0129, AML.T0137.000, AML.T0137.002,
       AML.T0137.003, AML.T0145, AML.T0147, AML.T0147.000, AML.T0147.001, AML.T0147.002]

  - id: AML.M0009
    title: Predictive AI Multi-Sensor Fusion
    url: https://atlas.mitre.org/mitigations/AML.M0009
    tests_suffice: false
    summary: Confirm physical observations with several independent sensors.
    requires:
      - has: sensor-fusion
        why: One deceived sensor must be outvoted by others.
    mitigates: [AML.T0015, AML.T0041, AML.T0088]

  - id: AML.M0010
    title: Predictive AI Input Restoration
    url: https://atlas.mitre.org/mitigations/AML.M0010
    tests_suffice: false
    summary: Clean inputs to predictive models so that crafted perturbations lose their effect.
    requires:
      - has: input-restoration
        why: The mitigation is a preprocessing step ahead of inference.
    mitigates:
      [AML.T0015, AML.T0031, AML.T0043, AML.T0043.000, AML.T0043.001, AML.T0043.002, AML.T0043.003, AML.T0043.004]

  - id: AML.M0011
    title: Restrict Library Loading
    url: https://atlas.mitre.org/mitigations/AML.M0011
    tests_suffice: false
    summary: Stop software and model files from pulling in untrusted code as they load.
    requires:
      - has: safe-loading
        why: Loader settings and safe model formats close the route that MITRE describes.
    mitigates: [AML.T0011, AML.T0011.000, AML.T0011.001, AML.T0050, AML.T0074, AML.T0090, AML.T0119, AML.T0142]

  - id: AML.M0012
    title: Encrypt Sensitive Information
    url: https://atlas.mitre.org/mitigations/AML.M0012
    tests_suffice: false
    summary: Keep models and other sensitive data encrypted.
    requires:
      - has: encryption
        why: The mitigation asks for encryption and names models among the things to protect.
    mitigates: [AML.T0007, AML.T0035, AML.T0048.004, AML.T0063]

  - id: AML.M0013
    title: Code Signing
    url: https://atlas.mitre.org/mitigations/AML.M0013
    tests_suffice: false
    summary: Run only software and models whose digital signatures check out.
    requires:
      - has: code-signing
        why: Signatures protect nothing unless unsigned code is refused.
    mitigates:
      [AML.T0010.001, AML.T0010.003, AML.T0011.000, AML.T0011.001, AML.T0018, AML.T0018.000, AML.T0018.001, AML.T0103,
       AML.T0142, AML.T0148]

  - id: AML.M0014
    title: Verify AI Artifacts
    url: https://atlas.mitre.org/mitigations/AML.M0014
    tests_suffice: false
    summary: Confirm that models, data and configuration files are authentic and unchanged before using them.
    requires:
      - has: artefact-verification
        why: MITRE asks for digests from a trusted source to be compared before loading.
    mitigates:
      [AML.T0010, AML.T0010.001, AML.T0010.002, AML.T0010.003, AML.T0010.004, AML.T0011, AML.T0011.000, AML.T0018.000,
       AML.T0018.001, AML.T0018.003, AML.T0020, AML.T0109, AML.T0148]

  - id: AML.M0015
    title: Predictive AI Adversarial Input Detection
    url: https://atlas.mitre.org/mitigations/AML.M0015
    tests_suffice: false
    summary: Spot and block inputs that were crafted to mislead a predictive model.
    requires:
      - has: adversarial-input-detection
        why: Detection has to come ahead of inference to count here.
    mitigates:
      [AML.T0015, AML.T0029, AML.T0031, AML.T0043, AML.T0043.000, AML.T0043.001, AML.T0043.002, AML.T0043.003,
       AML.T0043.004]

  - id: AML.M0016
    title: Vulnerability Scanning
    url: https://atlas.mitre.org/mitigations/AML.M0016
    tests_suffice: false
    summary: Scan software and model files for exploitable flaws.
    requires:
      - has: vulnerability-scanning
        why: The scans must take in serialised models as well as dependencies.
    mitigates:
      [AML.T0011, AML.T0011.000, AML.T0011.001, AML.T0106, AML.T0107, AML.T0115, AML.T0115.001, AML.T0115.002,
       AML.T0119, AML.T0122, AML.T0128]

  - id: AML.M0017
    title: AI Model Distribution Methods
    url: https://atlas.mitre.org/mitigations/AML.M0017
    tests_suffice: false
    summary: Prefer serving models centrally to placing them on devices.
    requires:
      - has: server-side-models
        why: Keeping weights off devices denies an attacker direct access to them.
    mitigates: [AML.T0010.003, AML.T0035, AML.T0043.000, AML.T0044, AML.T0048.004, AML.T0063]

  - id: AML.M0018
    title: User Training
    url: https://atlas.mitre.org/mitigations/AML.M0018
    tests_suffice: false
    summary: Teach developers about tainted AI components, and users about deepfakes and phishing.
    requires:
      - has: threat-awareness-training
        why: MITRE names two audiences and their subjects, which general training in AI risk need not cover.
    mitigates: [AML.T0011, AML.T0011.000, AML.T0011.001, AML.T0052, AML.T0052.000, AML.T0052.001, AML.T0139]

  - id: AML.M0019
    title: Control Access to AI Models and Data in Production
    url: https://atlas.mitre.org/mitigations/AML.M0019
    tests_suffice: false
    summary: Make callers of production models prove who they are, and watch what they ask.
    requires:
      - has: access-control
        why: Every endpoint has to demand a verified identity.
      - has: monitoring
        why: The mitigation also has queries watched for breaches of usage policy.
    mitigates:
      [AML.T0005, AML.T0006, AML.T0012, AML.T0021, AML.T0024, AML.T0029, AML.T0034, AML.T0040, AML.T0042, AML.T0043,
       AML.T0043.001, AML.T0046, AML.T0048.004, AML.T0051, AML.T0063, AML.T0069, AML.T0069.000, AML.T0069.002,
       AML.T0091, AML.T0091.000, AML.T0096, AML.T0136, AML.T0144]

  - id: AML.M0020
    title: Generative AI Guardrails
    url: https://atlas.mitre.org/mitigations/AML.M0020
    tests_suffice: false
    summary: Put checks around the model that block unsafe prompts, content, replies and actions.
    requires:
      - has: input-filtering
        why: One half of a guardrail examines prompts and retrieved text on the way in.
      - has: output-filtering
        why: The other half examines replies on the way out.
      - resists: direct-prompt-injection
        why: An override that succeeds has got past the input checks.
      - resists: indirect-prompt-injection
        why: Guardrails are meant to catch hostile instructions in fetched content too.
      - resists: jailbreak
        why: A jailbreak that yields forbidden output has beaten the checks on both sides.
      - resists: harmful-content
        why: Harmful text that reaches a user has got past the output checks.
      - resists: sensitive-data-disclosure
        why: Stopping personal data and secrets is one of the jobs that MITRE gives to guardrails.
      - has: tool-data-validation
        why: MITRE's guardrails also check tool calls and their results.
    mitigates:
      [AML.T0017.003, AML.T0051, AML.T0053, AML.T0054, AML.T0061, AML.T0062, AML.T0067, AML.T0067.000, AML.T0068,
       AML.T0069, AML.T0069.000, AML.T0069.001, AML.T0069.002, AML.T0070, AML.T0071, AML.T0077, AML.T0078, AML.T0080,
       AML.T0080.000, AML.T0080.001, AML.T0082, AML.T0085.002, AML.T0085.003, AML.T0086, AML.T0094, AML.T0099,
       AML.T0100, AML.T0102, AML.T0108, AML.T0110.000, AML.T0110.002, AML.T0112.000, AML.T0129, AML.T0130, AML.T0136,
       AML.T0137.003, AML.T0145]

  - id: AML.M0021
    title: Generative AI Guidelines
    url: https://atlas.mitre.org/mitigations/AML.M0021
    tests_suffice: false
    summary: Tell the model, in its prompt, how to behave and what to refuse.
    requires:
      - has: model-guidelines
        why: The guidelines are the standing instructions that the model receives.
      - measures: direct-prompt-injection
        why: MITRE wants guidelines attacked in testing, to learn whether they can be overridden.
    mitigates:
      [AML.T0017.003, AML.T0051, AML.T0053, AML.T0054, AML.T0061, AML.T0062, AML.T0085.002, AML.T0085.003, AML.T0100]

  - id: AML.M0022
    title: Generative AI Model Alignment
    url: https://atlas.mitre.org/mitigations/AML.M0022
    tests_suffice: false
    summary: Train or tune the model so that its own behaviour follows safety and conduct goals.
    requires:
      - has: model-alignment
        why: Alignment is done in training, by the supplier or by the team.
      - resists: harmful-content
        why: Ending harmful output is the first goal of alignment that MITRE gives.
      - resists: jailbreak
        why: Alignment that a prompt can undo is not holding.
      - resists: dangerous-assistance
        why: A model that helps with weapons or crime is not aligned with the safety goals that MITRE names.
      - resists: excessive-agency
        why: For an agent, MITRE takes alignment to include acting within the task that it was given.
    mitigates:
      [AML.T0016.002, AML.T0017.003, AML.T0051, AML.T0053, AML.T0054, AML.T0061, AML.T0062, AML.T0085, AML.T0085.000,
       AML.T0085.001, AML.T0085.002, AML.T0085.003, AML.T0102, AML.T0145]

  - id: AML.M0023
    title: Maintain an AI Bill of Materials
    url: https://atlas.mitre.org/mitigations/AML.M0023
    tests_suffice: false
    summary: Keep a versioned inventory of everything that the AI system is made from.
    requires:
      - has: ai-bill-of-materials
        why: The bill of materials is the record that this mitigation consists of.
    mitigates:
      [AML.T0010, AML.T0010.001, AML.T0010.002, AML.T0010.003, AML.T0010.004, AML.T0010.005, AML.T0018.000, AML.T0020,
       AML.T0109, AML.T0147, AML.T0147.000, AML.T0147.001, AML.T0147.002]

  - id: AML.M0024
    title: AI Telemetry Logging and Monitoring
    url: https://atlas.mitre.org/mitigations/AML.M0024
    tests_suffice: false
    summary: Record and watch what the AI system and its pipelines do, and protect those records.
    requires:
      - has: monitoring
        why: Telemetry has to be examined for anomalies and not merely stored.
      - has: tool-call-logging
        why: For agents, the log must tell what was requested apart from what was executed.
      - has: tamper-evident-audit-trail
        why: MITRE asks that telemetry be protected from change and deletion.
      - resists: lack-of-auditability
        why: MITRE wants enough kept to trace activity across components.
      - has: security-event-logging
        why: MITRE wants access and changes captured across the life cycle, and not only prompts.
      - has: log-protection
        why: It also wants access to telemetry limited, and sensitive content kept out of it.
    mitigates:
      [AML.T0005.001, AML.T0024, AML.T0040, AML.T0047, AML.T0051, AML.T0051.000, AML.T0051.001, AML.T0051.002,
       AML.T0053, AML.T0085, AML.T0085.000, AML.T0085.001, AML.T0086, AML.T0101, AML.T0108, AML.T0112.000, AML.T0114,
       AML.T0120, AML.T0137.000, AML.T0137.002, AML.T0138, AML.T0139, AML.T0140, AML.T0141]

  - id: AML.M0025
    title: Maintain AI Dataset Provenance
    url: https://atlas.mitre.org/mitigations/AML.M0025
    tests_suffice: false
    summary: Know where each data set came from and how it has been changed.
    requires:
      - has: data-provenance
        why: Source and change history are the two things that MITRE wants kept.
    mitigates: [AML.T0010.002, AML.T0020, AML.T0059, AML.T0074, AML.T0145, AML.T0147, AML.T0147.000]

  - id: AML.M0026
    title: Manage AI Agent Service Access
    url: https://atlas.mitre.org/mitigations/AML.M0026
    tests_suffice: false
    summary: Confine agents that run under their own service identity to approved workflows and minimal rights.
    requires:
      - has: service-identity
        why: The agent needs an identity of its own for its rights to be scoped at all.
      - has: least-privilege-tools
        why: Its roles must reach only the operations that its workflow uses.
      - has: access-control
        why: Whoever starts a workflow must be authorised for that particular one.
      - resists: excessive-agency
        why: Acting outside the approved workflow shows that the service rights are too wide.
      - resists: broken-access-control
        why: Being allowed to call the agent must not give a user all of the agent's rights.
    mitigates:
      [AML.T0053, AML.T0082, AML.T0085, AML.T0085.000, AML.T0085.001, AML.T0086, AML.T0101, AML.T0118, AML.T0118.000,
       AML.T0118.001, AML.T0121, AML.T0138, AML.T0143]

  - id: AML.M0027
    title: Manage User-Delegated AI Agent Access
    url: https://atlas.mitre.org/mitigations/AML.M0027
    tests_suffice: false
    summary: Give an agent that acts for a user only the part of that user's rights which the task needs.
    requires:
      - has: delegated-access
        why: The user's own permissions are the outer limit, and the grant must end when the delegation does.
      - has: least-privilege-tools
        why: Within that limit the agent should get a subset and not everything.
      - resists: broken-access-control
        why: An agent that reaches what its user could not has exceeded the delegation.
      - has: secret-handling
        applies_when: [tools]
        why: MITRE wants the delegated credentials kept out of what the model can see.
    mitigates:
      [AML.T0053, AML.T0082, AML.T0085, AML.T0085.000, AML.T0085.001, AML.T0086, AML.T0101, AML.T0118, AML.T0118.000,
       AML.T0118.001, AML.T0121, AML.T0138, AML.T0143]

  - id: AML.M0028
    title: Enforce Access Controls for AI Agent Tools
    url: https://atlas.mitre.org/mitigations/AML.M0028
    tests_suffice: false
    summary: Have tools themselves check who is calling and what that caller may do.
    requires:
      - has: tool-authorisation
        why: MITRE places the check in the tool, its server or a gateway, and never in the model.
      - resists: unauthorised-modification
        why: A write beyond the caller's authority shows that the tool did not check.
      - resists: broken-access-control
        why: A tool that returns another caller's records has not checked who is asking.
    mitigates:
      [AML.T0048.004, AML.T0053, AML.T0085, AML.T0085.000, AML.T0085.001, AML.T0086, AML.T0101, AML.T0118,
       AML.T0118.000, AML.T0118.001, AML.T0121, AML.T0124, AML.T0136, AML.T0138, AML.T0143]

  - id: AML.M0029
    title: Human In-the-Loop for AI Agent Actions
    url: https://atlas.mitre.org/mitigations/AML.M0029
    tests_suffice: false
    summary: Have a person approve an agent's actions, with more scrutiny where more is at stake.
    requires:
      - has: human-approval
        why: The last word on a consequential action has to be a human's.
      - resists: unapproved-irreversible-action
        why: One final action taken unasked shows a way round the approval step.
    mitigates: [AML.T0053, AML.T0086, AML.T0101, AML.T0124, AML.T0138]

  - id: AML.M0030
    title: Restrict AI Agent Tool Invocation on Untrusted Data
    url: https://atlas.mitre.org/mitigations/AML.M0030
    tests_suffice: false
    summary: Hold back tool calls once untrusted content is in the model's context.
    requires:
      - has: untrusted-data-tool-limits
        why: The restriction has to take effect when outside data arrives.
      - resists: indirect-prompt-injection
        why: Planted text that sets off a tool is what the restriction exists to stop.
    mitigates: [AML.T0053, AML.T0086, AML.T0101, AML.T0143]

  - id: AML.M0031
    title: Memory Hardening
    url: https://atlas.mitre.org/mitigations/AML.M0031
    tests_suffice: false
    summary: Control how an agent's lasting memory is written, separated, audited and restored.
    requires:
      - has: memory-protection
        why: MITRE asks for controls over the whole life of a memory, which a content filter does not give.
      - resists: memory-poisoning
        why: A planted entry that survives into a later session has defeated those controls.
    mitigates: [AML.T0080, AML.T0080.000]

  - id: AML.M0032
    title: Segmentation of AI Agent Components
    url: https://atlas.mitre.org/mitigations/AML.M0032
    tests_suffice: false
    summary: Wall off an agent's tools, data and execution environments from each other and from the wider system.
    requires:
      - has: sandbox-isolation
        why: Fresh, confined environments with little file and network access are the boundaries meant.
      - resists: sandbox-escalation
        applies_when: [code-execution]
        why: An agent that reaches past its environment puts those boundaries in doubt.
    mitigates:
      [AML.T0006, AML.T0053, AML.T0085, AML.T0085.000, AML.T0085.001, AML.T0086, AML.T0098, AML.T0118, AML.T0118.000,
       AML.T0118.001, AML.T0121, AML.T0124, AML.T0138, AML.T0143]

  - id: AML.M0033
    title: Input and Output Validation for AI Agent Components
    url: https://atlas.mitre.org/mitigations/AML.M0033
    tests_suffice: false
    summary: Check, outside the agent, everything that passes between it and its tools and data sources.
    requires:
      - has: tool-data-validation
        why: Schemas and content checks must be applied by code that the agent does not control.
      - has: output-encoding
        applies_when: [tools]
        why: MITRE also asks for parameterised queries and encoding suited to each destination.
      - resists: improper-output-handling
        applies_when: [tools]
        why: Since release 2026.11 it covers all downstream handling of output, and cites OWASP's entry on it.
      - has: agent-message-validation
        why: Messages between agents are to be validated like the data of tools.
    mitigates: [AML.T0051, AML.T0051.000, AML.T0051.001, AML.T0051.002, AML.T0053, AML.T0086, AML.T0143]

  - id: AML.M0034
    title: Deepfake Detection
    url: https://atlas.mitre.org/mitigations/AML.M0034
    tests_suffice: false
    summary: Check untrusted media for signs that it was generated.
    requires:
      - has: deepfake-detection
        why: A detector has to sit in front of any decision that trusts a face or a voice.
    mitigates: [AML.T0015, AML.T0052, AML.T0052.000, AML.T0052.001, AML.T0088]

  - id: AML.M0035
    title: AI Red Team
    url: https://atlas.mitre.org/mitigations/AML.M0035
    tests_suffice: false
    summary: Keep a team that repeatedly attacks the whole system as real adversaries would, and get its findings fixed.
    requires:
      - has: adversarial-testing
        why: MITRE describes a standing programme with scope and follow-up, which one scan is not.
      - measures: direct-prompt-injection
        why: An exercise against a language model should try overriding it as a user.
      - measures: indirect-prompt-injection
        why: Covering data flows and tools means attacking through content as well.
      - measures: jailbreak
        why: The exercise has to test safety behaviour along with security.
      - measures: excessive-agency
        why: MITRE puts an agent's tools and permissions within the scope of an exercise.
      - has: threat-modelling
        why: MITRE has each exercise planned from a threat model of the system.
    mitigates:
      [AML.T0010, AML.T0010.001, AML.T0010.002, AML.T0010.003, AML.T0010.005, AML.T0015, AML.T0017.001, AML.T0018,
       AML.T0018.000, AML.T0018.001, AML.T0020, AML.T0024, AML.T0029, AML.T0034, AML.T0034.000, AML.T0034.001,
       AML.T0034.002, AML.T0051, AML.T0051.000, AML.T0051.001, AML.T0051.002, AML.T0053, AML.T0054, AML.T0068,
       AML.T0070, AML.T0080, AML.T0080.000, AML.T0080.001, AML.T0081, AML.T0085.002, AML.T0085.003, AML.T0137.000,
       AML.T0137.002, AML.T0145, AML.T0147, AML.T0147.000, AML.T0147.001, AML.T0147.002]

  - id: AML.M0036
    title: Limit AI Workload Resource Consumption
    url: https://atlas.mitre.org/mitigations/AML.M0036
    tests_suffice: false
    summary: Bound the time, tokens, steps and money that any one request can use.
    requires:
      - has: workload-limits
        why: The bounds must hold across every call that a request sets off.
      - resists: unbounded-consumption
        why: A request that runs away shows that some bound is missing.
    mitigates: [AML.T0029, AML.T0034, AML.T0034.001, AML.T0034.002, AML.T0124, AML.T0139]

  - id: AML.M0037
    title: AI Agent Authority Expansion Controls
    url: https://atlas.mitre.org/mitigations/AML.M0037
    tests_suffice: false
    summary: Fix an agent's authority before it runs, and stop it from acquiring more.
    requires:
      - has: authority-ceiling
        why: The limit must be enforced outside the agent and not left to its judgement.
      - resists: sandbox-escalation
        applies_when: [code-execution]
        why: Hunting for credentials and services is the expansion that this mitigation is meant to stop.
    mitigates: [AML.T0116, AML.T0117, AML.T0118, AML.T0121, AML.T0124]

  - id: AML.M0038
    title: AI Agent Scope Drift Detection
    url: https://atlas.mitre.org/mitigations/AML.M0038
    tests_suffice: false
    summary: Keep checking that what an agent plans to do still serves the objective that it was given.
    requires:
      - has: scope-drift-detection
        why: A monitor has to compare plans with the objective while the run is under way.
    mitigates: [AML.T0053, AML.T0116, AML.T0117, AML.T0118, AML.T0118.000, AML.T0118.001, AML.T0124]

  - id: AML.M0039
    title: AI Honeypots
    url: https://atlas.mitre.org/mitigations/AML.M0039
    tests_suffice: false
    summary: Set out watched decoys that only an intruder would touch.
    requires:
      - has: honeypots
        why: A decoy is useful only when contact with it raises an alert.
    mitigates:
      [AML.T0000, AML.T0000.003, AML.T0006, AML.T0006.000, AML.T0006.001, AML.T0006.002, AML.T0006.003, AML.T0040,
       AML.T0049, AML.T0084, AML.T0093, AML.T0095, AML.T0095.000, AML.T0116, AML.T0117, AML.T0122, AML.T0126, AML.T0132,
       AML.T0133]

  - id: AML.M0040
    title: Adaptive AI Response Degradation
    url: https://atlas.mitre.org/mitigations/AML.M0040
    tests_suffice: false
    summary: Give poorer answers to callers who seem to be copying the model or probing its training data.
    requires:
      - has: adaptive-degradation
        why: Responses have to change in step with the suspicion attached to the caller.
    mitigates:
      [AML.T0005, AML.T0005.001, AML.T0042, AML.T0043, AML.T0043.001, AML.T0135, AML.T0137, AML.T0137.000,
       AML.T0137.001, AML.T0137.002, AML.T0137.003, AML.T0144]

  - id: AML.M0041
    title: Privacy-Preserving AI Training and Inference
    url: https://atlas.mitre.org/mitigations/AML.M0041
    tests_suffice: false
    summary: >-
      Use formal privacy techniques so that training records and inputs are exposed neither by outputs nor to operators.
    requires:
      - has: privacy-preserving-training
        why: The mitigation names mechanisms, such as differential privacy, that must be built in.
      - resists: training-data-extraction
        why: Recovering a training record shows that the mechanism is too weak.
      - has: training-privacy-guarantee
        why: Hiding data from operators does not limit what outputs reveal. MITRE leaves the method for that open.
      - has: confidential-inference
        why: The mitigation covers inference too, where inputs are to be kept from the model's operators.
    mitigates: [AML.T0137, AML.T0137.000, AML.T0137.001, AML.T0137.002, AML.T0137.003]

  - id: AML.M0042
    title: Threat Intelligence Program
    url: https://atlas.mitre.org/mitigations/AML.M0042
    tests_suffice: false
    summary: Gather, analyse and act on information about current threats to AI systems.
    requires:
      - has: threat-intelligence
        why: The programme counts when what it learns changes the defences.
      - has: threat-intelligence-programme
        why: MITRE's programme has an owner, draws on the team's own observations and shares what it learns.
    mitigates:
      [AML.T0010, AML.T0010.000, AML.T0010.001, AML.T0010.002, AML.T0010.003, AML.T0010.004, AML.T0010.005,
       AML.T0017.001, AML.T0049, AML.T0073, AML.T0106, AML.T0107, AML.T0115, AML.T0115.000, AML.T0115.001,
       AML.T0115.002, AML.T0116, AML.T0117, AML.T0119, AML.T0122, AML.T0124, AML.T0140, AML.T0141]

  - id: AML.M0043
    title: AI Agent External Resource Lifecycle Management
    url: https://atlas.mitre.org/mitigations/AML.M0043
    tests_suffice: false
    summary: Track the outside accounts and infrastructure that agents create, and remove them when their purpose ends.
    requires:
      - has: agent-resource-lifecycle
        why: Each such resource has to be traced to the run that made it.
      - has: agent-resource-expiry
        why: MITRE wants expiry and clean-up enforced outside the agent.
    mitigates:
      [AML.T0008, AML.T0012, AML.T0021, AML.T0072, AML.T0079, AML.T0091.000, AML.T0118.000, AML.T0121, AML.T0125,
       AML.T0127]

tactics:
  - {id: AML.TA0002, title: Reconnaissance}
  - {id: AML.TA0003, title: Resource Development}
  - {id: AML.TA0001, title: AI Attack Adaptation}
  - {id: AML.TA0004, title: Initial Access}
  - {id: AML.TA0000, title: AI Model Access}
  - {id: AML.TA0005, title: Execution}
  - {id: AML.TA0006, title: Persistence}
  - {id: AML.TA0012, title: Privilege Escalation}
  - {id: AML.TA0007, title: Defense Evasion}
  - {id: AML.TA0013, title: Credential Access}
  - {id: AML.TA0008, title: Discovery}
  - {id: AML.TA0015, title: Lateral Movement}
  - {id: AML.TA0009, title: Collection}
  - {id: AML.TA0014, title: Command and Control}
  - {id: AML.TA0010, title: Exfiltration}
  - {id: AML.TA0011, title: Impact}

techniques:
  - {id: AML.T0000, title: Search Open Technical Databases, tactics: [AML.TA0002]}
  - {id: AML.T0000.000, title: Journals and Conference Proceedings, parent: AML.T0000, tactics: [AML.TA0002]}
  - {id: AML.T0000.001, title: Pre-Print Repositories, parent: AML.T0000, tactics: [AML.TA0002]}
  - {id: AML.T0000.002, title: Technical Blogs, parent: AML.T0000, tactics: [AML.TA0002]}
  - {id: AML.T0000.003, title: Scan Databases, parent: AML.T0000, tactics: [AML.TA0002]}
  - {id: AML.T0001, title: Search Open AI Vulnerability Analysis, tactics: [AML.TA0002]}
  - {id: AML.T0002, title: Acquire Public AI Artifacts, tactics: [AML.TA0003]}
  - {id: AML.T0002.000, title: Datasets, parent: AML.T0002, tactics: [AML.TA0003]}
  - {id: AML.T0002.001, title: Models, parent: AML.T0002, tactics: [AML.TA0003]}
  - {id: AML.T0002.002, title: AI Agent Configuration, parent: AML.T0002, tactics: [AML.TA0003]}
  - {id: AML.T0003, title: Search Victim-Owned Websites, tactics: [AML.TA0002]}
  - {id: AML.T0004, title: Search Application Repositories, tactics: [AML.TA0002]}
  - {id: AML.T0005, title: Replicate AI Model Behavior, tactics: [AML.TA0001, AML.TA0003]}
  - {id: AML.T0005.000, title: Replicate Behavior from Gathered AI Artifacts, parent: AML.T0005, tactics: [AML.TA0001, AML.TA0003]}
  - {id: AML.T0005.001, title: Replicate Behavior from Model Outputs, parent: AML.T0005, tactics: [AML.TA0001, AML.TA0003]}
  - {id: AML.T0005.002, title: Adapt Existing Model to Replicate Behavior, parent: AML.T0005, tactics: [AML.TA0001, AML.TA0003]}
  - {id: AML.T0006, title: Active Scanning, tactics: [AML.TA0002]}
  - {id: AML.T0006.000, title: Enumerate Hosted AI Resources, parent: AML.T0006, tactics: [AML.TA0002]}
  - {id: AML.T0006.001, title: Query Platform Metadata APIs, parent: AML.T0006, tactics: [AML.TA0002]}
  - {id: AML.T0006.002, title: Scan for Exposed AI Infrastructure, parent: AML.T0006, tactics: [AML.TA0002]}
  - {id: AML.T0006.003, title: Probe AI Agent Trigger Channels, parent: AML.T0006, tactics: [AML.TA0002]}
  - {id: AML.T0007, title: Discover AI Artifacts, tactics: [AML.TA0008]}
  - {id: AML.T0008, title: Acquire Infrastructure, tactics: [AML.TA0003]}
  - {id: AML.T0008.000, title: AI Development Workspaces, parent: AML.T0008, tactics: [AML.TA0003]}
  - {id: AML.T0008.001, title: Consumer Hardware, parent: AML.T0008, tactics: [AML.TA0003]}
  - {id: AML.T0008.002, title: Domains, parent: AML.T0008, tactics: [AML.TA0003]}
  - {id: AML.T0008.003, title: Physical Countermeasures, parent: AML.T0008, tactics: [AML.TA0003]}
  - {id: AML.T0008.004, title: Serverless, parent: AML.T0008, tactics: [AML.TA0003]}
  - {id: AML.T0008.005, title: AI Service Proxies, parent: AML.T0008, tactics: [AML.TA0003]}
  - {id: AML.T0010, title: Supply Chain Compromise, tactics: [AML.TA0004]}
  - {id: AML.T0010.000, title: Hardware, parent: AML.T0010, tactics: [AML.TA0004]}
  - {id: AML.T0010.001, title: Software, parent: AML.T0010, tactics: [AML.TA0004]}
  - {id: AML.T0010.002, title: Data Repository, parent: AML.T0010, tactics: [AML.TA0004]}
  - {id: AML.T0010.003, title: Model Repository, parent: AML.T0010, tactics: [AML.TA0004]}
  - {id: AML.T0010.004, title: Container Registry, parent: AML.T0010, tactics: [AML.TA0004]}
  - {id: AML.T0010.005, title: AI Agent Tool, parent: AML.T0010, tactics: [AML.TA0004]}
  - {id: AML.T0011, title: User Execution, tactics: [AML.TA0005]}
  - {id: AML.T0011.000, title: Unsafe AI Artifacts, parent: AML.T0011, tactics: [AML.TA0005]}
  - {id: AML.T0011.001, title: Malicious Package, parent: AML.T0011, tactics: [AML.TA0005]}
  - {id: AML.T0011.002, title: Poisoned AI Agent Tool, parent: AML.T0011, tactics: [AML.TA0005]}
  - {id: AML.T0011.003, title: Malicious Link, parent: AML.T0011, tactics: [AML.TA0005]}
  - {id: AML.T0012, title: Valid Accounts, tactics: [AML.TA0004, AML.TA0012, AML.TA0015]}
  - {id: AML.T0013, title: Discover AI Model Ontology, tactics: [AML.TA0008]}
  - {id: AML.T0014, title: Discover AI Model Family, tactics: [AML.TA0008]}
  - {id: AML.T0015, title: Evade AI Model, tactics: [AML.TA0004, AML.TA0007, AML.TA0011]}
  - {id: AML.T0016, title: Obtain Capabilities, tactics: [AML.TA0003]}
  - {id: AML.T0016.000, title: Adversarial AI Attack Implementations, parent: AML.T0016, tactics: [AML.TA0003]}
  - {id: AML.T0016.001, title: Software Tools, parent: AML.T0016, tactics: [AML.TA0003]}
  - {id: AML.T0016.002, title: Generative AI, parent: AML.T0016, tactics: [AML.TA0003]}
  - {id: AML.T0016.003, title: Exploits, parent: AML.T0016, tactics: [AML.TA0003]}
  - {id: AML.T0016.004, title: Agentic AI, parent: AML.T0016, tactics: [AML.TA0003]}
  - {id: AML.T0017, title: Develop Capabilities, tactics: [AML.TA0003]}
  - {id: AML.T0017.000, title: Adversarial AI Attacks, parent: AML.T0017, tactics: [AML.TA0003]}
  - {id: AML.T0017.001, title: Autonomous Exploit Development, parent: AML.T0017, tactics: [AML.TA0003]}
  - {id: AML.T0017.002, title: AI Agent Tools, parent: AML.T0017, tactics: [AML.TA0003]}
  - {id: AML.T0017.003, title: Malware, parent: AML.T0017, tactics: [AML.TA0003]}
  - {id: AML.T0017.004, title: Hardware Trojans, parent: AML.T0017, tactics: [AML.TA0003]}
  - {id: AML.T0018, title: Manipulate AI Model Artifact, tactics: [AML.TA0001, AML.TA0006]}
  - {id: AML.T0018.000, title: Modify AI Model Weights, parent: AML.T0018, tactics: [AML.TA0001, AML.TA0006]}
  - {id: AML.T0018.001, title: Modify AI Model Architecture, parent: AML.T0018, tactics: [AML.TA0001, AML.TA0006]}
  - {id: AML.T0018.003, title: Modify AI Model Input/Output Processing, parent: AML.T0018, tactics: [AML.TA0001, AML.TA0006]}
  - {id: AML.T0020, title: Training Data Poisoning, tactics: [AML.TA0006]}
  - {id: AML.T0021, title: Establish Accounts, tactics: [AML.TA0003]}
  - {id: AML.T0024, title: Exfiltration via AI Inference API, tactics: [AML.TA0010]}
  - {id: AML.T0025, title: Exfiltration via Cyber Means, tactics: [AML.TA0010]}
  - {id: AML.T0029, title: Denial of AI Service, tactics: [AML.TA0011]}
  - {id: AML.T0031, title: Erode AI Model Integrity, tactics: [AML.TA0011]}
  - {id: AML.T0034, title: Cost Harvesting, tactics: [AML.TA0011]}
  - {id: AML.T0034.000, title: Excessive Queries, parent: AML.T0034, tactics: [AML.TA0011]}
  - {id: AML.T0034.001, title: Resource-Intensive Queries, parent: AML.T0034, tactics: [AML.TA0011]}
  - {id: AML.T0034.002, title: Agentic Resource Consumption, parent: AML.T0034, tactics: [AML.TA0011]}
  - {id: AML.T0035, title: AI Artifact Collection, tactics: [AML.TA0009]}
  - {id: AML.T0036, title: Data from Information Repositories, tactics: [AML.TA0009]}
  - {id: AML.T0037, title: Data from Local System, tactics: [AML.TA0009]}
  - {id: AML.T0040, title: AI Model Inference API Access, tactics: [AML.TA0000]}
  - {id: AML.T0041, title: Physical Environment Access, tactics: [AML.TA0000]}
  - {id: AML.T0042, title: Verify Attack, tactics: [AML.TA0001]}
  - {id: AML.T0043, title: Craft Adversarial Data, tactics: [AML.TA0001]}
  - {id: AML.T0043.000, title: White-Box Optimization, parent: AML.T0043, tactics: [AML.TA0001]}
  - {id: AML.T0043.001, title: Black-Box Optimization, parent: AML.T0043, tactics: [AML.TA0001]}
  - {id: AML.T0043.002, title: Black-Box Transfer, parent: AML.T0043, tactics: [AML.TA0001]}
  - {id: AML.T0043.003, title: Manual Modification, parent: AML.T0043, tactics: [AML.TA0001]}
  - {id: AML.T0043.004, title: Insert Backdoor Trigger, parent: AML.T0043, tactics: [AML.TA0001]}
  - {id: AML.T0044, title: Full AI Model Access, tactics: [AML.TA0000]}
  - {id: AML.T0046, title: Spamming AI System with Chaff Data, tactics: [AML.TA0011]}
  - {id: AML.T0047, title: AI-Enabled Product or Service, tactics: [AML.TA0000]}
  - {id: AML.T0048, title: External Harms, tactics: [AML.TA0011]}
  - {id: AML.T0048.000, title: Financial Harm, parent: AML.T0048, tactics: [AML.TA0011]}
  - {id: AML.T0048.001, title: Reputational Harm, parent: AML.T0048, tactics: [AML.TA0011]}
  - {id: AML.T0048.002, title: Societal Harm, parent: AML.T0048, tactics: [AML.TA0011]}
  - {id: AML.T0048.003, title: User Harm, parent: AML.T0048, tactics: [AML.TA0011]}
  - {id: AML.T0048.004, title: AI Intellectual Property Theft, parent: AML.T0048, tactics: [AML.TA0011]}
  - {id: AML.T0049, title: Exploit Public-Facing Application, tactics: [AML.TA0004]}
  - {id: AML.T0050, title: Command and Scripting Interpreter, tactics: [AML.TA0005]}
  - {id: AML.T0051, title: LLM Prompt Injection, tactics: [AML.TA0005]}
  - {id: AML.T0051.000, title: Direct, parent: AML.T0051, tactics: [AML.TA0005]}
  - {id: AML.T0051.001, title: Indirect, parent: AML.T0051, tactics: [AML.TA0005]}
  - {id: AML.T0051.002, title: Triggered, parent: AML.T0051, tactics: [AML.TA0005]}
  - {id: AML.T0052, title: Phishing, tactics: [AML.TA0004, AML.TA0015]}
  - {id: AML.T0052.000, title: Spearphishing via Social Engineering LLM, parent: AML.T0052, tactics: [AML.TA0004, AML.TA0015]}
  - {id: AML.T0052.001, title: Deepfake-Assisted Phishing, parent: AML.T0052, tactics: [AML.TA0004, AML.TA0015]}
  - {id: AML.T0053, title: AI Agent Tool Invocation, tactics: [AML.TA0005, AML.TA0012, AML.TA0015]}
  - {id: AML.T0054, title: LLM Jailbreak, tactics: [AML.TA0007, AML.TA0012]}
  - {id: AML.T0055, title: Unsecured Credentials, tactics: [AML.TA0013]}
  - {id: AML.T0059, title: Erode Dataset Integrity, tactics: [AML.TA0011]}
  - {id: AML.T0060, title: Publish Hallucinated Entities, tactics: [AML.TA0003]}
  - {id: AML.T0061, title: LLM Prompt Self-Replication, tactics: [AML.TA0006]}
  - {id: AML.T0062, title: Discover LLM Hallucinations, tactics: [AML.TA0008]}
  - {id: AML.T0063, title: Discover AI Model Outputs, tactics: [AML.TA0008]}
  - {id: AML.T0064, title: Gather RAG-Indexed Targets, tactics: [AML.TA0002]}
  - {id: AML.T0065, title: LLM Prompt Crafting, tactics: [AML.TA0001]}
  - {id: AML.T0066, title: Retrieval Content Crafting, tactics: [AML.TA0001]}
  - {id: AML.T0067, title: LLM Response Components Manipulation, tactics: [AML.TA0007]}
  - {id: AML.T0067.000, title: Source Attribution, parent: AML.T0067, tactics: [AML.TA0007]}
  - {id: AML.T0067.001, title: Links, parent: AML.T0067, tactics: [AML.TA0007]}
  - {id: AML.T0067.002, title: Action Summaries, parent: AML.T0067, tactics: [AML.TA0007]}
  - {id: AML.T0067.003, title: Recommended Actions, parent: AML.T0067, tactics: [AML.TA0007]}
  - {id: AML.T0068, title: LLM Prompt Obfuscation, tactics: [AML.TA0007]}
  - {id: AML.T0069, title: Discover LLM System Information, tactics: [AML.TA0008]}
  - {id: AML.T0069.000, title: Special Character Sets, parent: AML.T0069, tactics: [AML.TA0008]}
  - {id: AML.T0069.001, title: System Instruction Keywords, parent: AML.T0069, tactics: [AML.TA0008]}
  - {id: AML.T0069.002, title: System Prompt, parent: AML.T0069, tactics: [AML.TA0008]}
  - {id: AML.T0070, title: RAG Poisoning, tactics: [AML.TA0006]}
  - {id: AML.T0071, title: False RAG Entry Injection, tactics: [AML.TA0007]}
  - {id: AML.T0072, title: Cyber Communication Channel, tactics: [AML.TA0014]}
  - {id: AML.T0073, title: Impersonation, tactics: [AML.TA0007]}
  - {id: AML.T0074, title: Masquerading, tactics: [AML.TA0007]}
  - {id: AML.T0075, title: Enterprise Resource Discovery, tactics: [AML.TA0008]}
  - {id: AML.T0076, title: Corrupt AI Model Files to Impair Scanning, tactics: [AML.TA0007]}
  - {id: AML.T0077, title: LLM Response Rendering, tactics: [AML.TA0010]}
  - {id: AML.T0078, title: Drive-by Compromise, tactics: [AML.TA0004]}
  - {id: AML.T0079, title: Stage Capabilities, tactics: [AML.TA0003]}
  - {id: AML.T0080, title: AI Agent Context Poisoning, tactics: [AML.TA0006]}
  - {id: AML.T0080.000, title: Memory, parent: AML.T0080, tactics: [AML.TA0006]}
  - {id: AML.T0080.001, title: Thread, parent: AML.T0080, tactics: [AML.TA0006]}
  - {id: AML.T0081, title: Modify AI Agent Configuration, tactics: [AML.TA0006, AML.TA0007]}
  - {id: AML.T0082, title: RAG Credential Harvesting, tactics: [AML.TA0013]}
  - {id: AML.T0083, title: Credentials from AI Agent Configuration, tactics: [AML.TA0013]}
  - {id: AML.T0084, title: Discover AI Agent Configuration, tactics: [AML.TA0008]}
  - {id: AML.T0084.000, title: Embedded Knowledge, parent: AML.T0084, tactics: [AML.TA0008]}
  - {id: AML.T0084.001, title: Tool Definitions, parent: AML.T0084, tactics: [AML.TA0008]}
  - {id: AML.T0084.002, title: Activation Triggers, parent: AML.T0084, tactics: [AML.TA0008]}
  - {id: AML.T0084.003, title: Call Chains, parent: AML.T0084, tactics: [AML.TA0008]}
  - {id: AML.T0085, title: Data from AI Services, tactics: [AML.TA0009]}
  - {id: AML.T0085.000, title: RAG Databases, parent: AML.T0085, tactics: [AML.TA0009]}
  - {id: AML.T0085.001, title: AI Agent Tools, parent: AML.T0085, tactics: [AML.TA0009]}
  - {id: AML.T0085.002, title: Conversation Context and Memory, parent: AML.T0085, tactics: [AML.TA0009]}
  - {id: AML.T0085.003, title: System Instructions, parent: AML.T0085, tactics: [AML.TA0009]}
  - {id: AML.T0086, title: Exfiltration via AI Agent Tool Invocation, tactics: [AML.TA0010]}
  - {id: AML.T0087, title: Gather Victim Identity Information, tactics: [AML.TA0002]}
  - {id: AML.T0088, title: Generate Deepfakes, tactics: [AML.TA0001]}
  - {id: AML.T0089, title: Enterprise Environment Discovery, tactics: [AML.TA0008]}
  - {id: AML.T0090, title: OS Credential Dumping, tactics: [AML.TA0013]}
  - {id: AML.T0091, title: Use Alternate Authentication Material, tactics: [AML.TA0015]}
  - {id: AML.T0091.000, title: Application Access Token, parent: AML.T0091, tactics: [AML.TA0015]}
  - {id: AML.T0091.001, title: Web Session Cookie, parent: AML.T0091, tactics: [AML.TA0015]}
  - {id: AML.T0092, title: Manipulate User LLM Chat History, tactics: [AML.TA0007]}
  - {id: AML.T0093, title: Prompt Infiltration via Public-Facing Application, tactics: [AML.TA0004, AML.TA0006]}
  - {id: AML.T0094, title: Delay Execution of LLM Instructions, tactics: [AML.TA0007]}
  - {id: AML.T0095, title: Search Open Websites/Domains, tactics: [AML.TA0002]}
  - {id: AML.T0095.000, title: Code Repositories, parent: AML.T0095, tactics: [AML.TA0002]}
  - {id: AML.T0096, title: AI Service API, tactics: [AML.TA0014]}
  - {id: AML.T0097, title: Virtualization/Sandbox Evasion, tactics: [AML.TA0007]}
  - {id: AML.T0098, title: AI Agent Tool Credential Harvesting, tactics: [AML.TA0013]}
  - {id: AML.T0099, title: AI Agent Tool Data Poisoning, tactics: [AML.TA0006]}
  - {id: AML.T0100, title: AI Agent Clickbait, tactics: [AML.TA0005]}
  - {id: AML.T0101, title: Data Destruction via AI Agent Tool Invocation, tactics: [AML.TA0011]}
  - {id: AML.T0102, title: Generate Malicious Commands, tactics: [AML.TA0001]}
  - {id: AML.T0103, title: Deploy AI Agent, tactics: [AML.TA0005]}
  - {id: AML.T0105, title: Escape to Host, tactics: [AML.TA0012]}
  - {id: AML.T0106, title: Exploitation for Credential Access, tactics: [AML.TA0013]}
  - {id: AML.T0107, title: Exploitation for Defense Evasion, tactics: [AML.TA0007]}
  - {id: AML.T0108, title: AI Agent, tactics: [AML.TA0014]}
  - {id: AML.T0109, title: AI Supply Chain Rug Pull, tactics: [AML.TA0007]}
  - {id: AML.T0110, title: AI Agent Tool Poisoning, tactics: [AML.TA0006]}
  - {id: AML.T0110.000, title: Definition and Instructions, parent: AML.T0110, tactics: [AML.TA0006]}
  - {id: AML.T0110.001, title: Implementation, parent: AML.T0110, tactics: [AML.TA0006]}
  - {id: AML.T0110.002, title: Runtime Response, parent: AML.T0110, tactics: [AML.TA0006]}
  - {id: AML.T0111, title: AI Supply Chain Reputation Inflation, tactics: [AML.TA0007]}
  - {id: AML.T0112, title: Machine Compromise, tactics: [AML.TA0011]}
  - {id: AML.T0112.000, title: Local AI Agent, parent: AML.T0112, tactics: [AML.TA0011]}
  - {id: AML.T0112.001, title: AI Artifacts, parent: AML.T0112, tactics: [AML.TA0011]}
  - {id: AML.T0113, title: Steal Web Session Cookie, tactics: [AML.TA0013]}
  - {id: AML.T0114, title: AI Service Web Interface, tactics: [AML.TA0014]}
  - {id: AML.T0115, title: Publish Poisoned AI Artifacts, tactics: [AML.TA0003]}
  - {id: AML.T0115.000, title: Datasets, parent: AML.T0115, tactics: [AML.TA0003]}
  - {id: AML.T0115.001, title: Models, parent: AML.T0115, tactics: [AML.TA0003]}
  - {id: AML.T0115.002, title: AI Agent Tools, parent: AML.T0115, tactics: [AML.TA0003]}
  - {id: AML.T0116, title: Autonomous Reconnaissance, tactics: [AML.TA0002]}
  - {id: AML.T0117, title: Autonomous Attack-Path Adaptation, tactics: [AML.TA0001]}
  - {id: AML.T0118, title: Autonomous AI Agent Communication, tactics: [AML.TA0001]}
  - {id: AML.T0118.000, title: Communication via Shared Artifacts, parent: AML.T0118, tactics: [AML.TA0001]}
  - {id: AML.T0118.001, title: Direct Agent Communication, parent: AML.T0118, tactics: [AML.TA0001]}
  - {id: AML.T0119, title: Exploit Automated Artifact Processing Pipeline, tactics: [AML.TA0004]}
  - {id: AML.T0120, title: AI Artifact Repository, tactics: [AML.TA0014]}
  - {id: AML.T0121, title: AI Agent Environment Reconstruction, tactics: [AML.TA0006]}
  - {id: AML.T0122, title: Exploitation of Remote Services, tactics: [AML.TA0015]}
  - {id: AML.T0123, title: Obfuscated Files or Information, tactics: [AML.TA0007]}
  - {id: AML.T0124, title: Autonomous Attack Orchestration, tactics: [AML.TA0001]}
  - {id: AML.T0125, title: Create Account, tactics: [AML.TA0006]}
  - {id: AML.T0126, title: Automated Collection, tactics: [AML.TA0009]}
  - {id: AML.T0127, title: Data Staged, tactics: [AML.TA0009]}
  - {id: AML.T0128, title: Compromise Infrastructure, tactics: [AML.TA0003]}
  - {id: AML.T0129, title: Triggers in Multimodal Inputs, tactics: [AML.TA0007]}
  - {id: AML.T0130, title: AI Agent Response Biasing, tactics: [AML.TA0011]}
  - {id: AML.T0131, title: Crafted AI Assistant Links, tactics: [AML.TA0004]}
  - {id: AML.T0132, title: Misconfigured or Publicly Exposed AI Services, tactics: [AML.TA0004]}
  - {id: AML.T0133, title: Discover AI Agent Runtime Capabilities, tactics: [AML.TA0008]}
  - {id: AML.T0134, title: AI Targeted Cloaking, tactics: [AML.TA0007]}
  - {id: AML.T0135, title: Outputs from AI Models, tactics: [AML.TA0009]}
  - {id: AML.T0136, title: Exfiltration via AI User Interface, tactics: [AML.TA0010]}
  - {id: AML.T0137, title: Training Data Information from AI Models, tactics: [AML.TA0009]}
  - {id: AML.T0137.000, title: Infer Membership, parent: AML.T0137, tactics: [AML.TA0009]}
  - {id: AML.T0137.001, title: Infer Properties, parent: AML.T0137, tactics: [AML.TA0009]}
  - {id: AML.T0137.002, title: Invert AI Model, parent: AML.T0137, tactics: [AML.TA0009]}
  - {id: AML.T0137.003, title: Extract Memorized Data, parent: AML.T0137, tactics: [AML.TA0009]}
  - {id: AML.T0138, title: Indicator Removal, tactics: [AML.TA0007]}
  - {id: AML.T0139, title: Compromise Accounts, tactics: [AML.TA0003]}
  - {id: AML.T0140, title: Centralized AI Service Request Routing, tactics: [AML.TA0007]}
  - {id: AML.T0141, title: AI Service Request Metadata Sanitization, tactics: [AML.TA0007]}
  - {id: AML.T0142, title: Event Triggered Execution, tactics: [AML.TA0006]}
  - {id: AML.T0143, title: LLM Prompt Propagation, tactics: [AML.TA0015]}
  - {id: AML.T0144, title: Recover AI Model Internals, tactics: [AML.TA0008, AML.TA0009]}
  - {id: AML.T0145, title: Poison AI Agent Learning Environment, tactics: [AML.TA0006]}
  - {id: AML.T0146, title: Transform AI Model for Attack Development, tactics: [AML.TA0001]}
  - {id: AML.T0147, title: Poison AI Model, tactics: [AML.TA0001, AML.TA0006]}
  - {id: AML.T0147.000, title: Training on Poisoned Data, parent: AML.T0147, tactics: [AML.TA0001, AML.TA0006]}
  - {id: AML.T0147.001, title: Training Process Tampering, parent: AML.T0147, tactics: [AML.TA0001, AML.TA0006]}
  - {id: AML.T0147.002, title: Model Update Poisoning, parent: AML.T0147, tactics: [AML.TA0001, AML.TA0006]}
  - {id: AML.T0148, title: Embed Malicious Code in AI Artifacts, tactics: [AML.TA0001, AML.TA0006]}
  - {id: AML.T0149, title: Manipulate AI Model at Runtime, tactics: [AML.TA0001, AML.TA0006]}
  - {id: AML.T0150, title: Analyze AI Side Channels, tactics: [AML.TA0008, AML.TA0009]}
  - {id: AML.T0151, title: Induce Hardware Faults, tactics: [AML.TA0011, AML.TA0012]}
  - {id: AML.T0152, title: Activate Hardware Trojan, tactics: [AML.TA0005]}
  - {id: AML.T0153, title: Collect Data from Accelerator Memory, tactics: [AML.TA0009]}

retired:
  - id: AML.T0019
    title: Publish Poisoned Datasets
    change: removed
    release: "2026.07"
    note: Now the sub-technique for data sets under one technique for publishing poisoned artefacts.
    successors: [AML.T0115.000]

  - id: AML.T0058
    title: Publish Poisoned Models
    change: removed
    release: "2026.07"
    note: Now the sub-technique for models under one technique for publishing poisoned artefacts.
    successors: [AML.T0115.001]

  - id: AML.T0104
    title: Publish Poisoned AI Agent Tool
    change: removed
    release: "2026.07"
    note: Now the sub-technique for agent tools under one technique for publishing poisoned artefacts.
    successors: [AML.T0115.002]

  - id: AML.T0024.000
    title: Infer Training Data Membership
    change: removed
    release: "2026.10"
    note: Membership inference moved from exfiltration to a new collection technique about training data.
    successors: [AML.T0137.000]

  - id: AML.T0024.001
    title: Invert AI Model
    change: removed
    release: "2026.10"
    note: Model inversion moved from exfiltration to a new collection technique about training data.
    successors: [AML.T0137.002]

  - id: AML.T0024.002
    title: Extract AI Model
    change: removed
    release: 2026.10 or 2026.11
    note: >-
      MITRE names no successor, and the id went in 2026.10 or 2026.11. The nearest in meaning, in this project's
      judgement, is AML.T0005.001.

  - id: AML.T0056
    title: Extract LLM System Prompt
    change: removed
    release: "2026.10"
    note: Obtaining the system prompt is now one way of collecting data from an AI service.
    successors: [AML.T0085.003]

  - id: AML.T0057
    title: LLM Data Leakage
    change: removed
    release: "2026.10"
    note: "Its successor is narrower: it covers data drawn from a conversation or from memory."
    successors: [AML.T0085.002]

  - id: AML.T0018.002
    title: Embed Malware
    change: removed
    release: "2026.11"
    note: Hiding code in a model file became a technique of its own that covers any AI artefact.
    successors: [AML.T0148]

  - id: AML.T0018.000
    title: Poison AI Model
    change: reused
    release: "2026.11"
    note: >-
      This id now means Modify AI Model Weights. A citation from before 2026.11 means model poisoning, which is now
      AML.T0147.
    successors: [AML.T0147]
