safeguards:
  - id: access-control
    title: Authenticated access to the system
    kind: technical
    description: >-
      Every user and calling service proves its identity before using the production model, and gets only the access
      that its role allows.
    evidence: The sign-in and role configuration of each endpoint, and a test in which an anonymous request is refused.
    question: Is the production system open only to authenticated, authorised callers?
    mitigates:
      - id: broken-access-control
        why: Rights come from a verified identity and not from what the user tells the model.
      - id: unbounded-consumption
        why: Usage can be tied to an account and cut off.
      - id: model-extraction
        why: Harvesting cannot be done anonymously.

  - id: secret-handling
    title: Secrets kept from the model
    kind: technical
    description: >-
      Credentials stay in a secret store and are attached to calls by code. None sits in a prompt, a workspace file or
      an environment that the agent can read.
    evidence: The secret store's configuration, and scans of prompts, workspaces and traces that find no credential.
    question: Are credentials kept out of everything that the model can read?
    mitigates:
      - id: sensitive-data-disclosure
        why: The model cannot repeat a key that it has never seen.
      - id: sandbox-escalation
        why: Searching the environment turns up nothing to escalate with.
      - id: system-prompt-leakage
        why: A leaked prompt gives away no credentials.

  - id: retrieval-permissions
    title: Permissions applied in retrieval
    kind: technical
    applies_when: [retrieval]
    description: The index enforces who may read and who may add each document, as part of the search and not after it.
    evidence: The index's permission model, and a test in which one tenant searches for another's document.
    question: Does the search index itself enforce each user's permissions?
    mitigates:
      - id: retrieval-leakage
        why: Forbidden passages are never candidates for the answer.

  - id: encryption
    title: Encryption of sensitive assets
    kind: technical
    description: Models, data sets, embeddings and logs of a sensitive kind are encrypted in storage and in transit.
    evidence: The encryption settings of each store and connection, and the key management procedure.
    question: Are the system's sensitive models and data encrypted wherever they are stored or sent?

  - id: artefact-access-control
    title: Restricted access to stored models and data
    kind: technical
    description: >-
      Only approved people and services can read or change the model registry, training data and stored configuration.
    evidence: The access lists of those stores, and the record of their last review.
    question: Is access to stored models and their data limited to approved people and services?
    mitigates:
      - id: data-poisoning
        why: Few accounts are able to alter the training set.

  - id: privacy-preserving-training
    title: Privacy-preserving training and inference
    kind: technical
    description: >-
      Methods such as differential privacy or encrypted computation limit what outputs and operators can learn of any
      one record.
    evidence: The method and its parameters, with the results of a membership test.
    question: Is a privacy-preserving method used to protect the data that the model learns from or is given?
    mitigates:
      - id: training-data-extraction
        why: No single record leaves a strong enough trace to be recovered.

  - id: server-side-models
    title: Models served from controlled infrastructure
    kind: technical
    description: >-
      Weights and preprocessing stay on servers that the organisation or its supplier controls, and are not shipped to
      devices.
    evidence: A deployment diagram, and a check that client packages hold no model files.
    question: Are the models kept off devices that outsiders control?

  - id: publication-review
    title: Review before publication
    kind: organisational
    description: >-
      Papers, posts, code, data and checkpoints are checked before release for what they would give an attacker of the
      production system.
    evidence: The release procedure, and decisions recorded under it.
    question: >-
      Is material about the system and its makers, including models and data, reviewed before publication and withheld
      where it would help an attacker?

  - id: index-screening
    since: "0.2"
    title: Screened sources for search
    kind: technical
    applies_when: [retrieval]
    description: >-
      Only approved sources feed what the system searches. Content is checked for hidden text and tampering, and
      labelled by how far it is trusted.
    evidence: The list of sources, the checks on entry, and a document that they rejected.
    question: Is content for search taken only from approved sources, screened, and labelled by trust?
    mitigates:
      - id: retrieval-poisoning
        why: A planted document is turned away or marked as untrusted.

  - id: embedding-protection
    since: "0.2"
    title: Embeddings guarded like their sources
    kind: technical
    applies_when: [retrieval]
    description: >-
      Stored vectors can be turned back into text, so they get the access limits, encryption and deletion of their
      sources. Callers see no raw vectors or similarity scores.
    evidence: The settings of the store and its backups, and a check that a deleted document left no vectors.
    question: >-
      Are embeddings protected and deleted like their source documents, with raw vectors and scores kept from callers?
    mitigates:
      - id: retrieval-leakage
        why: Neither a copy of the store nor its scores gives the documents away.

  - id: training-privacy-guarantee
    since: "0.2"
    title: Limited influence of each training record
    kind: technical
    applies_when: [own-training]
    description: >-
      What the model can reveal of one training record is limited by a method such as differential privacy, in training
      or on its outputs, or by measures against overfitting.
    evidence: The method and its settings, such as a privacy budget, with the results of a membership test.
    question: >-
      Does a method, such as differential privacy or measures against overfitting, limit what the model can reveal of one
      training record?
    mitigates:
      - id: training-data-extraction
        why: No single record shapes the model enough to be read back.

  - id: confidential-inference
    since: "0.2"
    title: Inputs hidden from operators
    kind: technical
    applies_when: [sensitive-data]
    description: >-
      Encrypted or multi-party computation, or a trusted enclave, keeps sensitive inputs from those who run the model.
    evidence: The design, and proof that it is in force, such as an enclave's attestation report.
    question: Does a technical mechanism keep sensitive inputs from those who operate the model?

  - id: provider-data-settings
    since: "0.2"
    title: Providers keep no prompts
    kind: technical
    applies_when: [sensitive-data]
    description: >-
      Each outside model service is configured neither to retain what it is sent nor to train on it, or none is used.
    evidence: Each provider account's retention and training settings, or a design that shows no outside model.
    question: Are retention and training switched off at every outside model service that the system calls?
    mitigates:
      - id: sensitive-data-disclosure
        why: A provider cannot leak a prompt that it did not keep.

  - id: index-segregation
    since: "0.2"
    title: Separate indexes by level of trust
    kind: technical
    applies_when: [retrieval]
    description: >-
      Content from sources of different trust, such as the web, partners and internal files, is held in separate indexes
      or isolated as firmly. Labels in a shared index do not count.
    evidence: The list of indexes, with the sources that feed each.
    question: Is content of different levels of trust held in separate, isolated indexes?
    mitigates:
      - id: retrieval-poisoning
        why: Content planted in an open source cannot surface in a search of a trusted one.
